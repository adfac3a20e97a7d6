"""A calendar, read from the `calendar` section of a pack or a scenario."""

import re
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from peril.calendars.dates import position_of, read_date
from peril.calendars.shape import FIRST_DAY, SUNRISE, SUNSET, Calendar, Date, Month, Moon, Season
from peril.errors import located, unknown
from peril.syntax.documents import Fields, Node, identifier
from peril.syntax.expressions.durations import time_of_day

KEYS = (
    *("title", "about", "date", "era", "months", "leap-years", "weekdays", "week-begins"),
    *("seasons", "moons", "holidays", "coldest"),
)
USUAL = "gregorian"
_MOST_NAMES, _LONGEST_MONTH, _LONGEST_LEAP, _LONGEST_CYCLE = 60, 999, 10_000, 10_000
_SHORTEST_CYCLE, _SHORTEST_YEAR = 4, 12
_FOLDER = Path(__file__).parent


def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_FOLDER.glob("*.yaml"))}


def read_calendar(node: Node) -> Calendar:
    fields = node.fields(KEYS)
    weekdays = (*(each.text() for each in fields.optional("weekdays").items()),)
    if len({*map(identifier, weekdays)}) < len(weekdays) or len(weekdays) > _MOST_NAMES:
        raise fields["weekdays"].error(
            f"a week has up to {_MOST_NAMES} days, each with its own name"
        )
    months = (*(_month(name, n, weekdays) for name, n in _named(fields["months"]).items()),)
    bare = Calendar(months, era=fields.text("era"), leap_years=_leap_years(fields))
    shortest, longest = sorted((bare.starts[-1], bare.leap_starts[-1]))
    if shortest < max(_SHORTEST_YEAR, 2 * (longest - shortest) * len(bare.leap_years)):
        raise fields["months"].error("this year is too short, or a leap year is too unlike it")
    seasons = [_season(bare, *pair) for pair in _named(fields.optional("seasons")).items()]
    if len({bare.in_a_common_year(season.begins) for season in seasons}) < len(seasons):
        raise fields["seasons"].error("two seasons begin on the same day")
    bare = replace(
        bare, holidays={n: _date(bare, d) for n, d in _named(fields.optional("holidays")).items()}
    )
    return replace(
        bare,
        first_date=_full_date(bare, fields, "date"),
        title=fields.text("title"),
        weekdays=weekdays,
        week_begins=_full_date(bare, fields, "week-begins"),
        seasons=(*sorted(seasons, key=lambda season: season.begins),),
        moons=(*(_moon(bare, *pair) for pair in _named(fields.optional("moons")).items()),),
        coldest=_date(bare, fields["coldest"]) if fields.text("coldest") else None,
    )


def _named(node: Node) -> dict[str, Node]:
    """Names keep their capitals."""
    if len(node.fields()) > _MOST_NAMES:
        raise node.error(f"a calendar may have up to {_MOST_NAMES} of these")
    return {" ".join(name.split()): each for name, each in node.pairs().items()}


def _whole(node: Node, least: int, most: int) -> int:
    if not (re.fullmatch(r"\d{1,9}", text := node.text()) and least <= int(text) <= most):
        raise node.error(f"'{text}' should be a whole number from {least} to {most:,}")
    return int(text)


def _days(node: Node, least: int) -> Fraction:
    text = node.text().removesuffix("days").strip()
    if not (
        re.fullmatch(r"-?\d{1,9}(\.\d{1,20})?", text) and least <= float(text) <= _LONGEST_CYCLE
    ):
        raise node.error(
            f"'{text}' should be a number of days from {least:,} to {_LONGEST_CYCLE:,}"
        )
    return round(Fraction(text), 5)


def _spelt_out(node: Node, main: str, others: tuple[str, ...]) -> Fields:
    """A lone value is for the `main` key."""
    whole = node if isinstance(node.value, dict) else Node({main: node}, node.where)
    return whole.fields((main, *others))


def _date(calendar: Calendar, node: Node) -> Date:
    with located(node.where):
        return read_date(calendar, node.text())[0]


def _full_date(calendar: Calendar, fields: Fields, key: str) -> Date:
    if not (text := fields.text(key)):
        return FIRST_DAY
    with located(fields[key].where):
        date, has_year = read_date(calendar, text)
    if not has_year:
        raise fields[key].error(f"'{text}' needs a year, as in '{text} 1200'")
    return date


def _month(name: str, node: Node, weekdays: tuple[str, ...]) -> Month:
    fields = _spelt_out(node, "days", ("leap-days", "festival", "in-week", "starts-on"))
    days = _whole(fields["days"], 0, _LONGEST_MONTH)
    leap_days = _whole(fields.get("leap-days", fields["days"]), 0, _LONGEST_MONTH)
    is_festival, typed = fields.flag("festival"), fields.text("starts-on")
    starts_on = position_of(typed, weekdays)
    if typed and starts_on is None:
        raise unknown("weekday", typed, weekdays, fields["starts-on"].where)
    in_week = fields.flag("in-week") if "in-week" in fields else not is_festival
    return Month(name, days, leap_days, is_festival, in_week, starts_on)


def _leap_years(fields: Fields) -> tuple[int, ...]:
    periods = [_whole(n, 1, _LONGEST_LEAP) for n in fields.optional("leap-years").items()]
    if any(later % period or later == period for period, later in pairwise(periods)):
        raise fields["leap-years"].error("each of these must divide the next, as in 4, 100, 400")
    return (*periods,)


def _season(calendar: Calendar, name: str, node: Node) -> Season:
    fields = _spelt_out(node, "begins", ("sunrise", "sunset"))
    sunrise, sunset = (
        time_of_day(fields.text(key), fields[key].where) if fields.text(key) else usual
        for key, usual in (("sunrise", SUNRISE), ("sunset", SUNSET))
    )
    if sunset <= sunrise:
        raise node.error(f"in {name} the sun must rise before it sets")
    return Season(name, _date(calendar, fields["begins"])._replace(year=0), sunrise, sunset)


def _moon(calendar: Calendar, name: str, node: Node) -> Moon:
    fields = _spelt_out(node, "cycle", ("new-on", "ahead", "restarts-every"))
    return Moon(
        name,
        _days(fields["cycle"], _SHORTEST_CYCLE),
        _full_date(calendar, fields, "new-on"),
        _days(fields["ahead"], -_LONGEST_CYCLE) if "ahead" in fields else Fraction(0),
        _whole(fields["restarts-every"], 1, _LONGEST_LEAP) if "restarts-every" in fields else 0,
    )
