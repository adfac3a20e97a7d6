"""Exact odds without the clock, for illnesses that run their course well within a wait.

Rows that differ only in how late it is have the same future, until the wait ends. So they are
merged, and the latest stands for them all. If the wait then cuts such a row short, the others might
have got further, and the work must be done again with the clock.
"""

from collections.abc import Sequence

import numpy as np

from peril.machine import code
from peril.machine.code import IDLE, NOW, PAUSED, Assign, Program
from peril.machine.merging import is_column
from peril.machine.terms import Slot
from peril.machine.weighted import Weighted

_BLURRED = Slot("stands for earlier rows too", seat=-1, initial=False)


class ClockMatters(Exception):
    pass


def suits(program: Program) -> bool:
    """Whether only timers look at the clock."""
    dues = {timer.due for timer in program.timers}
    return all(
        (isinstance(statement, Assign) and statement.slot in dues)
        or NOW not in code.read(statement)
        for body in program.bodies.values()
        for statement in code.walk(body)
    )


class Timeless(Weighted):
    def between_sweeps(self, timers: Sequence[Slot], until: int) -> None:
        soonest = self.earliest(timers)
        if not is_column(soonest) and self[_BLURRED] is False:
            self.merge()
            return
        soonest = np.broadcast_to(soonest, self.size)
        going, blurred = soonest <= until, self.pop(_BLURRED, False) & (soonest < PAUSED)
        if (blurred & ~going).any():
            raise ClockMatters
        lateness = soonest * going
        running = [due for due in timers if is_column(self[due]) or self[due] != IDLE]
        for due in running:
            self[due] = self[due] - lateness * (self[due] < PAUSED)
        order, starts = self._merge()
        lateness = lateness.take(order)
        latest = np.maximum.reduceat(lateness, starts)
        spread = np.minimum.reduceat(lateness, starts) != latest
        blurred = spread | np.logical_or.reduceat(blurred.take(order), starts)
        self[_BLURRED] = bool(blurred.any()) and blurred
        for due in running:
            self[due] = self[due] + latest * (self[due] < PAUSED)
