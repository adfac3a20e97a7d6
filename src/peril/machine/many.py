"""The sampled world: a row per trial, and one draw per row."""

from collections.abc import Callable, Sequence
from typing import Self

import numpy as np

from peril.machine.code import Roll
from peril.machine.columns import Columns, Rows, collapsed, is_column, spreads, take
from peril.machine.terms import Slot
from peril.machine.world import Cell


class Many(Columns):
    """A part gathers a column only when it reads it, and hands back only what it wrote."""

    def __init__(
        self,
        size: int,
        random: np.random.Generator,
        within: "tuple[Many, Rows] | None" = None,
        on_clock: Callable[[int], None] = lambda _: None,
    ) -> None:
        self.size = size
        self._random = random
        self._within = within
        self._on_clock: Callable[[int], None] = within[0]._on_clock if within else on_clock
        self._written: set[Slot] = set()

    def __missing__(self, slot: Slot) -> Cell:
        if self._within is None:
            return slot.initial
        whole, rows = self._within
        self[slot] = cell = take(whole[slot], rows)
        return cell

    def earliest(self, timers: Sequence[Slot]) -> Cell:
        now = super().earliest(timers)
        self._on_clock(now.item(0) if is_column(now) else now)  # one row is a fair guide to all
        return now

    def write(self, slot: Slot, cell: Cell) -> None:
        self[slot] = cell
        self._written.add(slot)

    def forget(self, slots: Sequence[Slot]) -> None:
        for slot in slots:
            self.pop(slot, None)
        self._written.difference_update(slots)

    def part(self, rows: Rows) -> Self:
        return type(self)(len(rows), self._random, (self, rows))

    def narrowed(self, rows: Rows, going_on: bool) -> Self:
        assert self._within
        whole, own_rows = self._within
        narrow = type(self)(len(rows), self._random, (whole, own_rows.take(rows)))
        for slot in self._written:
            cell = take(self[slot], rows)
            narrow.write(slot, collapsed(cell) if going_on else cell)
        return narrow

    def join(self, parts: Sequence[Self], untouched: Cell) -> None:
        copies: dict[Slot, Cell] = {}
        for part in parts:
            assert part._within
            rows = part._within[1]
            for slot in part._written:
                cell = part[slot]
                if (column := copies.get(slot)) is None:
                    old = self[slot]
                    if not is_column(old) and not is_column(cell) and old == cell:
                        continue
                    column = copies[slot] = (
                        old.copy() if is_column(old) else np.full(self.size, old)
                    )
                column[rows] = cell
        for slot, column in copies.items():
            self.write(slot, column)

    def roll(self, slot: Slot, roll: Roll, count: Cell, mark: Cell) -> None:
        uniform = self._random.random(self.size)
        totals = np.empty(self.size, np.int64)
        for rows, spread in spreads(roll, count, mark):
            totals[rows] = spread.pick(uniform[rows])
        self.write(slot, totals)

    def decide(self, slot: Slot, chance: Cell) -> None:
        self.write(slot, self._random.random(self.size) < chance)
