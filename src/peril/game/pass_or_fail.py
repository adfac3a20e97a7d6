"""The rolls for which a player may answer just pass or fail."""

from msgspec.structs import replace

from peril.machine import ir
from peril.machine.ir import Assign, Program, Roll
from peril.machine.passes.pruning import without_story
from peril.machine.terms import Slot


def only_compared(program: Program) -> set[Slot]:
    """Those whose number reaches nothing but their own check's verdict."""
    statements = ir.statements_of(program)
    lasting = {slot for slot in map(ir.written, statements) if slot and slot.seat is not None}
    readers = ir.readers(ir.statements_of(without_story(replace(program, essential=lasting))))

    def is_spent(slot: Slot) -> bool:
        """On its way there it may be copied, as when it is one of two ways to roll."""
        match readers[slot]:
            case [Assign(slot=Slot() as to)] if to.seat is None and to is not slot:
                return to.name == "passed" or is_spent(to)
        return not readers[slot]

    return {s.slot for s in statements if isinstance(s, Roll) and is_spent(s.slot)}
