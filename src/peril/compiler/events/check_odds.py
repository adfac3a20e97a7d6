"""What a check would need, and how likely it is to pass, without rolling it."""

from functools import partial
from itertools import product

from peril.compiler.character import effects
from peril.compiler.core import reading
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Amount, Value
from peril.compiler.events import checks, degrees, notes
from peril.compiler.events.dice_falls import NoOdds, for_each_fall, in_place_of_rolls, share_of
from peril.language.procedures import Check
from peril.machine import ir, terms
from peril.machine.ir import CERTAIN, Assign, Block, Roll, Share
from peril.machine.terms import Op, Slot, Term

_MOST_TOTALS = 200


def explain(scope: Scope, check: Check, question: str) -> None:
    block, (target, plus, _) = scope.nested(partial(checks.aim, check=check))
    in_target, _ = scope.nested(lambda inner: reading.number_of(inner, check.target))
    of_dice: dict[str, Value] = {}
    if ir.rolls_dice(block) and not ir.rolls_dice(in_target):
        scope.emit(*in_place_of_rolls(block, lambda roll: [Assign(roll.slot, 0)]))
        of_dice = _added_by_dice(scope, check, plus)
    else:
        scope.emit(*block)
    notes.tell(
        scope,
        "aim",
        question=question,
        direction=check.direction,
        target=target,
        plus=plus,
        **of_dice,
        influences=checks.influences(scope, check),
        chance=chance(scope, check) or NONE,
        banned_by=effects.holders(scope, "bans", scope.occasion.tags),
    )


def _added_by_dice(scope: Scope, check: Check, without: Amount) -> dict[str, Value]:
    """The least and the most that the dice in a check's bonus can add to the rest of it."""
    least, most = Slot("least"), Slot("most")

    def widen(inner: Scope, aim: checks.Aim, _: Term) -> None:
        added = terms.subtract(aim.plus.top, without.top)
        inner.emit(Assign(least, terms.minimum(least, added)))
        inner.emit(Assign(most, terms.maximum(most, added)))

    scope.emit(Assign(least, CERTAIN), Assign(most, -CERTAIN))
    try:
        for_each_fall(scope, partial(checks.aim, check=check), widen)
    except NoOdds:
        return {"dice_least": NONE, "dice_most": NONE}
    return {"dice_least": Amount(least), "dice_most": Amount(most)}


def chance(scope: Scope, check: Check) -> Amount | None:
    """The chance of passing, in percent to two places. None if the roll is not one pool."""
    passing = Slot("passing")

    def add(inner: Scope, aim: checks.Aim, weight: Term) -> None:
        share = share_of(weight, _passing(inner, check, aim))
        inner.emit(Assign(passing, terms.add(passing, share)))

    scope.emit(Assign(passing, 0))
    try:
        for_each_fall(scope.steadied(""), partial(checks.aim, check=check), add)
    except NoOdds:
        return None
    step = CERTAIN // 10_000
    rounded = terms.divide(terms.add(passing, step // 2), step)
    return Amount(
        terms.select(effects.any_held(scope, "bans", scope.occasion.tags), 0, rounded), 100
    )


def _passing(scope: Scope, check: Check, aim: checks.Aim) -> Term:
    scope = scope.inside(check.roll).let({"target": aim.target})
    if check.shift or checks.overrides(scope, check, by_roll=True):
        return _total_by_total(scope, check, aim.mark)
    if check.under:
        return _at_most(scope, check, aim.mark)
    return terms.subtract(CERTAIN, _at_most(scope, check, terms.subtract(aim.mark, 1)))


def _total_by_total(scope: Scope, check: Check, mark: Term) -> Term:
    block, _ = scope.nested(lambda inner: reading.number_of(inner, check.roll))
    ends = []
    for roll in (statement for statement in ir.walk(block) if isinstance(statement, Roll)):
        counts, marks = terms.outcomes(roll.count), terms.outcomes(roll.mark)
        if not (counts and marks) or roll.pool.explodes:
            raise NoOdds
        for count, sides in product((min(counts), max(counts)), marks):
            ends += [roll.pool.total([face] * count, sides) for face in roll.pool.faces(sides)]
    totals = range(min(ends, default=0), max(ends, default=0) + 1)
    if len(totals) > _MOST_TOTALS:
        raise NoOdds
    passing: Term = 0
    below: Term = 0
    for total in totals:
        up_to = scope.kept_term(_at_most(scope, check, total))
        passes = _passes(scope, check, total, mark)
        share = terms.select(passes, terms.subtract(up_to, below), 0)
        passing, below = scope.kept_term(terms.add(passing, share)), up_to
    return passing


def _passes(scope: Scope, check: Check, total: int, mark: Term) -> Term:
    scope = scope.let({"roll": Amount(total)})
    if not check.degrees:
        return checks.verdict(scope, check, checks.reaches(check, total, mark))
    margin = checks.margin_over(check, total, mark)
    rank = degrees.rank_of(scope.let({"margin": Amount(margin)}), check, margin)
    return degrees.passes(check.degrees, rank)


def _at_most(scope: Scope, check: Check, limit: Term) -> Term:
    """Translate the roll as usual, then have each pool give its chance in place of its total."""
    block, roll = scope.nested(lambda inner: reading.number_of(inner, check.roll).whole)
    pools = {statement.slot for statement in ir.walk(block) if isinstance(statement, Roll)}

    def share(term: Term) -> Term:
        if isinstance(term, Op) and term.name == "select":
            test, then, otherwise = term.operands
            return terms.select(test, share(then), share(otherwise))
        if isinstance(term, int):
            return terms.select(terms.at_most(term, limit), CERTAIN, 0)
        if term not in pools:
            raise NoOdds
        return term

    def unrolled(statements: Block) -> Block:
        return [
            Share(s.slot, s, limit) if isinstance(s, Roll) else ir.with_blocks(s, unrolled)
            for s in statements
        ]

    result = share(roll)
    scope.emit(*unrolled(block))
    return result
