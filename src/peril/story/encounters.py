"""A table of encounters runs on whoever has the watch, but what it says concerns the party."""

from collections.abc import Iterable, Iterator

from peril.state.records import Record

_ON_THE_WAY_TO_A_ROW = ("start", "table", "pause", "value")


def with_scenes(log: Iterable[Record]) -> Iterator[Record]:
    """The log, with no name on a table's row that is read straight after something is told."""
    told_at, is_read = None, False
    for record in log:
        is_note = record["kind"] == "note"
        if is_note and is_read and not record.get("aloud") and _is_a_sentence(record):
            record = record.copy()
            record["who"] = ""
        elif is_note and record.get("aloud"):
            told_at, is_read = record["clock"], False
        elif record["kind"] not in _ON_THE_WAY_TO_A_ROW or record["clock"] != told_at:
            told_at, is_read = None, False
        is_read |= record["kind"] == "table" and told_at is not None
        yield record


def _is_a_sentence(record: Record) -> bool:
    """One that begins in lower case, such as "slips", has the character for its subject."""
    return record["kind"] == "note" and not str(record["text"][0])[:1].islower()
