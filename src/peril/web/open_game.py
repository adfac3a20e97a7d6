"""One open game, shared by every page that shows it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, TypeAlias, TypeVar

from nicegui import Client, background_tasks

from peril import Game, PerilError
from peril.errors import StaleError
from peril.game.take_up.corrections import Offer, shipped_stamp
from peril.game.travel import weather_by_character
from peril.game.watching import Snapshot, Watcher
from peril.homebrew.own import Library, drafts_in
from peril.homebrew.own.unfinished import Unfinished
from peril.machine.stopping import Stopped, stoppable
from peril.reference import Rulebook
from peril.state.status import Question
from peril.state.weather import Weather
from peril.story.names import Names, names_at
from peril.web.editor_texts import Drafts
from peril.web.forecast.sketch import KeptSketch
from peril.writing import write_whole

T = TypeVar("T")
_Watchers: TypeAlias = dict[Client, Callable[[], None]]

_SLOW = 1  # second
_SENDING = 0.04  # seconds that are left free for sending what has been drawn, before more is read


def _enrol(watchers: _Watchers, client: Client, redraw: Callable[[], None]) -> None:
    watchers[client] = redraw
    client.on_delete(lambda: watchers.pop(client, None))


def _redraw(watchers: _Watchers) -> None:
    for client, redraw in [*watchers.items()]:
        client.safe_invoke(redraw)


class OpenGame:
    """Work on the game is done off the event loop, one piece at a time."""

    def __init__(
        self,
        path: Path,
        drafts: Drafts,
        declined: Path,
        sketch: KeptSketch,
        forms: Unfinished,
        library: Library,
    ) -> None:
        """The file `declined` says which corrections to the rules the GM has put away."""
        self.path = path
        self._game = Game(path)
        self._watcher = Watcher(path)
        self.title, self.seed = self._watcher.title, self._watcher.seed
        self.now: Snapshot = self._watcher.look()
        self.book = Rulebook(self._game.pack).under(self.now.rulings)
        self.places = self.now.places(self.book.pack)
        self.drafts, self.forms, self.library = drafts, forms, library
        self.sheets = self._game.sheets
        self._note_homebrew()
        self._turn = asyncio.Lock()
        self.corrections: Offer | None = None
        self._declined = declined
        self.offer_is_away = declined.exists() and declined.read_bytes() == shipped_stamp().encode()
        self.sketch = sketch
        self._read: dict[Callable[[Game], Any], Any] = {}  # as each was last read
        self._read_at: dict[Callable[[Game], Any], int] = {}  # a revision
        self._slow: set[Event] = set()
        self._pages: _Watchers = {}
        self._editors: _Watchers = {}

    @property
    def names(self) -> Names:
        return names_at(self.now.turn.state, self.book.pack)

    def watch(self, client: Client, redraw: Callable[[], None]) -> None:
        _enrol(self._pages, client, redraw)
        redraw()

    def watch_drafts(self, client: Client, redraw: Callable[[], None]) -> None:
        _enrol(self._editors, client, redraw)

    def redraw(self) -> None:
        _redraw(self._pages)

    def redraw_editors(self) -> None:
        _redraw(self._editors)

    async def consult(self, work: Callable[[Game], T], unasked: bool = False) -> T:
        """Whatever comes of the work, every page then shows the game as it is.

        The GM may cancel it once it is slow, unless it is `unasked` and so keeps nobody waiting.
        """
        stop = Event()

        def between_looks() -> T:
            self._look()
            try:
                with stoppable(stop):
                    return work(self._game)
            finally:
                self._look()

        def offer_to_cancel() -> None:
            if not unasked:
                self._slow.add(stop)
                self.redraw()

        timer = asyncio.get_running_loop().call_later(_SLOW, offer_to_cancel)
        before = self.now
        try:
            async with self._turn:
                return await asyncio.to_thread(between_looks)
        finally:
            timer.cancel()
            stop.set()  # if the server is closing, the thread must not play on
            if stop in self._slow or self.now is not before:
                self._slow.discard(stop)
                self.redraw()

    @property
    def is_slow(self) -> bool:
        return bool(self._slow)

    def cancel(self) -> None:
        for stop in self._slow:
            stop.set()

    def _look(self) -> None:
        now = self._watcher.look()
        if now.turn.state.get("edition") != self.now.turn.state.get("edition"):
            if self._game.pack is not self.book.pack:
                self.book = Rulebook(self._game.pack)
            self.sheets = self._game.sheets
            self._note_homebrew()
            self.corrections = self._game.corrections
        if now is not self.now:
            places = now.places(self.book.pack)
            self.now, self.book, self.places = now, self.book.under(now.rulings), places

    def _note_homebrew(self) -> None:
        self.homebrew, self.own_drafts = self._game.homebrew, drafts_in(self._game)
        with suppress(PerilError):  # a game can be played where no draft can be written
            self.drafts.note_in_play(self.homebrew)

    def put_offer_away(self) -> None:
        """The offer stays away until the rules are corrected again."""
        self.offer_is_away = True
        self.redraw()
        with suppress(PerilError):
            write_whole(self._declined, shipped_stamp().encode(), replace=True)

    async def get_ready(self) -> None:
        with suppress(PerilError):
            self.corrections = await self.consult(lambda game: game.corrections, unasked=True)
            self.redraw()
            await self.consult(Game.get_ready, unasked=True)

    async def refresh(self) -> None:
        """A page that opens during a long command must not wait for it, as it may cancel it."""
        if not self._turn.locked():
            await self.consult(lambda _: None, unasked=True)

    def weather(self, who: str = "") -> Weather | None:
        """The weather around a character, or else around the first who has any, as last read."""
        weather = self.last_read(weather_by_character) or {}
        return weather.get(who or next(iter(weather), ""))

    def last_read(self, read: Callable[[Game], T]) -> T | None:
        """No command waits for this. If it is out of date, it is read afresh and then drawn."""
        if self._read_at.get(read) != self.now.revision:
            self._read_at[read] = self.now.revision
            background_tasks.create(self._read_afresh(read))
        return self._read.get(read)

    async def _read_afresh(self, read: Callable[[Game], object]) -> None:
        await asyncio.sleep(_SENDING)
        with suppress(PerilError):
            if (found := await self.consult(read, unasked=True)) != self._read.get(read):
                self._read[read] = found
                self.redraw()

    async def catch_up(self) -> None:
        """Shows commands typed in a terminal. A lost file is reported at the next click."""
        if self._pages:
            with suppress(PerilError):
                await self.refresh()

    async def answer(
        self, results: list[tuple[Question, str]], rest: bool = False, by_player: bool = False
    ) -> dict[str, PerilError]:
        """Each result is for the very question that its page showed, and for no later one.

        If any is refused, none is taken, and the reasons are given by the questions' keys.
        """

        def give(game: Game, some: list[tuple[Question, str]], rest: bool = False) -> None:
            game.answer({asked["who"]: result for asked, result in some}, rest, by_player=by_player)

        def answer(game: Game) -> dict[str, PerilError]:
            for question, _ in results:
                if question not in self.now.status["questions"]:
                    raise StaleError(f"{question['who'] or 'the GM'} has already answered that")
            try:
                give(game.as_of(self.now.revision), results, rest)
            except (StaleError, Stopped):
                raise
            except PerilError:
                each = {r[0]["key"]: game.refusal(partial(give, some=[r])) for r in results}
                if refused := {key: error for key, error in each.items() if error}:
                    return refused
                raise
            return {}

        return await self.consult(answer)
