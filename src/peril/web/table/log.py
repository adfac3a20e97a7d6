"""The GM's log, in which a click on a line explains it."""

from functools import partial

from peril.web.parts.story import Story
from peril.web.parts.tags import Tag, button, heading
from peril.web.screen import Screen
from peril.web.table import explanations

_LINES, _RECORDS_PER_LINE = 40, 12
_WHILE_EMPTY = "What happens is told here. Click a line to see its dice, and the rule behind it."


class Log(Tag):
    def __init__(self, screen: Screen) -> None:
        super().__init__("panel log", tag="section")
        self._screen, self._most_lines = screen, _LINES
        with self:
            with Tag("row spread"):
                heading("Log")
                self._earlier = button("Show earlier", self._show_earlier, "link")
            self._story = Story(_WHILE_EMPTY, partial(explanations.of_line, screen))

    def redraw(self) -> None:
        now = self._screen.now
        most = self._most_lines * max(_RECORDS_PER_LINE, len(now.names))
        left_out = self._story.show(
            now.latest(most), self._screen.cast, now.status["start_time"], self._most_lines
        )
        self._earlier.set(hidden=not left_out and len(now.records) <= most)

    def _show_earlier(self) -> None:
        self._most_lines *= 3
        self.redraw()
