"""When a wait for a test ends, and how: the test comes true, nobody is left, or it gives up."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from peril.calendars.dates import spelt_date
from peril.calendars.days import day_at
from peril.compiler.plans import waits
from peril.compiler.translation import Translation
from peril.forecasts.answers import Row, with_interval
from peril.forecasts.cases import Case
from peril.forecasts.phrases import CERTAIN, often, roughly
from peril.forecasts.risks import question
from peril.forecasts.round_numbers import round_steps
from peril.forecasts.survivors import without_never
from peril.machine.ir import NOW, Output
from peril.machine.terms import Slot
from peril.odds.chances import Basis, Chance, Distribution
from peril.story.grammar import capital, listed
from peril.syntax.expressions.durations import DAY, HOUR, MINUTE

_RESULT, _MET_AT, _TOOK, _CLOCK = (
    Output("", "ending", name) for name in ("result", "met at", "took", "clock")
)
_NEARLY_ALL = 0.99
_POINTS_TO_A_STEP = 5
_EVENING = 18 * HOUR  # Travellers are looked at after the day's march, and before they sleep.


@dataclass(frozen=True)
class When:
    clock: int
    takes: int  # the seconds since the wait began
    day: int  # of the game, from 1
    date: str  # blank if there is no calendar

    @property
    def day_and_date(self) -> str:
        return f"day {self.day:,}" + f" ({self.date})" * bool(self.date)


@dataclass(frozen=True, kw_only=True)
class Ending:
    until: str  # the test, as it was typed
    longest: int  # the seconds after which it gives up
    met: Chance
    nobody_left: Chance
    gives_up: Chance
    # Among the cases in which it is met: one in twenty, half, and nineteen in twenty by then.
    soon: When | None
    median: When | None
    late: When | None
    is_arrival: bool = field(repr=False)
    clause: str = field(repr=False)  # such as "they arrive"
    clocks: Distribution = field(repr=False)  # at which it is met
    lengths: Distribution = field(repr=False)  # that it takes to be met

    def __str__(self) -> str:
        if not (self.soon and self.median and self.late):
            never = (
                "They never arrive" if self.is_arrival else f"It never happens that {self.clause}"
            )
            return f"{never}: {self._otherwise}."
        when = self._when(self.soon, self.median, self.late)
        said = f"{capital(self.clause)} {when}."
        if self.met.chance >= CERTAIN:
            return said
        if self.is_arrival and self.met.chance < self.unmet.chance:
            never = f"{capital(often(self.unmet))}, they never arrive: {self._otherwise}."
            return f"{never} When they do, it is {when}."
        never = "they never do" if self.is_arrival else "that never happens"
        return f"{said} {capital(often(self.unmet))}, {never}: {self._otherwise}."

    @property
    def unmet(self) -> Chance:
        return Chance(1 - self.met.chance, 1 - self.met.high, 1 - self.met.low)

    def _when(self, soon: When, median: When, late: When) -> str:
        if self.is_arrival:
            typical, ends = f"on {median.day_and_date}", [f"day {w.day:,}" for w in (soon, late)]
        else:
            typical = f"after {roughly(median.takes)}" if median.takes else "at once"
            ends = [roughly(each.takes) for each in (soon, late)]
        if ends[0] == ends[1]:
            return typical
        return f"typically {typical}, and 9 times in 10 between {ends[0]} and {ends[1]}"

    @property
    def _otherwise(self) -> str:
        still = "they are still on the way" if self.is_arrival else "the wait gives up"
        ways = {
            "nobody is left": self.nobody_left,
            f"{still} after {roughly(self.longest)}": self.gives_up,
        }
        ways = {way: chance for way, chance in ways.items() if chance.chance}
        if len(ways) == 1:
            return next(iter(ways))
        return listed([f"{way} {often(chance)}" for way, chance in ways.items()])

    def by(self, clock: int, basis: Basis) -> Chance:
        """The chance that the test has been met."""
        return basis.estimate(self.clocks.within(0, clock))

    def within(self, seconds: int, basis: Basis) -> Chance:
        """The chance that the test has been met within so long of the start of the wait."""
        return basis.estimate(self.lengths.within(0, seconds))

    def rows(self) -> Iterator[Row]:
        yield "the wait", "is met", self.until, *with_interval(self.met)
        yield "the wait", "gives up", self.until, *with_interval(self.gives_up)
        if self.soon and self.median and self.late:
            lengths = (each.takes for each in (self.median, self.soon, self.late))
            yield "the wait", "seconds", self.until, *lengths


def outputs(translation: Translation) -> dict[Output, Slot]:
    """The outputs that tell how the plan's last wait for a test ends, if it has one."""
    if not translation.vigils:
        return {}
    vigil = translation.vigils[-1]
    return {_RESULT: vigil.result, _MET_AT: vigil.met_at, _TOOK: vigil.took, _CLOCK: NOW}


def ending(case: Case, seen: Mapping[Hashable, Distribution], basis: Basis) -> Ending:
    vigil, start_time = case.translation.vigils[-1], case.translation.start_time
    clocks, lengths = without_never(seen[_MET_AT]), without_never(seen[_TOOK])
    calendar, awaited = case.script.pack.calendar, vigil.awaited

    def when(share: float) -> When | None:
        if not clocks.chances:
            return None
        moment = start_time + (clock := clocks.quantile(share))
        date = spelt_date(calendar, day_at(calendar, moment).date) if calendar else ""
        return When(clock, lengths.quantile(share), moment // DAY + 1, date)

    def chance(result: int) -> Chance:
        return basis.estimate(seen[_RESULT].within(result, result))

    return Ending(
        until=awaited.text,
        longest=vigil.longest,
        met=chance(waits.MET),
        nobody_left=chance(waits.NOBODY_LEFT),
        gives_up=chance(waits.OPEN),
        soon=when(0.05),
        median=when(0.5),
        late=when(0.95),
        is_arrival=awaited.is_arrival,
        clause="they arrive" if awaited.is_arrival else question(case, awaited.text).said.clause,
        clocks=seen[_MET_AT],
        lengths=seen[_TOOK],
    )


def horizon(seen: Mapping[Hashable, Distribution]) -> int:
    """The clock by which the plan has nearly always ended, unless its wait has given up."""
    ends = 1 - seen[_RESULT].within(waits.OPEN, waits.OPEN)
    return seen[_CLOCK].quantile(_NEARLY_ALL * ends if ends > 1 - CERTAIN else 1)


def widening_marks(translation: Translation, points: int) -> Iterator[int]:
    """Round moments, ever further apart, so that about so many come before any likely end."""
    vigil, period = translation.vigils[0], translation.period
    least, begins = DAY if vigil.awaited.is_arrival else MINUTE, vigil.latest - vigil.longest
    if not points:
        return
    if vigil.awaited.is_arrival:
        begins += (_EVENING - translation.start_time - begins) % DAY
    yield from [period.start] * (begins > period.start)
    passed = 0
    while begins + passed < period.stop:
        yield begins + passed
        most = max(least, passed * _POINTS_TO_A_STEP // points)
        step = max(takewhile(most.__ge__, round_steps(is_time=True)))
        passed += step - passed % step
