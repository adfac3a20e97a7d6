"""A trial stops its timers once nothing that is still to come can change the answer."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from peril.machine import terms
from peril.machine.ir import (
    IDLE,
    NOW,
    Advance,
    Assign,
    Block,
    Call,
    Each,
    If,
    Program,
    Routine,
    Timer,
)
from peril.machine.terms import ANYONE, WORLD, Slot, Term, at
from peril.odds.pooling import is_among
from peril.odds.tallies import Counting

_LOOKS = 32  # in the course of a plan, where each look takes in a whole crowd


def halting(program: Program, counting: Counting) -> Program:
    probes = [watcher.routine for watcher in program.watchers if watcher.last]
    if not (counting.verdict and probes):
        return program
    wanted, is_final = counting.verdict
    verdicts = [slot for key, slot in program.outputs.items() if key.kind == wanted]
    if program.is_generic:
        return _looking_at_times(program, verdicts, is_final, counting.seats)
    halt, decided = Routine("the halt", probes[0].seat), terms.all_of(map(is_final, verdicts))
    bodies: dict[Routine, Block] = {r: [*program.bodies[r], Call(halt)] for r in probes}
    bodies[halt] = [If(decided, [Assign(timer.due, IDLE) for timer in program.timers])]
    return replace(program, bodies=program.bodies | bodies)


def _looking_at_times(
    program: Program, verdicts: list[Slot], is_final: Callable[[Term], Term], seats: Sequence[int]
) -> Program:
    clocks = [s.until for step in program.steps for s in step if isinstance(s, Advance)]
    began, seat = min(clocks, default=0), Slot("seat")
    period = Slot("between looks", WORLD, max((max(clocks, default=0) - began) // _LOOKS, 1))
    due, halt = (
        Slot("next look", WORLD, began + period.initial),
        Routine("the halt", WORLD, quiet=True),
    )
    is_open = terms.negate(terms.all_of(is_final(at(slot, ANYONE)) for slot in verdicts))
    goes_on = terms.anyone(terms.both(is_among(program, {*seats}, ANYONE), is_open))
    stopping = [Assign(at(timer.due, seat), IDLE) for timer in program.timers]
    body: Block = [
        Assign(due, terms.add(NOW, period)),
        If(terms.negate(goes_on), [Each(seat, 0, len(program.names), stopping)]),
    ]
    last = Timer(due, halt, 1 + max((timer.phase for timer in program.timers), default=0))
    return replace(program, bodies={**program.bodies, halt: body}, timers=[*program.timers, last])
