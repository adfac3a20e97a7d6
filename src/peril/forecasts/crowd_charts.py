"""A crowd's head counts, as curves and bars."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from peril.errors import PerilError, unknown
from peril.forecasts.charts import Chart, Series, time_axis
from peril.forecasts.crowds import NOBODY, Headcount
from peril.forecasts.phrases import summary
from peril.forecasts.turnouts import pooled
from peril.language.party import MOST_CHARACTERS
from peril.odds.chances import Distribution
from peril.syntax.expressions.durations import DAY

if TYPE_CHECKING:
    from peril.forecasts.final_state import Odds

DIED = "died"
WAYS = ("group", "place")
_MOST_LINES, _FEWEST_DAYS = 6, 3
_PEOPLE = "people"


def chart(odds: "Odds", of: str | None, by: str | None) -> Chart:
    """A crowd's chart. With nothing asked for, it shows deaths and the commonest conditions."""
    assert odds.everyone
    if by not in (None, *WAYS):
        raise unknown("way to count", by or "", WAYS)
    if by == "place" and not odds.places:
        raise PerilError("nobody is in any place, so there is nothing to count by place")
    if of in odds.tracks and odds.curves:
        return _track(odds, of, by)
    if of not in (None, *(known := {DIED, *odds.everyone.ever})) and odds.curves:
        raise unknown("track or possible condition", of or "", {*known, *odds.tracks})
    if not odds.curves:
        places = {odds.glossary.places[name]: count for name, count in odds.places.items()}
        counts = places if by == "place" else odds.groups or {"everyone": odds.everyone}
        return Chart(
            str(odds), "", [*counts], [_line(DIED, [c.dead for c in counts.values()])], DIED
        )
    if not (of or by):
        return _overview(odds)
    return (_by_place if by == "place" else _by_group)(odds, of or DIED)


def _line(name: str, spreads: Sequence[Distribution]) -> Series:
    return Series(name, *zip(*map(summary, spreads), strict=True))


def _having(odds: "Odds", name: str, counts: Sequence[Headcount], what: str) -> Series:
    """None of the living have a condition that is fatal, so it is counted among the dead."""
    if what == DIED:
        return _line(name, [count.dead for count in counts])
    among = [count.ever if what in odds.fatal else count.conditions for count in counts]
    return _line(name, [each.get(what, NOBODY) for each in among])


def _curves(odds: "Odds", title: str, series: list[Series], y_label: str = _PEOPLE) -> Chart:
    unit, x = time_axis([moment.clock - odds.began for moment in odds.curves])
    return Chart(title, unit, x, series, y_label)


def _largest_first(series: list[Series]) -> list[Series]:
    return sorted(series, key=lambda each: -max(each.values))


def _overview(odds: "Odds") -> Chart:
    counts = [moment.everyone for moment in odds.curves if moment.everyone]
    names = dict.fromkeys(name for count in counts for name in count.conditions)
    lines = _largest_first(
        [_having(odds, odds.glossary.title(name), counts, name) for name in names]
    )
    lines = [_having(odds, DIED, counts, DIED), *lines]
    title = "How many are dead, and how many of the living have each condition"
    return _curves(odds, title, lines[:_MOST_LINES])


def _subject(odds: "Odds", what: str) -> str:
    if what == DIED:
        return "have died"
    title, state, *_ = odds.glossary.conditions[what]
    return f"are {title}" if state == title else f"are living {state}"


def _by_group(odds: "Odds", what: str) -> Chart:
    lines = [_having(odds, g, [m.groups[g] for m in odds.curves], what) for g in odds.groups]
    return _curves(odds, f"How many of each group {_subject(odds, what)}", _largest_first(lines))


def _by_place(odds: "Odds", what: str) -> Chart:
    """The dead stay where they fell, but the living come and go in the course of a day."""
    title = f"How many in each place {_subject(odds, what)}"
    places = odds.glossary.places.items()
    if what in (DIED, *odds.fatal) or odds.clock - odds.began < _FEWEST_DAYS * DAY:
        lines = [
            _having(odds, label, [m.places[p] for m in odds.curves], what) for p, label in places
        ]
        return _curves(odds, f"{title}, of those there at the time", _largest_first(lines))
    lines = [
        _having(odds, label, [d[p].count for d in odds.peaks.values()], what) for p, label in places
    ]
    unit, x = time_axis([clock - odds.began for clock in odds.peaks])
    return Chart(f"{title}, at its fullest that day", unit, x, _largest_first(lines), _PEOPLE)


def _track(odds: "Odds", track: str, by: str | None) -> Chart:
    if by == "place" or len(odds.characters) < odds.people:
        limit = f"by group, and for at most {MOST_CHARACTERS:,} people"
        raise PerilError(f"a track such as {track} is charted only {limit}; name a condition")

    def line(name: str, members: Sequence[str]) -> Series:
        spreads = ([m.characters[who].tracks[track] for who in members] for m in odds.curves)
        return _line(name, [*map(pooled, spreads)])

    lines = [line(who, [who]) for who in odds.roll.listed]
    lines += [line(group, members) for group, members in odds.roll.groups.items()]
    title = odds.glossary.title(track)
    return _curves(odds, f"Mean {title}, and where nine people in ten lie", lines, title)
