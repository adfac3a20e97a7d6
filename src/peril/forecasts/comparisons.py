"""Which plan is better? One outcome's risk in each of several plans."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from peril.errors import PerilError
from peril.forecasts.answers import Answer, Row, roughest, with_interval
from peril.forecasts.better_plan import better_plan, is_tied
from peril.forecasts.cases import Case
from peril.forecasts.charts import Chart, Series, in_percent
from peril.forecasts.final_state import Odds, odds
from peril.forecasts.risks import Risk, left_out, risks
from peril.forecasts.turnouts import Turnout
from peril.odds.chances import Chance
from peril.odds.effort import Effort

_TIE_BREAK = 10_000  # trials, which give any chance to a point


@dataclass(frozen=True, kw_only=True)
class Comparison(Answer):
    outcome: str
    plans: dict[str, Risk]
    differences: dict[str, Chance]  # each later plan's chance, less the first plan's
    # All else that happens in each plan, if deaths do not tell them apart, or if time may.
    otherwise: dict[str, Odds] = field(repr=False)

    @property
    def crowds(self) -> dict[str, Turnout]:
        """Each plan's head count, if every plan is about a crowd."""
        crowds = {name: plan.crowd for name, plan in self.plans.items() if plan.crowd}
        return crowds if len(crowds) == len(self.plans) else {}

    @property
    def finding(self) -> str:
        return better_plan(self.plans, self.otherwise)

    @property
    def clause(self) -> str:
        return next(iter(self.plans.values())).said.clause

    def table(self) -> list[Row]:
        if self.crowds:
            tables = {name: [*crowd.rows()] for name, crowd in self.crowds.items()}
            counts = [(name, *row) for name, (_, *own) in tables.items() for row in own]
            return [("plan", *next(iter(tables.values()))[0]), *counts]
        gaps = {name: with_interval(gap) for name, gap in self.differences.items()}
        rows: Iterator[Row] = (
            (name, *with_interval(plan.of_party), *gaps.get(name, (None, None, None)))
            for name, plan in self.plans.items()
        )
        return [("plan", "chance", "low", "high", "difference", "low", "high"), *rows]

    def chart(self) -> Chart:
        if means := [crowd.expected for crowd in self.crowds.values()]:
            bars = Series(self.clause, means, means, means)
            return Chart(str(self), "", [*self.plans], [bars], "people")
        return Chart(
            str(self), "", [*self.plans], [in_percent(self.clause, [*self.plans.values()])]
        )


def compare(cases: Mapping[str, Case], outcome: str, effort: Effort) -> Comparison:
    if len(cases) < 2:
        raise PerilError("a comparison needs two plans or more")
    # The interval on a difference holds for samples that are independent.
    plans = risks(cases, outcome, effort, apart=True)
    if len(plans) < 2:
        raise KeyboardInterrupt
    (_, first), *later = plans.items()
    basis = roughest([plan.basis for plan in plans.values()])
    is_timed = all(case.translation.vigils for case in cases.values())
    is_open = first.is_of_any_death and basis.ended != "interrupted"
    is_open = is_open and (is_timed or is_tied(plans))
    return Comparison(
        basis=replace(basis, seed=effort.seed) if basis.trials else basis,
        already_dead=left_out(plans.values()),
        outcome=outcome,
        plans=plans,
        differences={name: plan.minus(first) for name, plan in later},
        otherwise=_tie_break(cases, effort) if is_open else {},
    )


def _tie_break(cases: Mapping[str, Case], effort: Effort) -> dict[str, Odds]:
    """Brief odds of each plan. All have the same dice, so that luck sets none above another."""
    brief = replace(effort, method="auto", enough=_TIE_BREAK, seconds=effort.seconds / 4)
    with suppress(KeyboardInterrupt):
        return {
            name: odds(case, brief.for_step(number, len(cases)), points=0)
            for number, (name, case) in enumerate(cases.items())
        }
    return {}
