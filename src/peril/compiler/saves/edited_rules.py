"""Rules that were running when their pack was edited, brought into line with the new text.

The game lists under `behind` what each of them lacks.
"""

from functools import partial

from peril.compiler.character import effects
from peril.compiler.core import reading
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import as_words, named
from peril.compiler.rules import lifecycle, timers, triggers
from peril.compiler.saves import loading
from peril.machine import terms
from peril.machine.ir import Assign
from peril.state.saves import Behind, Owner
from peril.state.words import GIVEN


def catch_up(scope: Scope, saved: Owner) -> None:
    found = loading.instances_in(scope, saved)
    for instance, data in zip(found, saved["rules"], strict=True):
        if behind := data.get("behind"):
            own = scope.as_owner(instance)
            own.when(instance.active, partial(_amend, instance=instance, behind=behind))
    for instance, data in zip(found, saved["rules"], strict=True):
        if instance.is_whole and data["state"].get("open"):
            triggers.lapse(scope.as_owner(instance), instance)


def wake(scope: Scope, saved: Owner) -> None:
    """A part that has been given a `while` may be due to start already."""
    for instance in loading.instances_in(scope, saved):
        scope.emit(Assign(instance.active, instance.active))


def _amend(scope: Scope, instance: Instance, behind: Behind) -> None:
    """Gives a running rule what it lacks, in the order in which a rule starts."""
    rule, given = instance.rule, as_words(instance.variable(GIVEN).read())
    for name in behind["params"]:
        default = partial(lifecycle.take_default, instance=instance, param=rule.params[name])
        scope.when(terms.negate(given.has(name)), default)
    for name in behind["vars"]:
        variable = instance.variable(name)
        value = reading.value_of(scope.hiding(variable), rule.vars[name])
        variable.write(scope, value)
    effects.take_up(scope, instance, [rule.held[place] for place in behind["effects"]])
    timers.set_going(scope, instance, behind["timers"])
    for place in behind["parts"]:
        part = instance.child(rule.parts[place])
        is_due = terms.both(instance.active, terms.negate(part.active))
        scope.when(is_due, partial(lifecycle.enter, instance=part))
    if "stage" in behind:
        lifecycle.go(scope, instance, named(behind["stage"]))
