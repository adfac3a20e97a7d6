"""Starting a rule only for a time, and telling of all that is given so."""

from collections.abc import Callable
from functools import partial

from peril.compiler.character import effects, selectors
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Amount, Value
from peril.compiler.events import notes
from peril.compiler.rules import lifecycle, timers
from peril.language import timed_effects
from peril.language.schedules import TIMED
from peril.language.steps import Hold, Steps
from peril.language.timed_effects import ADDED, LIMIT, ON, TIME_LEFT
from peril.machine import terms
from peril.machine.ir import NOW, Assign
from peril.machine.terms import Term


def start(scope: Scope, instance: Instance, limit: Steps, begin: Callable[[Scope], None]) -> None:
    """Starts a rule for a time. One that is there for good already is left as it is."""
    rule, (hold,) = instance.rule, limit
    assert isinstance(hold, Hold)
    copies = (
        selectors.instances_named(scope, rule.id) if "separate" in rule.switches else [instance]
    )
    renewed = [
        (copy, earlier)
        for copy in copies
        for earlier in lifecycle.limits_of(scope, copy)
        if earlier.rule.id == hold.name
    ]

    def give(inner: Scope, begin: Callable[[Scope], None] = begin) -> None:
        left: Term = 0
        for copy, earlier in renewed:
            if TIME_LEFT in earlier.rule.mentions:
                left = inner.kept_term(terms.maximum(left, timers.remaining(earlier, NOW)))
            if copy is not instance:
                lifecycle.end(inner, copy, earlier.active)
        begin(inner)
        within = inner.as_owner(instance).let({TIME_LEFT: Amount(left, 1, 1)})
        within.when(instance.active, partial(Scope.run, body=limit))

    if scope.pack.reader.inline(hold.name, hold.rule).conditions:  # the limit holds its value
        imposed = instance.imposed
        was_imposed = scope.kept_term(imposed)
        give(scope, lambda inner: inner.when(terms.negate(instance.active), begin))
        scope.emit(Assign(imposed, terms.both(was_imposed, instance.active)))
        return
    text = [f"has {rule.id} with no time limit already; to give it one, end it first"]
    scope.when(_is_for_good(scope, instance), partial(notes.refuse, text=text), give)


def _is_for_good(scope: Scope, instance: Instance) -> Term:
    rule = instance.rule
    cannot_stop = "always" in rule.switches or rule.runs_its_course
    stays = instance.active if cannot_stop else instance.imposed
    return scope.kept_term(terms.both(stays, terms.negate(lifecycle.is_timed(scope, instance))))


def tell_of_the_start(scope: Scope, instance: Instance) -> None:
    if TIMED in instance.rule.tags:
        terms_given = _terms(scope, instance)
        if instance.rule.lasts:
            terms_given["for"] = Amount(timers.remaining(instance, NOW), 1, 1)
        _tell(scope, instance, timed_effects.GIVEN, terms_given)


def tell_of_the_end(scope: Scope, instance: Instance) -> None:
    """Of a rule that holds a limit, it is the rule's own end that is told."""
    if TIMED in instance.rule.tags and LIMIT not in instance.rule.tags:
        _tell(scope, instance, timed_effects.OVER, _terms(scope, instance))


def _terms(scope: Scope, instance: Instance) -> dict[str, Value | str]:
    """The terms as the GM gave them, but with what their dice came to."""
    found: dict[str, Value | str] = {**instance.rule.rulings}
    for key in found:
        if key.startswith(ADDED):
            found[key] = instance.variable(timed_effects.amount_of(key.removeprefix(ADDED))).read()
    for held in instance.rule.held:
        if (key := held.kind + ON + held.selector.text) in found:
            found[key] = effects.value_held(scope, instance, held)
    return found


def _tell(scope: Scope, instance: Instance, news: str, given: dict[str, Value | str]) -> None:
    notes.tell(scope, "note", of=TIMED, name=instance.rule.id, text=[news], terms=given)
