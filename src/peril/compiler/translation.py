"""From a script to a program: set the party up, follow the plan, and report how things stand."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from peril.calendars.days import whole
from peril.calendars.moments import Moment
from peril.compiler.character import sheets
from peril.compiler.core import reading, values
from peril.compiler.core.build import Build, Work
from peril.compiler.core.dials import Dials
from peril.compiler.core.scope import Scope, raise_first
from peril.compiler.core.timetable import Alarm
from peril.compiler.core.uses import Uses
from peril.compiler.core.values import Amount, Value
from peril.compiler.events import harm, shared_rolls
from peril.compiler.expressions import names
from peril.compiler.meanings import MEANINGS, bare_scope, fixed, pack_scope
from peril.compiler.plans import orders, report, waits
from peril.compiler.rules import hazards, lifecycle, triggers
from peril.compiler.saves import edited_rules
from peril.compiler.saves.loading import Loader
from peril.errors import Location, PerilError, located
from peril.gc_pause import collected_later
from peril.language import plan_steps
from peril.language.plan_steps import SHARED
from peril.language.plans import Script
from peril.language.steps import Start, Steps
from peril.machine import ir, terms
from peril.machine.ir import END, NOW, Advance, Assign, Block, Call, Program, Routine
from peril.machine.passes.known_rolls import Settled, with_rolls_made
from peril.machine.passes.reach import Reach
from peril.machine.terms import WORLD, Slot, Term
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


_NEW = Resumed(0, {}, 0)


class Translation(Struct, frozen=True, dict=True):
    program: Program
    build: Build
    start_time: int
    # Where each of the plan's steps begins among the program's, and then where the report does.
    starts: list[int]
    period: range  # the seconds that the plan covers
    setting_up: set[Routine]  # those that only check the sheets, or set what is supposed
    vigils: Sequence[waits.Vigil]  # the waits that last until a test comes true
    # The clock as it would stand if each of those had taken its longest, as the plan's waits count.
    planned_now: Term

    @property
    def clock(self) -> int:
        """When the plan ends, at the latest."""
        return self.period.stop

    @property
    def alarms(self) -> list[Alarm]:
        return sorted(
            self.build.timetable.alarms.values(), key=lambda alarm: self.build.rank(alarm.instance)
        )

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.program)

    def retimed(self, script: Script, resumed: Resumed | None) -> "Translation":
        """For the same plan with other waits, which come to no more than it looked `ahead`."""
        began, *ends = _clocks(script, resumed, None)
        waits = iter(ends)
        steps = [
            [Advance(next(waits))] if isinstance(step[0], Advance) else step
            for step in self.program.steps
        ]
        period = range(began, max(ends, default=began))
        return replace(self, program=replace(self.program, steps=steps), period=period)


class _Steps:
    """The program's steps, as they are added."""

    def __init__(self, build: Build, turn: int) -> None:
        self.blocks: list[Block] = [[Assign(NOW, build.timetable.period.start)]]
        self._build, self._turn = build, turn
        self.vigils: dict[waits.Vigil, Routine] = {}  # each with its watcher
        self._lead = Slot("lead", WORLD)

    @property
    def planned_now(self) -> Term:
        return terms.add(NOW, self._lead) if self.vigils else NOW

    def add(
        self,
        who: Iterable[str],
        lower: Work,
        where: Location | None = None,
        lasting: Hashable = None,
        quiet: bool = False,
    ) -> list[Routine]:
        """For each of them in turn. A routine that is `lasting` is the same in every plan."""
        build, added = self._build, []
        for is_party, named in groupby(who, bool):
            role = build.party.role if is_party else build.world.generic
            routine = build.own_routine(role, lasting or lower, lower, where, once=not lasting)
            routine.mark, routine.quiet = f"{self._turn:06}.{len(self.blocks):06}.", quiet
            seats = [build.party.seats[name] for name in named if name]
            if is_party and not lasting:
                build.routines.seats_of[routine] = [
                    *build.routines.seats_of.get(routine, ()),
                    *seats,
                ]
            self.blocks.append(build.party.calls(routine, seats))
            added.append(routine)
        return added

    def wait_openly(
        self, wait: plan_steps.Wait, length: int | Moment, latest: int, start_time: int
    ) -> None:
        """For a test, or from a moment that such a wait has left open."""
        build, where = self._build, wait.where
        if wait.awaited and isinstance(length, int):
            vigil, world = waits.Vigil(build, wait, wait.awaited, length, latest), build.world
            self.vigils[vigil] = build.own_routine(world.generic, vigil, vigil.watch, where, True)
            self.add(SHARED, vigil.begin, where)
            self.blocks.append([Advance(latest)])
            self.add(SHARED, vigil.finish, where, quiet=True)
        else:
            self.add(SHARED, partial(waits.set_end, length=length, start_time=start_time), where)
            self.blocks.append([Advance(latest)])
        self.add(SHARED, partial(waits.note_lead, lead=self._lead, latest=latest), quiet=True)

    def program(self) -> Program:
        program = self._build.program(self.blocks)
        if not self.vigils:
            return program
        watching = (ir.watcher(each, program.bodies[each]) for each in self.vigils.values())
        watchers = [*program.watchers, *watching]
        return replace(program, watchers=watchers, essential=program.essential | {END})


