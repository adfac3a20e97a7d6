"""The meaning of each step of a plan. One that cannot do what it says tells why."""

from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import arguments
from peril.compiler.character import scores, selectors, whereabouts
from peril.compiler.core import comparing, people, reading
from peril.compiler.core.instances import Instance, Source
from peril.compiler.core.scope import Scope, raise_first
from peril.compiler.core.values import Flag, Words, as_flag, as_words
from peril.compiler.events import check_odds, harm, notes, procedures
from peril.compiler.rules import hazards, lifecycle, retuning, starting, triggers
from peril.errors import located
from peril.language import plan_steps
from peril.language.procedures import THEMSELVES, WHOM, Check
from peril.language.rules import Rule
from peril.language.schedules import SPARED
from peril.language.steps import Start
from peril.machine import terms
from peril.syntax.expressions import syntax


def follow(scope: Scope, step: plan_steps.PlanStep) -> None:
    scope.when(people.is_among(scope, step.who), partial(_follow, step=step))


def _follow(scope: Scope, step: plan_steps.PlanStep) -> None:
    match step:
        case plan_steps.Order():
            able = step.decree or terms.negate(harm.is_final(scope))
            scope.when(able, partial(_obey, step=step), _tell_of_death)
        case plan_steps.Action():
            scope = replace(scope, source=Source(step.action.id, step.action.tags))
            bound = arguments.all_bound(scope, step.action.params, step.given)
            if alone := scope.locals.get(WHOM):  # the step is this character's own
                bound[WHOM] = alone.read()
            elif step.action.asks_whom:
                everyone = scope.build.party.everyone.people
                bound[WHOM] = people.those(scope, everyone, lambda s: people.is_among(s, step.who))
            is_apart: terms.Term = False
            if step.by:
                bound["by"] = scope.build.party.one(seat := scope.build.party.seats[step.by])
                is_apart = not step.from_afar and _are_apart(scope, seat)
            elif step.unnamed == THEMSELVES:
                bound["by"] = people.value_of(scope, scope.character)
            elif step.unnamed:
                bound[procedures.FROM_OUTSIDE] = Flag(True)
            scope.when(
                is_apart,
                partial(_tell_of_distance, step=step),
                lambda inner: procedures.perform(inner, step.action, bound),
            )
        case plan_steps.Rehearsal(step=later):
            later = replace(later, decree=True) if isinstance(later, plan_steps.Order) else later
            raise_first(scope.nested(partial(follow, step=later))[0])
        case plan_steps.Retuning(rule=rule):
            bound = arguments.all_kept(scope, rule.params, step.given)
            for copy in selectors.instances_named(scope, step.copy):
                revise = partial(retuning.revise, instance=copy, bound=bound)
                scope.when(whereabouts.reaches(scope, copy), revise)
        case plan_steps.AllAtOnce():
            for order in step.orders:
                people.as_everyone(scope, partial(follow, step=order))
                follow(replace(scope, character=scope.build.world), order)
        case plan_steps.PlaceChange():
            hazards.alter(scope, step)
        case plan_steps.Cancelling():
            cancel(scope, step.event, step.own_only)
        case plan_steps.Ask():
            _answer(scope, step)


def _are_apart(scope: Scope, seat: int) -> terms.Term:
    """Someone who has been put nowhere is within anyone's reach."""
    actor = replace(scope, character=people.character_at(scope, seat))
    here, there = scores.stat(scope, "place"), scores.stat(actor, "place")
    are_placed = terms.both(as_flag(here), as_flag(there))
    return terms.both(are_placed, terms.negate(comparing.same(here, there)))


def _tell_of_distance(scope: Scope, step: plan_steps.Action) -> None:
    hint = "Move one of them, or allow it from afar"
    notes.refuse(scope, [f"no help from {step.by}, who is in another place. {hint}"])


