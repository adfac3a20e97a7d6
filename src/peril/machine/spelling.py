"""A program as text that is the same whenever the program is, by which the cache knows it."""

from collections import defaultdict
from itertools import count

from peril.machine import ir, terms
from peril.machine.ir import Program
from peril.machine.terms import Op, Slot


def spelt_out(program: Program, with_data: bool = True) -> str:
    """Its data are its constants, the lengths of its waits and its first values."""
    numbers: dict[object, int] = defaultdict(count().__next__)
    words: list[object] = [program.names, [*program.outputs]]
    for owner, block in (*enumerate(program.steps), *program.bodies.items()):
        words.append(numbers[owner])
        for statement in ir.walk(block):
            words += type(statement).__name__, *map(len, ir.blocks_of(statement))
            words.append(numbers[getattr(statement, "routine", ir.written(statement))])
            words += getattr(statement, "pool", None), with_data * getattr(statement, "until", 0)
            for term in terms.parts_of(*ir.terms_of(statement)):
                words.append(
                    term.name
                    if type(term) is Op
                    else [numbers[term]]
                    if type(term) is Slot
                    else with_data and term
                )
    slots = (slot for slot in numbers if isinstance(slot, Slot))
    words += ((s.initial, s.column, with_data and program.start.get(s)) for s in slots)
    return repr(words)
