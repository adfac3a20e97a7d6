"""The Forecast view: a question, asked of up to three plans side by side."""

from functools import partial

from peril import PerilError
from peril.forecasts.answers import Answer
from peril.forecasts.better_plan import better_plan
from peril.forecasts.dangers import chief_danger
from peril.forecasts.final_state import Odds
from peril.forecasts.times import Recovery, Stay
from peril.story.due import due_in
from peril.web import jobs
from peril.web.background import InBackground
from peril.web.forecast import charts, outcomes, plans, road
from peril.web.forecast.sketch import Sketch
from peril.web.forecast.sliders import Sliders
from peril.web.parts.forms import Values, choice, field, form
from peril.web.parts.pages import problem
from peril.web.parts.tags import Live, Tag, button, heading, icon_button, introduction, note, span
from peril.web.screen import Screen

_QUESTIONS = {
    "odds": "How will it go?",
    "how-long": "How long can they stay?",
    "recovery": "When is everyone fit?",
}
_OF_THE_ROAD = {"arrival": "When do they arrive?", "supplies": "How much food and water?"}
_NAMES = ("Plan A", "Plan B", "Plan C")
_MOST_HINTED = 12
_PURPOSE = "See how dangerous something would be for this party, before you spring it on them."
_FIRST_STEPS = (
    "Nothing threatens them yet. Click Hazard to try one out in the plan, and Compare to set"
    " another plan beside it."
)
_SPANS = ("10 minutes", "1 hour", "8 hours", "1 day", "3 days", "1 week", "6 weeks")


