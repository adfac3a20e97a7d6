"""The exact world: a row per distinct state, with its chance. A roll splits rows."""

import time
from collections.abc import Sequence
from typing import Self

import numpy as np

from peril.dice.chances import NEGLIGIBLE, Chances
from peril.machine.code import Roll
from peril.machine.columns import Columns, Rows, is_column, spreads, take
from peril.machine.terms import Slot
from peril.machine.world import Cell

# Below this many rows, merging in the middle of an event costs more than it saves.
_WORTH_MERGING = 5_000


class OverBudget(Exception):
    pass


class Budget:
    def __init__(self, rows: int, seconds: float) -> None:
        self._rows = rows
        self._deadline = time.monotonic() + seconds

    def allow(self, rows: int) -> None:
        if rows > self._rows or time.monotonic() > self._deadline:
            raise OverBudget


class Weighted(Columns):
    """A part owns its rows outright, so it may split and merge them freely."""

    def __init__(self, budget: Budget, weights: Chances | None = None) -> None:
        self._budget = budget
        self.weights = np.ones(1) if weights is None else weights
        self.size = self._merged_size = len(self.weights)

    def _become(self, rows: Rows, weights: Chances) -> None:
        for slot, cell in self.items():
            self[slot] = take(cell, rows)
        self.weights, self.size = weights, len(rows)

    def part(self, rows: Rows) -> Self:
        part = type(self)(self._budget, self.weights.take(rows))
        part.update((slot, take(cell, rows)) for slot, cell in self.items())
        return part

    def narrowed(self, rows: Rows, going_on: bool) -> Self:
        return self.part(rows)

    def matters(self) -> bool:
        """A loop that rolls until it succeeds ends where a float can no longer see the rest."""
        return bool(self.weights.sum() > NEGLIGIBLE)

    def join(self, parts: Sequence[Self], untouched: Cell) -> None:
        if untouched is not None:
            parts = [*parts, self.part(untouched.nonzero()[0])]
        sizes = [part.size for part in parts]
        self._budget.allow(sum(sizes))
        for slot in {slot: None for part in parts for slot in part}:
            cells = [part[slot] for part in parts]
            if any(map(is_column, cells)):
                pairs = zip(cells, sizes, strict=True)
                self[slot] = np.concatenate(
                    [c if is_column(c) else np.full(n, c) for c, n in pairs]
                )
            else:
                self[slot] = np.repeat(cells, sizes) if len(set(cells)) > 1 else cells[0]
        self.weights, self.size = np.concatenate([part.weights for part in parts]), sum(sizes)

    def roll(self, slot: Slot, roll: Roll, count: Cell, mark: Cell) -> None:
        every_row = np.arange(self.size)
        groups = [(every_row[rows], spread) for rows, spread in spreads(roll, count, mark)]
        self._budget.allow(sum(len(rows) * len(spread.totals) for rows, spread in groups))
        origins = np.concatenate([rows.repeat(len(s.totals)) for rows, s in groups])
        weights = [np.outer(self.weights.take(rows), s.chances).ravel() for rows, s in groups]
        self._become(origins, np.concatenate(weights))
        self[slot] = np.concatenate([np.tile(s.totals, len(rows)) for rows, s in groups])

    def decide(self, slot: Slot, chance: Cell) -> None:
        self._budget.allow(2 * self.size)
        yes, no = self.weights * chance, self.weights * (1 - chance)
        yes_rows, no_rows = yes.nonzero()[0], no.nonzero()[0]
        weights = np.concatenate((yes.take(yes_rows), no.take(no_rows)))
        self._become(np.concatenate((yes_rows, no_rows)), weights)
        self[slot] = np.arange(self.size) < len(yes_rows)

    def forget(self, slots: Sequence[Slot]) -> None:
        for slot in slots:
            self.pop(slot, None)
        if self.size > max(_WORTH_MERGING, 2 * self._merged_size):
            self.merge()

    def merge(self) -> None:
        """Make one row of the rows that are equal, by reading each as a mixed-radix number."""
        self._budget.allow(self.size)
        key, span = np.zeros(self.size, np.int64), 1
        for slot, cell in self.items():
            if not is_column(cell):
                continue
            low, high = cell.min().item(), cell.max().item()
            if low == high:
                self[slot] = low
                continue
            digits, radix = cell - int(low), high - low + 1
            if radix > self.size:
                digits, radix = _ranks(digits)
            if span * radix >= 2**62:
                key, span = _ranks(key)
            key, span = key * radix + digits, span * radix
        if span > 8 * self.size:
            key, span = _ranks(key)
        weights = np.bincount(key, self.weights, span).astype(np.float64)
        example = np.empty(span, np.intp)
        example[key] = np.arange(self.size)
        present = weights.nonzero()[0]
        self._become(example.take(present), weights.take(present))
        self._merged_size = self.size


def _ranks(values: Cell) -> tuple[Cell, int]:
    distinct, ranks = np.unique(values, return_inverse=True)
    return ranks, len(distinct)
