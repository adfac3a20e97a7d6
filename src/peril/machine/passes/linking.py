"""Follow each event with the watchers that it could disturb, and with no others.

The world's watchers and those of the event's own character come first. Whatever one of them changes
is answered at once. Then the other characters come to rest, in the party's order.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_
from typing import TypeAlias

from msgspec.structs import replace

from peril.machine import ir, limits, terms
from peril.machine.ir import (
    Assign,
    Block,
    Call,
    Each,
    Fail,
    If,
    Program,
    Repeat,
    Routine,
    Statement,
)
from peril.machine.passes.stirring import stirred
from peril.machine.passes.tallying import tallied
from peril.machine.terms import EACH, ME, WORLD, Slot, Term, at

# For each routine, a bit for each follower.
Bits: TypeAlias = dict[Routine, int]


def link(program: Program, tidy: bool = False) -> Program:
    """With `tidy`, events also reset the slots that they put out of use, so more rows merge."""
    if program.is_generic:
        return _SharedLinker(stirred(tallied(program)), tidy).linked()
    return _Linker(program, tidy).linked()


class _Linker:
    """For a program whose characters each have routines of their own."""

    def __init__(self, program: Program, tidy: bool) -> None:
        self.program, self.bodies = program, dict(program.bodies)
        self.walked = {routine: ir.walk(body) for routine, body in program.bodies.items()}
        self.eager, last = ([w for w in program.watchers if w.last == s] for s in (False, True))
        self.first = 2 ** len(self.eager) - 1
        self.followers: list[Statement] = [Call(w.routine) for w in (*self.eager, *last)]
        causes = [watcher.reads - watcher.own for watcher in (*self.eager, *last)]
        written = (ir.written(s) for body in self.walked.values() for s in body if tidy)
        for slot in dict.fromkeys(filter(None, written)):
            if slot.guard is not True:
                self.followers.append(Assign(slot, terms.choice(slot.guard, slot, slot.initial)))
                causes.append(frozenset(terms.slots_in(slot.guard)))
        self.woken: dict[Slot | None, int] = defaultdict(int)
        for place, slots in enumerate(causes):
            for slot in slots:
                self.woken[slot] |= 1 << place
        self.seated: dict[int, int] = defaultdict(int)
        for place, watcher in enumerate((*self.eager, *last)):
            self.seated[watcher.routine.seat] |= 1 << place
        self.calls = {r: {s.routine for s in b if type(s) is Call} for r, b in self.walked.items()}
        self.again = Slot("again", WORLD, False)

    def chosen(self, bits: int) -> Block:
        return [self.followers[place] for place in _places(bits)]

    def linked(self) -> Program:
        program, wakes = self.program, self.wakes()
        near = {
            r: wakes[r] & self.first & (self.seated[r.seat] | self.seated[WORLD]) for r in wakes
        }
        events = {timer.routine for timer in program.timers}.union(*map(ir.callees, program.steps))
        following = {r: self.calls[r] for r in wakes}
        for routine in (*events, *(watcher.routine for watcher in self.eager)):
            following[routine] = following[routine] | self.routines(near[routine])
        endings = self.endings([r for r in events if not r.quiet], wakes, near, following)
        for routine in (watcher.routine for watcher in self.eager):
            self.on_change(routine, self.chosen(near[routine]))
        for routine, ending in endings.items():
            self.bodies[routine] = [*self.bodies[routine], *self.chosen(near[routine]), *ending]
        return replace(program, bodies=self.bodies)

    def routines(self, bits: int) -> set[Routine]:
        return {self.eager[place].routine for place in _places(bits)}

    def on_change(self, watcher: Routine, block: Block) -> None:
        *prelude, change = self.bodies[watcher]
        if isinstance(change, If):
            self.bodies[watcher] = [*prelude, If(change.test, [*change.then, *block])]
        else:
            self.bodies[watcher] = [*prelude, change, If(True, block)]

    def wakes(self) -> Bits:
        """The followers that each routine's writes call for."""
        own = {r: _union(map(self.woken.get, map(ir.written, b))) for r, b in self.walked.items()}
        return _with_callees(own, self.calls)

    def endings(
        self, events: list[Routine], wakes: Bits, near: Bits, following: dict[Routine, set[Routine]]
    ) -> dict[Routine, Block]:
        """What comes after each event's first watchers."""
        own_far = {r: wakes[r] & self.first & ~near[r] for r in wakes}
        watching = {watcher.routine for watcher in self.eager}
        leaders = {r: own_far[r] if r in watching or r in events else 0 for r in wakes}
        far = _with_callees(leaders, following)
        goes_round = any(far[r] for r in self.routines(_union(far.values())))
        following = {r: following[r] | self.routines(leaders[r]) for r in following}
        far = _with_callees(far, following)
        for routine in watching if goes_round else ():
            self.on_change(routine, [Assign(self.again, True)] * bool(own_far[routine]))
        rest = _with_callees(wakes, following) if len(self.followers) > len(self.eager) else wakes

        def others(event: Routine) -> Block:
            calls = self.chosen(far[event])
            if not (calls and goes_round):
                return calls
            return self.until_at_rest([Assign(self.again, False), *calls], far[event])

        return {r: [*others(r), *self.chosen(rest[r] & ~self.first)] for r in events}

    def until_at_rest(self, once: Block, bits: int) -> Block:
        endless = limits.endless([self.eager[place].routine for place in _places(bits)])
        loop = Repeat(limits.MOST_SWEEPS_AT_ONCE, self.again, once)
        return [Assign(self.again, True), loop, If(self.again, [Fail(endless)])]


