"""A rule's two timers, `every` and `lasts`, and how they stand still."""

from collections.abc import Container
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from peril.compiler.character import effects, selectors
from peril.compiler.core import reading
from peril.compiler.core.build import InstanceWork
from peril.compiler.core.instances import NO_SOURCE, Instance
from peril.compiler.core.scope import TRIGGER, Scope
from peril.compiler.core.timetable import Alarm
from peril.compiler.core.values import named
from peril.compiler.events import harm
from peril.compiler.rules import lifecycle
from peril.language.schedules import FOR_SOME
from peril.machine import terms
from peril.machine.ir import IDLE, NOW, PAUSED, Assign, If, Timer
from peril.machine.terms import Place, Slot, Term
from peril.syntax.expressions.syntax import Formula

# Within one instant, timers fire in this order.
EARLY, EXPIRY, SCHEDULED, REPEAT, INCLUSIVE = range(5)
# No timer is set further off than this, which keeps it clear of the marks for paused and idle.
_NEVER = PAUSED // 4


def _due(instance: Instance, purpose: str) -> Place:
    return instance.slot(purpose, IDLE)


def _shared_due(instance: Instance, purpose: str) -> Slot:
    return instance.belongings.slot(purpose, IDLE)


def set_going(scope: Scope, instance: Instance, which: Container[str] = ("every", "lasts")) -> None:
    rule = instance.rule
    if "every" in which and (rule.every or rule.first):
        scope.emit(Assign(instance.slot("nth"), 0))
        first = reading.seconds_of(scope, rule.first) if rule.first else _period(scope, instance)
        _arm(scope, instance, "every", first)
    if "lasts" in which and rule.lasts:
        _arm(scope, instance, "lasts", reading.seconds_of(scope, rule.lasts))


class Setting(NamedTuple):
    """A formula that one of a rule's timers may have been set by, and whether it was."""

    purpose: str
    formula: Formula
    in_use: Term


def settings(instance: Instance) -> list[Setting]:
    rule = instance.rule
    is_first = terms.equal(instance.slot("nth"), 0) if rule.first else False
    possible = (
        ("lasts", rule.lasts, True),
        ("every", rule.first, is_first),
        ("every", rule.every, terms.negate(is_first)),
    )
    return [
        Setting(purpose, formula, terms.both(in_use, terms.less(_due(instance, purpose), IDLE)))
        for purpose, formula, in_use in possible
        if formula
    ]


def shift(scope: Scope, instance: Instance, purpose: str, seconds: Term) -> None:
    """Make a timer that is set, and perhaps paused, so much later. It cannot go into the past."""
    due = _due(instance, purpose)
    scope.build.timetable.foresee(_shared_due(instance, purpose), 0)
    soonest = terms.select(terms.less(due, PAUSED), NOW, PAUSED)
    scope.emit(Assign(due, terms.maximum(terms.add(due, terms.minimum(seconds, _NEVER)), soonest)))


def resume(scope: Scope, instance: Instance, purpose: str, due: int) -> None:
    """Make known a timer that is set already."""
    _enrol(
        scope,
        instance,
        purpose,
        due - (PAUSED if due >= PAUSED else scope.build.timetable.period.start),
    )


def stop(scope: Scope, instance: Instance) -> None:
    if instance.rule.every or instance.rule.first:
        scope.emit(Assign(_due(instance, "every"), IDLE))
    if instance.rule.lasts:
        scope.emit(Assign(_due(instance, "lasts"), IDLE))


def remaining(instance: Instance, now: Term) -> Term:
    due = _due(instance, "lasts")
    paused = terms.select(terms.less(due, IDLE), terms.subtract(due, PAUSED), 0)
    return terms.select(terms.less(due, PAUSED), terms.subtract(due, now), paused)


def set_remaining(scope: Scope, instance: Instance, seconds: Term) -> None:
    def arm(inner: Scope) -> None:
        _arm(inner, instance, "lasts", seconds)
        inner.emit(Assign(instance.active, True))  # wakes the watcher, in case it is paused

    scope.when(instance.active, arm)


def _arm(scope: Scope, instance: Instance, purpose: str, seconds: Term) -> None:
    due = _due(instance, purpose)
    _enrol(scope, instance, purpose, seconds)
    seconds = scope.kept_term(seconds)  # see machine/backends/timeless.py
    if seconds == 0:  # it may be part of an endless loop, which odds must notice too
        scope.build.timetable.essential.add(_shared_due(instance, purpose))
    scope.emit(Assign(due, terms.add(NOW, terms.maximum(terms.minimum(seconds, _NEVER), 0))))


