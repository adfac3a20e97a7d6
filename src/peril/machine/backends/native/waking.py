"""Skip the watchers that have nothing new to see.

Linking calls a watcher after any event that might write what it reads, and most such events write
none of it. So each watcher has a bit, which the watcher clears. A write sets it, unless a number
has stayed on the same side of all that the watcher compares it with.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from msgspec.structs import replace

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, Call, If, Program, Routine, Statement
from peril.machine.passes.glimpses import Glimpse, glimpses, has_changed, values_sought
from peril.machine.terms import EACH, ME, WORLD, Op, Slot, Term, at

_WORD = 63
_FEW = 4  # watchers, whose bits are looked at one by one
_MOST_VALUES = 2_000

Bits: TypeAlias = dict[Slot, int]


def woken_by_writes(program: Program) -> Program:
    """It should have been linked."""
    waker = _Waker(program)
    bodies = {r: [*waker.dozing(r), *waker.rewritten(b, r)] for r, b in program.bodies.items()}
    return replace(program, bodies=bodies | waker.rounds)


def _union(all_bits: Iterable[Bits]) -> Bits:
    union: Bits = defaultdict(int)
    for bits in all_bits:
        for word, mask in bits.items():
            union[word] |= mask
    return union


def _any_set(bits: Bits) -> Term:
    return terms.any_of(terms.differ(Op("bits_and", pair), 0) for pair in bits.items())


def _setting(word: Slot, seat: Term, mask: Term) -> Assign:
    return Assign(at(word, seat), Op("bits_or", (at(word, seat), mask)))


def _settings(bits: Bits, seat: Term) -> Block:
    return [_setting(word, seat, mask) for word, mask in bits.items()]


class _Waker:
    def __init__(self, program: Program) -> None:
        self._bits: dict[Routine, Bits] = {}
        self._own = {watcher.routine: watcher.own for watcher in program.watchers}
        self._firing = {timer.routine: timer.due for timer in program.timers}
        self._woken: dict[Slot, dict[Routine, Glimpse]] = defaultdict(dict)
        # Any write to one of these is news: a timer may be set to the moment that it had.
        self._loud = {*self._firing.values()}
        self._loud.update(terms.slots_in(*(term for w in program.watchers for term in w.also)))
        words: dict[int, list[Slot]] = {EACH: [], WORLD: []}
        by_value: dict[Slot, dict[Routine, list[int]]] = defaultdict(dict)
        for watcher in program.watchers:
            routine = watcher.routine
            taken = words[seat := EACH if routine.seat == EACH else WORLD]
            place = len(taken) % _WORD
            taken.append(taken[-1] if place else Slot("awake", seat, 2**_WORD - 1))
            self._bits[routine] = {taken[-1]: 1 << place}
            for slot, glimpse in glimpses(watcher, program.bodies[routine]).items():
                self._woken[slot][routine] = glimpse
                if values := values_sought(glimpse):
                    by_value[slot][routine] = values
        self._tables = {slot: self._by_value(slot, marks) for slot, marks in by_value.items()}
        # Many events are followed by the same watchers, so each such round is written once.
        self.rounds: dict[Routine, Block] = {}
        self._calls: dict[tuple[Routine, ...], Statement] = {}

    def _by_value(self, slot: Slot, marks: dict[Routine, list[int]]) -> dict[Slot, Slot]:
        """For each word, a row of the bits of those who care about each value of the slot."""
        known = terms.outcomes(slot) if len(marks) > _FEW else None
        if not known or not 0 <= min(known) <= max(known) < _MOST_VALUES:
            return {}
        rows: dict[Slot, list[int]] = defaultdict(lambda: [0] * (max(known) + 1))
        for routine, values in marks.items():
            del self._woken[slot][routine]
            ((word, mask),) = self._bits[routine].items()
            for value in known.intersection(values):
                rows[word][value] |= mask
        return {w: Slot("bits", WORLD, width=len(row), column=row) for w, row in rows.items()}

    def dozing(self, routine: Routine) -> Block:
        """A watcher begins by clearing its own bit."""
        bits = self._bits.get(routine, {}).items()
        return [Assign(word, Op("bits_and", (word, ~mask))) for word, mask in bits]

    def _kind(self, statement: Statement) -> str:
        if isinstance(statement, Call):
            return "watch" if statement.routine in self._bits else "other"
        return "write" if isinstance(statement, Assign) else "other"

    def rewritten(self, block: Block, routine: Routine) -> Block:
        result: list[Statement] = []
        for kind, group in groupby(block, self._kind):
            if kind == "watch":
                result.append(self._round(tuple(s.routine for s in group if isinstance(s, Call))))
            elif kind == "other":
                result += (ir.with_blocks(s, lambda b: self.rewritten(b, routine)) for s in group)
            else:
                for seat, writes in groupby(group, ir.seat_written):
                    result += self._waking([*writes], seat, routine)
        return result

    def _waking(self, writes: list[Statement], seat: Term, routine: Routine) -> Block:
        result: list[Statement] = []
        woken: list[Routine] = []
        for write in writes:
            assert isinstance(write, Assign)
            slot = terms.located(write.slot)[0]
            audience = self._audience(slot, seat, routine)
            rows = self._tables.get(slot, {}).items()
            by_value = [_setting(word, seat, at(row, ME, write.slot)) for word, row in rows]
            is_worked_out = write.slot is slot and not isinstance(write.value, int)
            if is_worked_out and not (terms.is_flag(slot) or slot in self._loud):
                result += [*by_value, *self._waking_if_news(write, slot, audience), *by_value]
            else:
                result += [*by_value, write, *by_value]
                woken += audience
        bits = _union(map(self._bits.__getitem__, woken))
        return [*result, *_settings(bits, seat)]

    def _audience(self, slot: Slot, seat: Term, routine: Routine) -> dict[Routine, Glimpse]:
        """A watcher has seen what it writes of its own, and a timer that fires was not paused."""
        is_firing = self._firing.get(routine) is slot
        return {
            watcher: glimpse
            for watcher, glimpse in self._woken.get(slot, {}).items()
            if not (seat is ME and slot in self._own[watcher] and (is_firing or watcher is routine))
        }

    def _waking_if_news(self, write: Assign, slot: Slot, audience: dict[Routine, Glimpse]) -> Block:
        before = Slot("before")
        alike: dict[Glimpse, list[Bits]] = defaultdict(list)
        for watcher, glimpse in audience.items():
            alike[glimpse].append(self._bits[watcher])
        waking = [
            If(has_changed(glimpse, slot, before), _settings(_union(bits), ME))
            for glimpse, bits in alike.items()
        ]
        return [Assign(before, slot), write, *waking] if waking else [write]

    def _round(self, watchers: tuple[Routine, ...]) -> Statement:
        if watchers not in self._calls:
            call = self._if_awake(watchers)
            if len(watchers) > 1:
                self.rounds[routine := Routine("", WORLD)] = call.then
                call = If(call.test, [Call(routine)])
            self._calls[watchers] = call
        return self._calls[watchers]

    def _if_awake(self, watchers: tuple[Routine, ...]) -> If:
        bits = _union(self._bits[watcher] for watcher in watchers)
        if len(watchers) == 1:
            return If(_any_set(bits), [Call(watchers[0])])
        size = 1 if len(watchers) <= 2 * _FEW else max(_FEW, len(watchers) // _FEW)
        parts = (watchers[n : n + size] for n in range(0, len(watchers), size))
        return If(_any_set(bits), [*map(self._if_awake, parts)])
