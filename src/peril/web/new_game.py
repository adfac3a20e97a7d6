"""A game of the GM's own: a system, its edition, a title and a party."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from peril import PerilError
from peril.language.loader import find_pack, load_pack
from peril.reference import Rulebook, titles
from peril.reference.game_choices import EditionChoice, game_choices
from peril.web.game_list import GameList
from peril.web.parts.forms import Values, choice, field, form, named
from peril.web.parts.pages import problem
from peril.web.parts.party_form import KEPT, PartyForm
from peril.web.parts.tags import Live, Tag, button, note

_FIRST_ROWS = 4


class NewGame:
    def __init__(self, game_list: GameList, begin: Callable[[Callable[[], Path]], object]) -> None:
        self._game_list = game_list
        self._system = ""
        own = [path.parent.name for path in sorted(game_list.folder.glob("*/pack.yaml"))]
        made = form(lambda values: begin(lambda: self._create(values)), self._change, "card stack")
        made.set(data_keep=KEPT)
        with made:
            with Tag("fields"):
                games = {system: game.title for system, game in game_choices().items()}
                choice("Game", "system", {"": "Choose…"} | games | named(own))
                field("Title", "title", placeholder="Optional")
                self._edition = Live(_ask_which, "part")
            self._editions = Live(_tell_apart, hidden=True)
            self._problem = Live(problem)
            with Tag("stack", hidden=True) as self._rest:
                self._about = note("", "hint")
                note("Name the party. A name is enough to begin, and the rest can wait.", "strong")
                self._party = PartyForm(_FIRST_ROWS)
                with Tag("row"):
                    button("Begin", style="primary", sign="play_arrow")

    async def _change(self, values: Values) -> None:
        self._party.keep(values)
        self._editions.show(editions := _editions(values))
        self._edition.show(editions)
        self._editions.set(hidden=not editions)
        if (system := _system(values)) == self._system:
            return
        self._system = system
        self._rest.set(hidden=True)
        self._problem.show(None)
        try:
            book = await asyncio.to_thread(self._load, system) if system else None
        except PerilError as error:
            self._problem.show(error)
            return
        if book and system == self._system:  # a quicker pack may have been chosen meanwhile
            self._about.say(book.pack.about)
            self._party.use(book)
            self._rest.set(hidden=False)
            await self._party.files.read()

    def _load(self, system: str) -> Rulebook:
        return Rulebook(load_pack(find_pack(system, self._game_list.folder)))

    def _create(self, values: Values) -> Path:
        title, system = values["title"], _system(values)
        scenario = {
            "system": system,
            "title": title or titles().get(system, ""),
            "party": self._party.party(values),
        }
        return self._game_list.begin(scenario, title or system)


def _editions(values: Values) -> tuple[EditionChoice, ...]:
    game = game_choices().get(values["system"])
    return game.editions if game else ()


def _system(values: Values) -> str:
    """The form may still hold an edition of the game that was chosen before this one."""
    chosen = (each.system for each in _editions(values) if each.system == values.get("edition"))
    return next(chosen, values["system"])


def _ask_which(editions: tuple[EditionChoice, ...]) -> None:
    if editions:
        choice("Which edition?", "edition", {each.system: each.title for each in editions})


def _tell_apart(editions: tuple[EditionChoice, ...]) -> None:
    for each in editions:
        note(f"{each.title}: {each.about}", "hint")
