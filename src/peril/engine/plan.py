"""From a script to a program: set the party up, follow the plan, and report how things stand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from peril.engine import (
    arguments,
    catching_up,
    expressions,
    gates,
    harm,
    lifecycle,
    names,
    procedures,
    prospects,
    report,
    saving,
    sheets,
    steps,
    story,
    values,
)
from peril.engine.build import Alarm, Build
from peril.engine.garbage import collected_later
from peril.engine.instances import NO_SOURCE, Character, Source
from peril.engine.scope import Scope
from peril.engine.values import Flag, Value, named
from peril.errors import Location, PerilError, located
from peril.expressions import syntax
from peril.expressions.durations import DAY
from peril.expressions.parser import parse_duration
from peril.language import plans
from peril.language.party import Sheet
from peril.language.plans import Script
from peril.language.procedures import Check
from peril.machine import terms
from peril.machine.code import NOW, Advance, Assign, Block, Call, Fail, Program, Routine

LONGEST_PLAN = 10_000 * 365 * DAY


class Resumed(NamedTuple):
    """Where a game at the table has got to."""

    clock: int
    characters: "saving.Saved | None"  # None for a new game
    turn: int
    # What a forecast supposes to be otherwise, before its plan begins.
    supposed: tuple[plans.PlanStep, ...] = ()


@dataclass(frozen=True)
class Translation:
    program: Program
    build: Build
    start_time: int
    # Where each of the plan's steps begins among the program's, and then where the report does.
    starts: list[int]

    @property
    def clock(self) -> int:
        """When the plan ends."""
        return self.build.period.stop

    @property
    def alarms(self) -> list[Alarm]:
        return sorted(self.build.alarms.values(), key=lambda alarm: self.build.rank(alarm.instance))


@collected_later()
def translate(
    script: Script, resumed: Resumed | None = None, live: bool = False, build: Build | None = None
) -> Translation:
    """Given the `build` of an earlier plan for the same party and rulings, it adds to that.

    What is known from that plan does no harm, any more than a branch that is never taken.
    """
    began, saved, turn, supposed = resumed or Resumed(0, None, 0)
    clocks = [*accumulate((*supposed, *script.plan), partial(_clock_after, script), initial=began)]
    at_rest = build is not None  # under new rulings or sheets, any condition may have come true
    build = build or _new_build(script, live)
    build.begin(range(began, clocks[-1]))
    by_name = {character.name: character for character in (*build.party, build.everyone)}
    blocks: list[Block] = [[Assign(NOW, began)]]

    def add(
        name: str, where: Location | None, lower: Callable[[Scope], object], lasting: str = ""
    ) -> Routine:
        """A routine that is `lasting` is the same in every plan."""
        routine = build.routine(by_name[name], lasting or lower, lower, where, once=not lasting)
        routine.mark = f"{turn:06}.{len(blocks):04}."
        blocks.append([Call(routine)])
        return routine

    for sheet in script.party:
        already = saved[sheet.name]["values"] if saved else ()
        add(sheet.name, sheet.where, partial(sheets.fill_in, already=already)).quiet = True
    for name, state in (saved or {}).items():
        add(name, None, partial(saving.restore, saved=state)).quiet = True
    for name, state in (saved or {}).items():
        if state.get("edited"):
            add(name, None, partial(catching_up.catch_up, saved=state)).quiet = True
    build.facts.settle()
    for sheet in script.party:
        set_up = partial(_set_up, sheet=sheet, is_new=not saved)
        add(sheet.name, sheet.where, set_up, "go on" if saved else "").quiet = at_rest
    starts = []
    for step, clock in zip((*supposed, *script.plan), clocks[1:], strict=True):
        starts.append(len(blocks))
        for name in () if isinstance(step, plans.Wait) else step.who:
            add(name, step.where, partial(follow, step=step))
        blocks.append([Advance(clock)])
    starts.append(len(blocks))
    for name in by_name:
        add(name, None, report.report, "report")
    program = build.program(blocks)
    _raise_certain_failures(program)
    return Translation(program, build, _start_time(script), starts[len(supposed) :])


def _new_build(script: Script, live: bool) -> Build:
    party = [Character(sheet.name, seat, sheet.stats) for seat, sheet in enumerate(script.party)]
    build = Build(script.pack, script.rulings, party, script.party, live)
    for name in script.rulings:
        fixed(bare_scope(build), partial(names.setting, name=name), varies=True)
    return build


def bare_scope(build: Build) -> Scope:
    """For what belongs to no character."""
    return Scope(build, Routine("", build.everyone.seat), [], build.everyone, None, NO_SOURCE)


def fixed(scope: Scope, lower: Callable[[Scope], Value], varies: bool = False) -> Value:
    """A value that is needed before anything is rolled."""
    block, value = scope.nested(lower)
    _raise_first(block)
    if not varies and not values.is_constant(value):
        raise PerilError("this must be a fixed value, without dice")
    return value


def _seconds(script: Script, lower: Callable[[Scope], Value]) -> int:
    seconds = values.as_duration(
        fixed(bare_scope(Build(script.pack, script.rulings, [])), lower)
    ).top
    assert isinstance(seconds, int)
    return seconds


def seconds_in(script: Script, duration: str) -> int:
    """Rounds, months and years are as long as the script's rulings make them."""
    return _seconds(script, partial(expressions.value_of, formula=parse_duration(duration)))


