"""Drop every roll, value and timer that no output depends on, and split what is left."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar, cast

from msgspec.structs import replace

from peril.machine import ir
from peril.machine.ir import Block, Call, Fail, Note, Program, Roll, Statement
from peril.machine.terms import Slot, slots_in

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


class _Needs:
    """What each statement, slot and routine of a program depends on, notes aside."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.edges: dict[Hashable, list[Hashable]] = defaultdict(list)
        self.seats: dict[Hashable, int] = {}  # of each statement and routine
        self.rolls: list[Statement] = []
        self.meddling: set[tuple[int, Slot]] = set()  # where a character writes another's slot
        # Failures and possible loops stay, so that a faulty rule is as loud in odds as in play.
        self.roots: list[Hashable] = [*program.outputs.values(), *program.essential]
        self.roots += ir.recursive(program.bodies)
        for routine, body in program.bodies.items():
            self.seats[routine] = routine.seat
            self._scan(body, routine, routine.seat)
        for timer in program.timers:
            self.edges[timer.routine].append(timer.due)
        for watcher in program.watchers:
            self.edges[watcher.routine] += [*watcher.reads, *slots_in(program.ready)]

    def _scan(self, block: Block, context: Hashable, seat: int) -> None:
        for statement in block:
            if isinstance(statement, Note):
                continue
            self.seats[statement] = seat
            self.edges[statement] += [context, *ir.read(statement)]
            if slot := ir.written(statement):
                self.edges[slot].append(statement)
                self.seats[slot] = seat if slot.seat is None else slot.seat
                if 0 <= seat != self.seats[slot]:
                    self.meddling.add((seat, slot))
                if isinstance(statement, Roll):
                    self.rolls.append(statement)
            elif isinstance(statement, Call):
                self.edges[statement.routine].append(statement)
            elif isinstance(statement, Fail):
                self.roots.append(statement)
            for inner in ir.blocks_of(statement):
                self._scan(inner, statement, seat)

    def seat_of(self, vertex: Hashable) -> int:
        return self.seats[vertex] if vertex in self.seats else cast(int, cast(Slot, vertex).seat)

    def needed_by(self, roots: Iterable[Hashable]) -> Program:
        """The program without all that none of these depends on."""
        program, wanted = self.program, {*roots}
        live = reachable(self.edges, wanted)

        def sift(block: Block) -> Block:
            return [ir.with_blocks(statement, sift) for statement in block if statement in live]

        bodies = {
            routine: sift(body) for routine, body in program.bodies.items() if routine in live
        }

        def if_live(statement: Statement) -> Block:
            is_dead = isinstance(statement, Call) and statement.routine not in bodies
            return [] if is_dead or ir.blocks_of(statement) == ([],) else [statement]

        steps = (ir.expanded(step, if_live) for step in program.steps)
        return replace(
            program,
            steps=[*filter(None, steps)],
            bodies=bodies,
            timers=[timer for timer in program.timers if timer.routine in bodies],
            watchers=[watcher for watcher in program.watchers if watcher.routine in bodies],
            outputs={key: slot for key, slot in program.outputs.items() if slot in wanted},
        )

    def ties(self) -> dict[int, set[int]]:
        """For each seat, the others that it acts on or shares some luck with."""
        live = reachable(self.edges, self.roots)
        dependants: dict[Hashable, list[Hashable]] = defaultdict(list)
        for vertex in live:
            for needed in self.edges.get(vertex, ()):
                dependants[needed].append(vertex)
        pairs = {(seat, self.seats[slot]) for seat, slot in self.meddling if slot in live}
        for vertex in reachable(dependants, filter(live.__contains__, self.rolls)):
            seat = self.seats[vertex]
            pairs.update((seat, self.seats[dependant]) for dependant in dependants.get(vertex, ()))
        ties: dict[int, set[int]] = defaultdict(set)
        for seat, other in pairs:
            ties[seat].add(other)
            ties[other].add(seat)
        return ties


def without_story(program: Program) -> Program:
    """The program with its notes gone, and with them all that only they read."""
    needs = _Needs(program)
    return needs.needed_by(needs.roots)


def independent_parts(program: Program) -> list[Program]:
    """One program without its story for each set of seats whose fates touch, if it has outputs.

    What is certain, such as the world's timetable, is in each part that needs it.
    """
    needs = _Needs(program)
    seats = sorted({cast(int, slot.seat) for slot in program.outputs.values()})
    if program.has_open_waits or all(routine.seat <= 0 for routine in program.bodies):
        return [needs.needed_by(needs.roots)]
    ties = needs.ties()
    firsts: dict[int, int] = {}
    for seat in seats:
        if seat not in firsts:
            firsts |= dict.fromkeys(reachable(ties, [seat]), seat)
    roots: dict[int, list[Hashable]] = {first: [] for first in firsts.values()}
    for root in needs.roots:
        if (seat := needs.seat_of(root)) in firsts or (seat < 0 and seats):
            roots[firsts.get(seat, seats[0])].append(root)
    return [*map(needs.needed_by, roots.values())]
