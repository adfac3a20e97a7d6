"""Places. Each has its hazards, which whoever is there is exposed to, and its own running rules.

An ordinary hazard runs on each character for as long as they stay. An `ambient` rule runs once, on
the place's clock, and those who are there feel its effects, its handlers and what it holds.
"""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import arguments
from peril.compiler.character import selectors, whereabouts
from peril.compiler.character.whereabouts import Hazard
from peril.compiler.core import people, values
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE
from peril.compiler.events import harm, notes
from peril.compiler.rules import lifecycle, retuning, starting
from peril.language.plan_steps import PlaceChange
from peril.language.rules import Rule
from peril.machine import terms
from peril.machine.ir import Assign, If
from peril.machine.terms import WORLD
from peril.syntax.documents import Node

MET = "the places where someone might meet the rule"


def hazard_for(scope: Scope, place: str, rule: Rule, given: Node, only: frozenset[str]) -> Hazard:
    """A place's hazard, made known with a watcher on each character for coming and going."""
    new = Hazard(place, rule, given, only)
    if not scope.facts.read((whereabouts.HAZARDS, new.key)):
        for topic in (
            whereabouts.HAZARDS,
            (whereabouts.HAZARDS, rule.id),
            (whereabouts.HAZARDS, new.key),
        ):
            scope.facts.add(topic, new, new.key)
        character, follow = scope.build.party.role.own, partial(_follow, hazard=new)
        routine = scope.build.own_routine(
            character.generic, new, follow, given.where, rank=str(new.key)
        )
        scope.build.routines.watch(routine, (character.ready,), (new.exposed(character),))
    found: Hazard = scope.facts.read((whereabouts.HAZARDS, new.key))[0]
    return found


def _follow(scope: Scope, hazard: Hazard) -> None:
    """Going on to another place with the same hazard only retunes it, as does replacing it."""
    exposed, rule = hazard.exposed(scope.character), hazard.rule
    if (wanted := whereabouts.bears_on(scope, hazard)) is False:
        return
    scope.facts.add((MET, rule.id), hazard.place)

    def come(inner: Scope) -> None:
        is_able = terms.negate(harm.is_final(inner))
        inner.when(is_able, lambda s: starting.start(s, rule, hazard.given, NONE, afresh=True))

    def go(inner: Scope) -> None:
        is_over = inner.kept_term(
            terms.negate(whereabouts.surrounding(inner, values.named(rule.id)))
        )
        for copy in selectors.instances_named(inner, rule.id):
            lifecycle.stop(inner, copy, terms.both(is_over, copy.active))

    def change(inner: Scope) -> None:
        inner.emit(Assign(exposed, wanted))
        inner.when(exposed, come, go)

    scope.emit(If(terms.differ(wanted, exposed), scope.nested(change)[0]))


def take_as_exposed(scope: Scope) -> None:
    """In a saved game, everyone has been exposed to all that their place has."""
    for hazard in scope.facts.read(whereabouts.HAZARDS):
        if (wanted := whereabouts.bears_on(scope, hazard)) is not False:
            scope.emit(Assign(hazard.exposed(scope.character), wanted))


def alter(scope: Scope, step: PlaceChange) -> None:
    if "ambient" in step.rule.switches:
        _alter_own_rule(scope, step)
        return
    there = [
        h for h in scope.facts.read((whereabouts.HAZARDS, step.rule.id)) if h.place == step.place
    ]
    affected = [h for h in there if not (h.only and step.only) or h.only & step.only]
    before = {hazard: scope.kept_term(hazard.active) for hazard in affected}
    scope.emit(*(Assign(hazard.active, False) for hazard in affected))
    for hazard, was in before.items():
        scope.when(was, partial(_carry_on, old=hazard, step=step))
    if step.verb == "start":
        new = hazard_for(scope, step.place, step.rule, step.given, step.only)
        scope.emit(Assign(new.active, True))
        # If the place had it already, it strikes again: everyone, or one who acts alone.
        if scope.routine.seat == WORLD:
            _as_those_exposed(scope, new, partial(_expose_anew, hazard=new))
        else:
            _expose_anew(replace(scope, character=scope.build.party.role.own), new)
    elif step.verb == "change":
        absent = terms.negate(terms.any_of(before.values()))
        scope.when(absent, partial(_refuse_absent, step=step))


def _expose_anew(scope: Scope, hazard: Hazard) -> None:
    scope.emit(Assign(hazard.exposed(scope.character), False))


def _carry_on(scope: Scope, old: Hazard, step: PlaceChange) -> None:
    """The hazard goes on as it was for those whom the step leaves out, and changed for the rest."""
    whom = old.only or frozenset(scope.build.party.names)
    if step.only and (others := whom - step.only):
        _hand_over(scope, old, old.given, others)
    if step.verb == "change":
        changed = old.rule.arguments(step.given)
        given = old.rule.amended(old.given, changed)
        heir = _hand_over(scope, old, given, whom & step.only or old.only)

        def retune(inner: Scope) -> None:
            bound = arguments.all_kept(inner, old.rule.params, changed)
            for copy in selectors.instances_named(inner, old.rule.id):
                is_due = terms.both(heir.exposed(inner.character), copy.active)
                inner.when(is_due, partial(retuning.revise, instance=copy, bound=bound))

        _as_those_exposed(scope, heir, retune)


def _hand_over(scope: Scope, old: Hazard, given: Node, only: frozenset[str]) -> Hazard:
    """Passes those who are exposed to one hazard on to another, with no new exposure."""
    heir = hazard_for(scope, old.place, old.rule, given, only)
    scope.emit(Assign(heir.active, True))

    def go_on(inner: Scope) -> None:
        was, now = old.exposed(inner.character), heir.exposed(inner.character)
        inner.emit(Assign(now, was), Assign(was, False))

    if heir is not old:
        _as_those_exposed(scope, heir, go_on)
    return heir


def _as_those_exposed(scope: Scope, hazard: Hazard, act: Callable[[Scope], object]) -> None:
    """Acts as each of those whom a hazard is for, if anyone might be in its place."""
    if hazard.place in whereabouts.known(scope):
        people.as_everyone(
            scope, lambda s: s.when(not hazard.only or people.is_among(s, hazard.only), act)
        )


def _alter_own_rule(scope: Scope, step: PlaceChange) -> None:
    rule, instance = step.rule, scope.build.world.instance(step.rule, place=step.place)
    if step.verb == "start":
        starting.start(scope, rule, step.given, NONE, afresh=False, place=step.place)
    elif instance not in selectors.tagged(scope, rule.id):
        scope.when(step.verb == "change", partial(_refuse_absent, step=step))
    elif step.verb == "change":
        bound = arguments.all_bound(scope, rule.params, rule.arguments(step.given))
        revise = partial(retuning.revise, instance=instance, bound=bound)
        scope.when(instance.active, revise, partial(_refuse_absent, step=step))
    else:
        (lifecycle.stop if step.verb == "stop" else lifecycle.end)(scope, instance, True)


def _refuse_absent(scope: Scope, step: PlaceChange) -> None:
    notes.refuse(scope, [f"there is no {step.rule.id} in {step.place} to change"])
