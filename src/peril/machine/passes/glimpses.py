"""What a watcher sees of the numbers that it reads, which is often only one side of a mark."""

from collections import defaultdict
from typing import TypeAlias

from peril.machine import ir, terms
from peril.machine.ir import NOW, Block, Watcher
from peril.machine.terms import COMPARISONS, WORLD, Op, Slot, Term

# Terms that read a slot. While none of them changes, a write to it is no news to the watcher.
Glimpse: TypeAlias = tuple[Term, ...]

_LONGEST = 12  # parts. A longer comparison costs the writer more than it spares the watcher.


def glimpses(watcher: Watcher, body: Block) -> dict[Slot, Glimpse]:
    """For each slot that it reads, the comparisons that it reads it in, or else the slot itself."""
    seen: dict[Slot, dict[Term, None]] = defaultdict(dict)

    def look(term: Term, test: Op | None) -> None:
        if type(term) is Op:
            for operand in term.operands:
                look(operand, term if term.name in COMPARISONS else test)
        elif type(term) is Slot and term in watcher.reads:
            seen[term][test if test and _writer_can_tell(test, term, watcher) else term] = None

    for term in ir.looked_at(body, watcher.also, watcher.last):
        look(term, None)
    return {
        slot: (slot,) if slot in seen[slot] or not seen[slot] else (*seen[slot],)
        for slot in watcher.reads
    }


def _writer_can_tell(test: Op, slot: Slot, watcher: Watcher) -> bool:
    """Whether whoever writes the slot sees the same as the watcher in all else that it reads."""

    def is_plain(part: Term) -> bool:
        if type(part) is Op:
            return part.name not in ("at", *terms.SURVEYS)
        if type(part) is not Slot or part is slot:
            return True
        return part.seat in (WORLD, slot.seat) and part is not NOW and part not in watcher.own

    if terms.is_flag(slot) or len(parts := terms.parts_of(test)) > _LONGEST:
        return False
    return all(map(is_plain, parts))


def values_sought(glimpse: Glimpse) -> list[int] | None:
    """If it only asks whether the slot has certain values, as a hazard does of someone's place."""
    values = []
    for term in glimpse:
        match term:
            case Op("equal", (Slot(), int() as value)):
                values.append(value)
            case _:
                return None
    return values


def has_changed(glimpse: Glimpse, slot: Slot, before: Slot) -> Term:
    """`before` holds the value that the slot had."""
    earlier = dict[Term, Term]({slot: before}).get
    return terms.any_of(terms.differ(term, terms.rewritten(term, earlier)) for term in glimpse)
