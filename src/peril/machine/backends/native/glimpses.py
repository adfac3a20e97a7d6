"""What a watcher sees of the numbers that it reads, which is often only one side of a mark."""

from collections import Counter, defaultdict
from typing import TypeAlias

from peril.machine import ir, terms
from peril.machine.ir import Block, Watcher
from peril.machine.terms import COMPARISONS, Op, Slot, Term

# Terms of one slot. While none of them changes, a write to that slot is no news to the watcher.
Glimpse: TypeAlias = tuple[Term, ...]


def glimpses(watcher: Watcher, body: Block) -> dict[Slot, Glimpse]:
    """For each slot that it reads, its comparisons with fixed numbers, or else the slot itself."""
    looks = ir.looked_at(body, watcher.also, watcher.last)
    tests: dict[Slot, list[Term]] = defaultdict(list)
    for term in looks:
        match term:
            case Op(name, (Slot() as slot, int()) | (int(), Slot() as slot)) if name in COMPARISONS:
                tests[slot].append(term)
    mentions = Counter(term for term in looks if type(term) is Slot)
    return {
        slot: (*dict.fromkeys(tests[slot]),) if 0 < len(tests[slot]) == mentions[slot] else (slot,)
        for slot in watcher.reads
    }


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
