"""A program in the making: its routines, timers and watchers, and what it took for granted."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from peril.compiler.inference import Facts
from peril.compiler.instances import NO_SOURCE, SHARED_SEAT, Character, Instance
from peril.compiler.scope import Scope
from peril.errors import Location, located
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.party import Sheet
from peril.language.plan_steps import PlanStep
from peril.language.plan_verbs import read_plan_step
from peril.language.rules import Rule
from peril.machine import ir
from peril.machine.ir import Block, If, Program, Routine, Timer, Watcher
from peril.machine.passes.known_rolls import Settled
from peril.machine.terms import Slot
from peril.syntax.documents import Node


class Alarm(NamedTuple):
    """A timer, with what is needed to order it and to say what it is for."""

    timer: Timer
    phase: int
    instance: Instance
    purpose: str


class Watch(NamedTuple):
    also: tuple[Slot, ...]
    ignoring: tuple[Slot, ...]


@dataclass(eq=False)
class Build:
    pack: Pack
    rulings: Mapping[str, Node]
    party: list[Character]
    sheets: tuple[Sheet, ...] = ()
    live: bool = False  # for a game at the table, which stops, asks and keeps secrets
    settled: Settled = field(default_factory=dict)
    period: range = range(0)  # the seconds that the plan covers
    # Holds the rules that run once for everyone.
    everyone: Character = field(default_factory=lambda: Character("", SHARED_SEAT, {}))
    facts: Facts = field(default_factory=Facts)
    bodies: dict[Routine, Block] = field(default_factory=dict)
    alarms: dict[Slot, Alarm] = field(default_factory=dict)
    watches: dict[Routine, Watch] = field(default_factory=dict)
    # Empty routines that come before put-off steps, where a forecast may look at a character.
    glances: dict[Character, Routine] = field(default_factory=dict)
    outputs: dict[Hashable, Slot] = field(default_factory=dict)
    essential: set[Slot] = field(default_factory=set)
    defaults_read: dict[str, Param] = field(default_factory=dict)
    tables_read: dict[str, None] = field(default_factory=dict)
    # For each character and stat that the sheet left out, what was taken instead.
    defaulted: dict[tuple[str, str], str] = field(default_factory=dict)
    causes: dict[str, int] = field(default_factory=lambda: {NO_SOURCE.id: 0})  # of harm, numbered
    secrets_felt: int = 0  # effects met so far that the players might not know of
    written_out: int = 0  # steps and formulas, in the routine that is being translated
    _routines: dict[Hashable, Routine] = field(default_factory=dict)
    _once: list[Hashable] = field(default_factory=list)
    _shortest: dict[Slot, int] = field(default_factory=dict)
    _watchers: dict[Routine, Watcher] = field(default_factory=dict)
    _read: dict[tuple[Node, bool], list[PlanStep]] = field(default_factory=dict)
    _ranks: dict[Routine, Any] = field(default_factory=dict)

    @cached_property
    def formula_names(self) -> dict[str, list[str]]:
        return {name: formula.body.names() for name, formula in self.pack.formulas.items()}

    @cached_property
    def _places(self) -> dict[Rule, int]:
        return {rule: place for place, rule in enumerate(self.pack.rules.values())}

    def rank(self, instance: Instance) -> tuple[object, ...]:
        """The party's order, then the pack's. What a plan holds comes before any rule."""
        return instance.character.seat, self._places.get(instance.root.rule, -1), instance.position

    def begin(self, period: range) -> None:
        """Make way for a plan, by dropping what served only the last one."""
        self.period = period
        while self._once:
            routine = self._routines.pop(self._once.pop())
            del self.bodies[routine], self._ranks[routine]
        for due, seconds in self._shortest.items():
            self.foresee(due, seconds)

    def foresee(self, due: Slot, seconds: int) -> None:
        """What a timer does is translated only if it could fire before the plan ends."""
        self._shortest[due] = min(seconds, self._shortest.get(due, seconds))
        if seconds <= len(self.period):
            self.facts.add((due, "may fire"), True)

    def plan_steps(self, node: Node, is_personal: bool) -> list[PlanStep]:
        """Read once, since facts are kept by the identity of steps."""
        if (key := (node, is_personal)) not in self._read:
            self._read[key] = read_plan_step(self.pack, self.sheets, *key)
        return self._read[key]

    def routine(
        self,
        owner: Instance | Character,
        purpose: Hashable,
        lower: Callable[[Scope], object],
        where: Location | None = None,
        once: bool = False,
        rank: str = "",
    ) -> Routine:
        """The owner's routine for a purpose. It is translated later, and as often as need be.

        `rank` orders a character's own watchers.
        """
        if known := self._routines.get((owner, purpose)):
            return known
        if isinstance(owner, Instance):
            routine = Routine(owner.label, owner.character.seat, owner.rule.where)
            start = Scope(self, routine, [], owner.character, owner, owner.source, routine.where)
        else:
            routine = Routine("the plan", owner.seat, where)
            start = Scope(self, routine, [], owner, None, NO_SOURCE, where)

        def translate() -> None:
            if routine not in self._ranks:
                return
            self._watchers.pop(routine, None)
            self.written_out = 0
            with located(routine.where):
                self.bodies[routine] = start.nested(lower)[0]

        self._routines[owner, purpose] = routine
        if once:
            self._once.append((owner, purpose))
        if isinstance(owner, Instance):
            self._ranks[routine] = (self.rank(owner), str(purpose))
        else:
            self._ranks[routine] = ((owner.seat, -2), rank)
        self.facts.schedule(translate)
        return routine

    def program(self, steps: list[Block]) -> Program:
        self.facts.settle()
        for character in (*self.party, self.everyone):
            for instance in character.instances.values():
                _guard(instance)
        alarms = sorted(self.alarms.values(), key=lambda a: (a.phase, self.rank(a.instance)))
        watched = sorted((r for r in self.watches if self.bodies[r]), key=self._ranks.__getitem__)
        new = (routine for routine in watched if routine not in self._watchers)
        self._watchers |= {r: self._watcher(r, self.watches[r]) for r in new}
        watchers = [self._watchers[routine] for routine in watched]
        timers = [alarm.timer for alarm in alarms]
        return Program(steps, dict(self.bodies), timers, watchers, self.outputs, self.essential)

    def _watcher(self, routine: Routine, watch: Watch) -> Watcher:
        *prelude, change = self.bodies[routine]
        assert isinstance(change, If)
        reads = ir.state_read([*prelude, If(change.test, ())]).union(watch.also)
        return Watcher(routine, reads, frozenset(watch.ignoring))


def _guard(instance: Instance) -> None:
    """What an instance keeps matters only while it runs."""
    if not instance.outlived:
        kept = [
            slot for variable in instance.variables.values() for slot in variable.slots.values()
        ]
        for slot in (*kept, *(s for name, s in instance.slots.items() if name in ("nth", "since"))):
            slot.guard = instance.active
