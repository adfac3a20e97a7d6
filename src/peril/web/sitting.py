"""One open game, shared by every page that shows it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from nicegui import Client

from peril import Game, PerilError
from peril.errors import StaleError
from peril.game.watching import Snapshot, Watcher
from peril.reference import Rulebook

T = TypeVar("T")


class Sitting:
    """Work on the game is done off the event loop, one piece at a time."""

    def __init__(self, path: Path, draft: Path) -> None:
        self.path = path
        self._game = Game(path)
        self._watcher = Watcher(path)
        self.title, self.seed = self._watcher.title, self._watcher.seed
        self.now: Snapshot = self._watcher.look()
        self.book = Rulebook(self._game.pack)
        self.homebrew = self._game.homebrew
        self._draft = draft
        self._turn = asyncio.Lock()
        self._pages: dict[Client, Callable[[], None]] = {}

    @property
    def draft(self) -> str:
        """What the editor holds. It outlasts the server, whether or not the game takes it up."""
        return self._draft.read_text("utf-8") if self._draft.exists() else self.homebrew

    @draft.setter
    def draft(self, text: str) -> None:
        if text == self.homebrew:
            self._draft.unlink(missing_ok=True)
        else:
            self._draft.write_text(text, "utf-8")

    def watch(self, client: Client, redraw: Callable[[], None]) -> None:
        self._pages[client] = redraw
        client.on_delete(lambda: self._pages.pop(client, None))
        redraw()

    def redraw(self) -> None:
        for client, redraw in [*self._pages.items()]:
            client.safe_invoke(redraw)

    async def consult(self, work: Callable[[Game], T]) -> T:
        """Whatever comes of the work, every page then shows the game as it is."""

        def between_looks() -> T:
            self._look()
            try:
                return work(self._game)
            finally:
                self._look()

        async with self._turn:
            before = self.now
            try:
                return await asyncio.to_thread(between_looks)
            finally:
                if self.now is not before:
                    self.redraw()

    def _look(self) -> None:
        now = self._watcher.look()
        if now.turn.state.get("edition") != self.now.turn.state.get("edition"):
            if self._game.pack is not self.book.pack:
                self.book = Rulebook(self._game.pack)
            self.homebrew = self._game.homebrew
        self.now = now

    async def get_ready(self) -> None:
        with suppress(PerilError):
            await self.consult(Game.get_ready)

    async def catch_up(self) -> None:
        """With commands typed in a terminal. A file that has gone is reported at the next click."""
        if self._pages and not self._turn.locked():
            with suppress(PerilError):
                await self.consult(lambda _: None)

    async def answer(self, results: list[tuple[dict[str, Any], str]], rest: bool = False) -> None:
        """Each result is for the very question that its page showed, and for no later one."""

        def answer(game: Game) -> None:
            for question, _ in results:
                if question not in self.now.status["questions"]:
                    raise StaleError(f"{question['who'] or 'the GM'} has already answered that")
            by_name = {question["who"]: result for question, result in results}
            game.as_of(self.now.revision).answer(by_name, rest)

        await self.consult(answer)
