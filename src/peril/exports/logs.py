"""The log, one fact to a line."""

import json
from collections.abc import Iterator
from itertools import starmap

from peril.compiler.core.instances import NO_SOURCE
from peril.game.recap import Story
from peril.spreadsheets import to_csv
from peril.state.records import Record
from peril.story.timeline import each_spelt_out
from peril.story.workings import workings
from peril.syntax.expressions.durations import format_clock

_COLUMNS = ("n", "time", "clock", "who", "rule", "kind", "says", "track", "change", "now", "passed")


def _facts(story: Story) -> Iterator[tuple[Record, dict[str, object]]]:
    cast, start = story.cast, story.status["start_time"]
    for record, says in each_spelt_out(story.records(), cast):
        yield record, {**record, "time": format_clock(start + record["clock"]), "says": says}


def as_csv(story: Story) -> bytes:
    def row(record: Record, fact: dict[str, object]) -> list[object]:
        shown = fact | {"rule": ""} if record["rule"] == NO_SOURCE.id else fact
        return [*map(shown.get, _COLUMNS), ", ".join(workings(record, story.names))]

    return to_csv([(*_COLUMNS, "details"), *starmap(row, _facts(story))])


def as_json_lines(story: Story) -> str:
    return "".join(f"{json.dumps(fact)}\n" for _, fact in _facts(story))
