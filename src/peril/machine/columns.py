"""What the sampled and the weighted worlds share: a NumPy column per slot, a row per case."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from peril.dice.chances import Spread, spread
from peril.machine.code import IDLE, Chance, Roll
from peril.machine.terms import Slot
from peril.machine.world import Cell, World

Rows: TypeAlias = NDArray[np.intp]


def is_column(cell: Cell) -> bool:
    return type(cell) is np.ndarray


def take(cell: Cell, rows: Rows) -> Cell:
    return cell.take(rows) if type(cell) is np.ndarray else cell


def collapsed(cell: Cell) -> Cell:
    """A plain number if every row agrees, since that makes all later arithmetic free."""
    if type(cell) is np.ndarray and (first := cell.item(0)) == cell.item(-1):
        return first if (cell == first).all() else cell
    return cell


def spreads(roll: Roll, count: Cell, mark: Cell) -> Iterator[tuple[Rows | slice, Spread]]:
    """The rows that roll alike, with the spread of their totals."""
    if not is_column(count) and not is_column(mark):
        yield slice(None), spread(roll.pool, count, mark)
        return
    count, mark = np.broadcast_arrays(count, mark)
    kind = (mark - mark.min()) * (count.max() + 1) + count
    # NumPy sorts narrow integers by radix, in linear time.
    order = kind.astype(np.min_scalar_type(kind.max())).argsort(kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(kind.take(order))) + 1):
        yield rows, spread(roll.pool, count.item(rows[0]), mark.item(rows[0]))


class Columns(World):
    """Columns are never changed in place, so slots and parts may share them."""

    size: int

    @abstractmethod
    def part(self, rows: Rows) -> Self:
        """A world of just these rows, to be joined again."""

    @abstractmethod
    def narrowed(self, rows: Rows, going_on: bool) -> Self:
        """Some rows of a part, as a part of the same whole."""

    @abstractmethod
    def join(self, parts: Sequence[Self], untouched: Cell) -> None:
        """Take back the parts. `untouched` flags the rows, if any, that were in none of them."""

    @abstractmethod
    def decide(self, slot: Slot, chance: Cell) -> None:
        """Set the slot to true with the given chance."""

    def matters(self) -> bool:
        return True

    def _agreed(self, test: Cell) -> bool | None:
        if not is_column(test):
            return bool(test)
        hits = np.count_nonzero(test)
        return None if 0 < hits < self.size else bool(hits)

    def split(
        self, test: Cell, then: Callable[[Self], None], otherwise: Callable[[Self], None] | None
    ) -> None:
        agreed = self._agreed(test)
        if agreed is not None:
            if action := then if agreed else otherwise:
                action(self)
            return
        parts = [self.part(test.nonzero()[0])]
        then(parts[0])
        if otherwise:
            parts.append(self.part((~test).nonzero()[0]))
            otherwise(parts[1])
        self.join(parts, None if otherwise else ~test)

    def loop(self, holds: Callable[[Self], Cell], body: Callable[[Self], None]) -> None:
        while agreed := self._agreed(entered := holds(self)):
            body(self)
        if agreed is False:
            return
        going = self.part(entered.nonzero()[0])
        finished = []
        while going.matters():
            body(going)
            agreed = going._agreed(test := holds(going))
            if agreed is False:
                break
            if agreed is None:
                finished.append(going.narrowed((~test).nonzero()[0], going_on=False))
                going = going.narrowed(test.nonzero()[0], going_on=True)
        self.join([*finished, going], ~entered)

    def compute(self, slot: Slot, function: Callable[..., int], operands: Sequence[Cell]) -> None:
        by_row = np.vectorize(function) if any(map(is_column, operands)) else function
        self.write(slot, by_row(*operands))

    def flip(self, slot: Slot, chance: Chance, *operands: Cell) -> None:
        count, mark, limit, times = operands
        if is_column(count) or is_column(mark):
            under: Any = np.empty(self.size)
            for rows, totals in spreads(chance.roll, count, mark):
                under[rows] = totals.at_most(limit[rows] if is_column(limit) else limit)
        else:
            under = spread(chance.roll.pool, count, mark).at_most(limit)
        likelihood = 1 - under if chance.over else under
        if is_column(times) or times != 1:
            likelihood = likelihood ** np.maximum(times, 0)
        if not is_column(likelihood) and likelihood in (0, 1):
            self.write(slot, bool(likelihood))
        else:
            self.decide(slot, likelihood)

    def earliest(self, timers: Sequence[Slot]) -> Cell:
        dues = [self[timer] for timer in timers]
        shared = min((due for due in dues if not is_column(due)), default=IDLE)
        columns = [due for due in dues if is_column(due)]
        return (
            reduce(np.minimum, columns, shared)
            if shared < IDLE or not columns
            else (reduce(np.minimum, columns))
        )

    def lowest(self, cell: Cell) -> int:
        return int(np.min(cell))

    def select(self, test: Cell, then: Cell, otherwise: Cell) -> Cell:
        # Arithmetic beats np.where, which branches on every row.
        if not is_column(otherwise) and otherwise == 0:
            return test * then
        return otherwise + test * (then - otherwise)

    def extreme(self, name: str, a: Cell, b: Cell) -> Cell:
        return getattr(np, name)(a, b)
