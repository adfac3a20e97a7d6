"""Odds as they are reported."""

from dataclasses import asdict, dataclass
from math import sqrt
from typing import Any

from peril.engine.assumptions import Assumptions

CONFIDENCE = 0.95
_Z = 1.959963984540054


@dataclass(frozen=True)
class Chance:
    """`low` and `high` bound a 95% interval. Exact odds have all three the same."""

    chance: float
    low: float
    high: float


@dataclass(frozen=True)
class Distribution:
    chances: dict[int, float]  # by value, rising

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances.items())

    def quantile(self, share: float) -> int:
        """The lowest value that at least this share of cases are at or under."""
        for value, chance in self.chances.items():
            if (share := share - chance) <= 1e-12:
                return value
        return max(self.chances)

    def to_dict(self) -> dict[str, Any]:
        return {"mean": self.mean, "distribution": {str(v): p for v, p in self.chances.items()}}


@dataclass(frozen=True)
class CharacterOdds:
    conditions: dict[str, Chance]
    tracks: dict[str, Distribution]


@dataclass(frozen=True)
class Odds:
    method: str  # "exact" or "sample"
    trials: int | None
    seed: int | None
    clock: int
    characters: dict[str, CharacterOdds]
    assumed: Assumptions

    def to_dict(self) -> dict[str, Any]:
        characters = {
            name: {
                "conditions": {n: asdict(chance) for n, chance in odds.conditions.items()},
                "tracks": {n: track.to_dict() for n, track in odds.tracks.items()},
            }
            for name, odds in self.characters.items()
        }
        return {**vars(self), "characters": characters, "assumed": self.assumed.to_dict()}


def estimate(share: float, trials: int | None) -> Chance:
    """Wilson's interval, which stays honest near 0 and 1."""
    if trials is None:
        return Chance(share, share, share)
    pull = _Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Chance(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))