def _period(scope: Scope, instance: Instance) -> Term:
    every = instance.rule.every
    assert every
    period = scope.kept_term(reading.seconds_of(scope, every))
    cause = f"'{instance.label}' would loop forever: 'every' must be at least a second"
    replace(scope, where=every.where).require(terms.less(0, period), cause)
    return period


def _phase(instance: Instance, purpose: str) -> int:
    switches = instance.rule.switches
    if "early" in switches:
        return SCHEDULED if instance.source == NO_SOURCE else EARLY
    return REPEAT if purpose == "every" else INCLUSIVE if "inclusive" in switches else EXPIRY


def _enrol(scope: Scope, instance: Instance, purpose: str, seconds: Term) -> None:
    build, due, phase = scope.build, _shared_due(instance, purpose), _phase(instance, purpose)
    build.timetable.foresee(due, seconds if isinstance(seconds, int) else 0)
    if due in build.timetable.alarms:
        return
    if phase == INCLUSIVE:
        scope.enlist(instance.character, ("inclusive",), instance)
    routine = build.routine(instance, purpose, partial(_fire, purpose=purpose))
    build.timetable.alarms[due] = Alarm(Timer(due, routine, phase), instance.generic, purpose)
    watcher = build.routine(instance, (purpose, "pause"), partial(_pause, due=due))
    build.routines.watch(watcher, (instance.generic.active,), (due,))


def _fire(scope: Scope, instance: Instance, purpose: str) -> None:
    if scope.build.timetable.may_fire(due := _shared_due(instance, purpose)):
        is_turn = _phase(instance, purpose) != SCHEDULED or terms.negate(
            _is_still_to_expire(scope, due)
        )
        scope.when(is_turn, lambda s: (_repeat if purpose == "every" else _expire)(s, instance))


def call_at_once(scope: Scope, instance: Instance, purpose: str, lower: InstanceWork) -> None:
    """Have something done in this instant, in its turn among the plan's steps."""
    due = _shared_due(instance, purpose)
    routine = scope.build.routine(instance, purpose, partial(_fire_once, due=due, lower=lower))
    scope.build.timetable.alarms[due] = Alarm(
        Timer(due, routine, SCHEDULED), instance.generic, purpose
    )
    scope.emit(Assign(_due(instance, purpose), NOW))


def _fire_once(scope: Scope, instance: Instance, due: Slot, lower: InstanceWork) -> None:
    def fire(inner: Scope) -> None:
        inner.emit(Assign(due, IDLE))
        lower(inner, instance)

    scope.when(terms.negate(_is_still_to_expire(scope, due)), fire)


def _is_still_to_expire(scope: Scope, due: Slot) -> Term:
    """A plan's step waits for all that expires in its instant. It stays due, so it fires next."""
    late = scope.own_and_shared("inclusive")
    return terms.any_of(terms.equal(_due(instance, "lasts"), due) for instance in late)


def _repeat(scope: Scope, instance: Instance) -> None:
    due, nth = _due(instance, "every"), instance.slot("nth")
    scope.emit(Assign(nth, terms.add(nth, 1)))
    if instance.rule.every:
        _arm(scope, instance, "every", _period(scope, instance))
    else:
        scope.emit(Assign(due, IDLE))
    scope.run(instance.rule.hooks["do"])


def _expire(scope: Scope, instance: Instance) -> None:
    scope.emit(Assign(_due(instance, "lasts"), IDLE))
    if "then" in instance.rule.hooks:
        scope.run(instance.rule.hooks["then"])
    elif instance.rule.kind == "stage":
        lifecycle.go_on(scope, instance)
    else:
        lifecycle.end(scope, instance)


def stands_still(scope: Scope, instance: Instance) -> Term:
    """A part stands still with the rules around it, unless it is relentless."""
    tags = [selectors.FROM + instance.source.id, *(t for i in instance.chain() for t in i.tags)]
    still = effects.any_held(scope.steadied(TRIGGER), "pauses", named(*tags))
    if any(i.rule.switches & {"final", "relentless"} for i in instance.chain()):
        return still
    return terms.either(still, harm.is_final(scope))


def _pause(scope: Scope, instance: Instance, due: Slot) -> None:
    still = FOR_SOME not in instance.rule.tags and stands_still(scope, instance)
    if still is False:
        scope.block.clear()
        return
    going = terms.less(due, PAUSED)
    wrong = terms.select_flag(still, going, terms.both(terms.negate(going), terms.less(due, IDLE)))
    gap = terms.subtract(PAUSED, NOW)
    scope.emit(
        If(wrong, [Assign(due, terms.select(going, terms.add(due, gap), terms.subtract(due, gap)))])
    )
