"""What a translation has looked at, and whom that concerns."""

from collections import defaultdict
from collections.abc import Container
from functools import reduce
from operator import and_
from typing import NamedTuple

from msgspec import Struct, field

from peril.compiler.core.instances import Instance
from peril.language.params import Param
from peril.machine.ir import Routine
from peril.machine.passes.reach import Reach
from peril.machine.terms import EACH, ME, WORLD, Slot, Term


class Use(NamedTuple):
    routine: Routine
    seat: Term | None  # whose sheet was read, if that is known
    running: Instance | None  # it is read only while this is running
    columns: tuple[Slot, ...]  # and only of those for whom these are true


class Uses(Struct):
    defaults: dict[str, Param] = field(default_factory=dict)  # parameters and rulings left out
    tables: dict[str, None] = field(default_factory=dict)
    rulings: dict[str, set[Routine]] = field(default_factory=lambda: defaultdict(set))
    stats: dict[str, set[Use]] = field(default_factory=lambda: defaultdict(set))
    stand_ins: dict[str, str] = field(default_factory=dict)  # for a stat that a sheet leaves out

    def seats_using(self, stat: str, reach: Reach, but: Container[Routine] = ()) -> int:
        """Those on whose sheets it may be looked up."""
        found = 0
        for routine, seat, running, columns in self.stats[stat]:
            seats = 0 if routine in but or seat == WORLD else reach.running(routine)
            if running and routine.seat == EACH:
                seats &= reach.holding(running.active)
            if seats and seat is not ME:
                seats = 1 << seat if isinstance(seat, int) else reach.everyone
            found |= reduce(and_, map(reach.holding, columns), seats)
        return found
