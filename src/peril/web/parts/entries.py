"""What a search of the rules has found."""

from collections.abc import Callable
from functools import partial

from peril.reference import Entry
from peril.web.parts.tags import Rows, Tag, button, note, span
from peril.web.parts.wording import words

_NONE = "Nothing matches. You can write a rule of your own under Homebrew."


class Entries(Tag):
    """A row stays while it matches, so that a click just after a keystroke is not lost."""

    def __init__(self, pick: Callable[[Entry], object], most: int) -> None:
        super().__init__("list")
        self._pick, self._most = pick, most
        with self:
            self._rows = Rows(self._row, "entries")
            self._rest = note("")

    def show(self, entries: list[Entry]) -> None:
        self._rows.show({entry: entry for entry in entries[: self._most]})
        more = len(entries[self._most :])
        self._rest.say(f"Type to search {more:,} more." if more else "" if entries else _NONE)

    def _row(self, entry: Entry) -> Tag:
        with button("", partial(self._pick, entry), "entry") as row:
            Tag("", words(entry.id), "b")
            if entry.kind != "rule":
                span(entry.kind, "chip")
            span(entry.about, "hint")
        return row
