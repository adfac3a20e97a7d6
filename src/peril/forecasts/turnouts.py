"""How many of a crowd meet an outcome."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from peril.forecasts.answers import Row
from peril.forecasts.crowds import RollCall
from peril.forecasts.phrases import about, how_many
from peril.odds.chances import CONFIDENCE, Distribution
from peril.story.grammar import capital


@dataclass(frozen=True)
class Share:
    people: int
    expected: float  # how many of them, on average


@dataclass(frozen=True)
class Turnout(Share):
    """How many meet an outcome, of everyone who was asked about."""

    groups: dict[str, Share]
    verb: str = field(repr=False)  # what they do, as in "die"
    spread: Distribution | None = None  # of the whole number, if each trial's was counted

    def __str__(self) -> str:
        return self.in_words()

    def in_words(self, briefly: bool = False) -> str:
        if self.spread:
            return capital(how_many(self.spread, self.people, self.verb, briefly))
        return capital(f"{about(self.expected, self.people)} {self.verb}")

    @property
    def shares(self) -> dict[str, Share]:
        """The share of everyone and of each group. A crowd of one group has only that group's."""
        is_one_group = [share.people for share in self.groups.values()] == [self.people]
        return self.groups if is_one_group else {"everyone": self, **self.groups}

    def rows(self) -> Iterator[Row]:
        yield "who", "people", "expected"
        yield from ((name, each.people, each.expected) for name, each in self.shares.items())

    def standard_error(self, trials: int | None) -> float:
        """The standard error of `expected`. Without a spread, it is the most that it could be."""
        variance = self.expected * (self.people - self.expected)
        if self.spread:
            variance = sum(p * (n - self.expected) ** 2 for n, p in self.spread.chances.items())
        return sqrt(max(variance, 0) / max(trials - 1, 1)) if trials else 0.0


def turnout(
    roll: RollCall, verb: str, chances: Mapping[str, float], spread: Distribution | None = None
) -> Turnout | None:
    """A crowd's turnout from each person's chance. A party that is no crowd has none."""
    groups = {g: Share(len(own), sum(chances[n] for n in own)) for g, own in roll.groups.items()}
    return Turnout(len(chances), sum(chances.values()), groups, verb, spread) if groups else None


def margin(standard_error: float) -> float:
    """How far an estimate's interval reaches on either side of it."""
    return NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * standard_error + 1e-9


def pooled(spreads: list[Distribution]) -> Distribution:
    """The spread for one person who is picked at random from those who have these."""
    chances: dict[int, float] = {}
    for spread in spreads:
        for value, chance in spread.chances.items():
            chances[value] = chances.get(value, 0) + chance / len(spreads)
    return Distribution(dict(sorted(chances.items())))
