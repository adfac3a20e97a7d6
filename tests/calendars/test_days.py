"""Dates, weekdays, moons and the sun, against Python's own calendar and counting by hand."""

import datetime

import pytest

from peril.calendars.dates import read_date, spelt_date
from peril.calendars.days import PHASES, Day, number_of
from peril.calendars.reading import read_calendar
from peril.calendars.shape import Date
from peril.errors import TYPED, PerilError
from peril.imports.calendars import load_calendar, parse_calendar
from peril.syntax.documents import node_of

GREGORIAN, FANTASY = (read_calendar(load_calendar(n).section) for n in ("gregorian", "fantasy"))
YEAR_0 = 366 - 1  # Python's ordinals begin at 1, with the year 1


def on(calendar, text):
    return Day(calendar, number_of(calendar, read_date(calendar, text)[0]))


def test_gregorian_dates_agree_with_pythons_over_two_thousand_years():
    ordinals = {*range(1, 2_100 * 365, 367)}
    for year in range(2, 2_101):
        for month in (1, 3):
            first = datetime.date(year, month, 1).toordinal()
            ordinals |= {first - 1, first}

    for ordinal in ordinals:
        true, day = datetime.date.fromordinal(ordinal), Day(GREGORIAN, ordinal + YEAR_0)
        assert (day.date, day.weekday) == (
            (true.month - 1, true.day - 1, true.year),
            true.weekday(),
        )
        assert number_of(GREGORIAN, day.date) == day.number


def test_festivals_stand_outside_the_week_and_a_leap_day_comes_every_fourth_year():
    counted, number = 0, number_of(FANTASY, Date(0, 0, 999))
    for year in range(999, 1002):
        for position, month in enumerate(FANTASY.months):
            for day in range(month.days if year % 4 else month.leap_days):
                found = Day(FANTASY, number)
                assert found.date == (position, day, year)
                assert found.weekday == (-1 if month.is_festival else counted % 10)
                counted, number = counted + (not month.is_festival), number + 1


@pytest.mark.parametrize(
    ("text", "phase"),
    [
        ("11 August 1999", "new"),  # an eclipse of the sun
        ("27 July 2018", "full"),  # and one of the moon
        ("8 April 2024", "new"),
    ],
)
def test_the_moon_is_within_a_day_of_the_real_one(text, phase):
    number, (moon,) = on(GREGORIAN, text).number, GREGORIAN.moons

    near = [PHASES[Day(GREGORIAN, number + step).phase(moon)] for step in (-1, 0, 1)]

    assert near.count(phase) == 1


@pytest.mark.parametrize("restart", [{}, {"restarts-every": 1}])
def test_the_next_full_moon_is_the_first_day_that_shows_one(restart):
    moon = {"cycle": 29.5, "new-on": "3 Long 2", "ahead": 0.25, **restart}
    calendar = read_calendar(node_of({"months": {"Long": 100}, "moons": {"M": moon}}, TYPED))
    (moon,) = calendar.moons
    full = [n for n in range(400) if PHASES[Day(calendar, n).phase(moon)] == "full"]

    for number in range(300):
        assert Day(calendar, number).next_with(moon, 2) == min(n for n in full if n >= number)


def test_the_sun_moves_evenly_from_one_season_to_the_next():
    # 31 of the 93 days from 20 March to 21 June, over which it moves by 105 minutes.
    day = on(GREGORIAN, "20 April 1201")

    assert (day.sunrise, day.sunset) == ((6 * 60 - 35) * 60, (18 * 60 + 35) * 60)
    seasons = [on(GREGORIAN, f"{text} 1201").season for text in ("19 March", "20 March", "1 July")]
    assert [GREGORIAN.seasons[n].name for n in seasons] == ["Winter", "Spring", "Summer"]


def test_a_climates_months_follow_the_coldest_day():
    south = read_calendar(node_of({"months": {"A": 60, "B": 60}, "coldest": "6 B"}, TYPED))

    assert [on(south, f"{day} 1").climate_month for day in ("1 B", "11 B", "60 A")] == [1, 2, 12]


@pytest.mark.parametrize(
    "text",
    ["3 March 1204", "March 3, 1204", "the 3rd of march 1204", "3 Mar. 1204", "mar 3rd 1204"],
)
def test_a_date_is_read_as_people_write_it(text):
    assert spelt_date(GREGORIAN, read_date(GREGORIAN, text)[0]) == "3 March 1204"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("29 February 1900", "February 1900 has 28 days"),
        ("30 February", "February has 29 days"),
        ("3 Marhc", "did you mean 'March'"),
    ],
)
def test_a_date_that_does_not_exist_is_refused(text, reason):
    with pytest.raises(PerilError, match=reason):
        read_date(GREGORIAN, text)


def test_a_simple_calendars_numbers_may_be_spelt_in_any_of_jsons_ways():
    text = b"""{"calendar": {
        "currentDate": {"year": 591.0, "month": 0.0, "day": 2.0},
        "months": [{"name": "Thaw", "numberOfDays": 30.0}],
        "time": {"hoursInDay": 24.0},
        "moons": [{"name": "Pale", "cycleLength": 2.85E+01, "firstNewMoon": {"year": 0}}]}}"""
    section, notes = parse_calendar(text, "calendar.json")
    calendar = read_calendar(section)
    assert (calendar.first_date, calendar.moons[0].cycle, notes) == (Date(0, 2, 591), 28.5, [])


def test_a_file_that_is_no_calendar_says_so():
    with pytest.raises(PerilError, match="holds no calendar"):
        parse_calendar(b'{"name": "Ada"}', "actor.json")
