"""Dates as people type and read them."""

import re
from collections.abc import Iterable

from peril.calendars.days import PHASES, month_length
from peril.calendars.shape import Calendar, Date
from peril.errors import PerilError, unknown
from peril.syntax.documents import identifier

LAST_YEAR = 99_999
_SHORTEST = 3  # letters that may stand for a name
_DAY, _NAME, _YEAR = r"(?P<day>\d{1,3})(?:st|nd|rd|th)?", r"(?P<name>.+?)", r",? (?P<year>\d{1,9})"
_FORMS = (
    rf"(?:the )?{_DAY} (?:of )?{_NAME}(?:{_YEAR})?",
    rf"{_NAME} {_DAY}{_YEAR}",
    rf"{_NAME} (?!\d{{3}}){_DAY}",
    rf"{_NAME}(?:{_YEAR})?",
)


def position_of(typed: str, names: Iterable[str]) -> int | None:
    """A name may be cut short, so long as only one begins like that."""
    ids, word = [*map(identifier, names)], identifier(typed).rstrip(".")
    begun = [n for n, name in enumerate(ids) if len(word) >= _SHORTEST and name.startswith(word)]
    return ids.index(word) if word in ids else begun[0] if len(begun) == 1 else None


def calendar_words(calendar: Calendar) -> list[str]:
    """What rules may compare a date with."""
    names = [month.name for month in calendar.months] + [moon.name for moon in calendar.moons]
    names += (*calendar.weekdays, *(season.name for season in calendar.seasons))
    return [*PHASES, *map(identifier, names)]


def read_date(calendar: Calendar, typed: str) -> tuple[Date, bool]:
    """The date, and whether it was given a year. A month alone means its first day."""
    text = " ".join(typed.split())
    if calendar.era:
        text = re.sub(rf"(?<=\d) ?{re.escape(calendar.era)}$", "", text, flags=re.IGNORECASE)
    matches = (re.fullmatch(form, text, re.IGNORECASE) for form in _FORMS)
    if not (found := next(filter(None, matches), None)):
        raise PerilError(f"give a date, such as '3 {calendar.months[0].name}'")
    day, name, year = (found.groupdict().get(part) for part in ("day", "name", "year"))
    assert name
    month = position_of(name, (each.name for each in calendar.months))
    if month is None:
        holiday = position_of(name, calendar.holidays)
        if day or holiday is None:
            raise unknown("month", name, (*(m.name for m in calendar.months), *calendar.holidays))
        date = [*calendar.holidays.values()][holiday]
    elif day and not year and max(calendar.months[month][1:3]) == 1 < int(day):
        date, year = Date(month, 0), day  # a festival of one day has no number of its own
    else:
        date = Date(month, int(day or 1) - 1)
    date = date._replace(year=int(year or 0))
    _check(calendar, date, bool(year))
    return date, bool(year)


def _check(calendar: Calendar, date: Date, has_year: bool) -> None:
    if date.year > LAST_YEAR:
        raise PerilError(f"a year can be at most {LAST_YEAR:,}")
    month = calendar.months[date.month]
    longest = max(month.days, month.leap_days if calendar.leap_years else 0)
    days = month_length(calendar, date.month, date.year) if has_year else longest
    if isinstance(days, int) and not 0 <= date.day < days:
        raise PerilError(f"{month.name}{f' {date.year}' * has_year} has {days} days")


def day_and_month(calendar: Calendar, date: Date) -> str:
    month = calendar.months[date.month]
    is_one_day = month.is_festival and max(month.days, month.leap_days) == 1
    return month.name if is_one_day else f"{date.day + 1} {month.name}"


def spelt_date(calendar: Calendar, date: Date) -> str:
    """The date in words, as in "27 February 1204"."""
    return f"{day_and_month(calendar, date)} {date.year} {calendar.era}".strip()
