"""A game's weather: today's, the days ahead, and the step by which the GM overrules one.

The shared rule that runs the weather works all of it out. To look ahead, that rule alone is moved
on a day at a time in a rehearsal, which is thrown away. Dice that belong to the day then fall the
same when the day comes.
"""

from collections.abc import Mapping
from typing import Any, cast

from peril.calendars.days import day_at, whole
from peril.calendars.moments import read_moment
from peril.errors import TYPED, PerilError
from peril.game.editions import Edition
from peril.game.journal import Turn
from peril.language.routes import WEATHER
from peril.state.records import Shown
from peril.state.turns import Command, running
from peril.state.weather import Outlook, Weather
from peril.story.almanac import full_date
from peril.story.grammar import capital
from peril.syntax.documents import node_of, packed
from peril.syntax.expressions.durations import DAY

OVERRULED = "overruled-weather"
MOST_DAYS = 366
_READ = ("day", "climate", "sky", "falls", "millimetres", "high", "low", "kph", "is-overruled")


def days_from_today(edition: Edition, turn: Turn, ahead: int, who: str) -> list[Outlook]:
    """The days' weather where that character is. There are none while they have no weather."""
    if not 0 <= ahead <= MOST_DAYS:
        raise PerilError(f"the weather can be seen from 0 to {MOST_DAYS} days ahead")
    names = [turn.named(who)] if who else turn.status["characters"]
    if not (witness := next((n for n in names if any(running(turn.state, WEATHER, n))), "")):
        return []
    records = edition.carry_out(turn.state, _rehearsal(ahead, witness)).records
    days: list[Outlook] = []
    line, read = "", dict[str, Shown]()
    for record in (record for record in records if record["rule"] == WEATHER):
        if record["kind"] == "note":
            line, read = "".join(map(edition.cast.names.value, record["text"])), {}
        elif record["kind"] == "table":
            read[record["key"]] = record["result"]
            if record["key"] == _READ[-1]:
                days.append(_outlook(edition, read, line))
    return days


def _rehearsal(ahead: int, who: str) -> Command:
    """Each day is told in words. Then a table is read at each value, which records it by name."""
    reading = [{"table": name, "rows": {"else": []}} for name in _READ]
    later = [{"repeat": ahead, "do": ["look-a-day-ahead", *reading]}] if ahead else []
    steps = {"within": f"running({WEATHER})", "do": ["tell-the-weather", *reading, *later]}
    return {"steps": [packed(node_of({"run": steps, "who": [who]}, TYPED))], "unasked": True}


def _outlook(edition: Edition, read: Mapping[str, Any], line: str) -> Outlook:
    calendar = edition.pack.calendar
    return Outlook(
        day=read["day"],
        date=full_date(day_at(calendar, (read["day"] - 1) * DAY)) if calendar else "",
        words=capital(line.removeprefix("Weather: ")),
        climate=read["climate"],
        sky=read["sky"],
        falls=read["falls"] if read["millimetres"] else "",
        millimetres=read["millimetres"],
        high=read["high"],
        low=read["low"],
        kph=read["kph"],
        overruled=read["is-overruled"],
    )


def for_players(day: Outlook) -> Weather:
    return cast(Weather, {key: value for key, value in day.items() if key != "overruled"})


def overruling(
    edition: Edition, turn: Turn, day: int | str, said: Mapping[str, object]
) -> Mapping[str, object]:
    given = {name: value for name, value in said.items() if value is not None}
    if not given:
        raise PerilError("say what the weather is to be: its sky, high, low or kph")
    if str(day).isdecimal():
        given["day"] = day
    elif day not in ("", "today"):
        now = turn.status["start_time"] + turn.status["clock"]
        given["day"] = whole(read_moment(edition.pack.calendar, str(day)).next_from(now)) // DAY + 1
    return {"start": OVERRULED, "with": given}
