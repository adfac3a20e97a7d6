"""Drop every roll, value and timer that no output depends on, and split what is left."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar, cast

from peril.machine import code
from peril.machine.code import Block, Call, Fail, Note, Program, Statement

_Vertex = TypeVar("_Vertex", bound=Hashable)


def reachable(edges: Mapping[_Vertex, Iterable[_Vertex]], roots: Iterable[_Vertex]) -> set[_Vertex]:
    seen = set(roots)
    pending = list(seen)
    while pending:
        for vertex in edges.get(pending.pop(), ()):
            if vertex not in seen:
                seen.add(vertex)
                pending.append(vertex)
    return seen


def without_story(program: Program) -> Program:
    """The program with its notes gone, and with them all that only they read."""
    needs: dict[Hashable, list[Hashable]] = defaultdict(list)
    # Failures and possible loops stay, so that a faulty rule is as loud in odds as in play.
    roots: list[Hashable] = [*program.outputs.values(), *program.essential]
    roots += code.recursive(program.bodies)

    def scan(block: Block, context: Hashable) -> None:
        for statement in block:
            if isinstance(statement, Note):
                continue
            needs[statement] += [context, *code.read(statement)]
            if slot := code.written(statement):
                needs[slot].append(statement)
            elif isinstance(statement, Call):
                needs[statement.routine].append(statement)
            elif isinstance(statement, Fail):
                roots.append(statement)
            for inner in code.blocks_of(statement):
                scan(inner, statement)

    for routine, body in program.bodies.items():
        scan(body, routine)
    for timer in program.timers:
        needs[timer.routine].append(timer.due)
    for watcher in program.watchers:
        needs[watcher.routine] += watcher.reads
    live = reachable(needs, roots)

    def sift(block: Block) -> Block:
        return [code.with_blocks(statement, sift) for statement in block if statement in live]

    bodies = {routine: sift(body) for routine, body in program.bodies.items() if routine in live}
    steps = (
        [s for s in step if not isinstance(s, Call) or s.routine in bodies]
        for step in program.steps
    )
    return Program(
        steps=[*filter(None, steps)],
        bodies=bodies,
        timers=[timer for timer in program.timers if timer.routine in bodies],
        watchers=[watcher for watcher in program.watchers if watcher.routine in bodies],
        outputs=program.outputs,
    )


def independent_parts(program: Program) -> list[Program]:
    """One program for each set of seats whose fates touch."""
    if len({routine.seat for routine in program.bodies}) == 1:
        return [program]
    ties: dict[int, set[int]] = defaultdict(set)
    for routine, body in program.bodies.items():
        seats = {routine.seat} | {callee.seat for callee in code.callees(body)}
        for statement in code.walk(body):
            slots = (slot for slot in code.mentioned(statement) if slot is not code.NOW)
            seats.update(slot.seat for slot in slots if slot.seat is not None)
        for seat in seats:
            ties[seat].add(routine.seat)
            ties[routine.seat].add(seat)
    firsts: dict[int, int] = {}
    for seat in sorted(ties):
        if seat not in firsts:
            firsts |= dict.fromkeys(reachable(ties, [seat]), seat)
    parts = {seat: Program([], {}, [], [], {}) for seat in firsts.values()}
    part_of = {seat: parts[first] for seat, first in firsts.items()}
    for routine, body in program.bodies.items():
        part_of[routine.seat].bodies[routine] = body
    for timer in program.timers:
        part_of[timer.routine.seat].timers.append(timer)
    for watcher in program.watchers:
        part_of[watcher.routine.seat].watchers.append(watcher)
    for key, slot in program.outputs.items():
        part_of[cast(int, slot.seat)].outputs[key] = slot
    for step in program.steps:
        shares: dict[int, list[Statement]] = defaultdict(list)
        for statement in step:
            for seat in [firsts[statement.routine.seat]] if isinstance(statement, Call) else parts:
                shares[seat].append(statement)
        for seat, share in shares.items():
            parts[seat].steps.append(share)
    return [*parts.values()]
