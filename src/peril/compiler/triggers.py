"""Rules that start and end by themselves: `while`, `when`, and conditions that others hold."""

from peril.compiler import effects, expressions, harm, lifecycle, places, steps
from peril.compiler.build import Watch
from peril.compiler.instances import Instance
from peril.compiler.scope import Scope
from peril.compiler.values import Words, as_flag, named, possible
from peril.errors import unknown
from peril.machine import terms
from peril.machine.ir import Assign, If
from peril.machine.terms import Slot, Term


def is_open(instance: Instance) -> Slot:
    """Whether the cause held when it was last looked at. Only a change starts or ends anything."""
    return instance.slot("open", False)


def is_held(scope: Scope, instance: Instance) -> Term:
    """Whether something other than a `start` keeps it going."""
    kept = instance.is_condition or scope.facts.read((instance, "holders"))
    return is_open(instance) if kept else False


def watch(scope: Scope, instance: Instance) -> None:
    routine = scope.build.routine(instance, "gate", lambda inner: _follow(inner, instance))
    awake = instance.owner.active if instance.owner else instance.character.ready
    scope.build.watches[routine] = Watch((awake,), (is_open(instance),))
    if instance.owner:
        scope.enlist((instance.owner, "gates"), instance)


def close(scope: Scope, owner: Instance) -> None:
    scope.emit(*(Assign(is_open(part), False) for part in scope.facts.read((owner, "gates"))))


def hold_conditions(scope: Scope, holder: Instance) -> None:
    rules = scope.pack.rules
    for formula in holder.rule.conditions:
        for name in expressions.words_of(scope._replace(block=[]), formula).flags:
            if name not in rules:
                known = (*rules, *scope.pack.reader.templates)
                raise unknown("condition or template", name, known, formula.where)
            shared = holder.character is scope.build.everyone
            for character in scope.build.party if shared else [holder.character]:
                condition = character.instance(rules[name])
                scope.facts.add((condition, "holders"), (holder, formula))
                watch(scope, condition)


def holders(scope: Scope, instance: Instance) -> Words:
    """The rules that have it now."""
    holding = []
    for holder, formula in scope.facts.read((instance, "holders")):
        words = expressions.words_of(scope.as_owner(holder), formula)
        in_force = terms.both(
            places.reaches(scope, holder), terms.negate(effects.is_suppressed(scope, holder))
        )
        holding.append((holder.source.id, terms.both(in_force, words.has(instance.rule.id))))
    return Words(possible(holding))


def _cause(scope: Scope, instance: Instance) -> tuple[Term, Term]:
    """Whether something holds it, and whether its `when` is met."""
    rule = instance.rule
    # A rule's own variables have no values until it has started.
    outside = scope._replace(steady="while", instance=instance.parent)
    awake = instance.owner.active if instance.owner else True
    held, met = (
        expressions.flag_if(outside, awake, test) if test else False
        for test in (rule.holds_while, rule.starts_when)
    )
    held = terms.either(held, as_flag(holders(outside, instance)))
    if instance.is_whole and (held is not False or met is not False):
        allowed = terms.negate(effects.any_held(outside, "prevents", named(*instance.tags)))
        return terms.both(held, allowed), terms.both(met, allowed)
    return held, met


def lapse(scope: Scope, instance: Instance) -> None:
    """An edit to the pack may have taken away all that held it, and then no watcher is left."""

    def fall(inner: Scope) -> None:
        inner.emit(Assign(is_open(instance), False))
        lifecycle.cease(inner, instance, terms.negate(instance.slot("imposed", False)))

    scope.when(terms.negate(terms.either(*_cause(scope, instance))), fall)


def _follow(scope: Scope, instance: Instance) -> None:
    held, met = _cause(scope, instance)
    if held is False and met is False:
        scope.block.clear()
        return
    imposed = instance.slot("imposed", False)

    def rise(inner: Scope) -> None:
        if met is not False:
            inner.emit(Assign(imposed, met))
        for holder, _ in inner.facts.read((instance, "holders")):
            if "final" in instance.rule.switches and not holder.root.is_condition:
                harm.blame(inner, holder.source, holder.active)
        restart = instance.rule.hooks.get("on-restart", ())
        inner.when(
            instance.active, lambda s: steps.run(s, restart), lambda s: lifecycle.enter(s, instance)
        )

    def fall(inner: Scope) -> None:
        if held is not False:
            lifecycle.cease(inner, instance, terms.negate(imposed))

    def change(inner: Scope) -> None:
        inner.emit(Assign(is_open(instance), wanted))
        inner.when(is_open(instance) if wanted is not True else True, rise, fall)

    wanted = scope.kept_term(terms.either(held, met))
    scope.emit(If(terms.differ(wanted, is_open(instance)), scope.nested(change)[0]))
