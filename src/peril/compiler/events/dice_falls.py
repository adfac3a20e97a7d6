"""Going through every way that some dice can fall, in place of rolling them."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from peril.compiler.core.scope import Scope
from peril.machine import ir, terms
from peril.machine.ir import CERTAIN, Assign, Block, Note, Repeat, Roll, Share, Statement
from peril.machine.terms import Slot, Term
from peril.syntax.dice import MOST_DICE, MOST_FACES

_MOST_FALLS = MOST_DICE * MOST_FACES
_COARSE = 1_000  # Two shares are each cut by so much before they are multiplied, or they overflow.
_Result = TypeVar("_Result")


class NoOdds(Exception):
    """The dice are of a kind whose chances are not worked out."""


def share_of(a: Term, b: Term) -> Term:
    if a == CERTAIN:
        return b
    both = terms.multiply(terms.divide(a, _COARSE), terms.divide(b, _COARSE))
    return terms.divide(both, CERTAIN // _COARSE**2)


def in_place_of_rolls(block: Block, instead: Callable[[Roll], Block]) -> Block:
    """The block with nothing thrown, and so with nobody asked to throw."""

    def change(statement: Statement) -> Block:
        if isinstance(statement, Roll):
            return instead(statement)
        return [] if isinstance(statement, Note) and statement.kind == "throw" else [statement]

    return ir.expanded(block, change)


def _ends(roll: Roll) -> tuple[Term, Term]:
    """No total of the roll is under the first of these, or over the second."""
    pool = roll.pool
    kept = terms.minimum(roll.count, abs(pool.keep)) if pool.keep else roll.count
    worths = (0, 1) if pool.counts else pool.scores or pool.die.faces
    best = roll.mark if pool.sized else max(worths)
    return terms.multiply(kept, min(worths)), terms.multiply(kept, best)


class _Fall:
    """One total of a roll, in a loop that goes through them all from the lowest."""

    def __init__(self, roll: Roll) -> None:
        if roll.pool.explodes:
            raise NoOdds
        self._roll, self._turn = roll, Slot("turn")
        self._goes_on, self.weight = Slot("goes on", initial=False), Slot("its weight")

    def unless_rolled(self) -> Iterator[Statement]:
        """A roll that is not reached has one way to fall."""
        yield from (Assign(self.weight, CERTAIN), Assign(self._goes_on, False))

    def instead(self) -> Iterator[Statement]:
        roll, up_to, below = self._roll, Slot("up to"), Slot("below")
        lowest, highest = _ends(roll)
        yield Assign(roll.slot, terms.add(lowest, self._turn))
        yield Share(up_to, roll, roll.slot)
        yield Share(below, roll, terms.subtract(roll.slot, 1))
        yield Assign(self.weight, terms.subtract(up_to, below))
        yield Assign(self._goes_on, terms.less(roll.slot, highest))

    def around(self, body: Block) -> Block:
        onward = Assign(self._turn, terms.add(self._turn, 1))
        loop = Repeat(_MOST_FALLS, self._goes_on, [*body, onward])
        return [Assign(self._turn, 0), Assign(self._goes_on, True), loop]


def for_each_fall(
    scope: Scope, lower: Callable[[Scope], _Result], visit: Callable[[Scope, _Result, Term], None]
) -> None:
    """Work something out for each way that its dice can fall, and visit it with that share."""
    block, result = scope.nested(lower)
    if any(ir.rolls_dice(s.body) for s in ir.walk(block) if isinstance(s, Repeat | ir.Each)):
        raise NoOdds
    falls = {s.slot: _Fall(s) for s in ir.walk(block) if isinstance(s, Roll)}

    def once(inner: Scope) -> None:
        inner.emit(*(statement for fall in falls.values() for statement in fall.unless_rolled()))
        inner.emit(*in_place_of_rolls(block, lambda roll: [*falls[roll.slot].instead()]))
        weight: Term = CERTAIN
        for fall in falls.values():
            weight = inner.kept_term(share_of(weight, fall.weight))
        visit(inner, result, weight)

    body: Block = scope.nested(once)[0]
    for fall in reversed(falls.values()):
        body = fall.around(body)
    scope.emit(*body)
