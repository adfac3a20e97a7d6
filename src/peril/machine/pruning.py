"""Drop every roll, value and timer that no output depends on, and split what is left."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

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
    live = reachable(needs, roots)

    def sift(block: Block) -> Block:
        return [code.with_blocks(statement, sift) for statement in block if statement in live]

    bodies = {routine: sift(body) for routine, body in program.bodies.items() if routine in live}
    return _restricted(program, bodies)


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
    parts = []
    placed: set[int] = set()
    for seat in sorted(ties):
        if seat not in placed:
            group = reachable(ties, [seat])
            placed |= group
            part = _restricted(
                program, {r: b for r, b in program.bodies.items() if r.seat in group}
            )
            part.outputs = {key: s for key, s in program.outputs.items() if s.seat in group}
            parts.append(part)
    return parts


def _restricted(program: Program, bodies: dict[code.Routine, Block]) -> Program:
    def kept(statement: Statement) -> bool:
        return not isinstance(statement, Call) or statement.routine in bodies

    return Program(
        steps=[[*filter(kept, step)] for step in program.steps],
        bodies=bodies,
        timers=[timer for timer in program.timers if timer.routine in bodies],
        watchers=[watcher for watcher in program.watchers if watcher.routine in bodies],
        outputs=program.outputs,
    )
