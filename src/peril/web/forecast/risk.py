"""What a rule would do to this party, shown before it is used."""

from peril.forecasts.fates import Odds
from peril.web import jobs
from peril.web.forecast import outcomes
from peril.web.forms import Values, form, menu
from peril.web.jobs import Step
from peril.web.later import Later
from peril.web.parts import Tag, heading, note
from peril.web.screen import Screen

_SPANS = ("1 minute", "10 minutes", "1 hour", "8 hours", "1 day", "1 week", "2 weeks", "2 months")


class Risk(Tag):
    def __init__(self, screen: Screen, is_slow: bool) -> None:
        """An affliction `is_slow`, and is followed for longer."""
        super().__init__("risk stack", tag="section", aria_label="Risk to this party")
        self._screen = screen
        self._span = "2 weeks" if is_slow else "1 hour"
        self._asked: tuple[list[Step], str | None] = [], None
        with self:
            with form(on_change=self._look_ahead, style="row spread"):
                heading("Risk to this party")
                menu("span", {s: f"Over {s}" for s in _SPANS}, self._span, aria_label="Look ahead")
            self._result = Later(screen.sitting, jobs.risk, self._draw)

    def of(self, steps: list[Step], homebrew: str | None = None) -> None:
        self._asked = steps, homebrew
        self._result.ask(steps, self._span, homebrew)

    def _look_ahead(self, values: Values) -> None:
        self._span = values["span"]
        self.of(*self._asked)

    def _draw(self, both: tuple[Odds, Odds]) -> None:
        odds, usual = both
        outcomes.headline(odds, usual)
        outcomes.table(odds, self._screen.now.status, self._screen.book.pack, usual)
        note(f"If it began now, and nobody did anything about it. {odds.basis}", "hint")
