"""For sampling, a program that works out the party's results for itself before each count."""

from collections.abc import Hashable

from msgspec.structs import replace

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, Call, Each, If, Observe, Program, Routine, Statement
from peril.machine.terms import EACH, ME, WORLD, Place, Slot, Term, at
from peril.odds.tallies import Counting

_JOINS = {"max": terms.maximum, "min": terms.minimum, "sum": terms.add}
_FIRSTS = {"max": -ir.IDLE, "min": ir.IDLE, "sum": 0}


def is_among(program: Program, seats: set[int], seat: Term) -> Term:
    flags = [number in seats for number in range(len(program.names))]
    return all(flags) or at(Slot("chosen", EACH, False, column=flags), seat)


def pooled(program: Program, counting: Counting) -> tuple[Program, dict[Hashable, Place]]:
    """Also gives the places that are to be counted."""
    counted: dict[Hashable, Place] = {}
    for key, slot in program.outputs.items():
        if slot.seat == WORLD:
            counted[key] = slot
        else:
            counted |= {key._replace(who=program.names[s]): at(slot, s) for s in counting.alone}
    seat, item = Slot("seat"), Slot("item")
    clearing: list[Statement] = []
    adding: list[Statement] = []
    for name, (how, of, by, bins) in counting.pools.items():
        result = Slot("pooled", WORLD, width=bins)
        counted |= {(name, n): at(result, ME, n) for n in range(bins)} if by else {name: result}
        clearing.append(Each(item, 0, bins or 1, [Assign(at(result, ME, item), _FIRSTS[how])]))
        own = at(result, ME, at(program.outputs[by], seat) if by else 0)
        adding.append(Assign(own, _JOINS[how](own, at(program.outputs[of], seat) if of else 1)))
    if not adding:
        return program, counted
    chosen = If(is_among(program, {*counting.seats}, seat), adding)
    body = [*clearing, Each(seat, 0, len(program.names), [chosen])]
    routine = Routine("the count", WORLD, quiet=True)

    def before_counts(statement: Statement) -> Block:
        return [Call(routine), statement] if isinstance(statement, Observe) else [statement]

    steps = [ir.expanded(step, before_counts) for step in program.steps]
    return replace(program, steps=steps, bodies={**program.bodies, routine: body}), counted
