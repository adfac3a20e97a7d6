"""All that a rule sets up as it begins, and takes down as it ends."""

from functools import partial

from msgspec.structs import replace

from peril.compiler.character import effects, selectors
from peril.compiler.core import people, reading
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, as_flag, as_words, named
from peril.compiler.events import handlers, notes
from peril.compiler.rules import (
    announcing,
    first_signs,
    lifecycle,
    lingering,
    time_limits,
    timers,
    triggers,
    valued,
)
from peril.language.timed_effects import LIMIT
from peril.machine import terms
from peril.machine.ir import NOW, Assign


def begin(scope: Scope, instance: Instance) -> None:
    if not instance.is_whole:
        _set_up(scope, instance)
        return
    tags = named(*instance.tags)
    prevented = as_words(scope.kept(effects.holders(scope, "prevents", tags)))
    scope.when(
        as_flag(prevented),
        lambda s: notes.tell(s, "prevented", by=prevented),
        lambda s: handlers.happen(s, "start", tags, {}, lambda inner: _set_up(inner, instance)),
    )


def _set_up(scope: Scope, instance: Instance) -> None:
    rule, scope = instance.rule, replace(scope, locals={}).with_tags(NONE)
    scope.emit(Assign(instance.active, True), Assign(instance.slot("since"), NOW))
    for name, formula in rule.vars.items():
        variable = instance.variable(name)
        variable.write(scope, reading.value_of(scope.hiding(variable), formula))
    if rule.is_valued:
        valued.begin(scope, instance)
    effects.take_up(scope, instance, rule.held)
    make_known(scope, instance)
    triggers.renew(scope, instance)
    first_signs.begin(scope, instance)
    if rule.kind == "stage" or instance.is_whole:
        announcing.tell(scope, instance, "start" if instance.is_whole else "stage")
    if rule.switches & {"alert", "final"}:
        notes.stop_for(scope, instance.label, of=rule.kind, name=rule.id)
    scope.run(rule.hooks.get("on-start", ()))
    scope.when("on-start" not in rule.hooks or instance.active, lambda s: _unfold(s, instance))


def make_known(scope: Scope, instance: Instance) -> None:
    """Let the rest of the program know that the instance can run."""
    for held in instance.rule.held:
        scope.enlist(instance.character, ("holds", held.kind), instance)
    first_signs.watch(scope, instance)
    selectors.enrol(scope, instance)
    handlers.listen(scope, instance)
    triggers.hold_conditions(scope, instance)
    if instance.owner:
        scope.enlist(instance.owner, "owns", instance)
    if instance.owner and LIMIT in instance.rule.tags:
        scope.enlist(instance.owner, LIMIT, instance)
    if instance.parent and instance.rule.kind == "stage":
        scope.enlist(instance.parent, "stages", instance)
    if "final" in instance.rule.switches:
        scope.enlist(instance.character, "final", instance)


def _unfold(scope: Scope, instance: Instance) -> None:
    """Timers, conditions that linger, parts, and the first stage. Any might end the rule."""
    timers.set_going(scope, instance)
    time_limits.tell_of_the_start(scope, instance)
    lingering.inflict(scope, instance)
    sure = True
    for rule in instance.rule.parts:
        part = instance.child(rule)
        if rule.holds_while or rule.starts_when:
            triggers.watch(scope, part)
        else:
            scope.when(sure or instance.active, partial(lifecycle.enter, instance=part))
            sure = sure and not (rule.hooks.get("on-start") or rule.parts or rule.stages)
    if instance.rule.stages:
        entry = lifecycle.first_stage(scope, instance)
        # On-start steps may have chosen a stage already.
        begun = terms.any_of(stage.active for stage in scope.listed(instance, "stages"))
        wanted = terms.negate(begun) if "on-start" in instance.rule.hooks else True
        scope.when(wanted, lambda inner: lifecycle.go(inner, instance, entry))


def finish(scope: Scope, instance: Instance) -> None:
    if instance.is_whole:
        handlers.happen(scope, "end", named(*instance.tags), {}, lambda s: _take_down(s, instance))
    else:
        _take_down(scope, instance)


def _take_down(scope: Scope, instance: Instance) -> None:
    scope = replace(scope, locals={}).with_tags(NONE)
    scope.emit(Assign(instance.active, False))
    if instance.is_whole:
        scope.emit(Assign(instance.imposed, False))
    timers.stop(scope, instance)
    for owned in scope.listed(instance, "owns"):
        if owned.is_apart:
            people.as_everyone(scope, partial(_end_if_held, part=owned, holder=instance))
        else:
            lifecycle.end(scope, owned)
    triggers.close(scope, instance)
    if instance.is_whole:
        announcing.tell(scope, instance, "end")
    time_limits.tell_of_the_end(scope, instance)
    scope.run(instance.rule.hooks.get("on-end", ()))


def _end_if_held(scope: Scope, part: Instance, holder: Instance) -> None:
    own = part.of(scope.character)
    assert own.owner
    lifecycle.end(scope, own, terms.equal(own.owner.character.seat, holder.character.seat))
