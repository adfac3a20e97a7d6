"""What a calendar is made of."""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from msgspec import Struct, field

from peril.syntax.expressions.durations import HOUR

SUNRISE, SUNSET = 6 * HOUR, 18 * HOUR  # where a calendar does not say


class Month(NamedTuple):
    """A festival that stands between two months counts as a month too."""

    name: str
    days: int
    leap_days: int  # its length in a leap year
    is_festival: bool = False
    has_weekdays: bool = True
    starts_on: int | None = None  # the weekday, if it is always the same


class Date(NamedTuple):
    """The month and the day are counted from 0."""

    month: int
    day: int
    year: int = 0


FIRST_DAY = Date(0, 0)


class Season(NamedTuple):
    name: str
    begins: Date
    sunrise: int = SUNRISE  # on its first day
    sunset: int = SUNSET


class Moon(NamedTuple):
    name: str
    cycle: Fraction  # in days
    new_on: Date
    ahead: Fraction = Fraction(0)  # the days by which its phases come early
    restarts_every: int = 0  # it is new on the same day of every so many years


class Calendar(Struct, frozen=True, dict=True):
    months: tuple[Month, ...]
    first_date: Date = FIRST_DAY  # that of day 1
    title: str = ""
    era: str = ""  # what follows the number of a year
    # A year leaps if the first of these divides it, unless the second does, unless the third does.
    leap_years: tuple[int, ...] = ()
    weekdays: tuple[str, ...] = ()
    week_begins: Date = FIRST_DAY  # any day that falls on the first weekday
    seasons: tuple[Season, ...] = ()  # in the order of the year
    moons: tuple[Moon, ...] = ()
    holidays: dict[str, Date] = field(default_factory=dict)
    coldest: Date | None = None

    @cached_property
    def starts(self) -> list[int]:
        """The days of a common year that come before each month, and then all of them."""
        return [0, *accumulate(month.days for month in self.months)]

    @cached_property
    def leap_starts(self) -> list[int]:
        return [0, *accumulate(month.leap_days for month in self.months)]

    def in_a_common_year(self, date: Date) -> int:
        return self.starts[date.month] + date.day
