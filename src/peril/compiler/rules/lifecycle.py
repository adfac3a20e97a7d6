"""Having a rule begin, move through its stages, stop and end."""

from collections.abc import Hashable, Mapping
from functools import partial

from peril.compiler.binding import arguments
from peril.compiler.core import values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Value, Words, as_flag, as_words, named, possible
from peril.compiler.rules import announcing
from peril.errors import unknown
from peril.language.formulas import fingerprint
from peril.language.params import Param
from peril.language.timed_effects import LIMIT
from peril.machine import terms
from peril.machine.ir import Assign
from peril.machine.terms import Place, Term
from peril.state.words import GIVEN

ENTRY = "the stage to begin at"


def take_default(
    scope: Scope, instance: Instance, param: Param, is_displaced: bool = False
) -> None:
    """A default is worked out from within the rule, so it may use the parameters above it."""
    variable = instance.variable(param.id)
    inner = scope.as_owner(instance).steadied("").hiding(variable)
    variable.write(scope, arguments.left_out(inner, instance.source.id, param, is_displaced))


def enter(
    scope: Scope, instance: Instance, bound: Mapping[str, Value] | None = None, held: bool = False
) -> None:
    """What a `hold` step spells out keeps a copy of each local of that step that it mentions."""
    bound = bound or {}
    for name in instance.rule.mentions if held else ():
        if name in scope.locals and name not in (*instance.rule.params, *instance.rule.vars):
            instance.borrowed.add(name)
            instance.variable(name).write(scope, scope.locals[name].read())
    displaced = instance.rule.displaced_by(bound)
    for name, param in instance.rule.params.items():
        if name in bound:
            instance.variable(name).write(scope, bound[name])
        else:
            take_default(scope, instance, param, name in displaced)
    instance.variable(GIVEN).write(scope, named(*bound))
    scope.call(instance, "enter", scope.build.meanings.begin)


def chosen_stage(instance: Instance) -> Words:
    """The stage that the step which started a rule named, if it named one."""
    return as_words(instance.variable(ENTRY).read()) if instance.rule.stages else NONE


def first_stage(scope: Scope, instance: Instance) -> Words:
    """The stage that a rule was started at, or else its own first, if it has any."""
    chosen = chosen_stage(instance)
    opening = [*instance.rule.stages][:1]
    return chosen | Words(possible((name, terms.negate(as_flag(chosen))) for name in opening))


def stages_named(scope: Scope, instance: Instance, words: Words) -> Words:
    """A word that only some characters have may be meant for another rule."""
    stages = instance.rule.stages
    for word, flag in (item for item in words.flags.items() if item[0] not in stages):
        error = unknown(f"stage of {instance.label}", word, stages)
        if not values.is_personal(flag):
            raise error
        scope.require(terms.negate(flag), error.cause)
    return Words({word: flag for word, flag in words.flags.items() if word in stages})


def go(scope: Scope, instance: Instance, stage: Words) -> None:
    def move(inner: Scope, word: str) -> None:
        inner.call(instance, "leave", _leave)
        target = instance.child(instance.rule.stages[word])
        inner.when(instance.active, lambda s: enter(s, target))

    for word, flag in as_words(scope.kept(stages_named(scope, instance, stage))).flags.items():
        scope.when(flag, partial(move, word=word))


def go_to_number(scope: Scope, instance: Instance, number: Term) -> None:
    """Past the highest stage, that one begins again. Below the lowest, the rule ends."""
    stages = {int(name): name for name in instance.rule.stages if name.isdecimal()}
    number = scope.kept_term(terms.minimum(number, max(stages)))
    reachable = terms.outcomes(number) or stages
    chosen = ((name, terms.equal(number, n)) for n, name in stages.items() if n in reachable)
    scope.when(
        terms.less(number, min(stages)),
        lambda inner: end(inner, instance),
        lambda inner: go(inner, instance, Words(possible(chosen))),
    )


def _leave(scope: Scope, instance: Instance) -> None:
    for stage in scope.listed(instance, "stages"):
        end(scope, stage)


def go_on(scope: Scope, stage: Instance) -> None:
    """Moves a rule on to its next stage. After the last one, the rule ends."""
    assert stage.parent
    if following := stage.parent.rule.following.get(stage.rule.id):
        go(scope, stage.parent, named(following))
    else:
        end(scope, stage.parent)


def end(scope: Scope, instance: Instance, wanted: Term = True) -> None:
    scope.when(
        terms.both(wanted, instance.active),
        lambda inner: inner.call(instance, "end", scope.build.meanings.finish),
    )


def stop(scope: Scope, instance: Instance, wanted: Term) -> None:
    """End the exposure, but not what it caused, nor what another rule holds."""
    scope.when(wanted, lambda inner: inner.emit(Assign(instance.imposed, False)))
    was_timed = scope.kept_term(terms.both(wanted, is_timed(scope, instance)))
    for limit in limits_of(scope, instance):
        end(scope, limit, was_timed)
    if (is_due := was_timed if instance.rule.runs_its_course else wanted) is not False:
        cease(scope, instance, terms.both(is_due, terms.negate(is_held(scope, instance))))


def limits_of(scope: Scope, instance: Instance) -> list[Instance]:
    """The parts that a rule may hold for having been started only for a time."""
    return scope.listed(instance, LIMIT)


def is_timed(scope: Scope, instance: Instance) -> Term:
    return terms.any_of(limit.active for limit in limits_of(scope, instance))


def cease(scope: Scope, instance: Instance, wanted: Term) -> None:
    if "on-stop" in instance.rule.hooks:
        is_due = terms.both(wanted, instance.active)
        scope.when(is_due, lambda inner: inner.call(instance, "stop", _run_stop))
    else:
        end(scope, instance, wanted)


def _run_stop(scope: Scope, instance: Instance) -> None:
    announcing.tell(scope, instance, "stop")
    scope.run(instance.rule.hooks["on-stop"])


def is_open(instance: Instance) -> Place:
    """Whether the cause held when it was last looked at. Only a change starts or ends anything."""
    return instance.slot("open", False)


def is_held(scope: Scope, instance: Instance) -> Term:
    """Whether something other than a `start` keeps it going."""
    kept = instance.is_condition or scope.facts.read((instance.generic, "holders"))
    return is_open(instance) if kept else False


def join_family(scope: Scope, part: Instance) -> Hashable:
    """What a held part replaces, and is replaced by."""
    family = ("family", part.source.id, part.rule.id or fingerprint(part.rule.written))
    scope.enlist(part.character, family, part)
    return family
