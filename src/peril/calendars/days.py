"""From a day's number to its date, and back. Day 0 is the first of year 0.

All of it is written in the machine's terms, which are worked out at once where they are plain
numbers. So the same arithmetic serves for a date on the screen and for a rule in a forecast.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import cycle, pairwise
from math import lcm
from typing import TypeAlias

from msgspec import Struct

from peril.calendars.shape import SUNRISE, SUNSET, Calendar, Date, Moon
from peril.machine.terms import (
    Term,
    add,
    at_most,
    divide,
    equal,
    less,
    minimum,
    multiply,
    remainder,
    select,
    subtract,
    total,
)
from peril.syntax.expressions.durations import DAY, MINUTE

Keep: TypeAlias = Callable[[Term], Term]  # saves a term that is used often from being written out
PHASES = (
    *("new", "waxing-crescent", "first-quarter", "waxing-gibbous"),
    *("full", "waning-gibbous", "last-quarter", "waning-crescent"),
)
CLIMATE_MONTHS = 12


def as_it_is(term: Term) -> Term:
    return term


def whole(term: Term) -> int:
    assert isinstance(term, int)
    return term


def _one_if(test: Term) -> Term:
    return select(test, 1, 0)


def _picked(position: Term, options: Sequence[Term]) -> Term:
    chosen = options[-1]
    for number in reversed(range(len(options) - 1)):
        chosen = select(equal(position, number), options[number], chosen)
    return chosen


def _reached(value: Term, marks: Iterable[Term]) -> Term:
    return total(_one_if(at_most(mark, value)) for mark in marks)


def _leap_years_before(calendar: Calendar, year: Term) -> Term:
    multiples = (divide(add(year, period - 1), period) for period in calendar.leap_years)
    return total(map(multiply, multiples, cycle((1, -1))))


def leaps(calendar: Calendar, year: Term) -> Term:
    """1 for a leap year, and 0 for any other."""
    return subtract(_leap_years_before(calendar, add(year, 1)), _leap_years_before(calendar, year))


def _either(leap: Term, common: int, in_a_leap_year: int) -> Term:
    return add(multiply(leap, in_a_leap_year - common), common)


def new_year(calendar: Calendar, year: Term) -> Term:
    common, extra = calendar.starts[-1], calendar.leap_starts[-1] - calendar.starts[-1]
    return add(multiply(year, common), multiply(_leap_years_before(calendar, year), extra))


def month_length(calendar: Calendar, month: int, year: Term) -> Term:
    return _either(leaps(calendar, year), *calendar.months[month][1:3])


def number_of(calendar: Calendar, date: Date, year: Term | None = None) -> Term:
    """The number of the date, or of the same day in another `year`."""
    year = date.year if year is None else year
    starts = calendar.starts[date.month], calendar.leap_starts[date.month]
    return add(add(new_year(calendar, year), _either(leaps(calendar, year), *starts)), date.day)


def first_day(calendar: Calendar) -> int:
    return whole(number_of(calendar, calendar.first_date))


class Day(Struct, frozen=True, dict=True):
    calendar: Calendar
    number: Term
    keep: Keep = as_it_is

    @cached_property
    def year(self) -> Term:
        """Dividing by the mean length of a year is never out by more than one."""
        calendar, years = self.calendar, max(self.calendar.leap_years, default=1)
        guess = self.keep(divide(multiply(self.number, years), new_year(calendar, years)))
        marks = new_year(calendar, guess), new_year(calendar, add(guess, 1))
        return self.keep(add(add(guess, -1), _reached(self.number, marks)))

    @cached_property
    def _leap(self) -> Term:
        return self.keep(leaps(self.calendar, self.year))

    @cached_property
    def _of_the_year(self) -> Term:
        return self.keep(subtract(self.number, new_year(self.calendar, self.year)))

    @cached_property
    def _starts(self) -> list[Term]:
        pairs = zip(self.calendar.starts[:-1], self.calendar.leap_starts, strict=False)
        return [_either(self._leap, *pair) for pair in pairs]

    @cached_property
    def month(self) -> Term:
        return self.keep(_reached(self._of_the_year, self._starts[1:]))

    @cached_property
    def of_the_month(self) -> Term:
        return self.keep(subtract(self._of_the_year, _picked(self.month, self._starts)))

    @property
    def date(self) -> Date:
        return Date(whole(self.month), whole(self.of_the_month), whole(self.year))

    @cached_property
    def _in_a_common_year(self) -> Term:
        starts = self.calendar.starts
        day = add(_picked(self.month, starts[:-1]), self.of_the_month)
        return self.keep(minimum(day, starts[-1] - 1))

    @cached_property
    def _weekdays_before(self) -> Term:
        """The days since day 0, without the festivals that stand outside the week."""
        calendar, skipped = self.calendar, list[Term]()
        for position, month in enumerate(calendar.months):
            if not month.has_weekdays:
                longer = multiply(_leap_years_before(calendar, self.year), month[2] - month[1])
                this_year = select(less(position, self.month), _either(self._leap, *month[1:3]), 0)
                skipped += multiply(self.year, month.days), longer, this_year
        return subtract(self.number, total(skipped))

    @cached_property
    def weekday(self) -> Term:
        """The day's place in the week, or -1 if it stands outside the week."""
        calendar, week = self.calendar, len(self.calendar.weekdays)
        if not week:
            return -1
        anchor = Day(calendar, number_of(calendar, calendar.week_begins))._weekdays_before
        running = self.keep(remainder(subtract(self._weekdays_before, anchor), week))
        options = [
            running
            if month.starts_on is None
            else remainder(add(self.of_the_month, month.starts_on), week)
            for month in calendar.months
        ]
        has_one = _picked(self.month, [int(month.has_weekdays) for month in calendar.months])
        return self.keep(select(equal(has_one, 1), _picked(self.month, options), -1))

    @cached_property
    def _season_starts(self) -> list[int]:
        return [self.calendar.in_a_common_year(season.begins) for season in self.calendar.seasons]

    @cached_property
    def season(self) -> Term:
        """The season's place, or -1 if there are none. Until the first comes, it is the last."""
        if not (starts := self._season_starts):
            return -1
        return self.keep(remainder(add(_reached(self._in_a_common_year, starts), -1), len(starts)))

    @property
    def sunrise(self) -> Term:
        return self._through_the_seasons([s.sunrise for s in self.calendar.seasons] or [SUNRISE])

    @property
    def sunset(self) -> Term:
        return self._through_the_seasons([s.sunset for s in self.calendar.seasons] or [SUNSET])

    def _through_the_seasons(self, times: list[int]) -> Term:
        """The time moves evenly from one season's time to the next, in whole minutes."""
        if len({*times}) == 1:
            return times[0]
        starts, year = self._season_starts, self.calendar.starts[-1]
        lengths = [later - start for start, later in pairwise([*starts, starts[0] + year])]
        changes = [(later - time) // MINUTE for time, later in pairwise([*times, times[0]])]
        gone = remainder(subtract(self._in_a_common_year, _picked(self.season, starts)), year)
        moved = divide(multiply(gone, _picked(self.season, changes)), _picked(self.season, lengths))
        return add(_picked(self.season, times), multiply(moved, MINUTE))

    @property
    def climate_month(self) -> Term:
        """From 1 to 12, where 1 is the coldest twelfth of the year, as January is in the north."""
        calendar, year = self.calendar, self.calendar.starts[-1]
        half = year // (2 * CLIMATE_MONTHS)
        began = calendar.in_a_common_year(calendar.coldest) - half if calendar.coldest else 0
        gone = remainder(subtract(self._in_a_common_year, began), year)
        return add(divide(multiply(gone, CLIMATE_MONTHS), year), 1)

    def _cycle_began(self, moon: Moon) -> Term:
        """The year from whose new moon this day's phase is counted."""
        if not (years := moon.restarts_every):
            return moon.new_on.year
        return subtract(self.year, remainder(self.year, years))

    def _moon_age(self, moon: Moon, unit: int) -> Term:
        since = subtract(
            self.number, number_of(self.calendar, moon.new_on, self._cycle_began(moon))
        )
        age = add(multiply(since, unit), int(moon.ahead * unit))
        return self.keep(remainder(age, int(moon.cycle * unit)))

    def phase(self, moon: Moon) -> Term:
        """The moon's place in PHASES. The new and full moons and each quarter last one day."""
        unit = _unit(moon)
        quarter = int(moon.cycle * unit) // 4
        marks = [mark for n in range(4) for mark in (n * quarter, n * quarter + unit)]
        return _reached(self._moon_age(moon, unit), marks[1:])

    def next_with(self, moon: Moon, quarter: int, may_restart: bool = True) -> Term:
        """The number of the first day, from this one on, on which the moon is at that quarter."""
        unit = _unit(moon)
        length = int(moon.cycle * unit)
        last_moment = quarter * length // 4 + unit - 1
        ahead = divide(remainder(subtract(last_moment, self._moon_age(moon, unit)), length), unit)
        found = self.keep(add(self.number, ahead))
        if not (moon.restarts_every and may_restart):
            return found
        restart = self.keep(
            new_year(self.calendar, add(self._cycle_began(moon), moon.restarts_every))
        )
        afresh = Day(self.calendar, restart, self.keep).next_with(moon, quarter, False)
        return select(less(found, restart), found, afresh)


def day_at(calendar: Calendar, seconds: int) -> Day:
    """The day that it is, so long after the midnight that began day 1."""
    return Day(calendar, first_day(calendar) + seconds // DAY)


def _unit(moon: Moon) -> int:
    """The parts of a day in which a quarter of its cycle is a whole number."""
    return lcm((moon.cycle / 4).denominator, Fraction(moon.ahead).denominator)
