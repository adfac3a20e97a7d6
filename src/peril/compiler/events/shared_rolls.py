"""Dice that are rolled, or a question that is asked, once for all who meet it together.

Together is in one instant of one step of the plan. The first character to get there rolls, and the
others take that result, each at most once.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import count

from msgspec import Struct, field
from msgspec.structs import replace

from peril.compiler.core import people
from peril.compiler.core.instances import Role
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Value
from peril.machine import ir, terms
from peril.machine.ir import NOW, Assign, Block, If, Roll, Statement
from peril.machine.terms import WORLD, Slot, Term

_SHARED_ROLLS = "shared rolls"


def _slot(initial: int = 0) -> Slot:
    return Slot("shared roll", WORLD, initial)


class _Shared(Struct, eq=False):
    total: Slot = field(default_factory=_slot)
    count: Slot = field(default_factory=_slot)
    mark: Slot = field(default_factory=_slot)
    moment: Slot = field(default_factory=lambda: _slot(-1))
    number: Slot = field(default_factory=_slot)  # of the rolls so far
    taken: dict[Role, Slot] = field(default_factory=dict)  # the number of each one's last


def once_for_all(scope: Scope, what: Hashable, lower: Callable[[Scope], Value]) -> Value:
    if len(scope.build.party) < 2:
        return lower(scope)
    seen: Counter[Hashable] = Counter()

    def shared(block: Block) -> Block:
        rewritten: list[Statement] = []
        for statement in block:
            if isinstance(statement, Roll):
                seen[statement.pool] += 1
                topic = (_SHARED_ROLLS, scope.source.id, what, statement.pool, seen[statement.pool])
                rewritten += _rolled_or_taken(scope, scope.facts.once(topic, _Shared), statement)
            else:
                rewritten.append(ir.with_blocks(statement, shared))
        return rewritten

    block, value = scope.nested(lower)
    scope.emit(*shared(block))
    return value


def _rolled_or_taken(scope: Scope, shared: _Shared, roll: Roll) -> Block:
    role = scope.character.generic
    own = shared.taken.setdefault(role, Slot("shared roll", role.seat))
    for slot in (shared.total, shared.count, shared.mark, shared.moment, shared.number, own):
        scope.facts.add(_SHARED_ROLLS, slot)
    taken = terms.at(own, scope.character.seat)
    occasion = {shared.moment: NOW, shared.count: roll.count, shared.mark: roll.mark}
    is_another = terms.any_of(terms.differ(slot, now) for slot, now in occasion.items())
    anew = {**occasion, shared.total: roll.slot, shared.number: terms.add(shared.number, 1)}
    return [
        If(
            terms.either(is_another, terms.equal(taken, shared.number)),
            [roll, *(Assign(slot, value) for slot, value in anew.items())],
            [Assign(roll.slot, shared.total)],
        ),
        Assign(taken, shared.number),
    ]


def of_the_day(scope: Scope, topic: str, day: Term, lower: Callable[[Scope], Value]) -> Value:
    """The world's dice for one day. In play they fall alike, whenever they are rolled."""
    places = count()

    def dated(statement: Statement) -> Block:
        if not isinstance(statement, Roll):
            return [statement]
        return [replace(statement, topic=f"{topic} {next(places)}", day=day, seat=WORLD)]

    block, value = scope.nested(lower)
    scope.emit(*ir.expanded(block, dated))
    return value


def forget(scope: Scope) -> None:
    """Clears the shared rolls, as is done after each step of a plan."""
    slots: list[Slot] = scope.facts.read(_SHARED_ROLLS)
    scope.emit(*(Assign(slot, slot.initial) for slot in slots if slot.seat == WORLD))
    own = [slot for slot in slots if slot.seat != WORLD]
    people.as_everyone(
        scope, lambda s: s.emit(*(Assign(terms.at(o, s.character.seat), 0) for o in own))
    )
