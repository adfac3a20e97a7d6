"""When do they arrive, and which way is better? Plans that end with the party's arrival."""

from collections.abc import Mapping
from dataclasses import dataclass

from peril.errors import PerilError
from peril.forecasts.answers import Answer, Row, roughest
from peril.forecasts.better_plan import better_plan
from peril.forecasts.cases import Case
from peril.forecasts.charts import Chart, in_percent, time_axis
from peril.forecasts.final_state import Odds, odds
from peril.forecasts.levelling import levelled
from peril.odds.effort import Effort

_POINTS = 48


@dataclass(frozen=True, kw_only=True)
class Roads(Answer):
    """Several ways to make a journey, side by side."""

    plans: dict[str, Odds]

    @property
    def finding(self) -> str:
        return better_plan(self.plans)

    def table(self) -> list[Row]:
        rows: list[Row] = [
            ("plan", "arrive", "anyone dies", "1 in 20 by", "half by", "19 in 20 by")
        ]
        for name, plan in self.plans.items():
            end = plan.ending
            assert end
            lengths = (when.takes if when else None for when in (end.soon, end.median, end.late))
            rows.append((name, end.met.chance, plan.anyone_dies.chance, *lengths))
        return rows

    def chart(self) -> Chart:
        ends = {name: plan.ending for name, plan in self.plans.items() if plan.ending}
        longest = max((end.late.takes for end in ends.values() if end.late), default=_POINTS)
        lengths = [longest * n // (_POINTS - 4) for n in range(_POINTS + 1)]
        series = [
            in_percent(name, [end.within(length, self.plans[name].basis) for length in lengths])
            for name, end in ends.items()
        ]
        return Chart(str(self), *time_axis(lengths), series)


def roads(cases: Mapping[str, Case], effort: Effort) -> Roads:
    """All the plans have the same dice, so that luck alone does not set one above another."""
    if len(cases) < 2:
        raise PerilError("a comparison needs two plans or more")
    plans = {}
    for number, (name, case) in enumerate(cases.items()):
        plans[name] = odds(case, effort.for_step(number, len(cases)), points=0)
        if plans[name].basis.ended == "interrupted":
            break
    if len(plans) < 2:
        raise KeyboardInterrupt
    dead = dict.fromkeys(name for plan in plans.values() for name in plan.already_dead)
    basis = roughest([plan.basis for plan in plans.values()])
    return Roads(basis=basis, already_dead=(*dead,), plans=levelled(plans))
