"""A pack's own formulas and tables."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from peril.compiler.core import reading, values
from peril.compiler.core.scope import Scope, is_pure
from peril.compiler.core.values import NONE, Amount, Value
from peril.errors import PerilError, unknown
from peril.language.formulas import KEY, Row
from peril.language.procedures import Lookup
from peril.machine import terms
from peril.machine.terms import Term
from peril.syntax.expressions.syntax import Formula, Tree

Arguments: TypeAlias = Sequence[Tree]
_Result = TypeVar("_Result")
MANY = 99


def apply(scope: Scope, name: str, given: Arguments) -> Value:
    definition = scope.pack.formulas[name]
    count_arguments(name, given, len(definition.params), len(definition.params))
    bound = [reading.plainly(scope, argument) for argument in given]

    def work_out(inner: Scope) -> Value:
        named = dict(zip(definition.params, bound, strict=True))
        return reading.value_of(inner.inside(definition, name).reading(named), definition.body)

    if given:
        return work_out(scope)
    value = _once(scope, name, work_out)
    return value.called(name) if isinstance(value, Amount) and not value.parts else value


def _once(scope: Scope, name: str, work_out: Callable[[Scope], Value]) -> Value:
    """Formulas that build on one another would otherwise double in size at each level."""
    workings = scope.workings
    if not workings or workings.spoilt or (scope.locals and scope.locals is not workings.locals):
        return work_out(scope)
    if not values.is_constant(scope.occasion.tags):  # a branch may have set their flags aside
        return work_out(scope)
    view = (scope.character, scope.instance, scope.source, scope.limits.hidden, scope.limits.steady)
    key = (name, *view, bool(scope.locals), *scope.occasion.tags.flags.items())
    if key not in workings.values:
        block, value = scope.nested(work_out)
        if not is_pure(block):
            scope.emit(*block)
            return value
        workings.block.extend(block)
        workings.values[key] = replace(scope, block=workings.block).shortened(value)
    return workings.values[key]


def count_arguments(name: str, given: Arguments, fewest: int, most: int) -> None:
    if not fewest <= len(given) <= most:
        wanted = fewest if fewest == most else f"{fewest} or {most if most < MANY else 'more'}"
        raise PerilError(f"{name}() takes {wanted} in its brackets, not {len(given)}")


def row_tests(scope: Scope, key: Value, rows: Iterable[Row[_Result]]) -> list[tuple[Term, _Result]]:
    """The rows that could match, each with its test. Fails where none of them does."""
    keyed = scope.reading({KEY: key})
    tests: list[tuple[Term, _Result]] = []
    for row in rows:
        if (test := reading.flag_of(keyed, row.test)) is not False:
            tests.append((test, row.result))
        if test is True:
            return tests
    scope.require(terms.any_of(test for test, _ in tests), "no row of the table fits this value")
    return tests


def divided(
    rows: list[tuple[Term, _Result]],
) -> tuple[Term, list[tuple[Term, _Result]], list[tuple[Term, _Result]]]:
    """Whether one of the first rows fits; those rows; and the rest."""
    cut = 1 if len(rows) <= terms.LONGEST_CHAIN else len(rows) // 2
    return terms.any_of(test for test, _ in rows[:cut]), rows[:cut], rows[cut:]


def look_up(scope: Scope, table: Lookup, given: Arguments) -> Value:
    scope.build.uses.tables[table.id] = None
    column = str(given[1]) if len(given) > 1 else ""
    if not any(column in row.result for row in table.rows):
        raise unknown("column", column, {name for row in table.rows for name in row.result})
    key = reading.plainly(scope, given[0])
    inner = scope.inside(table, table.id)

    def first_of(scope: Scope, rows: list[tuple[Term, dict[str, Formula]]]) -> Value:
        if not rows:
            return NONE
        if len(rows) == 1:
            cell = rows[0][1].get(column)
            return reading.word_or_value_of(scope, cell) if cell else NONE
        test, head, rest = divided(rows)
        return scope.either(test, lambda s: first_of(s, head), lambda s: first_of(s, rest))

    return first_of(inner, row_tests(inner, key, table.rows))
