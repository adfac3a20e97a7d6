"""Follow each event with the watchers that it could disturb, and with no others."""

from collections import defaultdict
from dataclasses import replace

from peril.machine import code
from peril.machine.code import Assign, Block, Call, If, Program, Routine
from peril.machine.pruning import reachable
from peril.machine.terms import Slot, select, select_flag, slots_in


def link(program: Program, tidy: bool = False) -> Program:
    """With `tidy`, events also reset the slots that they put out of use, so more rows merge."""
    calls = {routine: code.callees(body) for routine, body in program.bodies.items()}
    writes = {
        routine: {slot for slot in map(code.written, code.walk(body)) if slot}
        for routine, body in program.bodies.items()
    }
    watching: dict[Slot, list[int]] = defaultdict(list)
    for position, watcher in enumerate(program.watchers):
        for slot in watcher.reads - watcher.own:
            watching[slot].append(position)

    def written_by(routine: Routine) -> set[Slot]:
        return set().union(*(writes[callee] for callee in reachable(calls, [routine])))

    def disturbed(slots: set[Slot], last: bool) -> list[Call]:
        positions = sorted({position for slot in slots for position in watching.get(slot, ())})
        watchers = (program.watchers[position] for position in positions)
        return [Call(watcher.routine) for watcher in watchers if watcher.last == last]

    events = {timer.routine for timer in program.timers}.union(*map(code.callees, program.steps))
    events = {routine for routine in events if not routine.quiet}
    eager = [watcher.routine for watcher in program.watchers if not watcher.last]
    after = {routine: disturbed(written_by(routine), False) for routine in (*events, *eager)}
    for routine, following in after.items():
        calls[routine] |= code.callees(following)

    bodies = dict(program.bodies)
    for routine in eager:
        *prelude, change = bodies[routine]
        if isinstance(change, If):
            change = If(change.test, [*change.then, *after[routine]])
        else:
            prelude, change = [*prelude, change], If(True, after[routine])
        bodies[routine] = [*prelude, change]
    in_use = {slot: None for body in bodies.values() for slot in _written_in_order(body)}
    for routine in events:
        touched = written_by(routine)
        resets = _resets(in_use, touched) if tidy else []
        bodies[routine] = [*bodies[routine], *after[routine], *disturbed(touched, True), *resets]
    return replace(program, bodies=bodies)


def _written_in_order(body: Block) -> list[Slot]:
    return [slot for slot in map(code.written, code.walk(body)) if slot and slot.guard is not True]


def _resets(guarded: dict[Slot, None], touched: set[Slot]) -> list[Assign]:
    resets = []
    for slot in guarded:
        if not touched.isdisjoint(slots_in(slot.guard)):
            choose = select_flag if isinstance(slot.initial, bool) else select
            resets.append(Assign(slot, choose(slot.guard, slot, slot.initial)))
    return resets
