"""What a search of the rules has found."""

from collections.abc import Callable
from functools import partial

from peril.reference import Entry
from peril.web.parts.tags import Tag, button, note, span
from peril.web.parts.wording import words


def entry_list(entries: list[Entry], pick: Callable[[Entry], object], most: int) -> None:
    for entry in entries[:most]:
        with button("", partial(pick, entry), "entry"):
            Tag("", words(entry.id), "b")
            if entry.kind != "rule":
                span(entry.kind, "chip")
            span(entry.about, "hint")
    if more := len(entries[most:]):
        note(f"Type to search {more:,} more.")
    if not entries:
        note("Nothing matches. You can write a rule of your own under Homebrew.")
