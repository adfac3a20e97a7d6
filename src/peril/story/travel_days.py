"""A day of a journey, as the few sentences that a GM reads aloud."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile
from operator import itemgetter
from typing import NamedTuple

from peril.language.routes import JOURNEY, ROUTE, TRAVEL_TAG, WATCHKEEPING
from peril.state.records import Record
from peril.story import stores
from peril.story.encounters import with_scenes
from peril.story.phrases import Cast
from peril.story.timeline import all_told, spelt_out
from peril.syntax.expressions.durations import DAY


class Told(NamedTuple):
    text: str
    is_secret: bool = False  # it is for the GM alone, as what a table of encounters says is


def latest_day(log: Sequence[Record], cast: Cast, start_time: int, sets_out: int) -> list[Told]:
    """What the journey has told of the last day with any news, and the day's losses.

    A day runs from one time of setting out to the next.
    """

    def day_of(record: Record) -> int:
        return (start_time + record["clock"] - sets_out) // DAY

    news = (r for r in reversed(log) if _is_told(r, cast) or _is_life_or_death(r, cast))
    if not (last := next(news, None)):
        return []
    so_far = (record for record in reversed(log) if day_of(record) <= day_of(last))
    records = [*takewhile(lambda record: day_of(record) == day_of(last), so_far)][::-1]
    stale = {*passing_arrivals(records, day_of), *_told_afresh(records, cast)}
    fresh = (record for position, record in enumerate(records) if position not in stale)
    instants = groupby(fresh, itemgetter("clock"))
    return [line for _, instant in instants for line in _lines([*instant], cast)]


def passing_arrivals(log: Sequence[Record], day_of: Callable[[Record], int]) -> Iterator[int]:
    """The positions of those after which the party went further that day, as in a hexcrawl."""
    arrival: int | None = None
    for position, record in enumerate(log):
        if record.get("aloud") and record["rule"] in (JOURNEY, ROUTE):
            if arrival is not None and day_of(log[arrival]) == day_of(record):
                yield arrival
            arrival = position if record["rule"] == ROUTE else None


def _told_afresh(day: Sequence[Record], cast: Cast) -> Iterator[int]:
    """The weather and the stores are told at each halt, and only the last of those is kept."""
    told = {n: r for n, r in enumerate(day) if r["kind"] == "note" and _is_told(r, cast)}
    names_nobody = [n for n, r in told.items() if {*cast.party}.isdisjoint(r["text"])]
    standing = [n for n in names_nobody if told[n].get("routine") and told[n]["rule"] == JOURNEY]
    last_halt = max((told[n]["clock"] for n in standing), default=None)
    yield from (n for n in standing if told[n]["clock"] != last_halt)
    repeated = [r["text"] for r in told.values() if r["clock"] == last_halt]
    yield from (n for n, r in told.items() if r["clock"] != last_halt and r["text"] in repeated)


def _lines(instant: Sequence[Record], cast: Cast) -> Iterator[Told]:
    """An encounter is one line, and what its table says is another."""
    notes = [*_notes(instant, cast)]
    if all(_is_told(note, cast) for note in notes):
        yield from (Told(spelt_out(note, cast)) for note in notes)
    else:
        for is_secret, alike in groupby(notes, lambda note: not note.get("aloud")):
            yield Told(" ".join(spelt_out(note, cast) for note in alike), is_secret)
    for record in instant:
        if record["kind"] == "value" and stores.is_last(record, cast.names):
            yield Told(stores.run_out(record, cast.names))
    deaths = [record for record in instant if _is_life_or_death(record, cast)]
    yield from (Told(line.text) for line in all_told(deaths, cast))


def _notes(instant: Sequence[Record], cast: Cast) -> Iterator[Record]:
    is_watching = False
    for as_kept, record in zip(instant, with_scenes(instant), strict=True):
        if record["rule"] == WATCHKEEPING and record["kind"] in ("start", "end"):
            is_watching = record["kind"] == "start"
        is_scene = is_watching or record["who"] != as_kept["who"]
        if record["kind"] == "note" and (is_scene or _is_told(record, cast)):
            yield record


def _is_life_or_death(record: Record, cast: Cast) -> bool:
    return record["kind"] in ("start", "end") and cast.names.is_final(record["rule"])


def _is_told(record: Record, cast: Cast) -> bool:
    rule = cast.names.pack.rules.outlines.get(record["rule"]) if record.get("aloud") else None
    return bool(rule and TRAVEL_TAG in rule.tags)
