"""Dice for compiled code: each pool's whole spread as a table, made when it is first rolled."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from peril.machine import terms
from peril.machine.terms import Op, Term
from peril.syntax.dice import Pool
from peril.syntax.dice.chances import spread

_PLACES = 2_048
_GUIDE = np.arange(256) / 256
_MOST_CELLS = 2_000_000
_BITS = 16  # for the pool, and for the count
_FURTHEST_MARK = 2**30  # no die comes near it


def key(pool: int, count: Term, mark: Term) -> Term:
    """One number for a roll, which is never 0."""
    mark = terms.maximum(terms.minimum(mark, _FURTHEST_MARK), -_FURTHEST_MARK)
    return terms.add(_shifted(terms.add(_shifted(mark), count)), pool + 1)


def _shifted(term: Term) -> Term:
    return term << _BITS if isinstance(term, int) else Op("shift", (term, _BITS))


class Tables:
    """One thread's. runtime.ll reads the index, and says what a table holds."""

    def __init__(self, pools: Sequence[Pool]) -> None:
        self._pools = pools
        self.index = np.zeros((_PLACES, 2), np.int64)
        self._held: list[NDArray[np.int64]] = []
        self._cells = 0

    def add(self, key: int, place: int) -> int:
        """Returns the address. Counts of dice can grow without end, so it may start over."""
        dice, pool = divmod(key, 2**_BITS)
        mark, count = divmod(dice, 2**_BITS)
        totals = spread(self._pools[pool - 1], count, mark)
        table = _table(totals.lowest, totals.below)
        if len(self._held) >= _PLACES // 2 or self._cells > _MOST_CELLS:
            self.index[:], self._held, self._cells = 0, [], 0
        else:
            self.index[place] = key, table.ctypes.data
        self._held.append(table)
        self._cells += len(table)
        return table.ctypes.data


def _table(lowest: int, below: NDArray[np.float64]) -> NDArray[np.int64]:
    guide = below.searchsorted(_GUIDE, side="right") - 1
    return np.concatenate(([lowest, len(below) - 1], guide, below.view(np.int64)), dtype=np.int64)


# Stands in for a table that could not be made, while the trial winds up.
BLANK = _table(0, np.array([0.0, 1.0]))
