"""Leave each character's watchers with nothing to watch but that character's own slots.

When the world or another character writes what such a watcher reads, everyone is stirred: a slot
of their own is written, which the watcher answers in the usual way. A number of the world's stirs
them only as it passes a mark that they look at, or each sip from a shared cask would stir them all.
"""

from collections import defaultdict

from msgspec.structs import replace

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, Call, Each, If, Program, Routine, Statement
from peril.machine.passes.glimpses import glimpses, has_changed
from peril.machine.terms import EACH, WORLD, Slot, Term


def stirred(program: Program) -> Program:
    audiences, seen = _audiences(program)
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
        stirring = Call(stir_for((*audiences[slot],)))
        if slot not in seen[slot]:
            is_news = has_changed((*seen[slot],), slot, before := Slot("before"))
            return [Assign(before, slot), statement, If(is_news, [stirring])]
        is_news = terms.is_flag(slot) or terms.differ(statement.slot, statement.value)
        return [If(is_news, [statement, stirring])]

    changed = ir.following_writes(program.bodies, audiences.keys(), followed)
    watchers = [
        replace(w, reads=frozenset({s for s in w.reads if s.seat == EACH} | heard[w.routine]))
        if w.routine.seat == EACH
        else w
        for w in program.watchers
    ]
    return replace(program, bodies=changed | bodies, watchers=watchers)


def _audiences(program: Program) -> tuple[dict[Slot, list[Routine]], dict[Slot, dict[Term, None]]]:
    """For each slot, the characters' watchers that read it from afar, and what they see of it."""
    audiences: dict[Slot, list[Routine]] = defaultdict(list)
    seen: dict[Slot, dict[Term, None]] = defaultdict(dict)
    for watcher in (each for each in program.watchers if each.routine.seat == EACH):
        far = [s for s in watcher.reads - watcher.own if s.seat != EACH or s in watcher.afar]
        numbers = {slot for slot in far if slot.seat != EACH and not terms.is_flag(slot)}
        found = glimpses(watcher, program.bodies[watcher.routine]) if numbers else {}
        for slot in far:
            audiences[slot].append(watcher.routine)
            seen[slot] |= dict.fromkeys(found[slot] if slot in numbers else [slot])
    return audiences, seen
