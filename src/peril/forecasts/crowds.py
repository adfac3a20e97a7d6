"""A crowd's fate as head counts, by group and by place."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from peril.compiler.forecasting import probes
from peril.forecasts.answers import Row
from peril.forecasts.cases import Case
from peril.forecasts.phrases import summary
from peril.language.party import MOST_CHARACTERS
from peril.machine.ir import Output, Program
from peril.odds.chances import Distribution
from peril.odds.tallies import Pool
from peril.story.crowds import Crowd
from peril.syntax.expressions.durations import DAY, HOUR

NOBODY = Distribution({0: 1.0})
WHO_IS_THERE = "A place counts those who are there at the time. Routines pass over the dead."
_DEAD = Output("", "census", "lost")
# A market is empty at midnight, so on some days places are counted after each of the plan's moves.
# They are counted round the clock as well, since a rule or a reaction may move people at any time.
_BETWEEN_ROUNDS, _MOST_DAYS, _MOST_MOVES = 6 * HOUR, 8, 48


class RollCall(NamedTuple):
    """Those whom a forecast is about, and how each is told of."""

    groups: dict[str, list[str]]  # the members of each that is counted, if they are a crowd
    listed: tuple[str, ...]  # those who are told of one by one
    kept: tuple[str, ...]  # those whose own results are in the answer's data


def call_the_roll(case: Case, who: Sequence[str]) -> RollCall:
    group_of = {sheet.name: sheet.group for sheet in case.script.party}
    crowd = Crowd.among({name: group_of[name] for name in who})
    listed = tuple(name for name in who if name not in crowd)
    return RollCall(crowd.members, listed, listed if len(who) > MOST_CHARACTERS else (*who,))


@dataclass(frozen=True)
class Headcount:
    people: Distribution  # the dead among them too
    dead: Distribution
    conditions: dict[str, Distribution]  # of the living
    ever: dict[str, Distribution]  # have had the condition, now or before

    @property
    def living(self) -> float:
        """How many are alive, on average."""
        return max(0.0, self.people.mean - self.dead.mean)

    @property
    def commonest(self) -> dict[str, float]:
        """How many of the living have each condition, on average."""
        means = ((name, spread.mean) for name, spread in self.conditions.items())
        return dict(sorted(means, key=lambda pair: -pair[1]))

    def rows(self) -> Iterator[Row]:
        yield "people", None, *summary(self.people)
        yield "people dead", None, *summary(self.dead)
        for measure, spreads in (("living with", self.conditions), ("people ever", self.ever)):
            yield from ((measure, name, *summary(spread)) for name, spread in spreads.items())


@dataclass(frozen=True)
class Peak:
    """A place, at the fullest of its counts in one day."""

    clock: int
    count: Headcount


class Counts(NamedTuple):
    """A crowd's head counts. Those in no group or no place are counted only among everyone."""

    everyone: Headcount | None
    groups: dict[str, Headcount]
    places: dict[str, Headcount]


class Census:
    def __init__(self, case: Case, roll: RollCall) -> None:
        self._groups = [*roll.groups]
        self._places: list[str] = []
        self._counted: list[Output] = []
        numbers = {name: n for n, own in enumerate(roll.groups.values(), 1) for name in own}
        column = [numbers.get(sheet.name, 0) for sheet in case.script.party]
        self.probes = probes.census(column, self._places) if roll.groups else None

    def pools(self, program: Program) -> dict[Hashable, Pool]:
        if not self.probes:
            return {}
        self._counted = [key for key in program.outputs if key.kind in ("living with", "ever")]
        bins = {"": 0, "group": len(self._groups) + 1, "place": len(self._places) + 1}
        return {
            (by, of): Pool("sum", of, Output("", "census", by) if by else None, size)
            for by, size in bins.items()
            for of in (None, _DEAD, *self._counted)
        }

    def counted(self, seen: Mapping[Hashable, Distribution]) -> Counts:
        def headcount(by: str, number: int = 0) -> Headcount:
            def of(output: Output | None) -> Distribution:
                return seen[((by, output), number) if by else (by, output)]

            def of_kind(kind: str) -> dict[str, Distribution]:
                found = ((key.id, of(key)) for key in self._counted if key.kind == kind)
                return {name: spread for name, spread in found if spread != NOBODY}

            return Headcount(of(None), of(_DEAD), of_kind("living with"), of_kind("ever"))

        if not self.probes:
            return Counts(None, {}, {})
        return Counts(
            headcount(""),
            {name: headcount("group", n) for n, name in enumerate(self._groups, 1)},
            {name: headcount("place", n) for n, name in enumerate(self._places, 1)},
        )


def rounds(
    marks: Sequence[int], began: int, start_time: int, moves: Collection[int]
) -> dict[int, list[int]]:
    """For the last of the marks and a few others, when to count in the day that ends with it."""
    chosen = marks[:: -ceil(len(marks) / _MOST_DAYS)][::-1]

    def day_before(mark: int) -> list[int]:
        first = max(began, mark - DAY + 1)
        usual = range(first + -(start_time + first) % _BETWEEN_ROUNDS, mark, _BETWEEN_ROUNDS)
        moved = sorted(clock for clock in moves if first <= clock < mark)
        # Those who were moved just before the day began may leave before its first round.
        early = [first] * any(first - _BETWEEN_ROUNDS < clock < first for clock in moves)
        return sorted({*early, *usual, *moved[-_MOST_MOVES:], mark})

    return {mark: day_before(mark) for mark in chosen}


def fullest(place: str, counts: Mapping[int, Counts], clocks: Sequence[int]) -> Peak:
    """A place at its fullest among these clocks. Of several as full, it is the latest."""
    peaks = (Peak(clock, counts[clock].places[place]) for clock in reversed(clocks))
    return max(peaks, key=lambda peak: round(peak.count.people.mean, 6))
