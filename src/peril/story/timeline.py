"""A play's records as sentences that a GM can read aloud."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from peril.state.records import Record
from peril.story import clauses, stores
from peril.story.lines import Item, Line, lines_of
from peril.story.narrator import Narrator
from peril.story.phrases import Cast, phrase
from peril.story.upshot import upshot
from peril.syntax.expressions.durations import HOUR

_LONG_WAIT, _MANY_LINES = HOUR, 8
_NEW_DOINGS = ("action", "move", "party")


def timeline(log: Sequence[Record], cast: Cast, start_time: int = 0) -> list[Line]:
    """What goes as usual is left out, and a stretch of like checks is one sentence."""
    items = Narrator(cast).items(log)
    for positions, text in stores.daily(log, start_time, cast.names):
        items.append(Item(positions, (), phrase(text), is_news=False))
    lines = [*lines_of(items, log, cast)]
    commands = [n for n, line in enumerate(lines) if line.kind == "command"]
    starts = [n for n, record in enumerate(log) if record["kind"] == "command"]
    sections = zip(pairwise([*commands, len(lines)]), pairwise([*starts, len(log)]), strict=True)
    for (first, end), (start, stop) in reversed([*sections]):
        lines[first + 1 : first + 1] = opening(log[start:stop], end - first, cast)
    return lines


def opening(records: Sequence[Record], lines: int, cast: Cast) -> list[Line]:
    """What a command's story begins with, if it is a long one."""
    if lines < _MANY_LINES or records[-1]["clock"] - records[0]["clock"] < _LONG_WAIT:
        return []
    said = " ".join(upshot(records, cast))
    return [Line(records[0]["clock"], f"In short: {said}", "upshot")] if said else []


def last_roll(log: Sequence[Record], cast: Cast) -> list[Line]:
    """A player's latest roll, and what came of it at that instant, until someone acts."""
    rolls = [n for n, record in enumerate(log) if record["kind"] == "rolled"]
    since = log[rolls[-1] :] if rolls else []
    instant = (record for record in since if record["clock"] == since[0]["clock"])
    return timeline([*takewhile(lambda r: r["kind"] not in _NEW_DOINGS, instant)], cast)


def all_told(log: Sequence[Record], cast: Cast) -> list[Line]:
    """With what a story would leave out."""
    return [*lines_of((_by_itself(r, n, cast) for n, r in enumerate(log)), log, cast)]


def spelt_out(record: Record, cast: Cast) -> str:
    item = _by_itself(record, 0, cast)
    return cast.sentence(item.said, item.who, patients=[item.patient])


def each_spelt_out(log: Iterable[Record], cast: Cast) -> Iterator[tuple[Record, str]]:
    """A condition that ends with a death is not told in its own words, which are of recovery."""
    died: dict[str, int | None] = {}
    for record in log:
        who, said = record["who"], spelt_out(record, cast)
        if record["kind"] in ("start", "end") and cast.names.is_final(record["rule"]):
            died[who] = record["clock"] if record["kind"] == "start" else None
        elif record["kind"] == "end" and died.get(who) == record["clock"]:
            over = phrase(f"are dead, which ends the {cast.names.title(record['name'])} condition")
            said = cast.sentence(over, [who]) if record["of"] == "condition" else said
        yield record, said


def _by_itself(record: Record, position: int, cast: Cast) -> Item:
    who, patient = clauses.parties_to(record)
    return Item([position], (who,), clauses.clause(record, cast.names), patient=patient)
