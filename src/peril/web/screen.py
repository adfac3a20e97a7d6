"""One of the GM's tabs: what its views share, and how they give commands."""

from collections.abc import Callable
from typing import TypeVar

from nicegui import ui

from peril import Game
from peril.game.watching import Snapshot
from peril.homebrew.own.unfinished import Begun
from peril.reference import Rulebook
from peril.state.saves import InPlace
from peril.story.names import Names
from peril.story.phrases import Cast
from peril.web.jobs import Step
from peril.web.open_game import OpenGame
from peril.web.parts.pages import Dialog, Page

T = TypeVar("T")


class Revision(ui.element, component="static/revision.js"):
    """The browser says which revision it has drawn, so a click is known to be on that one."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.props["number"] = self.drawn = number
        self.on("drawn", lambda event: setattr(self, "drawn", event.args))

    def show(self, number: int) -> None:
        if number != self.props["number"]:
            self.props["number"] = number


class Screen(Page):
    def __init__(self, open_game: OpenGame) -> None:
        super().__init__(open_game.title)
        self.open_game = open_game
        self.view = ""
        self.go_to: Callable[[str], None] = lambda _: None  # a view, once the views are made
        self.for_the_form: Begun | None = None  # which the Homebrew view takes up as it is shown
        self.for_the_forecast = ""  # a kind of question, which the Forecast view takes up likewise
        self.dialog = Dialog()
        self.dialog.on_value_change(lambda opened: opened.value or self.dialog.clear())
        self.redraws: list[Callable[[], None]] = []
        self._submitting = 0
        self._own: set[int] = set()  # the revisions that this tab made
        self._revision = Revision(open_game.now.revision)
        self._revision.on("used", lambda event: self._used(event.args))

    @property
    def now(self) -> Snapshot:
        return self.open_game.now

    @property
    def book(self) -> Rulebook:
        return self.open_game.book

    @property
    def names(self) -> Names:
        return self.open_game.names

    @property
    def cast(self) -> Cast:
        return Cast(self.names, self.now.names, self.now.crowd)

    @property
    def places(self) -> dict[str, list[InPlace]]:
        """The hazards of each place."""
        return self.open_game.places

    def redraw(self) -> None:
        self._revision.show(self.now.revision)
        for redraw in self.redraws:
            redraw()

    def open_in_form(self, begun: Begun) -> None:
        self.dialog.close()
        self.for_the_form = begun
        self.go_to("Homebrew")

    def forecast_the_road(self) -> None:
        self.for_the_forecast = "arrival"
        self.go_to("Forecast")

    def _after_own(self, revision: int) -> int:
        """Quick clicks in one tab are not stale."""
        while revision + 1 in self._own:
            revision += 1
        return revision

    def _used(self, control: int) -> None:
        is_stale = self._after_own(self._revision.drawn) != self.now.revision
        if is_stale and control not in self.client.elements:
            self.tell("The game had just changed, so nothing was done.")

    async def consult(self, work: Callable[[Game], T]) -> T | None:
        return await self.attempt(self.open_game.consult(work))

    @property
    def made_last_change(self) -> bool:
        return self.now.revision in self._own

    async def command(self, change: Callable[[Game], object]) -> bool:
        """Says whether the change was made. It is refused if this tab's picture is out of date."""
        seen, from_dialog, shown = self._revision.drawn, bool(self.dialog.value), self.dialog.shown
        if from_dialog and self._submitting:  # pressing Enter twice is not two falls
            return False

        def carry_out(game: Game) -> bool:
            revision = self._after_own(seen)
            change(game.strictly().as_of(revision))
            self._own.add(revision + 1)
            return True

        self._submitting += from_dialog
        try:
            is_done = bool(await self.consult(carry_out))
        finally:
            self._submitting -= from_dialog
        if is_done and from_dialog:
            self.dialog.finish(shown)
        return is_done

    async def follow(self, *steps: Step) -> None:
        await self.command(lambda game: game.follow(*steps))
