"""When a plan's own steps, events and routines may move people from place to place."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, takewhile

from peril.calendars.days import whole
from peril.calendars.moments import read_moment
from peril.compiler.translation import clocks_after_waits, seconds_in
from peril.errors import PerilError
from peril.forecasts.cases import Case
from peril.language import schedules
from peril.machine.ir import PAUSED
from peril.state.saves import is_the_plans
from peril.syntax.documents import Node, unpacked

_MOST_FIRINGS = 20_000  # of all the plan's routines together, beyond which no more are followed


def moving_times(case: Case) -> set[int]:
    """Some of these may come to nothing, as when a routine has been cancelled by then."""
    timetable = _Timetable(case)
    clock, waits = case.translation.period.start, iter(clocks_after_waits(case.script, case.start))
    for entry in (each for owner in case.saved.values() for each in owner["rules"]):
        if is_the_plans(entry):
            timetable.resume(unpacked(entry["text"]), entry["state"])
    for step in case.script.written:
        clock = next(waits) if "wait" in step.fields() else clock
        timetable.follow([step], clock)
    return timetable.moves


def _has_a_move(steps: Iterable[Node]) -> bool:
    each = (step.fields() for step in steps)
    return any("move" in step or _has_a_move(step.optional("then").items()) for step in each)


class _Timetable:
    def __init__(self, case: Case) -> None:
        self.moves: set[int] = set()
        self._script, self._translation = case.script, case.translation
        self._lengths: dict[str, int | None] = {}
        self._followed: set[tuple[int, tuple[Node, ...]]] = set()

    def follow(self, steps: Sequence[Node], clock: int) -> None:
        for step in (node.fields() for node in steps):
            if "move" in step:
                self.moves.add(clock)
            for timing in (each for each in schedules.TIMINGS if each in step):
                time, later = step[timing].text(), step["then"].items()
                if _has_a_move(later) and (first := self._first(timing, time, clock)) is not None:
                    self._fire(timing, time, later, first)

    def resume(self, rule: Node, timers: dict[str, int]) -> None:
        """Follow an event or a routine that a saved game holds."""
        due = min(timers.get(timer, PAUSED) for timer in ("every", "lasts"))
        if due < PAUSED and _has_a_move(later := schedules.steps_held(rule)):
            self._fire(*schedules.repeating(rule), later, due)

    def _fire(self, timing: str, time: str, steps: Sequence[Node], first: int) -> None:
        def has_room(clock: int) -> bool:
            return clock <= self._translation.clock and len(self._followed) < _MOST_FIRINGS

        for clock in takewhile(has_room, self._firings(timing, time, first)):
            if (key := (clock, (*steps,))) in self._followed:
                return
            self._followed.add(key)
            self.follow(steps, clock)

    def _firings(self, timing: str, time: str, clock: int) -> Iterator[int]:
        yield clock
        while timing == "daily":
            yield (clock := self._next(time, clock + 1))
        if timing == "every" and (period := self._seconds(time)):
            yield from count(clock + period, period)

    def _first(self, timing: str, time: str, clock: int) -> int | None:
        if timing in ("at", "daily"):
            return self._next(time, clock)
        return None if (seconds := self._seconds(time)) is None else clock + seconds

    def _seconds(self, length: str) -> int | None:
        """None if it is left to the dice, or to a sheet."""
        if length not in self._lengths:
            try:
                self._lengths[length] = seconds_in(self._script, length)
            except PerilError:
                self._lengths[length] = None
        return self._lengths[length]

    def _next(self, time: str, clock: int) -> int:
        start, moment = self._translation.start_time, read_moment(self._script.pack.calendar, time)
        return whole(moment.next_from(start + clock)) - start
