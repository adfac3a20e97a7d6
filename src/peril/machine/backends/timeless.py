"""Exact odds without the clock, for illnesses that run their course well within a wait.

Rows that differ only in how late it is have the same future, until the wait ends. So they are
merged, and the latest stands for them all. If the wait then cuts such a row short, the others might
have got further, and the work must be done again with the clock.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from peril.machine import ir
from peril.machine.backends.exact import Weighted
from peril.machine.backends.merging import is_column
from peril.machine.backends.world import Cell
from peril.machine.ir import IDLE, NOW, PAUSED, Assign, Program
from peril.machine.terms import Slot

_BLURRED = Slot("stands for earlier rows too", seat=-1, initial=False)


class ClockMatters(Exception):
    pass


def suits(program: Program, milestones: Iterable[Slot]) -> bool:
    """Whether only timers and milestones look at the clock."""
    dues = {*milestones, *(timer.due for timer in program.timers)}
    return all(
        (isinstance(statement, Assign) and statement.slot in dues) or NOW not in ir.read(statement)
        for statement in ir.statements_of(program)
    )


class Timeless(Weighted):
    def move_on(self, timers: Sequence[Slot], until: int) -> Cell:
        going = super().move_on(timers, until)
        if self[_BLURRED] is not False and not np.all(going):
            if np.any(self[_BLURRED] & (until < self[NOW]) & (self[NOW] < PAUSED)):
                raise ClockMatters
            self[_BLURRED] = self[_BLURRED] & going
        return going

    def _count_milestones(self) -> None:
        self.milestones.count(self, self.weights, self[_BLURRED])

    def begin_sweep(self, timers: Sequence[Slot]) -> None:
        clocks = self[NOW]
        if self._settled or not is_column(clocks) or clocks.min() == clocks.max():
            self.merge()
            return
        del self[NOW]
        blurred = self.pop(_BLURRED, False)
        running = [due for due in timers if is_column(self[due]) or self[due] != IDLE]
        self._shift(running, -clocks)
        twins, kept = self._merge()
        latest = clocks.copy()
        np.maximum.at(latest, twins, clocks)
        blurred = np.bincount(twins, blurred | (clocks != latest.take(twins))).take(kept) > 0
        self[NOW], self[_BLURRED] = latest.take(kept), bool(blurred.any()) and blurred
        self._shift(running, self[NOW])
        self._settled = True

    def _shift(self, timers: Sequence[Slot], seconds: Cell) -> None:
        for due in timers:
            self[due] = self[due] + seconds * (self[due] < PAUSED)
