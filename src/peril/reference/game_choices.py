"""The shipped games as a GM chooses among them: first the game, and then its edition."""

from functools import cache
from typing import NamedTuple

from peril.language.loader import PACKS, find_pack, systems
from peril.syntax.documents import read_document


class EditionChoice(NamedTuple):
    system: str
    title: str
    about: str  # how to tell it from the others


class GameChoice(NamedTuple):
    title: str
    editions: tuple[EditionChoice, ...] = ()  # none if there is nothing to choose


@cache
def game_choices() -> dict[str, GameChoice]:
    """Each game by the id of its pack. A game of several editions goes by its first."""
    choices = {system: GameChoice(title) for system, title in titles().items()}
    for title, listed in read_document(PACKS / "editions.yaml").pairs().items():
        first, *others = editions = [
            EditionChoice(system, node.fields().text("title"), node.fields().text("about"))
            for system, node in listed.pairs().items()
        ]
        choices[first.system] = GameChoice(title, (*editions,))
        for other in others:
            del choices[other.system]
    return choices


@cache
def titles() -> dict[str, str]:
    """The title of each shipped game, found without reading its rules."""
    covers = {name: read_document(find_pack(name) / "pack.yaml") for name in systems()}
    return {name: cover.fields().text("title") for name, cover in covers.items()}
