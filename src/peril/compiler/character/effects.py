"""Held effects: what the running rules add up to, for one kind of effect and one set of tags."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from peril.compiler.character import known_as, selectors, whereabouts
from peril.compiler.core import reading, values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import ZERO, Amount, Flag, Value, Words, as_amount, as_flag, named
from peril.compiler.core.variables import Variable
from peril.errors import located, unknown
from peril.language.pack import COMBINATIONS
from peril.language.rules import Held
from peril.machine import terms
from peril.machine.terms import Term
from peril.syntax.expressions.syntax import Dice, Name, walk


class Holding(NamedTuple):
    holder: Instance
    applies: Term
    value: Value  # none unless it applies


def take_up(scope: Scope, instance: Instance, lines: Iterable[Held]) -> None:
    """As a rule starts, the dice in its effects are rolled, once."""
    for held in lines:
        if held.value.contains(Dice):
            _rolled(instance, held).write(scope, reading.value_of(scope, held.value))


def _rolled(holder: Instance, held: Held) -> Variable:
    return holder.variable(f"{held.kind}: {held.selector}")


def holdings(scope: Scope, kind: str, tags: Words) -> list[Holding]:
    """The effects of one kind that pick some tags.

    `other` picks whatever the rest of its holder, parts and all, does not.
    """
    holders = scope.own_and_shared("holds", kind)
    lines = [(holder, held) for holder in holders for held in holder.rule.held if held.kind == kind]
    if not lines:
        return []
    found: list[Holding] = []
    outside = replace(scope.with_tags(tags), locals={}, naming=False)
    for holder, held in sorted(lines, key=lambda line: _is_leftover(line[1])):
        view = replace(outside, instance=holder, source=holder.source)
        offered = tags
        if _is_leftover(held):
            picked = terms.any_of(h.applies for h in found if holder in h.holder.chain())
            offered = Words({**tags.flags, "other": terms.negate(picked)})
        with located(held.selector.where):
            applies = selectors.matches(view, held.selector.tree, offered)
        if applies is not False:
            applies = terms.both(whereabouts.reaches(scope, holder), applies)
        if applies is not False and kind != "prevents":
            applies = terms.both(applies, terms.negate(is_suppressed(scope, holder)))
        if applies is not False and scope.build.live:
            applies = terms.both(applies, known_as.is_felt(scope, holder))
        if applies is not False:
            value = view.only_if(applies, partial(value_held, holder=holder, held=held))
            found.append(Holding(holder, applies, value))
    return found


def is_suppressed(scope: Scope, instance: Instance) -> Term:
    """Whether an instance belongs to a condition that is now prevented, and so does nothing."""
    root = instance.root
    return root.is_condition and any_held(scope.as_owner(root), "prevents", named(*root.tags))


@lru_cache(maxsize=4096)
def _is_leftover(held: Held) -> bool:
    return Name("other") in walk(held.selector.tree)


def value_held(scope: Scope, holder: Instance, held: Held) -> Value:
    if held.value.contains(Dice):
        return _rolled(holder, held).read()
    with located(held.value.where):
        inner = scope.inside((holder.generic, held), held.value.text)
        return reading.value_of(inner.steadied(scope.limits.steady or "an effect"), held.value)


def any_held(scope: Scope, kind: str, tags: Words) -> Term:
    return terms.any_of(as_flag(holding.value) for holding in holdings(scope, kind, tags))


def holders(scope: Scope, kind: str, tags: Words) -> Words:
    """Which rules hold such an effect, so that the story can say why."""
    found = holdings(scope, kind, tags)
    return Words(values.possible((h.holder.source.id, as_flag(h.value)) for h in found))


def combination(scope: Scope, kind: str) -> Words:
    """How one kind of effect combines, which may differ from one character to another."""
    rule = scope.pack.effects[kind].combine
    if rule.text in COMBINATIONS:
        return named(rule.text)
    ways = reading.words_of(replace(scope, locals={}, instance=None), rule)
    for how in ways.flags or ("",):
        if how not in COMBINATIONS:
            raise unknown("way to combine", how, COMBINATIONS, rule.where)
    return ways


def combined(scope: Scope, kind: str, tags: Words, start: Amount | None = None) -> Value:
    """A maximum or minimum counts `start`, or 0, among its candidates."""
    *others, (last, _) = combination(scope, kind).flags.items()
    result = _combined(scope, kind, tags, start, last)
    for how, flag in others:
        result = values.choose(flag, _combined(scope, kind, tags, start, how), result)
    return result


def _combined(scope: Scope, kind: str, tags: Words, start: Amount | None, how: str) -> Value:
    if how == "any":
        is_around = kind == "surrounds" and whereabouts.surrounding(scope, tags)
        return Flag(terms.either(is_around, any_held(scope, kind, tags)))
    result = start or (Amount(1) if how == "product" else ZERO)
    parts = [*result.parts]
    for holder, applies, value in holdings(scope, kind, tags):
        before, amount = result, as_amount(value)
        if how == "sum":
            result = values.combined(result, amount, terms.add)
        elif how == "product":
            result = values.product(result, as_amount(values.choose(applies, amount, Amount(1))))
        else:
            best = values.combined(result, amount, terms.maximum if how == "max" else terms.minimum)
            chosen = as_amount(values.choose(applies, best, result))
            result = as_amount(scope.kept(chosen._replace(parts=())))  # or terms double each time
        change = amount if how == "sum" else values.combined(result, before, terms.subtract)
        parts.append((holder.label, change._replace(parts=())))
    return result._replace(parts=tuple(parts)) if how != "product" else result


def source_tags(scope: Scope) -> Words:
    source = scope.source
    return named(source.id, *source.tags, selectors.FROM + source.id)