@collected_later()
def translate(
    script: Script,
    resumed: Resumed | None = None,
    build: Build | None = None,
    ahead: int = 0,
    at_rest: bool = False,
) -> Translation:
    """Given the `build` of an earlier plan for the same party and rulings, it adds to that.

    What is known from that plan does no harm, any more than a branch that is never taken. Timers
    are translated for so many seconds `ahead`, if the plan is shorter. Unless a saved game is known
    to be `at_rest`, as it is not under new rulings, any condition may have come true.
    """
    began, saved, turn, supposed, settled = resumed or _NEW
    edited = {name: state for name, state in saved.items() if state.get("edited")}
    build = build or new_build(script)
    clocks = _clocks(script, resumed, build.uses)
    build.begin(range(began, max(clocks[-1], began + ahead)))
    build.settled = settled = settled or {}
    plan, party, where = _Steps(build, turn), build.party.names, script.party[0].where
    loader = Loader(bare_scope(build), saved)
    setting_up: list[Routine] = []
    if edited or not saved:
        setting_up = plan.add(party, partial(sheets.fill_in, saved=saved), where, quiet=True)
    if saved:
        plan.add(party, hazards.take_as_exposed, lasting="exposed", quiet=True)
    for name, state in edited.items():
        plan.add([name], partial(edited_rules.catch_up, saved=state), quiet=True)
    if setting_up:
        build.facts.settle()  # so that a fault in a sheet is the first to be reported
    if saved:
        plan.add(party, _set_up, where, "go on", quiet=at_rest and not edited)
    else:
        _bring_in(plan, script)
    for name, state in edited.items():
        plan.add([name], partial(edited_rules.wake, saved=state))
    starts, start_time = [], start_time_of(script)
    for step, clock in zip((*supposed, *script.plan), clocks[1:], strict=True):
        starts.append(len(plan.blocks))
        if not isinstance(step, plan_steps.Wait):
            added = plan.add(step.who, partial(orders.follow, step=step), step.where)
            setting_up += added * (step in supposed)
        if isinstance(step, plan_steps.Wait) and (step.awaited or plan.vigils):
            plan.wait_openly(step, _length(script, build.uses, step), clock, start_time)
        else:
            plan.blocks.append([Advance(clock)])
        plan.add(SHARED, shared_rolls.forget, lasting="forget", quiet=True)
    starts.append(len(plan.blocks))
    plan.add((*party, *SHARED), report.report, lasting="report")
    program = plan.program()
    program = with_rolls_made(replace(program, start=loader.start(program)), settled)
    _raise_certain_failures(program)
    starts, period = starts[len(supposed) :], range(began, clocks[-1])
    return Translation(
        program, build, start_time, starts, period, {*setting_up}, [*plan.vigils], plan.planned_now
    )


def _clocks(script: Script, resumed: Resumed | None, uses: Uses | None) -> list[int]:
    """As the plan begins, and after each step at the latest."""
    began, _, _, supposed, _ = resumed or _NEW
    clocks, is_open = [began], False
    for step in (*supposed, *script.plan):
        is_open = is_open or (isinstance(step, plan_steps.Wait) and bool(step.awaited))
        clocks.append(_clock_after(script, uses, clocks[-1], step, is_open))
    return clocks


