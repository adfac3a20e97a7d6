"""The value of a formula, as the kind of thing that is wanted of it."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from peril.compiler.core import values
from peril.compiler.core.scope import Scope, Workings
from peril.compiler.core.values import NONE, Amount, Flag, Value, Words, as_flag, as_words
from peril.errors import located
from peril.machine.terms import Term
from peril.syntax.expressions.syntax import Formula, Number, Tree

_Result = TypeVar("_Result")


def read(scope: Scope, formula: Formula, convert: Callable[[Value], _Result]) -> _Result:
    with located(formula.where):
        if type(formula.tree) is Number:
            return convert(values.exactly(formula.tree.value))
        workings = scope.workings or Workings(scope.block, scope.locals)
        inner = replace(scope, where=formula.where, workings=workings)
        return convert(inner.evaluate(formula.tree))


def value_of(scope: Scope, formula: Formula) -> Value:
    return read(scope.for_values, formula, lambda value: value)


def word_or_value_of(scope: Scope, formula: Formula) -> Value:
    """Like `value_of`, but the name of a stat or a rule stands for itself."""
    return read(scope.for_names, formula, lambda value: value)


def flag_of(scope: Scope, formula: Formula) -> Term:
    return read(scope.for_values, formula, as_flag)


def flag_if(scope: Scope, wanted: Term, formula: Formula) -> Term:
    """A test that is worked out only where it is `wanted`, and is false elsewhere."""
    return as_flag(scope.only_if(wanted, lambda inner: Flag(flag_of(inner, formula))))


def number_of(scope: Scope, formula: Formula) -> Amount:
    return read(scope.for_values, formula, values.as_number)


def seconds_of(scope: Scope, formula: Formula) -> Term:
    return read(scope.for_values, formula, values.as_duration).top


def words_of(scope: Scope, formula: Formula | None) -> Words:
    return read(scope.for_names, formula, as_words) if formula else NONE


def plainly(scope: Scope, tree: Tree) -> Value:
    return scope.for_values.evaluate(tree)
