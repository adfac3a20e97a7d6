"""The moments that a GM may name, such as "dawn", "day 3", "3 March 08:00" or "the full moon".

Time here is the seconds since the midnight that began day 1.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from peril.calendars.dates import position_of, read_date
from peril.calendars.days import Day, Keep, as_it_is, first_day, month_length, number_of, whole
from peril.calendars.shape import SUNRISE, SUNSET, Calendar, Date, Moon
from peril.errors import PerilError, unknown
from peril.machine.terms import Term, add, at_most, both, divide, equal, less, multiply, select
from peril.syntax.documents import identifier
from peril.syntax.expressions.durations import DAY, in_digits, time_of_day

DAWN, DUSK = "dawn", "dusk"
_OF_THE_SUN = {
    **dict.fromkeys((DAWN, "sunrise", "daybreak", "morning"), DAWN),
    **dict.fromkeys((DUSK, "sunset", "sundown", "nightfall", "evening"), DUSK),
}
_TIME = rf"\d\d?[:.]\d\d(?: ?[ap]m)?|\d\d? ?[ap]m|noon|midnight|{'|'.join(_OF_THE_SUN)}"
_QUARTERS = {"new": 0, "full": 2}
_LONGEST_FESTIVAL = 14  # days without a weekday that a search for one may have to cross

# Given a day, the number of the first day from it on that fits.
_Search: TypeAlias = Callable[[Day], Term]


class Moment(Struct, frozen=True):
    text: str
    calendar: Calendar | None
    time: int | str = 0  # since midnight, or dawn or dusk
    day: int | _Search | None = None  # one day, counted from 0; those that fit; or any
    days_on: int = 0

    @property
    def is_daily(self) -> bool:
        return self.day is None and not self.days_on

    def next_from(self, now: Term, keep: Keep = as_it_is) -> Term:
        """The first time that it comes, from `now` on. One that comes only once may be past."""
        if isinstance(self.day, int):
            return self._on(self.day, keep)
        today = keep(add(divide(now, DAY), self.days_on))
        first = self._first_from(today, keep)
        soonest = keep(self._on(first, keep))
        return select(
            at_most(now, soonest), soonest, self._on(self._first_from(add(first, 1), keep), keep)
        )

    def _day(self, day: Term, keep: Keep) -> Day:
        assert self.calendar
        return Day(self.calendar, keep(add(day, first_day(self.calendar))), keep)

    def _first_from(self, day: Term, keep: Keep) -> Term:
        if not (self.calendar and callable(self.day)):
            return day
        return keep(add(self.day(self._day(day, keep)), -first_day(self.calendar)))

    def _on(self, day: Term, keep: Keep) -> Term:
        time: Term
        if isinstance(self.time, int):
            time = self.time
        elif not self.calendar:
            time = SUNRISE if self.time == DAWN else SUNSET
        else:
            dated = self._day(day, keep)
            time = dated.sunrise if self.time == DAWN else dated.sunset
        return add(multiply(day, DAY), time)


def read_moment(calendar: Calendar | None, typed: str) -> Moment:
    """A day with no time means its beginning, and a moon with no time means that evening."""
    text = " ".join(typed.lower().split())
    after = re.fullmatch(rf"(?:(.*?),? (?:at )?)?(?:the )?(?:next )?({_TIME})", text)
    before = re.fullmatch(rf"({_TIME}),? (?:on |of )?(.*)", text)
    day, clock = (after[1], after[2]) if after else (before[2], before[1]) if before else (text, "")
    day = re.sub(r"^(the )?(next |this )?", "", f"{day or ''} ").strip()
    time = _OF_THE_SUN.get(clock) or (time_of_day(clock, None) if clock else 0)
    if not day and clock:
        return Moment(typed, calendar, time)
    if day == "tomorrow":
        return Moment(typed, calendar, time, days_on=1)
    if numbered := re.fullmatch(r"day (\d{1,7})", in_digits(day)):
        return Moment(typed, calendar, time, int(numbered[1]) - 1)
    if not calendar:
        hint = "a date or a moon needs a calendar"
        raise PerilError(f"cannot read '{typed}' as a time, such as 14:00, dawn or day 3; {hint}")
    if moon := _moon_named(calendar, day):
        return Moment(typed, calendar, time if clock else DUSK, moon)
    return Moment(typed, calendar, time, _day_named(calendar, day))


def _moon_named(calendar: Calendar, text: str) -> _Search | None:
    """The search for a moon named as "full moon", "new moon of Luna" or "full Celene"."""
    if not (found := re.fullmatch(r"(new|full) (?:moon of |moon$)?(.*)", text)):
        return None
    names = [moon.name for moon in calendar.moons]
    position = position_of(found[2], names) if found[2] else 0 if names else None
    if position is None and "moon" in text:
        raise unknown("moon", found[2] or "moon", names)
    if position is None:
        return None
    return partial(_phase_from, calendar.moons[position], _QUARTERS[found[1]])


def _day_named(calendar: Calendar, text: str) -> int | _Search:
    names = {*map(identifier, (*calendar.weekdays, *(s.name for s in calendar.seasons)))}
    if identifier(text) not in names:
        try:
            date, has_year = read_date(calendar, text)
        except PerilError:
            with suppress(PerilError):
                return _weekday_or_season(calendar, text)
            raise
        if has_year:
            return whole(number_of(calendar, date)) - first_day(calendar)
        return partial(_date_from, date)
    return _weekday_or_season(calendar, text)


def _weekday_or_season(calendar: Calendar, text: str) -> _Search:
    if (weekday := position_of(text, calendar.weekdays)) is not None:
        return partial(_weekday_from, weekday)
    if (season := position_of(text, (each.name for each in calendar.seasons))) is not None:
        return partial(_date_from, calendar.seasons[season].begins)
    raise unknown("weekday", text, calendar.weekdays)


def _phase_from(moon: Moon, quarter: int, day: Day) -> Term:
    return day.next_with(moon, quarter)


def _date_from(date: Date, day: Day) -> Term:
    """A leap day is never further off than two of the shortest periods between leap years."""
    calendar, month = day.calendar, day.calendar.months[date.month]
    periods = calendar.leap_years[:1] if date.day >= min(month.days, month.leap_days) else ()
    found: Term = 0
    for ahead in reversed(range(2 * max(periods, default=1) + 1)):
        year = day.keep(add(day.year, ahead))
        number = day.keep(number_of(calendar, date, year))
        exists = less(date.day, month_length(calendar, date.month, year))
        found = day.keep(select(both(exists, at_most(day.number, number)), number, found))
    return found


def _weekday_from(weekday: int, day: Day) -> Term:
    calendar = day.calendar
    is_regular = all(m.has_weekdays and m.starts_on is None for m in calendar.months)
    week = len(calendar.weekdays)
    found: Term = day.number
    for ahead in reversed(range(week if is_regular else 2 * week + _LONGEST_FESTIVAL)):
        later = Day(calendar, day.keep(add(day.number, ahead)), day.keep)
        found = day.keep(select(equal(later.weekday, weekday), later.number, found))
    return found
