"""From a script to a program: set the party up, follow the plan, and report how things stand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from peril.engine import (
    arguments,
    expressions,
    gates,
    harm,
    lifecycle,
    names,
    procedures,
    prospects,
    selectors,
    sheets,
    steps,
    story,
    values,
)
from peril.engine.build import NO_SOURCE, Alarm, Build
from peril.engine.instances import Character, Source
from peril.engine.scope import Scope
from peril.engine.values import Amount, Flag, Value, named
from peril.errors import Location, PerilError, located
from peril.expressions import syntax
from peril.expressions.durations import DAY
from peril.language import plans
from peril.language.plans import Script
from peril.language.procedures import Check
from peril.machine import terms
from peril.machine.code import Advance, Assign, Block, Call, Fail, Program, Routine
from peril.machine.terms import Slot, Term

LONGEST_PLAN = 10_000 * 365 * DAY


class Output(NamedTuple):
    who: str
    kind: str  # "tracks", "maxima" or "conditions"
    id: str


@dataclass(frozen=True)
class Translation:
    program: Program
    build: Build
    clock: int  # when the plan ends
    start_time: int

    @property
    def alarms(self) -> list[Alarm]:
        return [*self.build.alarms.values()]


def translate(script: Script) -> Translation:
    party = [Character(sheet.name, seat, sheet.stats) for seat, sheet in enumerate(script.party)]
    build = Build(script.pack, script.rulings, party)
    by_name = {character.name: character for character in (*party, build.everyone)}
    outside = bare_scope(build)
    for name in script.rulings:
        fixed(outside, partial(names.setting, name=name), varies=True)
    blocks: list[Block] = []
    clock = 0

    def add(character: Character, where: Location, lower: Callable[[Scope], object]) -> None:
        blocks.append([Call(build.routine(character, lower, lower, where))])

    for character, sheet in zip(party, script.party, strict=True):
        add(character, sheet.where, sheets.fill_in)
    build.facts.settle()
    for character, sheet in zip(party, script.party, strict=True):
        add(character, sheet.where, partial(_set_up, sheet=sheet))
    for step in script.plan:
        if isinstance(step, plans.Wait):
            clock += _length(outside, step, clock)
        else:
            for name in step.who:
                add(by_name[name], step.where, partial(_follow, step=step))
        blocks.append([Advance(clock)])
    for character, sheet in zip(party, script.party, strict=True):
        add(character, sheet.where, _report)
    program = build.program(blocks)
    _raise_certain_failures(program)
    aside = bare_scope(Build(script.pack, script.rulings, []))  # so it is not reported as used
    start_time = values.as_duration(fixed(aside, lambda s: names.setting(s, "start-time"))).top
    assert isinstance(start_time, int)
    return Translation(program, build, clock, start_time)


def bare_scope(build: Build) -> Scope:
    """For what belongs to no character."""
    return Scope(build, Routine("", build.everyone.seat), [], build.everyone, None, NO_SOURCE)


def fixed(scope: Scope, lower: Callable[[Scope], Value], varies: bool = False) -> Value:
    """A value that is needed before anything is rolled."""
    block, value = scope.nested(lower)
    _raise_first(block)
    if not varies and values.mapped(value, lambda t: t if isinstance(t, int) else 0) != value:
        raise PerilError("this must be a fixed value, without dice")
    return value


def _length(scope: Scope, wait: plans.Wait, clock: int) -> int:
    with located(wait.where):
        seconds = values.as_duration(
            fixed(scope, lambda s: expressions.value_of(s, wait.length))
        ).top
        assert isinstance(seconds, int)
        if not 0 <= seconds <= LONGEST_PLAN - clock:
            raise PerilError("a plan can only go forwards, and by at most 10,000 years")
        return seconds


def _raise_first(block: Block) -> None:
    for statement in block:
        if isinstance(statement, Fail):
            raise statement.error


def _raise_certain_failures(program: Program) -> None:
    for block in program.steps:
        for statement in block:
            if isinstance(statement, Call):
                _raise_first(program.bodies[statement.routine])


def _set_up(scope: Scope, sheet: plans.Sheet) -> None:
    character = scope.character
    scope.emit(Assign(character.ready, True))
    for track in scope.pack.tracks.values():
        harm.keep_in_bounds(scope, track)
    for rule in scope.pack.rules.values():
        if "always" in rule.switches:
            lifecycle.enter(scope, character.instance(rule))
        elif rule.holds_while or rule.starts_when:
            gates.watch(scope, character.instance(rule))
    steps.run(scope, sheet.gear)


def _follow(scope: Scope, step: plans.PlanStep) -> None:
    match step:
        case plans.Order():
            able = step.decree or terms.negate(harm.is_final(scope))
            scope.when(able, lambda inner: steps.run(inner, step.body))
        case plans.Action():
            scope = scope._replace(source=Source(step.action.id, step.action.tags))
            params = step.action.params
            bound = {n: arguments.bound(scope, params[n], node) for n, node in step.given.items()}
            if step.by:
                bound["by"] = named(next(c.word for c in scope.build.party if c.name == step.by))
            procedures.perform(scope, step.action, bound)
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


def _report(scope: Scope) -> None:
    def output(kind: str, name: str, term: Term) -> None:
        key = Output(scope.character.name, kind, name)
        blank = Slot(name, scope.character.seat, False if kind == "conditions" else 0)
        scope.emit(Assign(scope.build.outputs.setdefault(key, blank), term))

    for name, track in scope.pack.tracks.items():
        output("tracks", name, sheets.current(scope, name).top)
        if track.high:
            story.tell(
                scope, "maximum", track=name, maximum=Amount(sheets.maximum(scope, name).top)
            )
    for name, flag in values.possible(_listed(scope)).items():
        output("conditions", name, flag)


def _listed(scope: Scope) -> Iterator[tuple[str, Term]]:
    for instance in selectors.tagged(scope, "all"):
        rule = instance.rule
        if rule.affliction:
            view = scope.as_owner(instance)
            yield rule.listed_as, expressions.flag_if(view, instance.active, rule.affliction)
        elif rule.kind == "condition" and "hidden" not in rule.switches:
            yield rule.listed_as, instance.active
