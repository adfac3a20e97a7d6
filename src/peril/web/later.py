"""Slow work, done in another process so that the table never waits for it."""

from collections.abc import Callable
from typing import Any

from nicegui import background_tasks, run

from peril import PerilError
from peril.web import jobs
from peril.web.parts import Live, Tag, problem
from peril.web.sitting import Sitting


class Later(Tag):
    """Shows its last result, dimmed, until the next. Of piled-up requests it takes the latest."""

    def __init__(
        self, sitting: Sitting, job: Callable[..., Any], draw: Callable[..., None]
    ) -> None:
        """The job is given the game and a request; `draw` is given its result."""
        super().__init__("later")
        self._sitting, self._job, self._draw = sitting, job, draw
        self._wanted: tuple[object, ...] | None = None
        self._is_working = False
        with self:
            self._result = Live(self._draw_outcome, "stack")

    def ask(self, *request: object) -> None:
        wanted = (self._sitting.now.revision, *request)
        if wanted != self._wanted:
            self._wanted = wanted
            if not self._is_working:
                self._is_working = True
                self.set(aria_busy="true")
                background_tasks.create(self._work(), context=self.client)

    async def _work(self) -> None:
        sitting, done = self._sitting, None
        try:
            while not self.is_deleted and (wanted := self._wanted) and wanted != done:
                done, game = wanted, (sitting.path, sitting.seed)
                outcome = await run.cpu_bound(jobs.carry_out, game, self._job, *wanted[1:])
                if not self.is_deleted and wanted == self._wanted:
                    self._result.show(outcome)
        finally:
            self._is_working = False
            if not self.is_deleted:
                self.set(aria_busy=None)

    def _draw_outcome(self, outcome: object) -> None:
        if isinstance(outcome, PerilError):
            problem(outcome)
        else:
            self._draw(outcome)
