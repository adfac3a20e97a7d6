"""A program as routines alone: its waits become loops, and its cycles of calls get guards."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from peril.errors import PerilError
from peril.machine import ir, limits, terms
from peril.machine.backends.native.scheduling import RESTLESS, STANDS_STILL, UNTIL, Schedule
from peril.machine.backends.native.waking import woken_by_writes
from peril.machine.ir import (
    NOW,
    PAUSED,
    Advance,
    Assign,
    Block,
    Call,
    Fail,
    If,
    Program,
    Routine,
    Statement,
)
from peril.machine.terms import EACH, WORLD, Slot

# Nonzero once a trial has failed or been called off. Failing only leaves the routine in hand, so
# every loop and guard looks at this.
FAULT = Slot("fault", WORLD)
WORK_LEFT = Slot("work left", WORLD)
_STEP = Slot("step", WORLD)
_DEPTH = Slot("depth", WORLD)
_SOUND = terms.equal(FAULT, 0)
# These are worded from the state in which the trial stopped.
_REENTERED, OVERWORKED = PerilError(""), PerilError("")


class Lowered:
    def __init__(self, program: Program) -> None:
        self._schedule = schedule = Schedule(program)
        self.program = replace(program, start={**program.start, **schedule.start})
        self.main, self._wait = Routine("main", WORLD), Routine("wait", WORLD)
        cycles = ir.recursive(program.bodies)
        self._depths = {
            routine: Slot("depth", EACH if routine.seat == EACH else WORLD)
            for routine in program.bodies
            if routine in cycles
        }
        bodies = woken_by_writes(program).bodies.items()
        self.bodies = {r: self._guarded(r, self._lowered(body, r)) for r, body in bodies}
        self.bodies |= schedule.bodies | {self._wait: schedule.waiting(_SOUND)}
        self.bodies[self.main] = [
            If(_SOUND, [Assign(_STEP, number), *self._lowered(step, self.main)])
            for number, step in enumerate(program.steps)
        ]

    def explained(self, error: PerilError, cells: Callable[[Slot], Sequence[int]]) -> PerilError:
        """The error as the evaluator would have raised it."""
        fired = self._schedule.fired
        if error is _REENTERED:
            return limits.endless([r for r, depth in self._depths.items() if any(cells(depth))])
        if error is OVERWORKED:
            return limits.overworked(max(fired, key=lambda r: cells(fired[r])[0], default=None))
        if error is STANDS_STILL:
            return limits.endless([r for r, at in fired.items() if cells(at) == cells(NOW)])
        if error is RESTLESS:
            going = [t.routine for t in self.program.timers if min(cells(t.due)) < PAUSED]
            return limits.restless(going or [*fired])
        called = ir.callees(self.program.steps[cells(_STEP)[0]])
        return PerilError(error.cause, error.where or next((r.where for r in called), None))

    def _lowered(self, block: Block, routine: Routine) -> Block:
        def lowered(statement: Statement) -> Block:
            if isinstance(statement, Advance):  # as data, so that other lengths share the code
                return [
                    Assign(UNTIL, Slot("a wait's end", WORLD, statement.until)),
                    Call(self._wait),
                ]
            if isinstance(statement, Assign):
                return [statement, *self._schedule.noting(statement, routine)]
            return [statement]

        return ir.expanded(block, lowered)

    def _guarded(self, routine: Routine, body: Block) -> Block:
        if (depth := self._depths.get(routine)) is None:
            return body
        match body:
            case [*prelude, If(test, change, ())] if not ir.callees(prelude):
                return [*prelude, If(test, self._guarded(routine, change))]
        is_endless = terms.either(terms.less(limits.MOST_REENTRIES, depth), terms.negate(_SOUND))
        guards = [If(is_endless, [Fail(_REENTERED)])]
        depths = [depth]
        if routine.seat == EACH:  # it may go on from one character to the next
            is_deep = terms.less(limits.MOST_DEPTH, _DEPTH)
            guards.append(If(is_deep, [Fail(limits.too_deep(routine))]))
            depths.append(_DEPTH)
        return [
            *guards,
            *(Assign(slot, terms.add(slot, 1)) for slot in depths),
            *body,
            *(Assign(slot, terms.subtract(slot, terms.select(_SOUND, 1, 0))) for slot in depths),
        ]
