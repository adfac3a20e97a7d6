"""Which parameters, stats and rulings a plan reads, and so which of them could change its odds."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, cast

from peril.compiler import places, retuning, sheets, values
from peril.compiler.build import Build
from peril.compiler.instances import Character, Instance
from peril.compiler.scope import Scope
from peril.compiler.translation import Resumed, translate
from peril.errors import Location
from peril.language.params import SCORE_TYPES
from peril.language.plan_steps import PlanStep
from peril.language.plans import Script
from peril.machine.ir import Block, Program, Routine
from peril.machine.terms import Slot
from peril.syntax.documents import Node


class Read(NamedTuple):
    who: str  # blank for a ruling, and for a rule that the party shares
    rule: str  # blank but for a parameter
    name: str
    place: str = ""  # for a parameter, as that place gives it


@dataclass(eq=False)
class _Noting(Build):
    """Notes what is read, except in checking the sheets and in setting up what is supposed."""

    supposed: tuple[PlanStep, ...] = ()
    read: set[Read] = field(default_factory=set)
    is_noting: bool = True

    def routine(
        self,
        owner: Instance | Character,
        purpose: Hashable,
        lower: Callable[[Scope], object],
        where: Location | None = None,
        once: bool = False,
        rank: str = "",
    ) -> Routine:
        is_setting_up = isinstance(lower, partial) and (
            lower.func is sheets.fill_in or lower.keywords.get("step") in self.supposed
        )

        def noting(scope: Scope) -> object:
            self.is_noting = not is_setting_up
            return lower(scope)

        return super().routine(owner, purpose, noting, where, once, rank)

    def program(self, steps: list[Block]) -> Program:
        program = super().program(steps)
        self.is_noting = False  # what is read from here on serves only to label the clock
        return program


@dataclass(frozen=True, eq=False)
class _Noted(Mapping[str, Node]):
    """A sheet, or the rulings. Asking for a value counts even if there is none."""

    given: Mapping[str, Node]
    who: str
    build: _Noting

    def __getitem__(self, name: str) -> Node:
        if self.build.is_noting:
            self.build.read.add(Read(self.who, "", name))
        return self.given[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.given)

    def __len__(self) -> int:
        return len(self.given)


def bearings(script: Script, resumed: Resumed | None) -> set[Read]:
    """It translates the plan for itself, since it adds to what it has translated."""
    build = _Noting(script.pack, {}, [], script.party, supposed=resumed.supposed if resumed else ())
    build.rulings = _Noted(script.rulings, "", build)
    for seat, sheet in enumerate(script.party):
        build.party.append(Character(sheet.name, seat, _Noted(sheet.stats, sheet.name, build)))
    translate(replace(script, rulings=cast("dict[str, Node]", build.rulings)), resumed, build=build)
    read = {*build.read}
    # A stat that is no number, once changed, is kept whole, and the sheet is not read for it.
    kept = [n for n, stat in script.pack.stats.items() if stat.param.type not in SCORE_TYPES]
    for each in build.party:
        read.update(Read(each.name, "", name) for name in kept if each.variable(name).was_read)
    return read | {*_parameters(build)}


def _parameters(build: Build) -> Iterator[Read]:
    """One that nothing reads may still have set a timer or a variable, which would follow it."""
    everyone = (*build.party, build.everyone)
    wholes = [i for character in everyone for i in character.instances.values() if i.is_whole]
    given = [(i, name) for i in wholes for name in i.rule.params if i.variable(name).is_set]
    for instance, name in given:
        if not instance.variable(name).was_read:
            build.routine(instance, ("as if changed", name), partial(_change, name=name))
    build.facts.settle()
    for instance, name in given:
        if instance.variable(name).was_read:
            rule = instance.rule.id
            yield Read(instance.character.name, rule, name)
            met = [instance.place] if instance.place else build.facts.read((places.MET, rule))
            yield from (Read("", rule, name, place) for place in met)


def _change(scope: Scope, name: str) -> None:
    """To a value of which translation knows nothing."""
    assert scope.instance
    now = scope.instance.variable(name).peek(scope)
    other = values.mapped(now, lambda t: Slot(name, initial=False if isinstance(t, bool) else 0))
    retuning.revise(scope._replace(instance=None), scope.instance, {name: other})
