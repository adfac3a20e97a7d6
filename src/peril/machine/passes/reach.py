"""Which characters each part of a shared program could ever come to matter to.

Translation finds what might happen to anyone. This tells the medic, who alone makes rounds, from
the rest. A set of seats is a number with a bit for each.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeGuard

from peril.machine import ir, terms
from peril.machine.ir import IDLE, Assign, Block, Call, Each, If, Program, Repeat, Routine
from peril.machine.terms import COMPARISONS, EACH, ME, OPERATORS, Op, Slot, Term

_ANY = None  # in place of a value that is worked out


def seats_in(bits: int) -> list[int]:
    return [seat for seat, bit in enumerate(reversed(f"{bits:b}")) if bit == "1"]


def _seats_by_value(cells: Iterable[int]) -> dict[int | None, int]:
    """A crowd's cells come in long runs, a group at a time."""
    seats: dict[int | None, int] = {}
    first = 0
    for value, run in groupby(cells):
        stop = first + len([*run])
        seats[value], first = seats.get(value, 0) | (1 << stop) - (1 << first), stop
    return seats


def _is_place(term: Term) -> TypeGuard[terms.Place]:
    return type(term) is Slot or (type(term) is Op and term.name == "at")


class Reach:
    def __init__(self, program: Program) -> None:
        self.everyone = 2 ** len(program.names) - 1
        self._program, self._is_generic = program, program.is_generic
        self._routines: dict[Routine, int] = defaultdict(int)
        self._given: dict[Slot, dict[int | None, int]] = {}
        self._copies: dict[Slot, tuple[int, int]] = {}
        self._looping: dict[Term, int] = {}
        self._readers: dict[Slot, set[Routine]] = defaultdict(set)
        self._stale: dict[Routine, None] = {}
        self._current: Routine | None = None
        if self._is_generic:
            self._spread()

    def running(self, routine: Routine) -> int:
        return self._routines[routine] if self._is_generic else self.everyone

    def holding(self, test: Term) -> int:
        """Those of whom it might ever be true."""
        return self._sides(test)[0] if self._is_generic else self.everyone

    def _spread(self) -> None:
        program = self._program
        self._timers = {timer.due: timer.routine for timer in program.timers}
        for step in program.steps:
            self._scan(step, self.everyone)
        for watcher in program.watchers:
            self._run(watcher.routine, self.everyone)
        for due, routine in self._timers.items():
            self._run(routine, sum(bits for v, bits in self._values(due).items() if v != IDLE))
        while self._stale:
            self._current = routine = next(iter(self._stale))
            del self._stale[routine]
            self._scan(program.bodies[routine], self._routines[routine])

    def _run(self, routine: Routine, seats: int) -> None:
        seats = seats if routine.seat == EACH or not seats else self.everyone
        if seats & ~self._routines[routine]:
            self._routines[routine] |= seats
            self._stale[routine] = None

    def _values(self, slot: Slot) -> dict[int | None, int]:
        """For each value that it might have, the seats at which it might."""
        if slot not in self._given:
            cells: Sequence[int] = self._program.start.get(slot) or slot.column
            if slot.seat != EACH or slot.width or not cells:
                self._given[slot] = dict.fromkeys(cells or [slot.initial], self.everyone)
            elif len({*cells}) > terms.LONGEST_CHAIN:
                self._given[slot] = {_ANY: self.everyone}
            else:
                self._given[slot] = _seats_by_value(cells)
        return self._given[slot]

    def _give(self, slot: Slot, value: int | None, seats: int) -> None:
        seats = seats if slot.seat == EACH or not seats else self.everyone
        known = self._values(slot)
        if seats & ~known.get(value, 0):
            known[value] = known.get(value, 0) | seats
            self._stale.update(dict.fromkeys(self._readers.pop(slot, ())))
            if slot in self._timers and value != IDLE:
                self._run(self._timers[slot], seats)

    def _whom(self, seat: Term, here: int) -> int:
        if seat is ME or not here:
            return here
        return 1 << seat if isinstance(seat, int) else self._looping.get(seat, self.everyone)

    def _scan(self, block: Block, here: int) -> None:
        for statement in block if here else ():
            if type(statement) is Assign:
                self._assign(statement, here)
            elif type(statement) is If:
                true, false = self._sides(statement.test)
                self._scan(statement.then, here & true)
                self._scan(statement.otherwise, here & false)
            elif type(statement) is Call:
                self._run(statement.routine, self._whom(statement.seat, here))
            elif type(statement) is Each:
                start, stop = statement.start, statement.stop
                if isinstance(start, int) and isinstance(stop, int):
                    self._looping[statement.seat] = 2**stop - 2**start
                self._scan(statement.body, here)
            elif type(statement) is Repeat:
                self._scan(statement.body, here)
            elif slot := ir.written(statement):
                self._give(slot, _ANY, here)

    def _assign(self, statement: Assign, here: int) -> None:
        (slot, seat, _), value = terms.located(statement.slot), statement.value
        if slot.seat is None:
            if slot.copy_of is not None and terms.is_flag(slot):
                self._copies[slot] = self._sides(value)
        elif terms.is_flag(slot):
            for outcome, seats in zip((True, False), self._sides(value), strict=True):
                self._give(slot, outcome, self._whom(seat, here & seats))
        else:
            self._give(slot, value if isinstance(value, int) else _ANY, self._whom(seat, here))

    def _sides(self, test: Term) -> tuple[int, int]:
        """Those for whom it might be true, and those for whom it might be false."""
        unknown = self.everyone, self.everyone
        if isinstance(test, int):
            return (self.everyone, 0) if test else (0, self.everyone)
        if isinstance(test, Slot) and test.seat is None:
            return self._copies.get(test, unknown)
        if isinstance(test, Slot) or test.name == "at":
            return self._having(test, bool)
        name, a, b = test.name, test.operands[0], test.operands[-1]
        if name in ("both", "either"):
            (a_true, a_false), (b_true, b_false) = self._sides(a), self._sides(b)
            if name == "both":
                return a_true & b_true, a_false | b_false
            return a_true | b_true, a_false & b_false
        if name == "differ" and b is True:
            return self._sides(a)[::-1]
        if name == "differ" and terms.is_flag(a):
            (a_true, a_false), (b_true, b_false) = self._sides(a), self._sides(b)
            return a_true & b_false | a_false & b_true, self.everyone
        if name in COMPARISONS and isinstance(b, int) and _is_place(a):
            return self._having(a, lambda value: OPERATORS[name](value, b))
        if name in COMPARISONS and isinstance(a, int) and _is_place(b):
            return self._having(b, lambda value: OPERATORS[name](a, value))
        return unknown

    def _having(self, place: terms.Place, fits: Callable[[int], bool]) -> tuple[int, int]:
        slot, seat, _ = terms.located(place)
        if slot.seat is None:
            return self.everyone, self.everyone
        if self._current:
            self._readers[slot].add(self._current)
        true = false = 0
        for value, seats in self._values(slot).items():
            true |= seats if value is _ANY or fits(value) else 0
            false |= seats if value is _ANY or not fits(value) else 0
        if seat is ME:
            return true, false
        whom = self._whom(seat, self.everyone)
        return self.everyone * bool(true & whom), self.everyone * bool(false & whom)
