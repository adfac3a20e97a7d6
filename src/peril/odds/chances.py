"""Chances and spreads as they are reported, with how far they can be trusted."""

from dataclasses import dataclass
from math import floor, hypot, sqrt
from typing import Any

CONFIDENCE = 0.95
_Z = 1.959963984540054


def percent(chance: float) -> str:
    """Never rounds the unlikely to impossible, or the likely to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 - 1e-12 else f"{chance:.1%}"


def stated(chance: float) -> str:
    """One that someone has named, however small."""
    return f"{100 * chance:.2g}%" if 0 < chance < 0.001 else percent(chance)


@dataclass(frozen=True)
class Chance:
    """`low` and `high` bound a 95% interval. Exact odds have all three the same."""

    chance: float
    low: float
    high: float

    @property
    def is_unseen(self) -> bool:
        """Whether no trial had it, which does not make it impossible."""
        return self.chance == 0 < self.high

    def __str__(self) -> str:
        if not self.is_unseen:
            return percent(self.chance)
        odds = int(1 / self.high)
        return f"under 1 in {odds - odds % 10 ** max(0, len(str(odds)) - 2):,}"

    @property
    def interval(self) -> str:
        known = self.low == self.high or self.is_unseen
        if self.high == 1 and not known:
            return f"at least {floor(1000 * self.low) / 10}%"
        return "" if known else f"{percent(self.low)} to {percent(self.high)}"

    def minus(self, other: "Chance") -> "Chance":
        """The difference of two independent estimates, with Newcombe's interval."""
        gap = self.chance - other.chance
        under = hypot(self.chance - self.low, other.high - other.chance)
        over = hypot(self.high - self.chance, other.chance - other.low)
        return Chance(gap, gap - under, gap + over)


@dataclass(frozen=True)
class Distribution:
    chances: dict[int, float]  # by value, rising

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances.items())

    def within(self, low: float, high: float) -> float:
        return min(1.0, sum((p for value, p in self.chances.items() if low <= value <= high), 0.0))

    def quantile(self, share: float) -> int:
        """The lowest value that at least this share of cases are at or under."""
        return self.passing(share - 2e-12)

    def passing(self, share: float) -> int:
        """The lowest value that more than this share are at or under, or else the highest."""
        for value, chance in self.chances.items():
            if (share := share - chance) < -1e-12:
                return value
        return max(self.chances)

    def to_dict(self) -> dict[str, Any]:
        return {"mean": self.mean, "distribution": {str(v): p for v, p in self.chances.items()}}


@dataclass(frozen=True)
class Basis:
    """How a result was reached."""

    method: str  # "exact" or "sample"
    trials: int | None
    seed: int | None
    ended: str  # "exact", or what a sample reached: "trials", "precision", "time" or "interrupted"

    @property
    def precision(self) -> float:
        """How far, at most, the interval of any chance reaches from it."""
        return self.estimate(0.5).high - 0.5

    def estimate(self, share: float) -> Chance:
        """Wilson's interval, which stays honest near 0 and 1."""
        if self.trials is None:
            return Chance(share, share, share)
        pull = _Z**2 / self.trials
        middle = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        low, high = max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
        return Chance(share, low, high)

    def __str__(self) -> str:
        if self.trials is None:
            return "Exact."
        early = {"time": " in the time allowed", "interrupted": " before the interruption"}
        return (
            f"Sampled: {self.trials:,} trials{early.get(self.ended, '')}, seed {self.seed}. "
            f"Chances are good to {100 * self.precision:.2g} points ({CONFIDENCE:.0%} intervals)."
        )
