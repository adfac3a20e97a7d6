"""From a script to a program: set the party up, follow the plan, and report how things stand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from peril.compiler import (
    edited_rules,
    expressions,
    harm,
    lifecycle,
    names,
    orders,
    places,
    report,
    saving,
    shared_rolls,
    sheets,
    steps,
    triggers,
    values,
)
from peril.compiler.build import Alarm, Build
from peril.compiler.instances import NO_SOURCE, Character
from peril.compiler.scope import Scope, raise_first
from peril.compiler.values import Value
from peril.errors import Location, PerilError, located
from peril.gc_pause import collected_later
from peril.language import plan_steps
from peril.language.party import Sheet
from peril.language.plans import Script
from peril.machine.ir import NOW, Advance, Assign, Block, Call, Program, Routine
from peril.machine.passes.known_rolls import Settled, with_rolls_made
from peril.state.saves import Owners
from peril.syntax.expressions.durations import DAY
from peril.syntax.expressions.parser import parse_duration

LONGEST_PLAN = 10_000 * 365 * DAY


class Resumed(NamedTuple):
    """Where a game at the table has got to."""

    clock: int
    characters: Owners  # with the world; empty for a new game
    turn: int
    # What a forecast supposes to be otherwise, before its plan begins.
    supposed: tuple[plan_steps.PlanStep, ...] = ()
    settled: Settled | None = None  # what has been answered of an open prompt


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
    began, saved, turn, supposed, settled = resumed or Resumed(0, {}, 0)
    clocks = [*accumulate((*supposed, *script.plan), partial(_clock_after, script), initial=began)]
    # Under new rulings, rules or sheets, any condition may have come true.
    at_rest = build is not None and not any(each.get("edited") for each in saved.values())
    build = build or _new_build(script, live)
    build.begin(range(began, clocks[-1]))
    build.settled = settled = settled or {}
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
    for name, state in saved.items():
        add(name, None, partial(saving.restore, saved=state)).quiet = True
    for sheet in script.party if saved else ():
        add(sheet.name, None, places.take_as_exposed, "exposed").quiet = True
    for name, state in saved.items():
        if state.get("edited"):
            add(name, None, partial(edited_rules.catch_up, saved=state)).quiet = True
    build.facts.settle()
    for sheet in script.party:
        set_up = partial(_set_up, sheet=sheet, is_new=not saved)
        add(sheet.name, sheet.where, set_up, "go on" if saved else "").quiet = at_rest
    for name, state in saved.items():
        if state.get("edited"):
            add(name, None, partial(edited_rules.wake, saved=state))
    starts = []
    for step, clock in zip((*supposed, *script.plan), clocks[1:], strict=True):
        starts.append(len(blocks))
        for name in () if isinstance(step, plan_steps.Wait) else step.who:
            add(name, step.where, partial(orders.follow, step=step))
        blocks.append([Advance(clock)])
        add("", None, shared_rolls.forget, "forget").quiet = True
    starts.append(len(blocks))
    for name in by_name:
        add(name, None, report.report, "report")
    seats = {name: character.seat for name, character in by_name.items()}
    program = with_rolls_made(build.program(blocks), settled, seats)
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
    raise_first(block)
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


def _clock_after(script: Script, clock: int, wait: plan_steps.PlanStep) -> int:
    """Waiting until a time of day that it is already takes a whole day."""
    if not isinstance(wait, plan_steps.Wait):
        return clock
    with located(wait.where):
        seconds = _seconds(script, partial(expressions.value_of, formula=wait.length))
        if wait.until:
            seconds = DAY - (_start_time(script) + clock - seconds) % DAY
        if not 0 <= seconds <= LONGEST_PLAN - clock:
            raise PerilError("a plan can only go forwards, and by at most 10,000 years")
        return clock + seconds


def _raise_certain_failures(program: Program) -> None:
    for block in program.steps:
        for statement in block:
            if isinstance(statement, Call):
                with located(statement.routine.where):
                    raise_first(program.bodies[statement.routine])


def _set_up(scope: Scope, sheet: Sheet, is_new: bool) -> None:
    character = scope.character
    scope.emit(Assign(character.ready, True))
    for track in scope.pack.tracks.values():
        harm.keep_in_bounds(scope, track)
    for rule in scope.pack.rules.values():
        if rule.holds_while or rule.starts_when:
            triggers.watch(scope, character.instance(rule))
        elif is_new and "always" in rule.switches:
            lifecycle.enter(scope, character.instance(rule))
    if is_new:
        steps.run(scope, sheet.gear)
