"""The first page: reopen a game, play an evening, or begin a game of one's own."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from peril import PerilError
from peril.game.watching import Watcher
from peril.reference import titles
from peril.story.grammar import some_of
from peril.story.standing import present_time
from peril.web.game_list import GameList, Opening, evenings, key_of
from peril.web.host import Host
from peril.web.new_game import NewGame
from peril.web.parts.forms import forget
from peril.web.parts.pages import Page, problem
from peril.web.parts.party_form import KEPT
from peril.web.parts.tags import Tag, button, heading, note, span, theme_button
from peril.web.quitting import quit_button

_READY_MADE = "To see what Peril does, try one of these. Each has its party and its hazards ready."


class Start(Page):
    def __init__(self, game_list: GameList, host: Host, error: PerilError | None = None) -> None:
        super().__init__("Start")
        self._game_list = game_list
        with Tag("page stack start"):
            with Tag("row masthead"):
                Tag(tag="img", src="/static/icon.svg", alt="")
                with Tag("grow"):
                    heading("Peril", 1)
                    note(
                        "Runs cold, plague and poison at your table, by the book and on one clock."
                    )
                theme_button()
                quit_button(host)
            problem(error)
            if games := game_list.games():
                heading("Carry on", 2)
                with Tag("cards saved"):
                    for path in games:
                        _saved(path)
            heading("Begin your own", 2)
            note("Choose your game and name the party. Hazards are added afterwards, as you play.")
            NewGame(game_list, self._begin)
            self._openings(
                "Your scenarios", "From the files in your folder.", game_list.scenarios()
            )
            self._openings("Play an evening", _READY_MADE, evenings())

    def _openings(self, title: str, about: str, openings: list[Opening]) -> None:
        if not openings:
            return
        heading(title, 2)
        note(about)
        with Tag("cards even"):
            for opening in openings:
                with Tag("card", tag="article", aria_label=opening.title):
                    heading(opening.title)
                    note(opening.about, "note grow")
                    with Tag("row spread"):
                        span(titles().get(opening.system, opening.system), "chip")
                        create = partial(self._game_list.begin, opening.path, opening.title)
                        button("Play", partial(self._begin, create), "primary", "play_arrow")

    async def _begin(self, create: Callable[[], Path]) -> None:
        if self.working:  # a double click makes one game
            return
        self.take_back()
        if path := await self.attempt(asyncio.to_thread(create)):
            forget(self.client, KEPT)
            self.client.open(key_of(path))


def _saved(path: Path) -> None:
    try:
        game = Watcher(path)
        status = game.status()
    except PerilError as error:
        with Tag("card"):
            heading(path.name)
            note(error.cause)
        return
    played = datetime.fromtimestamp(path.stat().st_mtime)
    with Tag("card", tag="a", href=key_of(path), title=str(path)):
        heading(game.title)
        note(f"{present_time(status)} · {some_of([*status['characters']])}")
        span(f"{path.name} · {played:%d %b, %H:%M}", "hint")
