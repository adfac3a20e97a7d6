"""A program in the making: what it is made from, and all that has been translated so far."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from peril.compiler.core.dials import Dials
from peril.compiler.core.inference import Facts
from peril.compiler.core.instances import NO_SOURCE, Character, Instance, Role
from peril.compiler.core.roster import Roster
from peril.compiler.core.routines import Routines
from peril.compiler.core.scope import Draft, Scope
from peril.compiler.core.timetable import Timetable
from peril.compiler.core.uses import Uses
from peril.compiler.core.values import Value
from peril.errors import Location, located
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.language.steps import Steps
from peril.machine.ir import Block, Output, Program, Routine
from peril.machine.passes.known_rolls import Settled
from peril.machine.passes.pruning import reachable
from peril.machine.terms import WORLD, Slot
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Tree

# What a routine does. That of an instance is given the instance as its own character has it.
Work: TypeAlias = Callable[[Scope], object]
InstanceWork: TypeAlias = Callable[[Scope, Instance], object]


class Meanings(NamedTuple):
    """The primitives nest in one another. Through these, each asks for those written above it."""

    evaluate: Callable[[Scope, Tree], Value]  # the value of an expression
    run: Callable[[Scope, Steps], Scope]  # what some steps do
    begin: InstanceWork  # what happens as a rule begins
    finish: InstanceWork  # and as it ends


class _Task(Struct, eq=False):
    """Translates a routine, as often as the facts that it rests on grow."""

    routine: Routine
    build: "Build"
    character: Character
    instance: Instance | None
    lower: Callable[..., object]

    def __call__(self) -> None:
        routine, build, instance, lower = self.routine, self.build, self.instance, self.lower
        source = instance.source if instance else NO_SOURCE
        draft = Draft(routine, build.routines.seats_of.get(routine, ()))
        scope = Scope(build, draft, [], self.character, instance, source, routine.where)
        with located(routine.where):
            lower(scope, instance) if instance else lower(scope)
        build.routines.fill(routine, scope.block)


class Build:
    def __init__(
        self,
        meanings: Meanings,
        pack: Pack,
        rulings: Mapping[str, Node],
        sheets: Sequence[Sheet],
        live: bool = False,
    ) -> None:
        self.meanings, self.pack, self.rulings = meanings, pack, rulings
        self.live = live  # for a game at the table, which stops, asks and keeps secrets
        self.settled: Settled = {}
        self.supposed: Mapping[str, Mapping[str, Node]] = {}  # as in `Script`
        self.facts, self.uses, self.dials = Facts(), Uses(), Dials()
        self.party, self.world = Roster(sheets, self.facts), Role(WORLD, self.facts).own
        self.routines, self.timetable = Routines(self.facts), Timetable(self.facts)
        self.outputs: dict[Output, Slot] = {}
        self.causes = {NO_SOURCE.id: 0}  # of harm, numbered

    @cached_property
    def _formula_names(self) -> dict[str, list[str]]:
        return {name: formula.body.names() for name, formula in self.pack.formulas.items()}

    def names_reached(self, names: list[str]) -> set[str]:
        """Some names, and all those in the pack's formulas that they lead to."""
        return reachable(self._formula_names, names)

    def rank(self, instance: Instance) -> tuple[object, ...]:
        """The world first, then the pack's order. What a plan holds comes before any rule."""
        root = instance.generic.root
        place = self.pack.rules.positions[root.rule.id] if root.is_whole else -1
        return instance.character.generic.seat, place, instance.generic.position

    def begin(self, period: range) -> None:
        """Make way for a plan, by dropping what served only the last one."""
        self.routines.drop_spent()
        self.timetable.cover(period)

    def routine(self, instance: Instance, purpose: Hashable, lower: InstanceWork) -> Routine:
        """The instance's routine for a purpose. It is translated later, and as often as need be."""
        if (key := (instance := instance.generic, purpose)) not in self.routines.by_purpose:
            routine = Routine(instance.label, instance.character.generic.seat, instance.rule.where)
            task = _Task(routine, self, instance.character, instance, lower)
            self.routines.add(key, routine, task, (self.rank(instance), str(purpose)), once=False)
        return self.routines.by_purpose[key]

    def own_routine(
        self,
        role: Role,
        purpose: Hashable,
        lower: Work,
        where: Location | None = None,
        once: bool = False,
        rank: str = "",
    ) -> Routine:
        """One of every character's, or of the world's. `rank` orders such watchers."""
        if (key := (role, purpose)) not in self.routines.by_purpose:
            routine = Routine("the plan", role.seat, where)
            task = _Task(routine, self, role.own, None, lower)
            self.routines.add(key, routine, task, ((role.seat, -2), rank), once)
        return self.routines.by_purpose[key]

    def program(self, steps: list[Block]) -> Program:
        self.facts.settle()
        for role in (self.party.role, self.world.generic):
            for instance in role.instances.values():
                _guard(instance)
        alarms = self.timetable.alarms.values()
        in_order = sorted(alarms, key=lambda alarm: (alarm.timer.phase, self.rank(alarm.instance)))
        return Program(
            steps,
            dict(self.routines.bodies),
            [alarm.timer for alarm in in_order],
            self.routines.watchers(),
            self.outputs,
            self.timetable.essential,
            self.party.names,
            self.party.role.own.ready,
        )


def _guard(instance: Instance) -> None:
    """What an instance keeps matters only while it runs."""
    if not instance.outlived:
        own = instance.belongings
        kept = [slot for store in own.stores.values() for slot in store.slots.values()]
        for slot in (*kept, *(s for name, s in own.slots.items() if name in ("nth", "since"))):
            slot.guard = instance.active
