"""Dice in expressions, by the pack's own reading of each die."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from peril.compiler.character import known_as
from peril.compiler.core import people, values
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Amount, Value, Words, as_flag, as_number
from peril.errors import PerilError, located
from peril.machine import terms
from peril.machine.ir import Note, Roll
from peril.machine.terms import Slot, Term
from peril.syntax.dice import MOST_DICE, MOST_FACES, Die, Pool, standard_die
from peril.syntax.expressions import syntax

SIZED = Pool(Die("d", (1,)), sized=True)


def total(scope: Scope, dice: syntax.Dice, scores: Sequence[Term] = ()) -> Amount:
    """The total of some dice. `scores` may come from the sheets, and then each has its own pool."""
    if varying := next((score for score in scores if not isinstance(score, int)), None):
        known = terms.outcomes(varying) if values.is_from_sheets(varying) else None
        if not known:
            raise PerilError("what a face is worth must be fixed, without dice or variables")
        result: Value = NONE
        for number in sorted(known):
            settled = [number if score == varying else score for score in scores]
            is_it = terms.equal(varying, number)
            found = scope.only_if(is_it, partial(total, dice=dice, scores=settled))
            result = values.choose(is_it, found, result)
        return Amount(as_number(result).top)

    def roll(inner: Scope, pool: Pool) -> Amount:
        if scores and (len(scores) != len(pool.die.faces) or dice.explodes):
            raise PerilError(f"give one score for each face of a plain {pool.die.name}")
        fixed = tuple(score for score in scores if isinstance(score, int))
        return _roll(inner, replace(pool, scores=fixed), _count(inner, dice), 0)

    return _with_pool(scope, dice, roll)


def successes(scope: Scope, dice: syntax.Dice, mark: Term) -> Amount:
    return _with_pool(
        scope, dice, lambda s, pool: _roll(s, replace(pool, counts=True), _count(s, dice), mark)
    )


def sized(scope: Scope, sides: Term) -> Amount:
    """One die whose number of sides is worked out."""
    fits = terms.both(terms.less(0, sides), terms.at_most(sides, MOST_FACES))
    scope.require(fits, f"a die has from 1 to {MOST_FACES:,} faces")
    return _roll(scope, SIZED, 1, sides)


def pick(scope: Scope, among: Words) -> Words:
    """One of the words at random, or none if there are none."""
    among = values.as_words(scope.kept(among)) if among.people else among
    count = scope.kept_term(values.count(among))
    several = terms.select(terms.less(1, count), 1, 0)
    place = terms.maximum(_roll(scope, SIZED, several, terms.maximum(count, 1)).top, 1)
    flags = []
    passed: Term = 0
    for word, flag in among.flags.items():
        passed = scope.kept_term(terms.add(passed, terms.select(flag, 1, 0)))
        flags.append((word, terms.both(flag, terms.equal(place, passed))))
    person = among.people and people.nth(scope, among.people, terms.subtract(place, passed))
    return Words(values.possible(flags), person)


def _count(scope: Scope, dice: syntax.Dice) -> Term:
    count = terms.maximum(as_number(scope.evaluate(dice.count)).whole, 0)
    scope.require(terms.at_most(count, MOST_DICE), f"more than {MOST_DICE:,} dice in one roll")
    return count


def _with_pool(scope: Scope, dice: syntax.Dice, roll: Callable[[Scope, Pool], Amount]) -> Amount:
    """What the pack means by a die may depend on who rolls it."""
    name = f"d{dice.sides}"

    def thrown(inner: Scope, die: Die) -> Amount:
        if dice.explodes and len(die.faces) == 1:
            raise PerilError(f"'{dice}' would explode forever")
        return roll(inner, Pool(die, dice.explodes, dice.keep))

    if not (meaning := scope.pack.dice.get(name)):
        return thrown(scope, standard_die(dice.sides))

    def read(inner: Scope, tree: syntax.Tree) -> Value:
        if isinstance(tree, syntax.Dice):
            return thrown(inner, Die(name, standard_die(tree.sides).faces))
        if not isinstance(tree, syntax.Choice):
            raise PerilError(f"expected a die such as d(0..9), not '{tree}'", meaning.where)
        with located(meaning.where):
            test = as_flag(inner.evaluate(tree.test))
        return inner.either(test, partial(read, tree=tree.then), partial(read, tree=tree.otherwise))

    return as_number(read(scope, meaning.tree))


def _untold(_: object) -> dict[str, object]:
    return {}


def _roll(scope: Scope, pool: Pool, count: Term, mark: Term) -> Amount:
    if scope.limits.steady:
        advice = "; roll them once, in 'vars'" * bool(scope.instance)
        raise PerilError(f"{scope.limits.steady} cannot roll dice{advice}")
    if count == 0:
        return Amount(0)
    slot = Slot("roll")
    if scope.build.live:
        scope.emit(Note((known_as.may_ask(scope),), _untold, "throw"))
    scope.emit(Roll(slot, pool, count, mark, ("", scope.source.id), seat=scope.character.seat))
    return Amount(slot)
