"""Slow work, done in another process so that the table never waits for it."""

import asyncio
from collections.abc import Callable
from typing import Any

from anyio import to_process
from nicegui import background_tasks

from peril import PerilError
from peril.web import jobs
from peril.web.open_game import OpenGame
from peril.web.parts.pages import problem
from peril.web.parts.tags import Live, Tag

# Seconds. Ending a worker loses what it has compiled, so unwanted work may first try to finish.
_GRACE = 2
_PAUSE, _LOOKS_IN_A_PAUSE = 0.8, 40


async def in_worker(open_game: OpenGame, job: Callable[..., Any], *request: object) -> Any:
    """Cancelling this ends the process."""
    game = open_game.path, open_game.seed
    return await to_process.run_sync(jobs.carry_out, game, job, *request, cancellable=True)


class InBackground(Tag):
    """Shows its last result, dimmed, until the next. Of piled-up requests it takes the latest.

    A rough result is not dimmed while it is being refined, since it answers what was asked.
    """

    def __init__(
        self,
        open_game: OpenGame,
        job: Callable[..., Any],
        draw: Callable[..., None],
        is_rough: Callable[[Any], bool] = lambda _: False,
    ) -> None:
        """The job is given the game and a request; `draw` is given its result.

        If that `is_rough`, and nothing new is asked, the job is done again with True at the end.
        """
        super().__init__("later")
        self._open_game, self._job, self._draw = open_game, job, draw
        self._is_rough = is_rough
        self._wanted: tuple[object, ...] = ()
        self._is_working = False
        with self:
            self._result = Live(self._draw_outcome, "stack")

    def ask(self, *request: object) -> None:
        wanted = (self._open_game.now.revision, *request)
        if wanted != self._wanted:
            self._wanted = wanted
            self._result.set(data_stale="true")
            if not self._is_working:
                self._is_working = True
                self.set(aria_busy="true")
                background_tasks.create(self._work(), context=self.client)

    def take_away(self) -> None:
        """Shows nothing until the next result, where the last would mislead."""
        self._result.set(hidden=True)

    def _wants(self, request: tuple[object, ...]) -> bool:
        return not self.is_deleted and request == self._wanted

    async def _answer(self, request: tuple[object, ...], *more: object) -> bool:
        """Says whether a rough answer is on show."""
        job = in_worker(self._open_game, self._job, *request[1:], *more)
        work = background_tasks.create(job, handle_exceptions=False)  # so that Ctrl+C ends it too
        try:
            while self._wants(request) and not work.done():
                await asyncio.wait([work], timeout=_GRACE)
            if self._wants(request):
                self._result.set(data_stale=None, hidden=False)
                if work.exception():  # the last result must not pass for this one
                    self._result.show(PerilError("this could not be worked out"))
                self._result.show(result := work.result())
                return not isinstance(result, PerilError) and self._is_rough(result)
            return False
        finally:
            work.cancel()

    async def _stays(self, request: tuple[object, ...]) -> bool:
        """Whether it is still wanted after a pause, as when a slider has been let go."""
        for _ in range(_LOOKS_IN_A_PAUSE):
            await asyncio.sleep(_PAUSE / _LOOKS_IN_A_PAUSE if self._wants(request) else 0)
        return self._wants(request)

    async def _work(self) -> None:
        done = None
        try:
            while not self.is_deleted and self._wanted != done:
                if await self._answer(done := self._wanted) and await self._stays(done):
                    await self._answer(done, True)
        finally:
            self._is_working = False
            if not self.is_deleted:
                self.set(aria_busy=None)

    def _draw_outcome(self, outcome: object) -> None:
        if isinstance(outcome, PerilError):
            problem(outcome)
        else:
            self._draw(outcome)
