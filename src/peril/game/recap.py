"""The story so far, as the GM or some players know it, and in Markdown."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from peril.calendars.days import day_at
from peril.gc_pause import collected_later
from peril.state.records import Record
from peril.state.status import AnyStatus, Character, OwnSheet, with_values
from peril.story.almanac import full_date
from peril.story.cards import summary
from peril.story.digest import digest
from peril.story.levels import Level, levels
from peril.story.lines import Line
from peril.story.names import Names
from peril.story.phrases import Cast, cast_in
from peril.story.standing import present_time
from peril.syntax.expressions.durations import format_clock

UNTITLED = "The story so far"
_FULL_ENTRY = 280  # characters
# Markdown's own signs, Obsidian's and Discord's, and what would become a link or an emoji.
_MARKUP = re.compile(
    r"[\\`*_\[\]<>#|~=$%&@^]|:(?=[^\s\d])|(?<!\d):(?=\d)|(?<=www)\.", re.IGNORECASE
)
# Discord notifies people even of an escaped mention, so a space of no width breaks it up.
_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Story(NamedTuple):
    title: str
    status: AnyStatus
    records: Callable[[], list[Record]]  # read only when wanted, since they may be many
    news: Callable[[], list[Record]]  # the same, without turns that have only rolls to no effect
    names: Names
    summed: Callable[[str], Mapping[str, str]]  # for a character, one word for some conditions
    evening: int = 0  # its number, if it tells of only one among several

    @property
    def cast(self) -> Cast:
        return cast_in(self.status, self.names)


@lru_cache(maxsize=4096)
def _text(words: str) -> str:
    """Users' text stays text."""
    line = " ".join(_UNPRINTABLE.sub(" ", words).split())
    return _MARKUP.sub(r"\\\g<0>", _MENTION.sub("@\u200b", line))


def markdown(story: Story) -> str:
    parts = (part for heading, lines in sections(story) for part in (heading, "\n".join(lines)))
    return "\n\n".join(filter(None, parts)) + "\n"


@collected_later()
def sections(story: Story) -> list[tuple[str, list[str]]]:
    """Each heading, with the lines under it."""
    start, cast = story.status["start_time"], story.cast
    title = _text(story.title) or UNTITLED
    if story.evening:
        title = f"{title}, evening {story.evening}" if story.title else f"Evening {story.evening}"
    dead = {who for who, sheet in story.status["characters"].items() if story.names.is_dead(sheet)}
    return [
        (
            f"# {title}",
            [*_entries(digest(story.news(), cast, start, dead), start, story.names)],
        ),
        (f"## As of {present_time(story.status)}", [*_standing(story, cast)]),
    ]


def _entries(lines: list[Line], start_time: int, names: Names) -> Iterator[str]:
    """One for each day, with its date. A full day has several, each with its first time."""

    def day_and_time(line: Line) -> list[str]:
        return format_clock(start_time + line.clock).rsplit(" ", 1)

    for day, of_the_day in groupby(lines, lambda line: day_and_time(line)[0]):
        entries: list[list[Line]] = []
        for _, instant in groupby(of_the_day, lambda line: line.clock):
            if not entries or sum(len(line.text) for line in entries[-1]) > _FULL_ENTRY:
                entries.append([])
            entries[-1] += instant
        for entry in entries:
            when = f"{day}, from {day_and_time(entry[0])[1]}" if entries[1:] else day
            if entry is entries[0] and (calendar := names.pack.calendar):
                when += f", {_text(full_date(day_at(calendar, start_time + entry[0].clock)))}"
            yield f"- **{when}.** {' '.join(map(_text, _once_each(entry)))}"


def _once_each(lines: list[Line]) -> Iterator[str]:
    for text, run in groupby(line.text for line in lines):
        times = len([*run])
        how_often = "twice" if times == 2 else f"{times} times"
        yield f"{text.removesuffix('.')} ({how_often})." if times > 1 else text


def _level(level: Level) -> str:
    lowered = f" (maximum lowered by {level.lost})" * bool(level.lost)
    return f"{level.label} {level.amount}{lowered}"


def _standing(story: Story, cast: Cast) -> Iterator[str]:
    party: Mapping[str, Character | OwnSheet] = story.status["characters"]
    crowd, names = cast.crowd, cast.names
    for counts, label in ((crowd.by_group(party), str), (crowd.by_place(party), names.place_label)):
        yield from (f"- **{_text(label(c.name))}**: {_text(summary(names, c))}" for c in counts)
    for name, character in party.items():
        if name not in crowd:
            tracks = map(_level, levels(names, character, character["effects"]))
            place = [f"in {names.place(character['place'])}"] if character["place"] else []
            held = (each for each in with_values(character) if not names.wording(each).off_sheet)
            summed = story.summed(name)
            words = (summed.get(each) or names.title(each) for each in held)
            said = ", ".join([*tracks, *dict.fromkeys(words), *place])
            yield f"- **{_text(name)}**: {_text(said)}"
