"""Which parameters, stats and rulings a plan reads, and so which of them could change its odds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from peril.compiler.core import values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.rules import hazards, retuning
from peril.compiler.translation import Resumed, Translation, translate
from peril.language.plans import Script
from peril.machine import terms
from peril.machine.passes.reach import seats_in
from peril.machine.terms import Slot


class Read(NamedTuple):
    who: str  # blank for a ruling, and for a rule that the party shares
    rule: str  # blank but for a parameter
    name: str
    place: str = ""  # for a parameter, as that place gives it


def bearings(script: Script, resumed: Resumed | None) -> set[Read]:
    """It translates the plan for itself, since it adds to what it has translated."""
    translation = translate(script, resumed)
    uses, names, idle = translation.build.uses, translation.program.names, translation.setting_up
    read = {Read("", "", name) for name, routines in uses.rulings.items() if routines - idle}
    for name in uses.stats:
        seats = seats_in(uses.seats_using(name, translation.reach, but=idle))
        read.update(Read(names[seat], "", name) for seat in seats)
    return read | {*_parameters(translation)}


def _parameters(translation: Translation) -> Iterator[Read]:
    """One that nothing reads may still have set a timer or a variable, which would follow it."""
    build = translation.build
    roles = (build.party.role, build.world.generic)
    wholes = [i for role in roles for i in role.instances.values() if i.is_whole]
    stores = ((i, i.variable(name).store) for i in wholes for name in i.rule.params)
    given = [(instance, store) for instance, store in stores if store.is_set]
    for instance, store in given:
        if not store.was_read:
            build.routine(
                instance, ("as if changed", store.name), partial(_change, name=store.name)
            )
    build.facts.settle()
    for instance, store in (pair for pair in given if pair[1].was_read):
        rule, seats = instance.rule.id, seats_in(translation.reach.holding(instance.active))
        whose = [""] if instance.character.is_world else [build.party.names[s] for s in seats]
        yield from (Read(who, rule, store.name) for who in whose)
        met = [instance.place] if instance.place else build.facts.read((hazards.MET, rule))
        yield from (Read("", rule, store.name, place) for place in met)


def _change(scope: Scope, instance: Instance, name: str) -> None:
    """To a value of which translation knows nothing."""
    now = instance.variable(name).peek()
    other = values.mapped(now, lambda term: Slot(name, initial=False if terms.is_flag(term) else 0))
    retuning.revise(replace(scope, instance=None), instance, {name: other})
