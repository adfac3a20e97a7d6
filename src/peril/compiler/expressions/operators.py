"""The meaning of operators."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import lcm
from typing import assert_never

from msgspec.structs import replace

from peril.compiler.core import comparing, people, reading, values
from peril.compiler.core.scope import Scope, is_pure
from peril.compiler.core.values import (
    FINEST,
    NONE,
    Amount,
    Flag,
    Value,
    Words,
    as_amount,
    as_flag,
    as_words,
)
from peril.compiler.events import rolls
from peril.compiler.expressions import functions, names
from peril.machine import terms
from peril.machine.terms import Term
from peril.state.words import plain_word
from peril.syntax.expressions import syntax
from peril.syntax.expressions.durations import SECONDS
from peril.syntax.expressions.syntax import Tree

_LARGEST_MULTIPLE = 10**9
_ORDERS: dict[str, Callable[[Term, Term], Term]] = {
    "<": terms.less,
    "<=": terms.at_most,
    ">": lambda a, b: terms.less(b, a),
    ">=": lambda a, b: terms.at_most(b, a),
}


def evaluate(scope: Scope, tree: Tree) -> Value:
    match tree:
        case syntax.Name():
            return names.look_up(scope, tree.id)
        case syntax.Number():
            return values.exactly(tree.value)
        case syntax.Quoted():
            return values.named(tree.word)
        case syntax.Listing():
            items = (as_words(evaluate(scope.for_names, item)) for item in tree.items)
            return reduce(Words.__or__, items, NONE)
        case syntax.Member():
            return names.member(scope, tree)
        case syntax.Choice():
            test = as_flag(reading.plainly(scope, tree.test))
            return scope.either(
                test, lambda s: evaluate(s, tree.then), lambda s: evaluate(s, tree.otherwise)
            )
        case syntax.Call():
            return functions.call(scope.for_values, tree)
        case syntax.Dice():
            return rolls.total(scope.for_values, tree)
        case syntax.Timed():
            return _in_unit(
                values.as_number(reading.plainly(scope, tree.amount)), unit(scope, tree.unit)
            )
        case syntax.Unary(operator="not"):
            return Flag(terms.negate(as_flag(reading.plainly(scope, tree.operand))))
        case syntax.Unary():
            return values.negative(as_amount(reading.plainly(scope, tree.operand)))
        case syntax.Binary():
            return _binary(scope.for_values, tree)
    assert_never(tree)


def unit(scope: Scope, name: str) -> int:
    if name in SECONDS:
        return SECONDS[name]
    length = values.as_duration(names.setting(scope, f"{name}-length")).top
    scope.require(isinstance(length, int), f"the length of a {name} must be fixed")
    return length if isinstance(length, int) else 1


def _in_unit(amount: Amount, seconds: int) -> Amount:
    return values.product(amount, Amount(seconds, 1, seconds))


def _binary(scope: Scope, tree: syntax.Binary) -> Value:
    operator = tree.operator
    if operator == "in":
        item, among = (evaluate(scope.for_names, t) for t in (tree.left, tree.right))
        return Flag(comparing.overlap(as_words(item), as_words(among)))
    if operator == "is":
        return Flag(names.is_tagged(scope, tree.left, tree.right))
    left = evaluate(scope, tree.left)
    if operator in ("and", "or"):
        return _connective(scope, operator == "and", as_flag(left), tree.right)
    if operator in ("==", "!="):
        equal = comparing.same(
            left, evaluate(replace(scope, naming=comparing.is_word(left)), tree.right)
        )
        return Flag(equal if operator == "==" else terms.negate(equal))
    right = evaluate(scope, tree.right)
    if operator in ("+", "-") and isinstance(left, Words) and isinstance(right, Words):
        return _list_arithmetic(operator, left, right)
    a, b = as_amount(left), as_amount(right)
    if operator in _ORDERS:
        return Flag(terms.decided(_ORDERS[operator](*values.aligned(a, b)[:2])))
    if operator == "*":
        return values.product(a, b)
    if a.top == 0 and operator not in ("+", "-"):  # nothing is a duration as much as a number
        a = a._replace(unit=a.unit or b.unit)
    if b.unit and not a.unit:  # "2 + 1d5 days" and "margin / 10 days" are so many days
        count = Amount(b.top, b.bottom * b.unit)
        return _in_unit(_arithmetic(scope, tree, a, count), b.unit)
    return _arithmetic(scope, tree, a, b)


def _connective(scope: Scope, is_and: bool, left: Term, right: Tree) -> Flag:
    undecided = left if is_and else terms.negate(left)
    if undecided is False:
        return Flag(left)
    block, value = scope.nested(lambda inner: as_flag(evaluate(inner, right)))
    scope.when(is_pure(block) or undecided, lambda inner: inner.emit(*block))
    return Flag((terms.both if is_and else terms.either)(left, value))


def _arithmetic(scope: Scope, tree: syntax.Binary, a: Amount, b: Amount) -> Amount:
    if tree.operator in "+-":
        added = b._replace(parts=b.explained(_label(tree.right)))
        added = added if tree.operator == "+" else values.negative(added)
        parts = (*a.explained(_label(tree.left)), *added.parts)
        return values.combined(a, added, terms.add)._replace(parts=parts)
    scope.require(terms.differ(b.top, 0), f"'{tree}' divides by zero")
    # Rows that take another branch still pass through the division.
    divisor = terms.select(terms.equal(b.top, 0), 1, b.top)
    top, by = terms.multiply(a.top, b.bottom), terms.multiply(divisor, a.bottom)
    quotient_unit = 0 if b.unit else a.unit
    if tree.operator == "%":
        return Amount(terms.remainder(top, by), a.bottom * b.bottom, a.unit)
    if tree.operator == "//":
        return Amount(terms.divide(top, by), 1, quotient_unit)
    if isinstance(by, int):
        return values.product(Amount(top, 1, quotient_unit), Amount(1 if by > 0 else -1, abs(by)))
    if (common := _common_multiple(by)) is not None:
        return Amount(terms.multiply(top, terms.divide(common, by)), common, quotient_unit)
    scale = Fraction(b.bottom * FINEST, a.bottom)  # in its lowest terms, to keep the numbers small
    top, by = terms.multiply(a.top, scale.numerator), terms.multiply(divisor, scale.denominator)
    return Amount(terms.divide(top, by), FINEST, quotient_unit)


def _common_multiple(divisor: Term) -> int | None:
    """A multiple of all that a divisor might be, if there is a small one."""
    known = terms.outcomes(divisor)
    common = lcm(*filter(None, known)) if known else _LARGEST_MULTIPLE
    return common if common < _LARGEST_MULTIPLE else None


def _label(tree: Tree) -> str:
    return "base" if isinstance(tree, syntax.Number) else str(tree)


def _list_arithmetic(operator: str, left: Words, right: Words) -> Words:
    if operator == "+":
        return left | right
    gone = {word: terms.either(right.has(word), right.has(plain_word(word))) for word in left.flags}
    kept = ((word, terms.both(flag, terms.negate(gone[word]))) for word, flag in left.flags.items())
    leaving = people.plainly(right, left).people
    if left.people and (seat := left.people.seat) is not None and leaving:
        leaving = replace(left.people, test=leaving.has(seat))
    staying = values.joined(left.people, leaving, lambda a, b: terms.both(a, terms.negate(b)))
    return Words(values.possible(kept), staying if left.people else None)
