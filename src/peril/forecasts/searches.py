"""Closing in on the value at which a risk crosses a mark."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from math import isqrt

from peril.errors import PerilError
from peril.forecasts.answers import roughest
from peril.forecasts.cases import Case
from peril.forecasts.risks import Risk, risk
from peril.forecasts.round_numbers import round_steps
from peril.odds.chances import Basis
from peril.odds.effort import Effort

_ROUGH_TRIALS = 2_000


def check_share(share: float) -> None:
    if not 0 <= share < 1:
        raise PerilError(f"a chance should be from 0 to under 100%, not {100 * share:g}%")


def _between(low: int, high: int, is_time: bool) -> int:
    """The roundest value near the middle. In a wide range, small ones are as likely as large."""
    is_wide = low >= 0 and high > 16 * max(low, 1)
    middle = isqrt(max(low, 1) * high) if is_wide else (low + high) // 2
    reach = max(1, (middle - low) * 3 // 2)
    step = max(takewhile(lambda step: step <= reach, round_steps(is_time)))
    return round(middle / step) * step


@dataclass
class Search:
    """A search by halving, which takes the risk to move one way. Every value gets the same dice."""

    case_at: Callable[[int], Case]
    outcome: str
    mark: float
    effort: Effort
    is_time: bool  # then one part in fifty is near enough
    steps: int = 12  # about how many values will be tried, for showing progress
    tried: dict[int, Risk] = field(default_factory=dict)
    interrupted: bool = False
    _closest: tuple[int, ...] = ()

    @property
    def basis(self) -> Basis:
        basis = roughest([self.tried[value].basis for value in self._closest or self.tried])
        return replace(basis, ended="interrupted") if self.interrupted else basis

    def is_over(self, value: int) -> bool:
        """Whether a value's risk is over the mark.

        A rough look will do, unless the two are close.
        """
        if value not in self.tried:
            case, effort = self.case_at(value), self.effort.for_step(len(self.tried), self.steps)
            rough = replace(effort, enough=_ROUGH_TRIALS, seconds=effort.seconds / 4)
            found = risk(case, self.outcome, rough)
            near = abs(found.chance - self.mark) <= found.high - found.low
            if near and found.basis.ended in ("precision", "time"):
                found = risk(case, self.outcome, replace(effort, method="sample"))
            if found.basis.ended == "interrupted":
                raise KeyboardInterrupt  # a few trials must not steer the search
            self.tried[value] = found
        return self.tried[value].chance > self.mark + 1e-12

    def crossing(self, low: int, high: int) -> tuple[int, int] | None:
        """Two values as close as can be, with the mark between their risks."""
        if (side := self.is_over(low)) == self.is_over(high):
            return None
        try:
            while high - low > max(1, self.is_time * low // 50):
                middle = _between(low, high, self.is_time)
                low, high = (middle, high) if self.is_over(middle) == side else (low, middle)
        except KeyboardInterrupt:
            self.interrupted = True
        self._closest = low, high
        return low, high

    def first_over(self, low: int, high: int) -> int | None:
        if self.is_over(low):
            return low
        if high > low and self.is_over(high) and not self.is_over(high - 1):
            return high
        return found[1] if (found := self.crossing(low, high)) else None
