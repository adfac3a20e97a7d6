"""Leave each character's watchers with nothing to watch but that character's own slots.

When the world or another character writes what such a watcher reads, everyone is stirred: a slot
of their own is written, which the watcher answers in the usual way.
"""

from collections import defaultdict

from msgspec.structs import replace

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, Call, Each, If, Program, Routine, Statement
from peril.machine.terms import EACH, WORLD, Slot


def stirred(program: Program) -> Program:
    audiences: dict[Slot, list[Routine]] = defaultdict(list)
    for watcher in program.watchers:
        for slot in watcher.reads - watcher.own if watcher.routine.seat == EACH else ():
            if slot.seat != EACH or slot in watcher.afar:
                audiences[slot].append(watcher.routine)
    stirs: dict[tuple[Routine, ...], Routine] = {}
    bodies: dict[Routine, Block] = {}
    heard: dict[Routine, set[Slot]] = defaultdict(set)

    def stir_for(audience: tuple[Routine, ...]) -> Routine:
        if audience not in stirs:
            slot, seat = Slot("stirred", EACH, False), Slot("seat")
            stirs[audience] = routine = Routine("the world", WORLD, quiet=True)
            bodies[routine] = [
                Each(seat, 0, len(program.names), [Assign(terms.at(slot, seat), True)])
            ]
            for watcher in audience:
                heard[watcher].add(slot)
        return stirs[audience]

    def followed(statement: Statement) -> Block:
        """A flag may be given the value that it has for the very purpose of stirring."""
        if not isinstance(statement, Assign) or (slot := ir.written(statement)) not in audiences:
            return [statement]
        stirring: Block = [statement, Call(stir_for((*audiences[slot],)))]
        is_news = terms.is_flag(slot) or terms.differ(statement.slot, statement.value)
        return [If(is_news, stirring)]

    changed = ir.following_writes(program.bodies, audiences.keys(), followed)
    watchers = [
        replace(w, reads=frozenset({s for s in w.reads if s.seat == EACH} | heard[w.routine]))
        if w.routine.seat == EACH
        else w
        for w in program.watchers
    ]
    return replace(program, bodies=changed | bodies, watchers=watchers)
