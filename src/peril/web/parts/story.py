"""The log, as sentences to read aloud."""

from collections import Counter
from collections.abc import Callable

from peril.state.records import ANSWER, Record
from peril.story.lines import Line
from peril.story.phrases import Cast
from peril.story.timeline import timeline
from peril.syntax.expressions.durations import format_clock
from peril.web.parts.tags import Rows, Tag, note


class Story(Tag):
    """Scrolled to its end, and staying there as it grows."""

    def __init__(self, while_empty: str, explain: Callable[[Line], object] | None = None) -> None:
        super().__init__("story", role="log", aria_label="The story so far", tabindex=0)
        self._explain = explain
        with self:
            self._rows = Rows(self._row, "lines")
            self._while_empty = note(while_empty)

    def show(self, records: list[Record], cast: Cast, start_time: int, most: int) -> bool:
        """Draws the latest lines, and says whether any earlier ones were left out."""
        # An answer is a command of its own, but the rolls that follow say it better.
        lines = [n for n in timeline(records, cast, start_time) if n.text.lower() != ANSWER]
        rows, last, alike = {}, None, Counter[Line]()
        for line in lines[-most:]:
            clock = format_clock(start_time + line.clock) if line.clock != last else ""
            alike[line] += 1
            rows[clock, line, alike[line]] = (clock, line)
            last = line.clock
        self._rows.show(rows)
        self._while_empty.set(hidden=bool(rows))
        return len(lines) > most

    def _row(self, dated: tuple[str, Line]) -> Tag:
        (clock, line), explain = dated, self._explain
        if not explain or line.kind in ("command", "upshot"):
            return Tag(f"line {line.kind}", line.text, data_clock=clock or None)
        row = Tag(f"line {line.kind}", line.text, "button", data_clock=clock or None)
        return row.on("click", lambda _: explain(line), args=[])
