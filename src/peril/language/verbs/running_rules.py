"""The verbs that start, change, advance and end a rule."""

from collections.abc import Mapping

from msgspec.structs import replace

from peril.language import formulas, routes, steps, timed_effects
from peril.language.expiries import Expiry
from peril.language.party import naming
from peril.language.plan_steps import (
    SHARED,
    Order,
    PlaceChange,
    PlanStep,
    Rehearsal,
    Retuning,
    Starting,
    Stopping,
)
from peril.language.rules import Rule
from peril.language.verbs.written import Written
from peril.syntax.documents import Node, node_of


def read_start(step: Written) -> list[PlanStep]:
    rule, where, given = step.pack.rules[step.rule()], step.main.where, step.fields.optional("with")
    if rule.id == routes.LEG and rule.one_per == "name":
        given = routes.leg_terms(given)
    if (expiry := step.expiry()).typed:
        _refuse_what_cannot_last(step, rule, expiry)
    if "place" in step.fields:
        if "stage" in step.fields:
            raise step.fields["stage"].error("a place's hazard begins at its first stage")
        return _in_place(step, rule)
    named = naming(rule.id, step.main)
    stage = formulas.words(step.fields["stage"]) if "stage" in step.fields else None
    start = steps.Start("start", where, named, given, stage, step.fields.flag("afresh"))
    starting = Starting(where, step.whom(rule), (start,), decree=False, rule=rule)
    if not expiry.typed:
        return [starting]
    limit = timed_effects.limit(step.pack, rule, rule.arguments(given), expiry, step.main)
    return [*step.rehearsal_of(expiry), replace(starting, limit=limit)]


def _refuse_what_cannot_last(step: Written, rule: Rule, expiry: Expiry) -> None:
    if "place" in step.fields:
        cause = "a place keeps its hazards until they are stopped, so schedule a stop for later"
        raise step.fields["place"].error(cause)
    if "shared" in rule.switches and (expiry.save or expiry.rests or expiry.turn):
        cause = "so it cannot wait for one character's save, rest or turn"
        raise step.main.error(f"'{rule.id}' runs for the whole party, {cause}")
    if cause := timed_effects.why_it_cannot_last(step.pack, rule):
        raise step.main.error(cause)


def read_stop(step: Written) -> list[PlanStep]:
    rule, where = step.pack.rules[step.rule()], step.main.where
    if "place" in step.fields:
        return _in_place(step, rule)
    body = steps.read_steps(node_of({"stop": f"'{rule.id}'"}, where))
    return [Stopping(where, step.near(rule), body, rule=rule)]


def read_end(step: Written) -> list[PlanStep]:
    if "place" in step.fields:
        return _in_place(step, step.pack.rules[step.rule()])
    return step.order({"end": f"'{step.rule()}'"})


def read_change(step: Written) -> list[PlanStep]:
    rule = step.pack.rules[step.rule()]
    if not (given := rule.arguments(step.fields.optional("with"))):
        known = f"one of {', '.join(rule.params)}" if rule.params else "but it has nothing to set"
        raise step.main.error(f"say what to change about {rule.id}, {known}")
    retuning = retuned(step, rule, given)
    return _in_place(step, rule) if "place" in step.fields else [retuning]


def retuned(step: Written, rule: Rule, given: Mapping[str, Node]) -> Retuning:
    if rule.one_per in given:
        cause = f"'{rule.one_per}' tells one {rule.id} from another; end this one, and start that"
        raise given[rule.one_per].error(cause)
    return Retuning(step.main.where, step.near(rule), rule, rule.id, given)


def read_next(step: Written) -> list[PlanStep]:
    if not (rule := step.pack.rules[step.rule()]).stages:
        raise step.main.error(f"'{rule.id}' has no stages")
    move = {"go": step.fields["stage"]} if "stage" in step.fields else "next"
    who = step.near(rule)[:1] if "shared" in rule.switches else step.who  # it moves on only once
    return step._replace(who=who).order({"within": f"'{rule.id}'", "do": move})


def _in_place(step: Written, rule: Rule) -> list[PlanStep]:
    where, place, given = step.main.where, step.fields["place"], step.fields.optional("with")
    is_ambient = "ambient" in rule.switches
    if not rule.can_have_a_place:
        raise place.error(f"'{rule.id}' runs for the whole party, so it cannot have a place")
    only = frozenset(step.who if len(step.who) < len(step.party) and not is_ambient else ())
    change = PlaceChange(where, SHARED, step.verb, place.id(), rule, given, only)
    if is_ambient or step.verb not in ("start", "change"):
        return [change]
    if step.verb == "change":
        trial: PlanStep = Retuning(where, step.who[:1], rule, rule.id, rule.arguments(given))
    else:
        start = steps.Start("start", where, naming(rule.id, step.main), given, None, afresh=True)
        trial = Order(where, step.who[:1], (start,))
    return [Rehearsal(where, trial.who, trial), change]
