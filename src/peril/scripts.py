"""A scenario's file, read into a script."""

from pathlib import Path

from peril.documents import Node
from peril.language import plans
from peril.language.loader import find_pack, load_pack
from peril.language.party import read_party
from peril.language.plans import Script

KEYS = ("system", "title", "about", "rulings", "party", "places", "plan", "options")


def read_script(document: Node, folder: Path) -> Script:
    top = document.fields(KEYS)
    pack = load_pack(find_pack(top["system"].text(), folder, top["system"].where))
    party = read_party(pack, top["party"])
    rulings = plans.read_rulings(pack, top.optional("rulings"))
    options = {name: (*steps.items(),) for name, steps in top.optional("options").pairs().items()}
    places = (*plans.places_in(top),)
    bare = Script(pack, top.text("title"), rulings, party, places=places, options=options)
    script = bare.then([*plans.scenery(top), *plans.steps_in(top)])
    for steps in options.values():
        script.then(steps)
    return script
