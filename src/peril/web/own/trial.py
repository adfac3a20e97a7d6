"""Beside the form: its stat block, its risk to this party, and making it so deadly."""

from collections.abc import Callable

from peril import PerilError
from peril.drafts import Affliction, Menu
from peril.homebrew.own.trials import outcomes_for, span_for
from peril.reference.stat_blocks import StatBlock
from peril.story.grammar import capital
from peril.web import jobs
from peril.web.background import InBackground, in_worker
from peril.web.forecast.risk import draw_risk, risk_heading
from peril.web.parts.forms import Values, choice, field, form
from peril.web.parts.stat_block import in_brief
from peril.web.parts.tags import Live, Tag, button, heading, introduction, note
from peril.web.parts.wording import sentence
from peril.web.screen import Screen

_PURPOSE = "Make a disease, a poison, a trap or a hazard of your own, for Peril to run."
_FIRST_STEPS = "Name it and fill in the form. What it would do to this party then shows here."


class TrialPanel(Tag):
    def __init__(self, screen: Screen, offered: Menu, set_dc: Callable[[int], None]) -> None:
        super().__init__("stack")
        self._screen, self._menu, self._set_dc = screen, offered, set_dc
        self._asked: tuple[Affliction, str] | None = None
        self._tuned: tuple[Affliction, int] | None = None  # `_said` is of this, at that revision
        self._chosen_span, self._outcome = "", ""
        open_game = screen.open_game
        with self:
            self._introduction = introduction(_PURPOSE, _FIRST_STEPS)
            self._wanting = note("")
            with Tag("stack") as self._results:
                with Tag("risk stack", tag="section", aria_label="Risk to this party"):
                    risk_heading(self._look_ahead)
                    self._risk = InBackground(open_game, jobs.risk_of_draft, draw_risk)
                    with form(self._tune, self._aim, "row end") as self._deadly:
                        field("Chance, in %", "chance", "10", inputmode="decimal")
                        self._outcomes = Live(self._draw_outcomes, "part")
                        button("Make it this deadly")
                    self._said = Tag("note", tag="p", role="status")
                with Tag(tag="section", aria_label="Stat block"):
                    self._blocks = InBackground(open_game, jobs.blocks_of_draft, _draw_blocks)

    def wait_for(self, wanted: str) -> None:
        """The last results stay, dimmed, so that the page does not jump at each keystroke."""
        self._wanting.say(wanted)
        self._results.set(hidden=self._asked is None, inert=True)

    def show(self, draft: Affliction, was: str) -> None:
        self._asked = draft, was
        self._introduction.set(hidden=True)
        self._wanting.say("")
        self._results.set(hidden=False, inert=None)
        self._blocks.ask(draft, was)
        self._risk.ask(draft, was, self._chosen_span or span_for(draft))
        self._outcomes.show(outcomes_for(draft, self._menu, self._screen.names))
        self._deadly.set(hidden=not (draft.main_check and self._menu.check))
        self._said.set(hidden=(draft, self._screen.now.revision) != self._tuned)

    def _draw_outcomes(self, outcomes: dict[str, str]) -> None:
        choice("That", "outcome", outcomes, self._outcome)

    def _aim(self, values: Values) -> None:
        self._outcome = values["outcome"]

    def _look_ahead(self, values: Values) -> None:
        self._chosen_span, self._tuned = values["span"], None
        if self._asked:
            self.show(*self._asked)

    async def _tune(self, values: Values) -> None:
        try:
            chance = float(values["chance"].rstrip("% ").replace(",", ".")) / 100
        except ValueError:
            self._screen.tell("Give the chance as a number, such as 10.")
            return
        if not (asked := self._asked):
            return
        self._said.say("Working…")
        self._said.set(hidden=False)
        request = (*asked, chance, values["outcome"], self._chosen_span)
        found = await in_worker(self._screen.open_game, jobs.tune, *request)
        if self.is_deleted or asked != self._asked:
            return
        self._tuned = asked[0], self._screen.now.revision
        self._said.say(sentence(found) if isinstance(found, PerilError) else found.said)
        if not isinstance(found, PerilError) and found.dc is not None:
            self._tuned = found.draft, self._screen.now.revision
            self._set_dc(found.dc)


def _draw_blocks(found: tuple[list[StatBlock], list[str]]) -> None:
    blocks, consequences = found
    for consequence in consequences:
        note(f"If you put it in: {consequence}", "banner")
    for block in blocks:
        heading(capital(block.entry.title), 2)
        in_brief(block)