class _SharedLinker(_Linker):
    """For a program whose characters share their routines. Those who are disturbed are marked."""

    def __init__(self, program: Program, tidy: bool) -> None:
        super().__init__(program, tidy)
        self._pending, self._seats = Slot("pending", EACH, False), len(program.names)
        self._low, self._stop = Slot("first pending", WORLD, self._seats), Slot("stop", WORLD)

    def wakes(self) -> Bits:
        """What is done to another character calls at once only for the world's."""
        own, near_calls = dict.fromkeys(self.walked, 0), defaultdict(set)
        for routine, body in self.walked.items():
            for statement in (s for s in body if ir.seat_written(s) is ME):
                own[routine] |= self.woken.get(ir.written(statement), 0)
                if type(statement) is Call:
                    near_calls[routine].add(statement.routine)
        anyones, near = super().wakes(), _with_callees(own, near_calls)
        return {r: near[r] & self.seated[EACH] | anyones[r] & self.seated[WORLD] for r in near}

    def endings(
        self, events: list[Routine], wakes: Bits, near: Bits, following: dict[Routine, set[Routine]]
    ) -> dict[Routine, Block]:
        def disturbs(statement: Statement) -> int:
            if ir.seat_written(statement) is ME:
                return 0
            if type(statement) is Call:
                return wakes[statement.routine] & self.seated[EACH]
            return self.woken.get(ir.written(statement), 0) & self.seated[EACH]

        def marked(statement: Statement) -> Block:
            marking = self._marking(ir.seat_written(statement)) if disturbs(statement) else []
            return [statement, *marking]

        far = {routine: _union(map(disturbs, body)) for routine, body in self.walked.items()}
        self.bodies |= {r: ir.expanded(self.bodies[r], marked) for r in far if far[r]}
        rest, disturbed = _with_callees(wakes, following), _union(far.values())
        settling = self._settling(disturbed, rest) if disturbed else []
        far = _with_callees(far, following)
        return {r: [*settling * bool(far[r]), *self.chosen(rest[r] & ~self.first)] for r in events}

    def _marking(self, seat: Term) -> Block:
        return [
            Assign(at(self._pending, seat), True),
            Assign(self._low, terms.minimum(self._low, seat)),
            Assign(self._stop, terms.maximum(self._stop, terms.add(seat, 1))),
        ]

    def _settling(self, bits: int, rest: Bits) -> list[Statement]:
        eager, seat, low = bits & self.first, Slot("seat"), Slot("low")
        last = _union([bits, *map(rest.get, self.routines(eager))]) & ~self.first
        one, everyone = Routine("the party", EACH), Routine("the party", WORLD)
        self.bodies[one] = [
            Assign(self._pending, False),
            If(self.program.ready, self.chosen(eager | last)),
        ]
        any_pending = terms.less(self._low, self._seats)
        once: Block = [
            Assign(low, self._low),
            Assign(self._low, self._seats),
            Each(seat, low, self._stop, [If(at(self._pending, seat), [Call(one, seat)])]),
            Assign(self.again, any_pending),
        ]
        passes = self.until_at_rest(once, eager) if eager else once
        self.bodies[everyone] = [*passes, Assign(self._stop, 0)]
        return [If(any_pending, [Call(everyone)])]


def _union(all_bits: Iterable[int | None]) -> int:
    return reduce(or_, filter(None, all_bits), 0)


def _with_callees(own: Bits, calls: Mapping[Routine, set[Routine]]) -> Bits:
    bits, before = dict(own), None
    while bits != before:
        before = dict(bits)
        for routine in reversed(bits):  # most callees were translated after their callers
            for callee in calls.get(routine, ()):
                bits[routine] |= bits[callee]
    return bits


def _places(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits).bit_length() - 1
        bits ^= lowest
