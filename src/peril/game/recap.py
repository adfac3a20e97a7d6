"""The story so far, in Markdown."""

import re
from itertools import groupby
from typing import Any

from peril.expressions.durations import format_clock
from peril.play.run import Record
from peril.play.timeline import timeline


def _text(words: str) -> str:
    """Users' text stays text."""
    return re.sub(r"([\\`*_\[\]<>#|~=$%&@])", r"\\\1", " ".join(words.split()))


def markdown(title: str, records: list[Record], status: dict[str, Any]) -> str:
    start = status["start_time"]
    page = [f"# {_text(title)}"]
    dated = ((format_clock(start + line.end).rsplit(" ", 1), line) for line in timeline(records))
    for day, lines in groupby(dated, lambda pair: pair[0][0]):
        page += ["", f"## {day}", ""]
        for (_, time), line in lines:
            who = f" **{_text(line.who)}**:" if line.who else ""
            page.append(f"- {time}{who} {_text(line.text)}")
    page += ["", f"## As of {format_clock(start + status['clock'])}", ""]
    for name, character in status["characters"].items():
        tracks = [f"{track} {value}" for track, value in character["tracks"].items()]
        place = [f"in {character['place']}"] if character["place"] else []
        page.append(
            f"- **{_text(name)}**: {_text(', '.join(tracks + character['conditions'] + place))}"
        )
    return "\n".join(page) + "\n"
