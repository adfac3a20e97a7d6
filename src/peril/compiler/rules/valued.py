"""Conditions with a value. The highest counts, of its own and those that its holders give it."""

from collections.abc import Iterator
from functools import partial, reduce

from peril.compiler.binding import arguments
from peril.compiler.character import effects, whereabouts
from peril.compiler.core import reading
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Amount, Value, as_number, named
from peril.compiler.events import notes
from peril.compiler.rules import lifecycle
from peril.errors import PerilError
from peril.language.rules import VALUE
from peril.machine import terms
from peril.machine.ir import Assign, If
from peril.machine.terms import Term
from peril.syntax.expressions.syntax import Formula

_OWN = "the value that it has of itself"


def value_of(condition: Instance) -> Term:
    return as_number(condition.variable(VALUE).read()).whole


def held_at(scope: Scope, condition: Instance) -> Term:
    """The highest value that a holder gives it, or 0."""
    held: list[Term] = [0, *_held_values(scope, condition)]
    return scope.kept_term(reduce(terms.maximum, held))


def _held_values(scope: Scope, condition: Instance) -> Iterator[Term]:
    for holder, holds, formula in holdings(scope, condition):
        given = holder.rule.arguments_for(formula, condition.rule)
        if others := [node for name, node in given.items() if name != VALUE]:
            cause = f"'{condition.rule.id}' takes only a value from a holder, unless it lingers"
            raise PerilError(cause, others[0].where)
        param, inner = condition.rule.params[VALUE], scope.as_owner(holder).steadied("a held value")
        value = inner.only_if(holds, partial(arguments.bound, param=param, given=given.get(VALUE)))
        yield as_number(value).whole


def holdings(scope: Scope, condition: Instance) -> Iterator[tuple[Instance, Term, Formula]]:
    """Each rule that might have a condition, whether it does now, and its entry in `has`."""
    for shared, formula in scope.facts.read((condition.generic, "holders")):
        holder = shared.of(condition.character)
        words = reading.words_of(scope.as_owner(holder), formula)
        in_force = terms.both(
            whereabouts.reaches(scope, holder), terms.negate(effects.is_suppressed(scope, holder))
        )
        yield holder, terms.both(in_force, words.has(condition.rule.id)), formula


def _is_its_own(condition: Instance) -> Term:
    return bool(condition.rule.holds_while) or condition.imposed


def _own(condition: Instance) -> Term:
    """A condition's own value, which is 0 once it is stopped, or if only holders began it."""
    return terms.select(_is_its_own(condition), as_number(condition.variable(_OWN).read()).whole, 0)


def at_first(scope: Scope, condition: Instance) -> Value:
    """The value of a condition that begins by itself: its holders', or else its default."""
    held = held_at(scope, condition)
    if not (condition.rule.holds_while or condition.rule.starts_when):
        return Amount(held)
    usual = arguments.bound(scope, condition.rule.params[VALUE], None)
    return Amount(terms.select(terms.less(0, held), held, as_number(usual).whole))


def begin(scope: Scope, condition: Instance) -> None:
    own = terms.select(_is_its_own(condition), value_of(condition), 0)
    condition.variable(_OWN).write(scope, Amount(own))


def watch(scope: Scope, condition: Instance) -> None:
    routine = scope.build.routine(condition.generic, "value", _follow)
    scope.build.routines.watch(routine, (condition.generic.active,))


def _follow(scope: Scope, condition: Instance) -> None:
    """When the last holder lets go, it is stopped as any other condition is."""
    own = scope.kept_term(_own(condition))
    value = scope.kept_term(terms.maximum(own, held_at(scope, condition)))
    is_stale = terms.either(
        terms.differ(own, as_number(condition.variable(_OWN).read()).whole),
        terms.both(terms.less(0, value), terms.differ(value, value_of(condition))),
    )

    def catch_up(inner: Scope) -> None:
        condition.variable(_OWN).write(inner, Amount(own))
        inner.when(terms.less(0, value), lambda s: _become(s, condition, value))

    scope.emit(If(terms.both(condition.active, is_stale), scope.nested(catch_up)[0]))


def raise_to(scope: Scope, condition: Instance, value: Value) -> None:
    """Raises a condition's own value, as a second start does."""
    own = terms.maximum(_own(condition), as_number(value).whole)
    condition.variable(_OWN).write(scope, Amount(own))
    scope.call(condition, "revalue", _settle)


def set_to(scope: Scope, condition: Instance, value: Value) -> None:
    """Sets a condition's value.

    It cannot go below what its holders give it, and what they give does not become its own.
    """
    wanted = scope.kept_term(terms.maximum(as_number(value).whole, 0))
    is_above = scope.kept_term(terms.less(held_at(scope, condition), wanted))
    own = terms.select(is_above, wanted, terms.minimum(_own(condition), wanted))
    condition.variable(_OWN).write(scope, Amount(own))
    imposed = condition.imposed
    scope.emit(Assign(imposed, terms.either(imposed, terms.both(is_above, condition.active))))
    scope.call(condition, "revalue", _settle)


def _settle(scope: Scope, condition: Instance) -> None:
    value = scope.kept_term(terms.maximum(_own(condition), held_at(scope, condition)))
    scope.when(
        terms.both(condition.active, terms.less(0, value)),
        lambda inner: _become(inner, condition, value),
        lambda inner: lifecycle.end(inner, condition),
    )


def _become(scope: Scope, condition: Instance, value: Term) -> None:
    def change(inner: Scope) -> None:
        was = Amount(inner.kept_term(value_of(condition)))
        condition.variable(VALUE).write(inner, Amount(value))
        if "hidden" not in condition.rule.switches:
            notes.tell(inner, "retune", given={VALUE: Amount(value)})
        hook = condition.rule.hooks.get("on-change", ())
        inner.let({"changed": named(VALUE), "was": was}).run(hook)

    scope.when(terms.differ(value, value_of(condition)), change)
