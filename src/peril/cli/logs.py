"""A story, on the terminal."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import NamedTuple

from rich.text import Text

from peril.cli.terminal import console, plain, say
from peril.state.records import Record
from peril.story import trace
from peril.story.lines import Line
from peril.story.phrases import Cast
from peril.story.timeline import all_told, each_spelt_out, opening, timeline
from peril.story.workings import workings
from peril.syntax.expressions.durations import MINUTE, format_clock

_MOST_LINES = 200
_NARROWEST = 40
_STYLES = {"routine": "", "news": "bold", "command": "italic", "upshot": "bold cyan"}


class _Row(NamedTuple):
    clock: int
    text: str
    style: str = ""
    number: int = 0
    details: Iterable[str] = ()


def show_log(log: Sequence[Record], cast: Cast, start_time: int, verbose: bool) -> None:
    if not verbose:
        _show(map(_row, timeline(log, cast, start_time)), start_time)
        return
    width = max((len(record["who"]) for record in log), default=0)
    rows = (
        _Row(
            r["clock"],
            f"{r['who']:<{width}}  {trace.trace_of(r)}",
            "",
            r.get("n", 0),
            trace.details(r),
        )
        for r in log
    )
    _show(rows, start_time)


def show_news(records: Sequence[Record], cast: Cast, start_time: int, is_wait: bool) -> None:
    """What one command did. If it is all too slight for a story, it is told as it is."""
    lines = timeline(records, cast, start_time)
    if not (lines or is_wait):
        lines = all_told(records, cast)
    for line in opening(records, len(lines), cast):
        say(line.text, _STYLES[line.kind])
        say()
    if len(lines) > _MOST_LINES:
        say(f"{len(lines) - _MOST_LINES:,} earlier lines are in 'log --last 0'.", "dim")
    _show(map(_row, lines[-_MOST_LINES:]), start_time)


def show_workings(records: Sequence[Record], cast: Cast, start_time: int) -> None:
    rows = (
        _Row(r["clock"], says, "", r.get("n", 0), workings(r, cast.names))
        for r, says in each_spelt_out(records, cast)
    )
    _show(rows, start_time)


def _row(line: Line) -> _Row:
    return _Row(
        line.clock, f"> {line.text}" if line.kind == "command" else line.text, _STYLES[line.kind]
    )


def _show(each: Iterable[_Row], start_time: int) -> None:
    """On a screen, a long sentence is wrapped clear of the times."""
    if not (rows := [*each]):
        return
    with_seconds = any((start_time + row.clock) % MINUTE for row in rows)
    margin = len(format_clock(start_time + rows[-1].clock, with_seconds)) + 2
    room = max(console().width - margin, _NARROWEST) if console().is_terminal else 0
    page, shown = Text(), ""
    for row in rows:
        clock = format_clock(start_time + row.clock, with_seconds)
        page.append(f"{clock if clock != shown else '':<{margin}}", "dim")
        for number, piece in enumerate(
            wrap(row.text, room) if 0 < room < len(row.text) else [row.text]
        ):
            page.append(f"\n{'':<{margin}}" * bool(number))
            page.append(plain(piece, row.style))
        page.append(f"  #{row.number}" * bool(row.number), "dim")
        for detail in row.details:
            page.append(f"\n{'':<{margin + 4}}")
            page.append(plain(detail, "dim"))
        page.append("\n")
        shown = clock
    console().print(page, end="", soft_wrap=True)