def clocks_after_waits(script: Script, resumed: Resumed | None) -> list[int]:
    """When each of the plan's waits ends, at the latest."""
    pairs = zip(reversed(script.plan), reversed(_clocks(script, resumed, None)), strict=False)
    return [clock for step, clock in pairs if isinstance(step, plan_steps.Wait)][::-1]


def length_of(script: Script, resumed: Resumed | None) -> int:
    clocks = _clocks(script, resumed, None)
    return clocks[-1] - clocks[0]


def _bring_in(plan: _Steps, script: Script) -> None:
    """Those who come one after another with the same gear share a routine."""
    for _, alike in groupby(script.party, lambda sheet: [*map(_as_written, sheet.gear)]):
        first, *others = alike
        names = [sheet.name for sheet in (first, *others)]
        plan.add(names, partial(_set_up, gear=first.gear), first.where)


def _as_written(gear: Start) -> object:
    return gear.rule.text, gear.given.plain()


def new_build(script: Script, live: bool = False, dials: Sequence[Amount] = ()) -> Build:
    trial, build = (
        Build(MEANINGS, script.pack, script.rulings, script.party, live) for _ in range(2)
    )
    trial.dials = build.dials = Dials(dials)
    build.supposed = script.supposed
    for name in script.rulings:
        fixed(bare_scope(trial), partial(names.setting, name=name), varies=True)
    return build


def _seconds(script: Script, lower: Callable[[Scope], Value], uses: Uses | None = None) -> int:
    scope = pack_scope(script.pack, script.rulings)
    scope.build.uses.rulings = (uses or scope.build.uses).rulings
    seconds = values.as_duration(fixed(scope, lower)).top
    assert isinstance(seconds, int)
    return seconds


def seconds_in(script: Script, duration: str) -> int:
    """Rounds, months and years are as long as the script's rulings make them."""
    return _seconds(script, partial(reading.value_of, formula=parse_duration(duration)))


def start_time_of(script: Script, uses: Uses | None = None) -> int:
    return _seconds(script, partial(names.setting, name="start-time"), uses)


def _length(script: Script, uses: Uses | None, wait: plan_steps.Wait) -> int | Moment:
    if isinstance(wait.length, Moment):
        return wait.length
    return _seconds(script, partial(reading.value_of, formula=wait.length), uses)


def _clock_after(
    script: Script, uses: Uses | None, clock: int, wait: plan_steps.PlanStep, is_open: bool
) -> int:
    """Waiting until a time of day that it is already takes a whole day."""
    if not isinstance(wait, plan_steps.Wait):
        return clock
    with located(wait.where):
        if isinstance(seconds := _length(script, uses, wait), Moment):
            moment, now = seconds, start_time_of(script, uses) + clock
            seconds = whole(moment.next_from(now + 1)) - now
            if seconds < 0 and not is_open:
                raise PerilError(f"{moment.text} has passed")
            seconds = max(seconds, 0)
        if not 0 <= seconds <= LONGEST_PLAN - clock:
            raise PerilError("a plan can only go forwards, and by at most 10,000 years")
        return clock + seconds


def _raise_certain_failures(program: Program) -> None:
    for block in program.steps:
        for statement in ir.walk(block):
            if isinstance(statement, Call):
                with located(statement.routine.where):
                    raise_first(program.bodies[statement.routine])


def _set_up(scope: Scope, gear: Steps | None = None) -> None:
    """Without `gear`, it is for someone who has been in the game already."""
    character = scope.character
    scope.emit(Assign(character.ready, True))
    for track in scope.pack.tracks.values():
        harm.keep_in_bounds(scope, track)
    for rule in scope.pack.rules.where(lambda each: each.is_watched or "always" in each.switches):
        if rule.holds_while or rule.starts_when:
            triggers.watch(scope, character.instance(rule))
        elif gear is not None:
            lifecycle.enter(scope, character.instance(rule))
    scope.run(gear or ())
