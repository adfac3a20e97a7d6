"""A calendar from a file: one of Peril's own, or what Foundry's Simple Calendar saves."""

from collections import Counter
from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import NamedTuple

from peril.calendars.dates import spelt_date
from peril.calendars.days import Day, number_of, whole
from peril.calendars.reading import read_calendar, shipped
from peril.calendars.shape import Date
from peril.errors import Location, PerilError, unknown
from peril.imports.notes import Note
from peril.syntax.documents import Fields, Node, node_of, parse_document, read_bytes
from peril.syntax.expressions.durations import DAY, format_time

_LEAP_YEARS = {"gregorian": [4, 100, 400]}
_ORDINARY_DAY = {"hoursinday": 24, "minutesinhour": 60, "secondsinminute": 60}


class ImportedCalendar(NamedTuple):
    section: Node  # as a scenario's `calendar` would spell it out
    notes: list[Note]


def load_calendar(
    name: str, folder: Path = Path(), where: Location | None = None
) -> ImportedCalendar:
    """A calendar that ships with Peril by its id, or any other by its path from `folder`."""
    path = shipped().get(name.lower(), folder / name)
    if not path.suffix:
        raise unknown("calendar", name, shipped(), where)
    return parse_calendar(read_bytes(path), path.name if path in shipped().values() else str(path))


def parse_calendar(content: bytes, file: str) -> ImportedCalendar:
    document = parse_document(content, file)
    top = document.fields()
    first, *others = top.optional("calendars").items() or [top.get("calendar", document)]
    if "months" not in first.fields():
        raise PerilError("this file holds no calendar, as it has no months", Location(file, 0))
    if not isinstance(first.fields().optional("months").value, list):
        return ImportedCalendar(first, [])
    fields = first.fields()
    left_out = [*_left_out(fields), *["every calendar but the first"] * bool(others)]
    notes = [Note("ignored", Location(file, 0), "", f"{what} is left out") for what in left_out]
    return ImportedCalendar(_from_simple_calendar(fields), notes)


def _left_out(fields: Fields) -> list[str]:
    year, time = fields.optional("year").fields(), fields.optional("time").fields()
    months = [month.fields() for month in fields["months"].items()]
    found = {
        "the length of its day (Peril's has 24 hours)": any(
            _number(time, key) not in (0, usual) for key, usual in _ORDINARY_DAY.items()
        ),
        "the naming of years": year.optional("yearnames").items(),
        "what it puts before a year's number": year.text("prefix"),
        "the numbering of a month's days from anything but 1": any(
            _number(month, "numericrepresentationoffset") for month in months
        ),
    }
    return [what for what, is_there in found.items() if is_there]


def _amount(fields: Fields, key: str) -> float:
    """A number may be spelt in any of JSON's ways, as 12.0 or 1.2E+01."""
    with suppress(ValueError):
        if isfinite(amount := float(fields.text(key) or 0)):
            return amount
    raise fields[key].error(f"'{fields.text(key)}' should be a number, for its {key}")


def _number(fields: Fields, key: str) -> int:
    return int(_amount(fields, key))


def _by_name(entries: Node) -> dict[str, Fields]:
    """Two with one name are told apart by a letter, since a number would read as a day."""
    seen, found = Counter[str](), {}
    for fields in (entry.fields() for entry in entries.items()):
        name = fields.text("name") or "Unnamed"
        seen[name.lower()] += 1
        nth = seen[name.lower()]
        found[name if nth == 1 else f"{name} {chr(ord('A') + nth - 1)}"] = fields
    return found


def _from_simple_calendar(fields: Fields) -> Node:
    """Simple Calendar's data as a `calendar` section. It counts months and days from 0."""
    months, weekdays = _by_name(fields["months"]), [*_by_name(fields.optional("weekdays"))]
    year, leap = fields.optional("year").fields(), fields.optional("leapyear").fields()
    custom = [_number(leap, "custommod")] if leap.text("rule") == "custom" else []
    leap_years = _LEAP_YEARS.get(leap.text("rule"), [*filter(None, custom)])
    if not months:
        raise fields["months"].error("this calendar has no months")

    def date(holder: Fields, month: str = "month", day: str = "day") -> str:
        name = [*months][min(max(_number(holder, month), 0), len(months) - 1)]
        of_year = f" {_number(holder, 'year')}" if holder.text("year") else ""
        return f"{_number(holder, day) + 1} {name}{of_year}"

    now = fields.optional("currentdate").fields()
    now.setdefault("year", year.get("numericrepresentation") or Node("0", fields.where))
    section = {
        "title": fields.text("name") or None,
        "date": date(now),
        "era": year.text("postfix") or None,
        "months": {name: _month(month, weekdays) for name, month in months.items()},
        "leap-years": leap_years,
        "weekdays": weekdays,
        "seasons": {
            name: {"begins": date(season, "startingmonth", "startingday"), **_sun(season)}
            for name, season in _by_name(fields.optional("seasons")).items()
        },
        "moons": {
            name: _moon(moon, date(moon.optional("firstnewmoon").fields()), leap_years)
            for name, moon in _by_name(fields.optional("moons")).items()
        },
    }
    if weekdays:
        section["week-begins"] = _week_begins(node_of(section, fields.where), year)
    return node_of(section, fields.where)


def _month(month: Fields, weekdays: list[str]) -> dict[str, object]:
    written: dict[str, object] = {"days": (days := _number(month, "numberofdays"))}
    if "numberofleapyeardays" in month and (leap := _number(month, "numberofleapyeardays")) != days:
        written["leap-days"] = leap
    if month.flag("intercalary"):
        written |= {"festival": True, "in-week": month.flag("intercalaryinclude")}
    if weekdays and month.text("startingweekday")[:1].isdecimal():
        written["starts-on"] = weekdays[(_number(month, "startingweekday") - 1) % len(weekdays)]
    return written


def _sun(season: Fields) -> dict[str, str]:
    rises, sets = (_number(season, key) // 60 * 60 for key in ("sunrisetime", "sunsettime"))
    times = {"sunrise": rises, "sunset": sets} if 0 <= rises < sets < DAY else {}
    return {key: format_time(time) for key, time in times.items()}


def _moon(moon: Fields, new_on: str, leap_years: list[int]) -> dict[str, object]:
    first = moon.optional("firstnewmoon").fields()
    periods = {"x-years": [_number(first, "yearx")], "leap-year": leap_years[:1]}
    if not (cycle := _amount(moon, "cyclelength")):
        raise PerilError(f"the moon '{moon.text('name')}' has no length of cycle", moon.where)
    written: dict[str, object] = {"cycle": repr(cycle), "new-on": new_on}
    if ahead := _amount(moon, "cycledayadjust"):
        written["ahead"] = repr(round(ahead, 4))
    years = next(iter(periods.get(first.text("yearreset"), ())), 0)
    return written | {"restarts-every": years} if years else written


def _week_begins(section: Node, year: Fields) -> str:
    """A date that begins a week, from the weekday on which Simple Calendar's year zero begins."""
    calendar = read_calendar(section)
    number = whole(number_of(calendar, Date(0, 0, max(_number(year, "yearzero"), 0))))
    to_go = -_number(year, "firstweekday") % len(calendar.weekdays)
    for later in range(number, number + len(calendar.weekdays) * max(calendar.starts[-1], 1)):
        date = Day(calendar, later).date
        if calendar.months[date.month].has_weekdays and (to_go := to_go - 1) < 0:
            break
    return spelt_date(calendar, date)
