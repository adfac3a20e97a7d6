"""Rules that start and end by themselves: `while`, `when`, and conditions that others hold."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from peril.compiler.character import effects
from peril.compiler.core import people, reading
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import TRIGGER, Scope
from peril.compiler.core.values import Words, as_flag, named, possible
from peril.compiler.events import harm
from peril.compiler.rules import lifecycle, valued
from peril.errors import unknown
from peril.language.rules import VALUE
from peril.machine import terms
from peril.machine.ir import Assign, If
from peril.machine.terms import Term
from peril.syntax.expressions.syntax import Formula

_LIFTED = "may be lifted"
# The slots that a rule has even while it is not running.
WAITING = ("open", "own cause")


def watch(scope: Scope, instance: Instance) -> None:
    routine = scope.build.routine(instance := instance.generic, "gate", _follow)
    awake = instance.owner.active if instance.owner else instance.character.ready
    scope.build.routines.watch(
        routine, (awake,), (*(instance.slot(name, False) for name in WAITING),)
    )
    if instance.owner:
        scope.enlist(instance.owner, "gates", instance)


def close(scope: Scope, owner: Instance) -> None:
    scope.emit(*(Assign(lifecycle.is_open(part), False) for part in scope.listed(owner, "gates")))


def _held_by(scope: Scope, holder: Instance) -> Iterator[tuple[Instance, Formula]]:
    rules = scope.pack.rules
    for formula in holder.rule.conditions:
        for name in reading.words_of(replace(scope, block=[]), formula).flags:
            if name not in rules:
                known = (*rules, *scope.pack.reader.templates)
                raise unknown("condition or template", name, known, formula.where)
            if "lingers" in rules.outlines[name].switches:
                continue
            character = (
                scope.build.party.role.own if holder.character.is_world else holder.character
            )
            yield character.instance(rules[name]), formula


def hold_conditions(scope: Scope, holder: Instance) -> None:
    for condition, formula in _held_by(scope, holder):
        scope.facts.add((condition.generic, "holders"), (holder.generic, formula))
        watch(scope, condition)
        if condition.rule.is_valued:
            valued.watch(scope, condition)


def renew(scope: Scope, holder: Instance) -> None:
    """What a rule holds begins again, if it was ended while something else was holding it."""
    for condition, _ in _held_by(scope, holder):
        if scope.facts.read((condition.generic, _LIFTED)):
            if holder.character.is_world:
                people.as_everyone(scope, partial(_reopen, condition=condition))
            else:
                _reopen(replace(scope, character=holder.character), condition)
            scope.emit(Assign(holder.active, holder.active))  # wakes the condition's watcher


def _reopen(scope: Scope, condition: Instance) -> None:
    own = condition.of(scope.character)
    scope.emit(Assign(lifecycle.is_open(own), terms.both(lifecycle.is_open(own), own.active)))


def may_be_lifted(scope: Scope, instance: Instance) -> None:
    """Make known that a rule may end while its cause goes on."""
    scope.facts.add((instance.generic, _LIFTED), True)


def holders(scope: Scope, instance: Instance) -> Words:
    """The rules that are holding a condition now."""
    found = valued.holdings(scope, instance)
    return Words(possible((holder.source.id, holds) for holder, holds, _ in found))


def _cause(scope: Scope, instance: Instance) -> tuple[Term, Term, Term]:
    """Whether anything holds it; whether its `when` is met; and whether that or its `while` is."""
    rule = instance.rule
    # A rule's own variables have no values until it has started.
    outside = replace(scope, instance=instance.parent).steadied(TRIGGER)
    awake = instance.owner.active if instance.owner else True
    held, met = (
        reading.flag_if(outside, awake, test) if test else False
        for test in (rule.holds_while, rule.starts_when)
    )
    own = terms.either(held, met)
    if rule.is_valued:  # a holder may give it a value of 0
        held = terms.either(held, terms.less(0, valued.held_at(outside, instance)))
    else:
        held = terms.either(held, as_flag(holders(outside, instance)))
    if instance.is_whole and (held is not False or met is not False):
        allowed = terms.negate(effects.any_held(outside, "prevents", named(*instance.tags)))
        return terms.both(held, allowed), terms.both(met, allowed), own
    return held, met, own


def lapse(scope: Scope, instance: Instance) -> None:
    """An edit to the pack may have taken away all that held it, and then no watcher is left."""

    def fall(inner: Scope) -> None:
        inner.emit(Assign(lifecycle.is_open(instance), False))
        lifecycle.cease(inner, instance, terms.negate(instance.imposed))

    scope.when(terms.negate(terms.either(*_cause(scope, instance)[:2])), fall)


def _follow(scope: Scope, instance: Instance) -> None:
    held, met, own = _cause(scope, instance)
    if held is False and met is False:
        scope.block.clear()
        return
    imposed = instance.imposed

    def rise(inner: Scope) -> None:
        if met is not False:
            inner.emit(Assign(imposed, terms.either(met, imposed)))
        for holder, _ in inner.facts.read((instance.generic, "holders")):
            if "final" in instance.rule.switches and not holder.root.is_condition:
                harm.blame(inner, holder.source, holder.active)
        restart = instance.rule.hooks.get("on-restart", ())
        inner.when(instance.active, lambda s: s.run(restart), enter)

    def enter(inner: Scope) -> None:
        bound = {VALUE: valued.at_first(inner, instance)} if instance.rule.is_valued else {}
        lifecycle.enter(inner, instance, bound)

    def fall(inner: Scope) -> None:
        if held is not False:
            lifecycle.cease(inner, instance, terms.negate(imposed))

    def change(inner: Scope) -> None:
        inner.emit(Assign(lifecycle.is_open(instance), wanted))
        inner.when(lifecycle.is_open(instance) if wanted is not True else True, rise, fall)

    wanted = scope.kept_term(terms.either(held, met))
    changed = terms.differ(wanted, lifecycle.is_open(instance))
    has_rivals = scope.facts.read((instance.generic, "holders")) and scope.facts.read(
        (instance.generic, _LIFTED)
    )
    if own is False or not has_rivals:
        scope.emit(If(changed, scope.nested(change)[0]))
        return
    # Its own cause brings it back, though a holder that it was lifted from has never let go.
    seen, own = instance.slot("own cause", False), scope.kept_term(own)
    stays_open = terms.any_of((instance.active, seen, terms.negate(own)))
    noting = [
        Assign(lifecycle.is_open(instance), terms.both(lifecycle.is_open(instance), stays_open)),
        Assign(seen, own),
    ]
    is_news = terms.either(changed, terms.differ(own, seen))
    scope.emit(If(is_news, [*noting, If(changed, scope.nested(change)[0])]))
