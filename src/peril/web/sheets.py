"""The pieces of a character's card and of the story that the GM's and the players' pages share."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from peril.expressions.durations import format_clock, format_duration
from peril.play.run import Record
from peril.play.timeline import Line, timeline
from peril.web.parts import Rows, Tag, span, words

_LONGEST_ABBREVIATION = 3


def time_of(status: Mapping[str, Any]) -> str:
    return format_clock(status["start_time"] + status["clock"])


def track_name(track: str) -> str:
    return track.upper() if len(track) <= _LONGEST_ABBREVIATION else words(track)


def tracks(sheet: Mapping[str, Any], explain: Callable[[str], object] | None = None) -> None:
    """One with no maximum is left out while it is at nothing."""
    with Tag("tracks"):
        for track, value in sheet["tracks"].items():
            most = sheet["maxima"].get(track)
            if not value and most is None:
                continue
            with Tag("track", tag="button" if explain else "div", data_track=track) as row:
                span(track_name(track), "label")
                with Tag("amount"):
                    Tag("", f"{value:,}", "b")
                    if most is not None:
                        span(f" / {most:,}")
                if most:
                    with Tag("meter", aria_hidden="true"):
                        Tag().style(f"width: {max(0, min(100, 100 * value / most)):.0f}%")
            if explain:
                row.on("click", lambda _, track=track: explain(track), args=[])


def gauges(readings: Mapping[str, object]) -> None:
    for name, reading in readings.items():
        with Tag("gauge"):
            span(words(name), "label")
            Tag("", str(reading), "b")


class Told(NamedTuple):
    """Lines of one instant that are told as one."""

    who: tuple[str, ...]
    text: str
    lines: tuple[Line, ...]


def _joined(texts: list[str]) -> str:
    """A rule that was named just before is not named again."""
    later = (b.removeprefix(f"{a.partition(': ')[0]}: ") for a, b in pairwise(texts))
    return "; ".join([texts[0], *later])


def _together(lines: list[Line]) -> list[Told]:
    """A character's lines are joined, and then neighbours to whom the same thing happened."""
    told: list[Told] = []
    for _, group in groupby(lines, lambda n: (n.who or n, n.start, n.end, n.notable)):
        own = (*group,)
        text, last = _joined([line.text for line in own]), told[-1] if told else None
        if last and own[0].who and (last.text, last.lines[0][:2]) == (text, own[0][:2]):
            told[-1] = Told((*last.who, own[0].who), text, last.lines + own)
        else:
            told.append(Told((own[0].who,), text, own))
    return told


class Story(Tag):
    """Scrolled to its end, and staying there as it grows."""

    def __init__(
        self, explain: Callable[[tuple[Line, ...]], object] | None = None, names: bool = True
    ) -> None:
        super().__init__("story", role="log", aria_label="The story so far", tabindex=0)
        self._explain, self._names = explain, names
        with self:
            self._rows = Rows(self._row, "lines")

    def show(self, records: list[Record], status: Mapping[str, Any], most: int) -> bool:
        """Whether there was more than would fit."""
        whole = _together(timeline(records))
        rows, last, alike = {}, None, Counter[Told]()
        for told in whole[-most:]:
            end = told.lines[0].end
            clock = format_clock(status["start_time"] + end) if end != last else ""
            if len({*told.who}) == len(status["characters"]) > 2:
                told = told._replace(who=("All",))
            alike[told] += 1
            rows[clock, told, alike[told]] = (clock, told)
            last = end
        self._rows.show(rows)
        return len(whole) > most

    def _row(self, dated: tuple[str, Told]) -> Tag:
        (clock, (who, text, lines)), first = dated, dated[1].lines[0]
        if text.startswith("> ") and not first.who:
            return Tag("line command", text[2:], data_clock=clock or None)
        style, explain = "line notable" if first.notable else "line", self._explain
        over = f" (over {format_duration(first.end - first.start)})" * (first.end > first.start)
        with Tag(style, tag="button" if explain else "div", data_clock=clock or None) as row:
            if first.who and self._names:
                Tag("", f"{', '.join(who)} ", "b")
            span(text + over)
        return row.on("click", lambda _: explain(lines), args=[]) if explain else row
