"""A `start`: which copy of the rule it means, and what it does to one that is running."""

from collections.abc import Mapping
from functools import partial
from zlib import crc32

from peril.compiler.binding import arguments
from peril.compiler.character import selectors, whereabouts
from peril.compiler.core import values
from peril.compiler.core.instances import Character, Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Value, Words, possible
from peril.compiler.events import handlers, harm
from peril.compiler.rules import lifecycle, retuning, time_limits, valued
from peril.errors import TYPED, PerilError
from peril.language.rules import VALUE, Rule
from peril.language.steps import Step, Steps
from peril.machine import terms
from peril.machine.ir import Assign
from peril.machine.terms import Term
from peril.syntax.documents import Node


def start(
    scope: Scope,
    rule: Rule,
    given: Node,
    stage: Words,
    afresh: bool,
    place: str = "",
    limit: Steps = (),
) -> None:
    """Starts a rule, or starts it again. With a `limit`, it is started only for a time."""
    bound = arguments.all_kept(scope, rule.params, rule.arguments(given))
    if missing := [n for n, p in rule.params.items() if n not in bound and p.default is None]:
        as_written = f"'{missing[0]}', as in with: {{{missing[0]}: ...}}"
        wanted = f"a value for '{missing[0]}'" if scope.where == TYPED else as_written
        cause = f"'{rule.id}' needs {wanted}"
        if afresh or rule.affliction or rule.has_copies:
            raise PerilError(cause, scope.where)
        copies = (c for c in selectors.instances_named(scope, rule.id) if place in ("", c.place))
        running = {copy: scope.kept_term(whereabouts.reaches(scope, copy)) for copy in copies}
        scope.require(terms.any_of(running.values()), cause)
        for instance, is_running in running.items():
            again = partial(_again, instance=instance, bound=bound, stage=stage)
            if limit:
                again = partial(time_limits.start, instance=instance, limit=limit, begin=again)
            scope.when(is_running, again)
        return
    if "shared" in rule.switches and scope.instance and scope.instance.place:
        place = scope.instance.place
    character = scope.build.world if place or "shared" in rule.switches else scope.character
    # A condition such as "dying" only finishes what something else began.
    may_kill = "final" in rule.switches or rule.is_drain
    if may_kill and not (scope.instance and scope.instance.root.is_condition):
        harm.blame(scope, scope.source)
    begin = partial(_start, bound=bound, stage=stage, afresh=afresh, limit=limit)
    if not rule.one_per:
        is_own: Term = True
        # To start what the character's place is running already is to start that again.
        # The party as a whole is in no place, so a shared rule that it starts is its own.
        is_the_partys = "shared" in rule.switches and scope.character.is_world
        is_ambient = "ambient" in rule.switches and not (place or is_the_partys)
        for there in selectors.instances_named(scope, rule.id) if is_ambient else ():
            if there.place:
                is_there = scope.kept_term(whereabouts.reaches(scope, there))
                scope.when(is_there, partial(begin, instance=there))
                is_own = terms.both(is_own, terms.negate(is_there))
        for copy, is_it in _copies(scope).items() if "separate" in rule.switches else [("", True)]:
            instance = character.instance(rule, copy, place)
            scope.when(terms.both(is_own, is_it), partial(begin, instance=instance))
        return
    key = bound.get(rule.one_per) or arguments.bound(scope, rule.params[rule.one_per], None)
    for word, (flag, alone) in values.by_name(key).items():
        instance, own = character.instance(rule, word, place), {**bound, rule.one_per: alone}
        scope.when(flag, partial(begin, instance=instance, bound=own))


def _copies(scope: Scope) -> dict[str, Term]:
    """Marks for the step in hand that will be the same whenever it is translated.

    Within a loop over other characters, there is one for each of them.
    """
    lines = [part.where.line if isinstance(part, Step) else part for part in scope.trail.site]
    way_here = [part for part in lines if isinstance(part, int | str)]
    owner = scope.instance.position if scope.instance else ()
    own, seats = scope.character.seat, scope.build.party.seats
    others = [seat for seat in scope.trail.seats_visiting(Character) if seat != own]
    whom = {name: terms.equal(others[-1], seat) for name, seat in seats.items()} if others else {}
    return possible(
        (f"{scope.routine.mark}{crc32((repr((owner, way_here)) + name).encode()):x}", is_it)
        for name, is_it in (whom or {"": True}).items()
    )


def _start(
    scope: Scope,
    instance: Instance,
    bound: Mapping[str, Value],
    stage: Words,
    afresh: bool,
    limit: Steps,
) -> None:
    """What was running only for a time stays for good, unless it is given a limit again."""
    impose = partial(_impose, instance=instance, bound=bound, stage=stage, afresh=afresh)
    if limit:
        time_limits.start(scope, instance, limit, impose)
    else:
        for earlier in lifecycle.limits_of(scope, instance):
            lifecycle.end(scope, earlier, not earlier.rule.conditions)  # a held value runs on
        impose(scope)


def _impose(
    scope: Scope, instance: Instance, bound: Mapping[str, Value], stage: Words, afresh: bool
) -> None:
    rule = instance.rule

    def begin(inner: Scope) -> None:
        if rule.stages:
            entry = lifecycle.stages_named(inner, instance, stage)
            instance.variable(lifecycle.ENTRY).write(inner, entry)
        lifecycle.enter(inner, instance, bound)

    is_due: Term = True
    if rule.is_valued:
        if VALUE not in bound:
            bound = {VALUE: scope.kept(arguments.bound(scope, rule.params[VALUE], None)), **bound}
        is_due = terms.less(0, values.as_number(bound[VALUE]).whole)
    imposed = instance.imposed
    scope.emit(Assign(imposed, terms.either(is_due, imposed)))
    again = partial(_again, instance=instance, bound=bound, stage=stage, afresh=afresh)
    scope.when(is_due, lambda inner: inner.when(instance.active, again, begin))
    scope.emit(Assign(imposed, terms.both(imposed, instance.active)))  # it may have been prevented


def _again(
    scope: Scope, instance: Instance, bound: Mapping[str, Value], stage: Words, afresh: bool = False
) -> None:
    """Started again, an affliction goes on as it was; anything else takes the new values."""
    rule = instance.rule
    if "on-restart" in rule.hooks:
        own = scope.as_owner(instance).with_openness(False)  # as at its first start
        own = own.let(bound)
        for name, param in rule.params.items():
            if param.each_start and name not in bound:
                own = own.let({name: arguments.left_out(own, rule.id, param)})
        own.run(rule.hooks["on-restart"])
    elif rule.is_valued and VALUE in bound:
        others = {name: value for name, value in bound.items() if name != VALUE}
        is_highest = terms.at_most(valued.value_of(instance), values.as_number(bound[VALUE]).whole)
        scope.when(is_highest, lambda inner: retuning.revise(inner, instance, others, quietly=True))
        valued.raise_to(scope, instance, bound[VALUE])
    elif not rule.affliction:
        retuning.revise(scope, instance, bound, afresh)
        elsewhere = (
            (word, terms.both(flag, terms.negate(instance.child(rule.stages[word]).active)))
            for word, flag in lifecycle.stages_named(scope, instance, stage).flags.items()
        )
        lifecycle.go(scope, instance, Words(dict(elsewhere)))
    handlers.happen(scope, "restart", values.named(*instance.tags), {}, lambda _: None)
