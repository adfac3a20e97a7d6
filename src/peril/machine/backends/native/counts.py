"""How often each output has had each value. Compiled code does the counting, in runtime.ll."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

_FEWEST_PLACES = 4_096


class Counts:
    """One thread's. The flags come first among the cells, and the very first is always true."""

    def __init__(self, cells: Sequence[int], flags: int, observations: int) -> None:
        self._cells, self._flags = np.array(cells, np.int64), flags
        self._sums = np.zeros((observations, len(cells)), np.int64)
        self._each_trial = observations * (len(cells) - flags)
        places = 1 << max(_FEWEST_PLACES, 4 * self._each_trial).bit_length()
        self._table = np.zeros((places, 3), np.int64)
        self._set_aside: list[NDArray[np.int64]] = []
        addresses = (array.ctypes.data for array in (self._cells, self._sums, self._table))
        self.header = np.array([flags, len(cells), *addresses, places - 1, places // 2], np.int64)

    def make_room(self) -> None:
        """A trial begins only with the table under half full, and so cannot fill it."""
        if self.header[-1] <= 0:
            self._set_aside.append(self._table[self._table[:, 0] > 0])
            self._table[:], self.header[-1] = 0, len(self._table) // 2

    def entries(self) -> Iterator[NDArray[np.int64]]:
        """Rows of an output, a value and its times. Each observation numbers its outputs on."""
        ids = np.arange(self._sums.size).reshape(self._sums.shape)[:, : self._flags]
        true = self._sums[:, : self._flags]
        for value, times in enumerate((true[:, :1] - true, true)):
            yield np.stack([ids.ravel(), np.full(ids.size, value), times.ravel()], axis=1)
        yield from self._set_aside
        yield self._table[self._table[:, 0] > 0]


def merged(all_counts: Sequence[Counts]) -> Iterator[tuple[int, dict[int, int]]]:
    """Each output's number, with the times that it had each value."""
    rows = np.concatenate([part for counts in all_counts for part in counts.entries()])
    rows = rows[rows[:, 2] > 0]
    rows = rows[np.lexsort((rows[:, 1], rows[:, 0]))]
    firsts = np.flatnonzero(np.diff(rows[:, :2], axis=0, prepend=-1).any(axis=1))
    values, times = rows[firsts, 1].tolist(), np.add.reduceat(rows[:, 2], firsts).tolist()
    outputs, starts = np.unique(rows[firsts, 0], return_index=True)
    for output, (a, b) in zip(outputs.tolist(), pairwise([*starts, None]), strict=True):
        yield output, dict(zip(values[a:b], times[a:b], strict=True))
