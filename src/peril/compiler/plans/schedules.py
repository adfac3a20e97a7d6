"""Steps of a plan that have been put off: the world's events, and a character's own.

The world's event fires once, on a clock that nothing stops. It only tells each character that their
share is due, so that characters whose fates do not otherwise touch can still be forecast apart.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from peril.compiler.core import people
from peril.compiler.core.build import Build
from peril.compiler.core.instances import NO_SOURCE, Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import as_words
from peril.compiler.plans import orders
from peril.compiler.rules import timers
from peril.errors import PerilError
from peril.language.plan_steps import SHARED, Action, AllAtOnce, Cancelling, PlanStep
from peril.language.plan_verbs import read_plan_step
from peril.language.procedures import WHOM
from peril.language.schedules import FOR_SOME, SPARED
from peril.machine import terms
from peril.machine.ir import Routine
from peril.machine.terms import WORLD, Term
from peril.syntax.documents import Node


def _steps_in(scope: Scope, plan: Node, is_personal: bool) -> Iterator[tuple[Scope, PlanStep]]:
    outside = replace(scope, instance=None, locals={}, source=NO_SOURCE)
    for position, node in enumerate(plan.items()):
        for step in _read(scope, node, is_personal):
            yield outside.inside(position), step


def _read(scope: Scope, node: Node, is_personal: bool) -> list[PlanStep]:
    """A put-off step, which is read only once, since facts are kept by the identity of steps."""
    reading = partial(read_plan_step, scope.pack, scope.build.party.sheets, node, is_personal)
    return scope.facts.once((node, is_personal), reading)


def glance(build: Build) -> Routine:
    """An empty routine that comes before put-off steps, where a forecast may look."""
    return build.own_routine(build.party.role, "glance", _nothing)


def _nothing(scope: Scope) -> None:
    pass


def _glance(scope: Scope) -> None:
    if not (scope.build.live or scope.character.is_world):
        scope.call_for(scope.character, glance(scope.build))


def follow_share(scope: Scope, plan: Node) -> None:
    """The world and each character follow their shares of the party's reaction.

    Anyone else acts alone: their events are their own, and they also do what is for the world.
    """
    is_alone = scope.routine.seat != WORLD or scope.source != NO_SOURCE

    def follow(able: Scope) -> None:
        _glance(able)
        for inner, step in _steps_in(able, plan, is_alone):
            is_adopted = is_alone and step.who == SHARED and not isinstance(step, AllAtOnce)
            doer = scope.build.world if is_adopted else scope.character
            is_own = is_alone and isinstance(step, Action) and step.action.asks_whom
            own = inner.let({WHOM: people.value_of(inner, doer)}) if is_own else inner
            orders.follow(replace(own, character=doer), step)

    event = scope.instance
    scope.when(not (event and FOR_SOME in event.rule.tags) or _is_awake(scope, event), follow)


def _is_awake(scope: Scope, event: Instance) -> Term:
    """A routine passes over those whose own clock stands still."""
    return not event.rule.every or terms.negate(timers.stands_still(scope, event))


def announce(scope: Scope, plan: Node) -> None:
    """The world follows its share now, and each character theirs in the same instant."""
    event = scope.instance
    if event is None or not event.character.is_world:
        raise PerilError("'for-all' only makes sense in a shared rule")
    whom: set[str] = set()
    for inner, step in _steps_in(scope, plan, is_personal=False):
        whom.update(step.who)
        orders.follow(inner, step)
    event.outlived = True  # the characters read whom it spares after it has ended

    def tell(inner: Scope) -> None:
        share = inner.character.part(event.rule, None, None, NO_SOURCE)
        follow = partial(_take_part, plan=plan, event=event)
        timers.call_at_once(inner, share, f"share of line {plan.where.line}", follow)

    people.as_everyone(scope, lambda s: s.when(people.is_among(s, frozenset(whom)), tell))


def _take_part(scope: Scope, share: Instance, plan: Node, event: Instance) -> None:
    """Someone who is left out is also left out of any event that this one has just set."""

    def follow(able: Scope) -> None:
        _glance(able)
        for inner, step in _steps_in(able, plan, is_personal=False):
            orders.follow(inner, step)

    def stay_out(absent: Scope) -> None:
        for inner, step in _steps_in(absent, plan, is_personal=False):
            if isinstance(step, Cancelling) and step.own_only:
                orders.cancel(inner, step.event, own_only=False)

    spared = as_words(event.variable(SPARED).read()).people
    is_spared = spared.has(scope.character.seat) if spared else False
    scope.when(terms.both(terms.negate(is_spared), _is_awake(scope, share)), follow, stay_out)
