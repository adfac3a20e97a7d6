"""Shortening the story of a rule that goes round and round its stages, and does nothing else.

An affliction with a check every round and no time limit may hold someone for weeks. Every check
is rolled. But a *lap*, which is a run of them that leads back to the same stage, changes nothing
that the story has told, so it can be counted and left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct, field

from peril.machine.backends.traces import Entry, LeftOut, Noted, Rolled

LAPS_TOLD = 10
# The kinds of note that a lap may hold. Harm and healing are always told.
_IDLE = {"check", "regraded", "stage", "start", "stop", "end", "retune", "note", "prevented"}


class Stretch(NamedTuple):
    """What was told as one timer fired, or by the steps between two firings."""

    timer: int | None
    entries: list[Entry]


class _Course(Struct):
    """Of one rule, on one character."""

    path: list[Stretch] = field(default_factory=list)  # since the last thing that must be told
    laps: int = 0
    left_out: LeftOut | None = None  # which counts the laps since then


def without_laps(stretches: Sequence[Stretch]) -> list[Stretch]:
    """Each lap but the first few is emptied, and one entry counts the checks of those in a row."""
    courses: defaultdict[tuple[str, ...], _Course] = defaultdict(_Course)
    for stretch in stretches:
        match stretch.entries:
            case [LeftOut() as earlier]:
                courses[earlier.roller].left_out = earlier
            case [Rolled(roll), *_] if stretch.timer is not None:
                _follow(courses[roll.roller], stretch, roll.roller)
            case [_, *_] if stretch.timer is None:  # the GM may have changed anything
                for course in courses.values():
                    course.path, course.left_out = [], None
    return [stretch for stretch in stretches if stretch.entries]


def _follow(course: _Course, stretch: Stretch, roller: tuple[str, ...]) -> None:
    if not {"check", "stage"} <= {noted.note.kind for noted in _notes([stretch])} <= _IDLE:
        course.path, course.left_out = [], None
        return
    timers = [earlier.timer for earlier in course.path]
    if stretch.timer in timers:
        began = timers.index(stretch.timer)
        lap, course.path = course.path[began:], course.path[:began]
        course.laps += 1
        if course.laps > LAPS_TOLD:
            _leave_out(course, lap, roller)
    course.path.append(stretch)


def _leave_out(course: _Course, lap: list[Stretch], roller: tuple[str, ...]) -> None:
    """Unless something began in it and goes on, or ended and has not begun again."""
    notes = [*_notes(lap)]
    told = Counter(noted.note.kind for noted in notes)
    if told["start"] != told["end"] + told["stop"]:
        return
    for stretch in lap:
        stretch.entries.clear()
    if course.left_out is None:
        course.left_out = LeftOut(roller, next(n for n in notes if n.note.kind == "check"))
        lap[0].entries.append(course.left_out)
    course.left_out.checks += told["check"]


def _notes(stretches: Sequence[Stretch]) -> Iterator[Noted]:
    return (each for stretch in stretches for each in stretch.entries if isinstance(each, Noted))
