"""The log, one fact to a line."""

import json
from collections.abc import Iterator

from peril.compiler.instances import NO_SOURCE
from peril.game.recap import Story
from peril.run import Record
from peril.spreadsheets import to_csv
from peril.story.wording import details, sentence
from peril.syntax.expressions.durations import format_clock

_COLUMNS = ("n", "time", "clock", "who", "rule", "kind", "says", "track", "change", "now", "passed")


def _facts(story: Story) -> Iterator[Record]:
    start = story.status["start_time"]
    for record in story.records():
        yield record | {"time": format_clock(start + record["clock"]), "says": sentence(record)}


def as_csv(story: Story) -> bytes:
    return to_csv([(*_COLUMNS, "details"), *map(_row, _facts(story))])


def _row(fact: Record) -> list[object]:
    shown = fact | {"rule": ""} if fact["rule"] == NO_SOURCE.id else fact
    return [*map(shown.get, _COLUMNS), ", ".join(details(fact))]


def as_json_lines(story: Story) -> str:
    return "".join(f"{json.dumps(fact)}\n" for fact in _facts(story))
