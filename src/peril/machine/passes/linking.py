"""Follow each event with the watchers that it could disturb, and with no others."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TypeAlias

from peril.machine import ir
from peril.machine.ir import Assign, Block, Call, If, Program, Routine, Statement
from peril.machine.terms import Slot, select, select_flag, slots_in

# For each routine, a bit for each follower that its writes call for.
Wakes: TypeAlias = dict[Routine, int]


def link(program: Program, tidy: bool = False) -> Program:
    """With `tidy`, events also reset the slots that they put out of use, so more rows merge."""
    walked = {routine: ir.walk(body) for routine, body in program.bodies.items()}
    writes = {r: [*filter(None, map(ir.written, body))] for r, body in walked.items()}
    calls = {r: {s.routine for s in body if type(s) is Call} for r, body in walked.items()}

    eager, last = ([w for w in program.watchers if w.last == side] for side in (False, True))
    followers: list[Statement] = [Call(watcher.routine) for watcher in (*eager, *last)]
    causes = [watcher.reads - watcher.own for watcher in (*eager, *last)]
    for slot in {slot: None for slots in writes.values() for slot in slots} if tidy else ():
        if slot.guard is not True:
            followers.append(_reset(slot))
            causes.append(frozenset(slots_in(slot.guard)))

    @cache
    def chosen(bits: int) -> Block:
        return [followers[place] for place in _places(bits)]

    events = {timer.routine for timer in program.timers}.union(*map(ir.callees, program.steps))
    events = {routine for routine in events if not routine.quiet}
    first = 2 ** len(eager) - 1
    wakes = _with_callees(_own_wakes(writes, causes), calls)
    after = {r: chosen(wakes[r] & first) for r in (*events, *(w.routine for w in eager))}

    bodies = dict(program.bodies)
    for routine in (watcher.routine for watcher in eager):
        *prelude, change = bodies[routine]
        if isinstance(change, If):
            change = If(change.test, [*change.then, *after[routine]])
        else:
            prelude, change = [*prelude, change], If(True, after[routine])
        bodies[routine] = [*prelude, change]
    if len(followers) > len(eager):  # the rest also answer what the eager watchers write
        wakes = _with_callees(wakes, {r: calls[r] | ir.callees(after.get(r, ())) for r in calls})
    for routine in events:
        bodies[routine] = [*bodies[routine], *after[routine], *chosen(wakes[routine] & ~first)]
    return replace(program, bodies=bodies)


def _own_wakes(writes: dict[Routine, list[Slot]], causes: list[frozenset[Slot]]) -> Wakes:
    woken: dict[Slot, int] = defaultdict(int)
    for place, slots in enumerate(causes):
        for slot in slots:
            woken[slot] |= 1 << place
    wakes = dict.fromkeys(writes, 0)
    for routine, written in writes.items():
        for slot in woken.keys() & written:
            wakes[routine] |= woken[slot]
    return wakes


def _with_callees(own: Wakes, calls: dict[Routine, set[Routine]]) -> Wakes:
    wakes, before = dict(own), None
    while wakes != before:
        before = dict(wakes)
        for routine in reversed(calls):  # most callees were translated after their callers
            for callee in calls[routine]:
                wakes[routine] |= wakes[callee]
    return wakes


def _places(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits).bit_length() - 1
        bits ^= lowest


def _reset(slot: Slot) -> Assign:
    choose = select_flag if isinstance(slot.initial, bool) else select
    return Assign(slot, choose(slot.guard, slot, slot.initial))
