"""The played world: one row of plain numbers, real dice and a story."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import blake2b
from heapq import heappop, heappush
from typing import Any, NamedTuple, TypeAlias

from peril.errors import PerilError
from peril.machine import limits
from peril.machine.backends.stalemates import Stretch, without_laps
from peril.machine.backends.traces import Entry, Noted, Rolled, size_of
from peril.machine.backends.world import Cell, Clockwork, World
from peril.machine.ir import END, IDLE, NOW, PAUSED, Note, Program, Roll, Routine
from peril.machine.stopping import stop_if_wanted
from peril.machine.terms import EACH, WORLD, Slot

MOST_TOLD = 300_000
_LEAST_ROOM = 1_000  # for more facts, after the story has been shortened
_WORK_OF_A_SWEEP = 10
_STINT = 100_000  # of work, between looks at whether to go on

# Given a roll, its number of dice and its mark: what each die shows.
Hand: TypeAlias = Callable[[Roll, int, int], list[int]]


class SeededHand:
    """Dice that depend only on the seed, the roller and how often that roller has rolled.

    So one character's rolls never shift another's, and a long wait equals many short ones.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.rolled: Counter[tuple[str, ...]] = Counter()

    def occasion(self, roll: Roll) -> tuple[str, ...]:
        """What tells the roll that was last made from any other. A day's dice are nobody's."""
        if roll.topic:
            return roll.topic, str(roll.day)
        return str(self.rolled[roll.roller]), *roll.roller

    def __call__(self, roll: Roll, count: int, mark: int) -> list[int]:
        if not roll.topic:
            self.rolled[roll.roller] += 1
        key = "\0".join((str(self._seed), *self.occasion(roll))).encode()
        faces = roll.pool.faces(mark)
        shown = []
        bits = blocks = 0
        for _ in range(count):
            total = 0
            while True:
                if bits < 1 << 96:  # what is left must dwarf the die, or low faces would gain
                    digest = blake2b(key, salt=blocks.to_bytes(8)).digest()
                    bits, blocks = int.from_bytes(digest), blocks + 1
                bits, index = divmod(bits, len(faces))
                total += faces[index]
                if not (roll.pool.explodes and index == len(faces) - 1):
                    break
            shown.append(total)
        return shown


class _Turn(NamedTuple):
    """When a timer fires. What a sweep sets for its own moment fires in it, or in the next."""

    moment: int
    sweep: int
    phase: int
    seat: int
    timer: int


_BETWEEN_WAITS = _Turn(-1, 0, 0, 0, 0)


class One(World):
    program: Program

    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self.hand = hand
        self.trace: list[Entry] = []
        self._told, self._shortens_at = 0, MOST_TOLD * 9 // 10
        self._fired: list[tuple[int, int, int]] = []  # a timer, and its stretch of the trace
        self._stints, self._stint_left = 0, float(_STINT)
        self.limit = IDLE  # the last moment that may be played
        self._heap: list[_Turn] = []  # with turns of timers that have since been set otherwise
        self._firing = _BETWEEN_WAITS

    def __missing__(self, slot: Slot) -> Cell:
        if slot.seat == EACH or slot.width:
            return self.setdefault(slot, [*self.program.first_cells(slot)])
        return slot.initial

    def of(self, slot: Slot, seat: int) -> Cell:
        """As that character has it."""
        return self[slot][seat] if slot.seat == EACH else self[slot]

    def copy_to(self, other: "One") -> None:
        """Give another world this one's state, to go on from between two steps."""
        other.update((s, [*cells] if type(cells) is list else cells) for s, cells in self.items())
        other.program, other._heap = self.program, [*self._heap]

    def begin(self, program: Program) -> None:
        self.program = program
        for slot, cells in program.start.items():
            self[slot] = [*cells] if slot.seat == EACH or slot.width else cells[0]
        for number, timer in enumerate(program.timers):
            for seat, due in enumerate(program.start.get(timer.due, ())):
                self.wound(number, seat if timer.due.seat == EACH else WORLD, due)

    def wound(self, timer: int, seat: int, due: int) -> None:
        if due < PAUSED:
            place, now = (self.program.timers[timer].phase, seat, timer), self._firing
            sweep = now.sweep + (place <= now[2:]) if due == now.moment else 0
            heappush(self._heap, _Turn(due, sweep, *place))

    def advance(self, clockwork: Clockwork, until: int) -> None:
        heap, timers, sweeps = self._heap, self.program.timers, 0
        fired: dict[Routine, None] = {}
        while heap and heap[0].moment <= min(until, self.limit, self[END]):
            turn = heappop(heap)
            moment, _, _, seat, number = turn
            if turn == self._firing or self.of(due := timers[number].due, seat) != moment:
                continue
            if turn[:2] != self._firing[:2]:
                self.spend(_WORK_OF_A_SWEEP, None)
                sweeps += 1
                if turn.sweep > limits.MOST_SWEEPS_AT_ONCE:
                    raise limits.endless([*fired])
                if sweeps > limits.MOST_SWEEPS:
                    raise limits.restless([*fired])
                if turn.sweep == 1 or (not turn.sweep and sweeps % limits.MOST_SWEEPS_AT_ONCE == 1):
                    fired.clear()  # so that only what is still going is named
            fired[timers[number].routine] = None
            self._firing, self[NOW], self.me = turn, moment, seat
            first = len(self.trace)
            clockwork.firings[number](self)
            if len(self.trace) > first:
                self._fired.append((number, first, len(self.trace)))
                if self._told > self._shortens_at:
                    self.shorten()
            if self.of(due, seat) == moment:  # it is waiting for something else in this instant
                self.wound(number, seat, moment)
        self._firing, self[NOW] = _BETWEEN_WAITS, min(until, self.limit, self[END])

    def spend(self, work: float, routine: Routine | None) -> None:
        self._stint_left -= work
        if self._stint_left < 0:
            self._stints, self._stint_left = self._stints + 1, self._stint_left + _STINT
            stop_if_wanted()
            if self._stints * _STINT >= limits.MOST_WORK:
                raise limits.overworked(routine)

    def roll(self, slot: Slot, roll: Roll, count: int, mark: int) -> None:
        shown = self.hand(roll, count, mark) if count else []
        self[slot] = total = roll.pool.total(shown, mark)
        if shown:
            self.keep(Rolled(roll, mark, shown, total))

    def note(self, note: Note, values: Sequence[Any]) -> None:
        self.keep(Noted(self[NOW], note, values))

    def keep(self, entry: Entry) -> None:
        self.trace.append(entry)
        self._told += size_of(entry)
        if self._told > MOST_TOLD:
            raise PerilError(f"more than {MOST_TOLD:,} rolls and facts to tell; play less at once")

    def shorten(self) -> None:
        """Leave the stalemates out of a story that has grown too long to tell."""
        stretches, reached = [], 0
        for timer, first, end in self._fired:
            stretches.append(Stretch(None, self.trace[reached:first]))
            stretches.append(Stretch(timer, self.trace[first:end]))
            reached = end
        self.trace, self._fired = [], []
        for fired, entries in without_laps(stretches):
            if fired is not None:
                self._fired.append((fired, len(self.trace), len(self.trace) + len(entries)))
            self.trace += entries
        told = self._told = sum(map(size_of, self.trace))
        self._shortens_at = told + min(told, (MOST_TOLD - told) // 2) + _LEAST_ROOM