def _start_time(script: Script) -> int:
    return _seconds(script, partial(names.setting, name="start-time"))


def _clock_after(script: Script, clock: int, wait: plans.PlanStep) -> int:
    """Waiting until a time of day that it is already takes a whole day."""
    if not isinstance(wait, plans.Wait):
        return clock
    with located(wait.where):
        seconds = _seconds(script, partial(expressions.value_of, formula=wait.length))
        if wait.until:
            seconds = DAY - (_start_time(script) + clock - seconds) % DAY
        if not 0 <= seconds <= LONGEST_PLAN - clock:
            raise PerilError("a plan can only go forwards, and by at most 10,000 years")
        return clock + seconds


def _raise_first(block: Block) -> None:
    for statement in block:
        if isinstance(statement, Fail):
            raise statement.error


def _raise_certain_failures(program: Program) -> None:
    for block in program.steps:
        for statement in block:
            if isinstance(statement, Call):
                with located(statement.routine.where):
                    _raise_first(program.bodies[statement.routine])


def _set_up(scope: Scope, sheet: Sheet, is_new: bool) -> None:
    character = scope.character
    scope.emit(Assign(character.ready, True))
    for track in scope.pack.tracks.values():
        harm.keep_in_bounds(scope, track)
    for rule in scope.pack.rules.values():
        if rule.holds_while or rule.starts_when:
            gates.watch(scope, character.instance(rule))
        elif is_new and "always" in rule.switches:
            lifecycle.enter(scope, character.instance(rule))
    if is_new:
        steps.run(scope, sheet.gear)


def follow(scope: Scope, step: plans.PlanStep) -> None:
    if scope.character.name not in step.who:
        return
    match step:
        case plans.Order():
            able = step.decree or terms.negate(harm.is_final(scope))
            scope.when(able, lambda inner: steps.run(inner, step.body))
        case plans.Action():
            scope = scope._replace(source=Source(step.action.id, step.action.tags))
            bound = arguments.all_bound(scope, step.action.params, step.given)
            if step.by:
                bound["by"] = named(next(c.word for c in scope.build.party if c.name == step.by))
            procedures.perform(scope, step.action, bound)
        case plans.Rehearsal(step=later):
            later = replace(later, decree=True) if isinstance(later, plans.Order) else later
            _raise_first(scope.nested(partial(follow, step=later))[0])
        case plans.Retuning(rule=rule):
            bound = arguments.all_bound(scope, rule.params, step.given)
            bound = {name: scope.kept(value) for name, value in bound.items()}
            for copy in names.instances_named(scope, step.copy):
                scope.when(copy.active, partial(lifecycle.retune, instance=copy, bound=bound))
        case plans.Ask():
            _answer(scope, step)


def _answer(scope: Scope, ask: plans.Ask) -> None:
    tree = ask.question.tree
    verb = scope.pack.verbs.get(tree.id) if isinstance(tree, syntax.Call) else None
    if isinstance(tree, syntax.Call) and isinstance(verb, Check) and ask.expected is None:
        prospects.explain(procedures.posed(scope, verb, tree.arguments), verb, ask.question.text)
        return
    answer = scope.kept(expressions.value_of(scope, ask.question))
    if ask.expected is None:
        story.tell(scope, "answer", question=ask.question.text, answer=answer)
        return
    asked = scope.let({"the answer": answer})
    same = syntax.Binary("==", syntax.Name("the answer"), ask.expected.tree)
    agrees = Flag(expressions.flag_of(asked, syntax.Formula(same, "", ask.expected.where)))
    details = {"question": ask.question.text, "expected": ask.expected.text, "at": str(ask.where)}
    story.tell(scope, "expectation", answer=answer, agrees=agrees, **details)
