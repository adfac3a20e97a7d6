"""A program as routines alone: its waits become loops, and its cycles of calls get guards."""

from collections.abc import Mapping
from functools import reduce
from math import isqrt

from peril.errors import PerilError
from peril.machine import ir, limits, terms
from peril.machine.backends.native.waking import woken_by_writes
from peril.machine.ir import (
    IDLE,
    NOW,
    PAUSED,
    Advance,
    Assign,
    Block,
    Call,
    Fail,
    If,
    Program,
    Repeat,
    Routine,
    Statement,
    Timer,
)
from peril.machine.terms import Slot, Term

# Nonzero once a trial has failed or been called off. Failing only leaves the routine in hand, so
# every loop and guard looks at this.
FAULT = Slot("fault", seat=-1)
WORK_LEFT = Slot("work left", seat=-1)
_STEP = Slot("step", seat=-1)
_UNTIL = Slot("until", seat=-1)
# These stand for errors that can be worded only from the state in which the trial stopped.
_REENTERED, _STANDS_STILL, _RESTLESS = (PerilError("") for _ in range(3))


class Lowered:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.main, self._wait = Routine("main", -1), Routine("wait", -1)
        self._fired = {timer.routine: Slot("fired", -1, -1) for timer in program.timers}
        cycles = ir.recursive(program.bodies)
        self._depths = {r: Slot("depth", -1) for r in program.bodies if r in cycles}
        # A sweep passes over a whole block of timers by one number, which is never later than the
        # first of them is due. So n timers cost about the root of n.
        size = isqrt(len(program.timers)) + 2
        blocks = (program.timers[n : n + size] for n in range(0, len(program.timers), size))
        self._blocks = {Slot("soonest", -1, IDLE): block for block in blocks}
        self._soonest = {t.due: slot for slot, block in self._blocks.items() for t in block}

        bodies = woken_by_writes(program)
        self.bodies = {r: self._guarded(r, self._lowered(b)) for r, b in bodies.items()}
        self.bodies[self._wait] = self._sweeps()
        self.bodies[self.main] = [
            If(terms.equal(FAULT, 0), [Assign(_STEP, number), *self._lowered(step)])
            for number, step in enumerate(program.steps)
        ]

    def explained(self, error: PerilError, state: Mapping[Slot, int]) -> PerilError:
        """The error as the evaluator would have raised it."""
        if error is _REENTERED:
            return limits.endless([r for r, depth in self._depths.items() if state[depth]])
        if error is _STANDS_STILL:
            return limits.endless([r for r, at in self._fired.items() if state[at] == state[NOW]])
        if error is _RESTLESS:
            going = [t.routine for t in self.program.timers if state[t.due] < PAUSED]
            return limits.restless(going or [*self._fired])
        called = ir.callees(self.program.steps[state[_STEP]])
        return PerilError(error.cause, error.where or next((r.where for r in called), None))

    def _lowered(self, block: Block) -> Block:
        lowered: list[Statement] = []
        for statement in block:
            if isinstance(statement, Advance):
                lowered += [Assign(_UNTIL, statement.until), Call(self._wait)]
                continue
            lowered.append(ir.with_blocks(statement, self._lowered))
            if isinstance(statement, Assign) and statement.value != IDLE:
                lowered += self._noting(statement.slot)
        return lowered

    def _noting(self, due: Slot) -> Block:
        soonest = self._soonest.get(due)
        return [Assign(soonest, terms.minimum(soonest, due))] if soonest else []

    def _guarded(self, routine: Routine, body: Block) -> Block:
        if (depth := self._depths.get(routine)) is None:
            return body
        sound = terms.equal(FAULT, 0)
        too_deep = terms.either(terms.less(limits.MOST_REENTRIES, depth), terms.negate(sound))
        return [
            If(too_deep, [Fail(_REENTERED)]),
            Assign(depth, terms.add(depth, 1)),
            *body,
            Assign(depth, terms.subtract(depth, terms.select(sound, 1, 0))),
        ]

    def _sweeps(self) -> Block:
        going, moment, repeats = Slot("going", initial=True), Slot("moment"), Slot("repeats")
        never: Term = IDLE
        sweep: Block = [
            Assign(repeats, terms.select(terms.equal(moment, NOW), terms.add(repeats, 1), 0)),
            If(terms.less(limits.MOST_SWEEPS_AT_ONCE, repeats), [Fail(_STANDS_STILL)]),
            Assign(NOW, moment),
            *(self._sweep(soonest, block) for soonest, block in self._blocks.items()),
        ]
        once: Block = [
            Assign(moment, reduce(terms.minimum, self._blocks, never)),
            Assign(going, terms.at_most(moment, _UNTIL)),
            If(going, sweep),
        ]
        return [
            Repeat(limits.MOST_SWEEPS, going, once),
            If(terms.either(going, terms.differ(FAULT, 0)), [Fail(_RESTLESS)]),
            Assign(NOW, _UNTIL),
        ]

    def _sweep(self, soonest: Slot, timers: list[Timer]) -> Statement:
        fire = (
            If(terms.equal(t.due, NOW), [Assign(self._fired[t.routine], NOW), Call(t.routine)])
            for t in timers
        )
        dues: list[Term] = [timer.due for timer in timers]
        return If(terms.equal(soonest, NOW), [*fire, Assign(soonest, reduce(terms.minimum, dues))])
