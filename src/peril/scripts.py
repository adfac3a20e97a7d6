"""A scenario's file, read into a script."""

from pathlib import Path
from typing import NamedTuple

from peril.documents import Fields, Node
from peril.language import plans
from peril.language.loader import extended, find_pack, load_pack
from peril.language.pack import SECTIONS, Pack
from peril.language.party import read_party
from peril.language.plans import Script

# A scenario's `rulings` are values for settings, not the pack's section of that name.
INLINE = tuple(section for section in SECTIONS if section != "rulings")
KEYS = ("system", "title", "about", "rulings", "party", "places", "plan", "options")


class Fetched(NamedTuple):
    """A scenario with all that it names fetched: its pack, and its party if that is in files."""

    pack: Pack
    top: Fields


def is_scenario(document: Node) -> bool:
    """Rather than a pack."""
    return isinstance(document.value, dict) and bool({"system", "party"} & {*document.fields()})


def read_script(document: Node, folder: Path) -> Script:
    return script_of(*fetched(document, folder))


def fetched(document: Node, folder: Path) -> Fetched:
    top = document.fields((*KEYS, *INLINE))
    return Fetched(pack_of(top, folder), top)


def pack_of(top: Fields, folder: Path) -> Pack:
    """The scenario's system, with the scenario's own rules on top."""
    pack = load_pack(find_pack(top["system"].text(), folder, top["system"].where))
    return extended(pack, Node({key: top[key] for key in INLINE if key in top}, top.where))


def script_of(pack: Pack, top: Fields) -> Script:
    party = read_party(pack, top["party"])
    rulings = plans.read_rulings(pack, top.optional("rulings"))
    options = {name: (*steps.items(),) for name, steps in top.optional("options").pairs().items()}
    places = (*plans.places_in(top),)
    bare = Script(pack, top.text("title"), rulings, party, places=places, options=options)
    script = bare.then([*plans.scenery(top), *plans.steps_in(top)])
    for steps in options.values():
        script.then(steps)
    return script