class Forecast:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        sketch = screen.open_game.sketch.latest
        self._plans, self._question, self._curve = [*sketch.plans], sketch.question, sketch.curve
        self._answers: list[jobs.Answered] = []
        self._routines: list[Live] = []
        self._subject: tuple[object, ...] = ()  # of the last forecast, apart from its sliders
        self._links_followed = 0  # from other views, each of which fills in the question afresh
        with Tag("split narrow"):
            with Tag("stack side controls"):
                self._asking = Live(self._draw_question)
                self._asking.show(self._is_on_the_road, self._links_followed)
                self._curves = Live(self._draw_curves)
                heading("What if")
                self._sliders = Sliders(
                    lambda: screen.names, self._edited, sketch.dials, dict(sketch.changes)
                )
                note("A forecast starts from the game as it stands, and changes nothing.", "hint")
            with Tag("stack detail"):
                self._introduction = introduction(_PURPOSE, _FIRST_STEPS)
                self._editors = Live(self._draw_plans, "columns")
                self._result = InBackground(
                    screen.open_game, jobs.forecast, self._draw_answers, jobs.is_rough
                )
        screen.redraws.append(self._redraw)

    @property
    def _is_on_the_road(self) -> bool:
        """Whether the party has a journey, or a route that it is yet to set out on."""
        return self._screen.now.journey(self._screen.names) is not None

    def _draw_question(self, is_on_the_road: bool, _: int) -> None:
        asked, screen = self._question, self._screen
        of_the_road = _OF_THE_ROAD if is_on_the_road or asked.kind in _OF_THE_ROAD else {}
        spans = (*[jobs.UNTIL_ARRIVAL] * is_on_the_road, *_SPANS)
        alarms = [n for n, r in screen.book.pack.rules.outlines.items() if "alert" in r.switches]
        named = [*screen.now.listed, *screen.now.crowd.groups]
        fears = [
            f"{who} {what}"
            for who in ("anyone", *named[:_MOST_HINTED])
            for what in ("dies", *alarms)
        ]
        with form(self._ask, style="stack question") as made:
            choice("Question", "kind", _QUESTIONS | of_the_road, asked.kind)
            with Tag("for-odds"):
                field("Look ahead", "span", asked.span, spans)
            with Tag("for-how-long"):
                field("Before", "outcome", asked.outcome, fears)
            with Tag("for-a-risk"):
                field(
                    "At a risk of (%)", "limit", f"{asked.limit * 100:g}", type="number", step="any"
                )
            with Tag("for-others"):
                field("Look no further than", "within", asked.within, _SPANS)
            Tag(tag="button", hidden=True)  # so that Enter asks
        made.set(novalidate=True)  # or a wrong value in a field that is hidden stops every question
        made.on("change", js_handler="event => event.currentTarget.requestSubmit()")

    def _ask(self, values: Values) -> None:
        texts = {key: values[key] for key in ("kind", "span", "outcome", "within") if values[key]}
        self._question = jobs.Question(float(values["limit"] or 5) / 100, **texts)
        self._edited()

    def _edited(self) -> None:
        dials, changes = self._sliders.dials, (*self._sliders.changes.items(),)
        sketch = Sketch((*self._plans,), self._question, self._curve, dials, changes)
        self._screen.open_game.sketch.keep(sketch)
        self._redraw()

    def _redraw(self) -> None:
        if kind := self._screen.for_the_forecast:
            self._screen.for_the_forecast = ""
            self._question = self._question._replace(kind=kind)
            self._links_followed += 1
        if road.has_set_out(self._screen):
            self._plans = road.still_open(self._plans)
        self._asking.show(self._is_on_the_road, self._links_followed)
        self._show_plans()
        if self._screen.view == "Forecast":
            is_ticking = bool(due_in(self._screen.names, self._screen.now.status))
            self._introduction.set(hidden=is_ticking or any(self._plans))
            subject = (self._screen.now.revision, [*self._plans], self._question)
            if subject != self._subject:
                self._subject = subject
                self._result.take_away()
            self._result.ask([*self._plans], self._question, self._sliders.changes)

    def _show_plans(self) -> None:
        """How far ahead a forecast looks is known once it has been answered."""
        spans = (
            answer.within
            for answer, _ in self._answers
            if isinstance(answer, Odds | Stay | Recovery)
        )
        self._editors.show([*self._plans], self._is_on_the_road, road.has_set_out(self._screen))
        acting = plans.routines(self._screen, max(spans, default=None))
        for listing in self._routines:
            listing.show(acting)

    def _replan(self, number: int, *instead: plans.Plan) -> None:
        self._plans[number : number + 1] = instead
        self._screen.dialog.close()
        self._edited()

    def _draw_plans(self, every: list[plans.Plan], is_on_the_road: bool, has_set_out: bool) -> None:
        self._routines.clear()
        for number, (name, plan) in enumerate(zip(_NAMES, every, strict=False)):
            with Tag("card", tag="article", aria_label=name):
                with Tag("row tight"):
                    Tag("grow", name, "h2")
                    if number + 1 == len(every) < len(_NAMES):
                        another = partial(self._replan, number, plan, ())
                        button("Compare", another, "quiet", "add", title="Add a plan beside it")
                    if len(every) > 1:
                        icon_button("close", f"Remove {name}", partial(self._replan, number))
                replan = partial(self._replan, number)
                self._routines.append(plans.draw(self._screen, plan, replan))
                if is_on_the_road:
                    road.variations(self._screen, plan, replan, has_set_out)

    def _draw_answers(self, answers: list[jobs.Answered]) -> None:
        self._sliders.offer([dial for answered in answers for dial in answered.dials])
        self._answers = answers
        self._show_plans()
        found = {n: a for n, (a, _) in zip(_NAMES, answers, strict=False) if isinstance(a, Answer)}
        if len(found) > 1 and (verdict := better_plan(found)):
            Tag("verdict", verdict, "p", role="status", aria_label="Verdict")
        self._columns = Live(self._draw_columns, "columns")
        self._show_curves()

    def _show_curves(self) -> None:
        odds = [each.answer for each in self._answers if isinstance(each.answer, Odds)]
        curves = charts.curves_of(odds)
        curve = self._curve if self._curve in curves else next(iter(curves), "")
        self._curves.show(curves, curve)
        self._columns.show(self._answers, curve)

    def _draw_curves(self, curves: dict[str, str], curve: str) -> None:
        def choose(values: Values) -> None:
            self._curve = values["curve"]
            self._edited()
            self._show_curves()

        if curves:
            with form(on_change=choose):
                choice("Curves of", "curve", curves, curve)

    def _draw_columns(self, answers: list[jobs.Answered], curve: str) -> None:
        drawn = {
            n: charts.of(a, curve) for n, (a, _) in enumerate(answers) if isinstance(a, Answer)
        }
        scale = charts.scale_of([*drawn.values()])
        danger = chief_danger([answer for answer, _ in answers if isinstance(answer, Odds)])
        for number, (answer, _) in enumerate(answers):
            with Tag("card", tag="section", aria_label=f"Forecast for {_NAMES[number]}"):
                span(_NAMES[number], "label stacked-only")
                if isinstance(answer, PerilError):
                    problem(answer)
                    continue
                if isinstance(answer, Odds):
                    outcomes.arrival(answer)
                    outcomes.headline(answer, danger)
                note(str(answer), "" if isinstance(answer, Odds) else "lead")
                charts.draw(drawn[number], scale)
                if isinstance(answer, Odds):
                    outcomes.table(answer)
                note(str(answer.basis), "hint")
