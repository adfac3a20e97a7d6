"""A scenario's file, read into a script."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from peril.calendars.reading import USUAL
from peril.language import plans
from peril.language.loader import extended, find_pack, load_pack
from peril.language.pack import SECTIONS, Pack
from peril.language.party import read_party
from peril.language.plans import Script
from peril.syntax.documents import Fields, Node

if TYPE_CHECKING:
    from peril.imports import Note

# A scenario's `rulings` are values for settings, not the pack's section of that name.
INLINE = tuple(section for section in SECTIONS if section != "rulings")
KEYS = (
    "system",
    "title",
    "about",
    "rulings",
    "party",
    "places",
    "plan",
    "options",
    "date",
    "route",
)


class Fetched(NamedTuple):
    """A scenario with all that it names fetched: its pack, and its party if that is in files."""

    pack: Pack
    top: Fields
    inline: Node  # its own sections, which are in the pack


def is_scenario(document: Node) -> bool:
    """Whether a document is a scenario, and not a pack."""
    return isinstance(document.value, dict) and bool({"system", "party"} & {*document.fields()})


def read_script(document: Node, folder: Path) -> Script:
    pack, top, _ = fetched(document, folder)
    return script_of(pack, top)


def fetched(document: Node, folder: Path) -> Fetched:
    top = document.fields((*KEYS, *INLINE))
    pack, inline = pack_of(top, folder)
    top["party"], ignored = party_of(pack, top["party"], folder)
    _warn_of(ignored)
    return Fetched(pack, top, inline)


def _warn_of(ignored: "list[Note]") -> None:
    for note in ignored:
        import logging

        logging.getLogger("peril").warning("%s", note)


def party_of(pack: Pack, party: Node, folder: Path) -> "tuple[Node, list[Note]]":
    """The party with each file's characters in place of its name, and notes on what is left out."""
    entries: list[Node] = []
    ignored: list[Note] = []
    for entry in party.items():
        if not isinstance(entry.value, str):
            entries.append(entry)
        elif not (Path(entry.text()).suffix or "://" in entry.text()):
            entries.append(Node({"name": entry}, entry.where))
        else:
            from peril.imports import load_party

            imported = load_party(pack, folder / entry.text())
            entries += imported.party.items()
            ignored += [note for note in imported.notes if note.kind in ("mismatch", "ignored")]
    return Node(entries, party.where), ignored


def pack_of(top: Fields, folder: Path) -> tuple[Pack, Node]:
    """The scenario's system with the scenario's own sections on top, and those sections alone."""
    system = system_named(top, folder)
    inline = inline_rules(system, top, folder)
    return extended(system, inline), inline


def system_named(top: Fields, folder: Path) -> Pack:
    return load_pack(find_pack(top["system"].text(), folder, top["system"].where))


def inline_rules(system: Pack, top: Fields, folder: Path) -> Node:
    """A scenario's own sections of a pack, with its calendar spelt out and dated."""
    sections = {key: top[key] for key in INLINE if key in top}
    if top.optional("calendar").value or top.optional("date").value:
        calendar = calendar_section(system, top.optional("calendar"), folder)
        dated = {"date": top["date"]} if top.text("date") else {}
        sections["calendar"] = Node({**calendar.fields(), **dated}, calendar.where)
    return Node(sections, top.where)


def calendar_section(pack: Pack, given: Node, folder: Path = Path()) -> Node:
    """A calendar may be spelt out, named, or left to the pack."""
    if isinstance(given.value, dict):
        return given
    if pack.calendar and not given.value:
        return pack.document.fields()["calendar"]
    from peril.imports.calendars import load_calendar

    read = load_calendar(given.text() if given.value else USUAL, folder, given.where)
    _warn_of(read.notes)
    return read.section


def script_of(pack: Pack, top: Fields) -> Script:
    party = read_party(pack, top["party"])
    rulings = plans.read_rulings(pack, top.optional("rulings"))
    options = {name: (*steps.items(),) for name, steps in top.optional("options").pairs().items()}
    places = (*plans.places_in(top),)
    named = (Node(name, top.where) for name in top.optional("places").pairs())
    spellings = plans.with_spellings({}, named)
    bare = Script(
        pack, top.text("title"), rulings, party, places=places, spellings=spellings, options=options
    )
    script = bare.then([*plans.scenery(top), *plans.steps_in(top)])
    for steps in options.values():
        script.then(steps)
    return script
