"""For exact odds, the moments at which something first happens, such as a death.

Nothing reads such a moment but the report. Left in its rows, it would keep apart those that have
the same future. So it is taken out of a row and counted as soon as it is known.
"""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from peril.machine.backends.world import Cell, World
from peril.machine.terms import Slot
from peril.syntax.dice.chances import Chances

COUNTED = -1  # a milestone keeps the earliest moment that it is given, so this one stays


class Milestones:
    def __init__(self, slots: Iterable[Slot]) -> None:
        self.counts: dict[Slot, Counter[int]] = {slot: Counter() for slot in slots}
        self.lost: set[Slot] = set()  # some row reached these without a true clock

    def count(self, rows: World, weights: Chances, is_blurred: Cell = False) -> None:
        for slot, counts in self.counts.items():
            moments = rows[slot]
            is_new = (moments != slot.initial) & (moments != COUNTED)
            if is_new is False or not np.any(is_new):
                continue
            if np.any(is_new & is_blurred):
                self.lost.add(slot)
            each, shares = np.broadcast_arrays(moments, weights * is_new)
            values, places = np.unique(each[shares > 0], return_inverse=True)
            sums = np.bincount(places, shares[shares > 0])
            counts.update(dict(zip(values.tolist(), sums.tolist(), strict=True)))
            rows[slot] = COUNTED if is_new is True else np.where(is_new, COUNTED, moments)