def _obey(scope: Scope, step: plan_steps.Order) -> None:
    if isinstance(step, plan_steps.Starting) and scope.is_typed and not step.limit:
        _tell_if_caught_already(scope, step.rule)
    if isinstance(step, plan_steps.Starting) and step.limit:
        _start_for_a_time(scope, step)
    else:
        scope.run(step.body)
    if isinstance(step, plan_steps.Stopping):
        for copy in selectors.instances_named(scope, step.rule.id):
            scope.when(
                whereabouts.reaches(scope, copy), partial(_tell_why_it_goes_on, instance=copy)
            )


def _start_for_a_time(scope: Scope, step: plan_steps.Starting) -> None:
    (start,) = step.body
    assert isinstance(start, Start)
    scope, stage = scope.inside(start), reading.words_of(scope, start.stage)
    with located(step.where):
        starting.start(scope, step.rule, start.given, stage, start.afresh, limit=step.limit)


def _tell_of_death(scope: Scope) -> None:
    if scope.is_typed:
        final = Words({i.word: i.active for i in scope.listed(scope.character, "final")})
        notes.refuse(scope, ["left out, being ", final])


def _tell_if_caught_already(scope: Scope, rule: Rule) -> None:
    if rule.affliction and not (rule.has_copies or "on-restart" in rule.hooks):
        ways = {"change": rule.params, "next": rule.stages, "end": True}
        hint = " or ".join(f"'{verb}'" for verb, fits in ways.items() if fits)
        text = f"has {rule.id} already, and another exposure adds nothing; use {hint}"
        running = terms.any_of(copy.active for copy in selectors.instances_named(scope, rule.id))
        scope.when(running, partial(notes.refuse, text=[text]))


def _tell_why_it_goes_on(scope: Scope, instance: Instance) -> None:
    name, holders = instance.rule.id, triggers.holders(scope, instance)

    def held(inner: Scope) -> None:
        inner.when(
            as_flag(holders),
            partial(notes.refuse, text=[f"{name} goes on for as long as ", holders, " does"]),
            partial(notes.refuse, text=[f"{name} goes on for as long as its cause does"]),
        )

    def caught(inner: Scope) -> None:
        if instance.rule.runs_its_course:
            text = f"{name} has taken hold, so it runs its course; treat it, or 'end' it outright"
            notes.refuse(inner, [text])

    # A condition that only its own time limit held will end as soon as this step is over.
    is_let_go = any(limit.rule.conditions for limit in lifecycle.limits_of(scope, instance))
    is_held = as_flag(holders) if is_let_go else lifecycle.is_held(scope, instance)
    scope.when(is_held, held, caught)


def _answer(scope: Scope, ask: plan_steps.Ask) -> None:
    tree = ask.question.tree
    verb = scope.pack.verbs.get(tree.id) if isinstance(tree, syntax.Call) else None
    if isinstance(tree, syntax.Call) and isinstance(verb, Check) and ask.expected is None:
        check_odds.explain(procedures.posed(scope, verb, tree.arguments), verb, ask.question.text)
        return
    answer = scope.kept(reading.value_of(scope, ask.question))
    if ask.expected is None:
        notes.tell(scope, "answer", question=ask.question.text, answer=answer)
        return
    asked = scope.let({"the answer": answer})
    same = syntax.Binary("==", syntax.Name("the answer"), ask.expected.tree)
    agrees = Flag(reading.flag_of(asked, syntax.Formula(same, "", ask.expected.where)))
    details = {"question": ask.question.text, "expected": ask.expected.text, "at": str(ask.where)}
    notes.tell(scope, "expectation", answer=answer, agrees=agrees, **details)


def cancel(scope: Scope, name: str, own_only: bool) -> None:
    """What is the character's own ends. The world's event goes on without them."""
    for event in (each for each in selectors.tagged(scope, name) if not each.is_whole):
        if event.character == scope.character:
            lifecycle.end(scope, event)
        elif SPARED in event.rule.vars and not own_only:
            spared = event.variable(SPARED)
            more = as_words(spared.read()) | people.value_of(scope, scope.character)
            scope.when(event.active, partial(spared.write, value=more))
