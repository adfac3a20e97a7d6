"""What a rule would do to this party, shown before it is used."""

from peril.forecasts.dangers import chief_danger
from peril.story.grammar import listed
from peril.story.scenes import sprung
from peril.web import jobs
from peril.web.background import InBackground
from peril.web.forecast import outcomes
from peril.web.jobs import Step
from peril.web.parts.forms import Handler, Values, form, menu
from peril.web.parts.tags import Live, Tag, heading, note
from peril.web.screen import Screen

_SPANS = ("1 minute", "10 minutes", "1 hour", "8 hours", "1 day", "1 week", "2 weeks", "2 months")


class Risk(Tag):
    def __init__(self, screen: Screen, is_slow: bool) -> None:
        """An affliction `is_slow`, and is followed for longer unless it does harm at once."""
        super().__init__("risk stack", tag="section", aria_label="Risk to this party")
        self._screen = screen
        self._usual_spans = ["1 hour", "2 weeks"] if is_slow else ["1 hour", "8 hours", "1 day"]
        self._chosen, self._began = "", "began"
        self._asked: tuple[list[Step], str | None] = [], None
        with self:
            risk_heading(self._look_ahead)
            self._lacking = Live(_ask_for)
            self._result = InBackground(screen.open_game, jobs.risk, self._draw)

    def of(self, steps: list[Step], homebrew: str | None = None) -> None:
        self._asked = steps, homebrew
        names = self._screen.names
        played = steps if homebrew else [each for step in steps for each in sprung(names, step)]
        self._began = "went off at them" if played != steps else "began"
        self._result.ask(played, [self._chosen] if self._chosen else self._usual_spans, homebrew)

    def wait_for(self, blanks: list[str]) -> None:
        """While there are any, it asks for them in place of an answer."""
        self._lacking.show(blanks)
        self._result.set(hidden=bool(blanks))

    def _look_ahead(self, values: Values) -> None:
        self._chosen = values["span"]
        self.of(*self._asked)

    def _draw(self, risked: jobs.Risked) -> None:
        draw_risk(risked, self._began)


def _ask_for(blanks: list[str]) -> None:
    if blanks:
        note(f"Fill in {listed(blanks)} to see the risk.")


def risk_heading(look_ahead: Handler) -> None:
    """Beside the heading is the menu of how far to look ahead."""
    with form(on_change=look_ahead, style="row spread"):
        heading("Risk to this party")
        spans = {"": "Look ahead…"} | {span: span for span in _SPANS}
        menu("span", spans, aria_label="Look ahead")


def draw_risk(risked: jobs.Risked, began: str = "began") -> None:
    span, odds, usual = risked
    outcomes.headline(odds, chief_danger([odds], usual), usual, span)
    if odds.already_dead:
        note(odds.about_the_living)
    outcomes.table(odds, usual)
    note(f"If it {began} now, and nobody did anything about it. {odds.basis}", "hint")
