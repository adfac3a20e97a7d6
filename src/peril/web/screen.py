"""One of the GM's tabs: what its views share, and how they give commands."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

from nicegui import ui

from peril import Game, PerilError
from peril.game.watching import Snapshot
from peril.reference import Rulebook
from peril.web.parts import Dialog, Page, Tag, sentence
from peril.web.sitting import Overtaken, Sitting

T = TypeVar("T")
Step: TypeAlias = Mapping[str, Any]


class Screen(Page):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.title)
        self.sitting = sitting
        self.dialog = Dialog()
        self.redraws: list[Callable[[], None]] = []
        self._busy = Tag("busy", role="progressbar", aria_label="Working", hidden=True)
        self._working = 0
        # The browser says which revision it has drawn, so a click is known to be on that one.
        self._seen = sitting.now.revision
        ui.on("seen", lambda event: self._saw(event.args))

    @property
    def now(self) -> Snapshot:
        return self.sitting.now

    @property
    def book(self) -> Rulebook:
        return self.sitting.book

    def _saw(self, revision: int) -> None:
        self._seen = max(self._seen, revision)

    def redraw(self) -> None:
        revision = self.now.revision
        for redraw in self.redraws:
            redraw()
        self.client.run_javascript(f"peril.drew({revision})")

    async def consult(self, work: Callable[[Game], T]) -> T | None:
        """None if the library refuses, which the GM is told."""
        self._working += 1
        self._busy.set(hidden=False)
        try:
            return await self.sitting.consult(work)
        except PerilError as error:
            self.tell(sentence(error))
            return None
        finally:
            self._working -= 1
            self._busy.set(hidden=not self._working)

    async def command(self, change: Callable[[Game], object], close: bool = True) -> None:
        def unless_stale(game: Game) -> bool:
            if (revision := self.now.revision) != self._seen:
                raise Overtaken("the game had just been changed elsewhere, so nothing was done")
            change(game)
            self._saw(revision + 1)  # a tab's own commands never make its next click stale
            return True

        if await self.consult(unless_stale) and close:
            self.dialog.close()

    async def follow(self, *steps: Step) -> None:
        await self.command(lambda game: game.follow(*steps))
