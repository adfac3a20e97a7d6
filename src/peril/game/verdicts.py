"""The rolls for which a player may answer just pass or fail."""

from collections import defaultdict
from dataclasses import replace

from peril.machine import code
from peril.machine.code import Assign, Program, Roll, Statement
from peril.machine.pruning import without_story
from peril.machine.terms import Slot


def only_compared(program: Program) -> set[Slot]:
    """Those whose number reaches nothing but their own check's verdict."""
    statements = [s for body in program.bodies.values() for s in code.walk(body)]
    lasting = {slot for slot in map(code.written, statements) if slot and slot.seat is not None}
    readers: dict[Slot, list[Statement]] = defaultdict(list)
    for body in without_story(replace(program, essential=lasting)).bodies.values():
        for statement in code.walk(body):
            for slot in code.read(statement):
                readers[slot].append(statement)

    def is_spent(slot: Slot) -> bool:
        """On its way there it may be copied, as when it is one of two ways to roll."""
        match readers[slot]:
            case [Assign(slot=to)] if to.seat is None and to is not slot:
                return to.name == "passed" or is_spent(to)
        return not readers[slot]

    return {s.slot for s in statements if isinstance(s, Roll) and is_spent(s.slot)}
