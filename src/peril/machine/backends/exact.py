"""The exact world: a NumPy column per slot, and a row per distinct state, with its chance."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Self, TypeAlias

import numpy as np

from peril.machine import limits
from peril.machine.backends.merging import Rows, is_column, packed, twins
from peril.machine.backends.milestones import Milestones
from peril.machine.backends.world import Cell, World
from peril.machine.ir import CERTAIN, IDLE, Chance, Roll, Routine
from peril.machine.terms import Slot
from peril.syntax.dice import Pool
from peril.syntax.dice.chances import NEGLIGIBLE, Chances, Spread, spread

# Below this many rows, NumPy's time goes on being called, and not on the rows.
_FEW = 4_000
_MOST_CELLS = 12_000_000
_CELLS_TO_WORK = 3

Action: TypeAlias = "Callable[[Weighted], None]"


class OverBudget(Exception):
    pass


class Budget:
    """Work is counted in cells and not in seconds, so every machine makes the same choices."""

    def __init__(self, cells: int, on_spent: Callable[[float], None] = lambda _: None) -> None:
        self._whole = self._left = cells
        self._on_spent = on_spent
        self._worked = 0.0

    def work(self, work: float, routine: Routine | None) -> None:
        """The evaluator's own, which may be long though the rows are few. A small budget gives
        way early, since a compiled trial may yet be quick enough.
        """
        self._worked += work
        if self._worked > limits.MOST_WORK:
            raise limits.overworked(routine)
        if self._worked * _CELLS_TO_WORK > self._whole:
            raise OverBudget

    def spend(self, rows: int, columns: int, passes: int = 1) -> None:
        self._left -= (rows + _FEW // 10) * columns * passes
        if self._left < 0 or rows * columns > _MOST_CELLS:
            raise OverBudget
        self._on_spent(1 - self._left / self._whole)


class Weighted(World):
    """A slot holds one number while all rows agree. Columns are never changed in place."""

    def __init__(self, budget: Budget, on_observe: Action, milestones: Milestones) -> None:
        self._budget = budget
        self._on_observe = on_observe
        self.milestones = milestones
        self.weights: Chances = np.ones(1)
        self.size = self._merged_size = 1
        self._settled = True  # whether the rows are those that the last event's merging left
        self._mask: Slot | None = None  # within a branch, the flag of the rows that took it
        self._in_vain: set[tuple[Slot, ...]] = set()  # forgetting these brought few rows together

    def spend(self, work: float, routine: Routine | None) -> None:
        slowness = 1 if self.size == 1 else 4 + 8 * self.size // _FEW
        self._budget.work(work * slowness, routine)

    def observe(self) -> None:
        self._count_milestones()
        self._on_observe(self)

    def move_on(self, timers: Sequence[Slot], until: int) -> Cell:
        self._count_milestones()
        return super().move_on(timers, until)

    def _count_milestones(self) -> None:
        self.milestones.count(self, self.weights)

    def write(self, slot: Slot, cell: Cell) -> None:
        if self._mask and (slot.seat is not None or slot in self):
            mask, old = self[self._mask], self[slot]
            if is_column(mask) and (is_column(cell) or is_column(old) or cell != old):
                cell = np.where(mask, cell, old)
        self[slot] = cell

    def _columns(self) -> list[Slot]:
        return [slot for slot, cell in self.items() if type(cell) is np.ndarray]

    def _become(self, rows: Rows, weights: Chances) -> None:
        columns = self._columns()
        self._budget.spend(len(rows), len(columns) + 4)
        for slot in columns:
            self[slot] = self[slot].take(rows)
        self.weights, self.size, self._settled = weights, len(rows), False

    def _part(self, flags: Cell) -> Self:
        rows = flags.nonzero()[0]
        part = type(self)(self._budget, self._on_observe, self.milestones)
        part.update(self)
        part._in_vain = self._in_vain
        part._become(rows, self.weights.take(rows))
        part._merged_size = part.size
        return part

    def _join(self, parts: Sequence[Self]) -> None:
        sizes = [part.size for part in parts]
        slots = {slot: None for part in parts for slot in part}
        self._budget.spend(sum(sizes), len({s for part in parts for s in part._columns()}) + 4)
        for slot in slots:
            cells = [part[slot] for part in parts]
            if any(map(is_column, cells)):
                pairs = zip(cells, sizes, strict=True)
                whole = [cell if is_column(cell) else np.full(size, cell) for cell, size in pairs]
                self[slot] = np.concatenate(whole)
            else:
                self[slot] = np.repeat(cells, sizes) if len(set(cells)) > 1 else cells[0]
        self.weights, self.size = np.concatenate([part.weights for part in parts]), sum(sizes)
        self._settled = False

    def _here(self, flags: Cell) -> Cell:
        return flags & self[self._mask] if self._mask else flags

    def _count(self, flags: Cell) -> int:
        return int(np.count_nonzero(flags)) if is_column(flags) else self.size * flags

    def split(self, test: Cell, then: Action, otherwise: "Action | None") -> None:
        if otherwise is None:
            self._where(test, then)
            return
        rest = Slot("otherwise", initial=False)  # a column, as the first side may change the rows
        self[rest] = ~test
        self._where(test, then)
        self._where(self.pop(rest), otherwise)

    def _where(self, flags: Cell, action: Action) -> None:
        """Taking rows out pays only when they are a small share of many."""
        flags = self._here(flags)
        if not (hits := self._count(flags)):
            return
        self._budget.spend(self.size, 2)
        if self.size - hits > max(_FEW, hits):
            action(part := self._part(flags))
            self._join([part, self._part(~flags)])
            return
        outer, mask = self._mask, Slot("mask", initial=False)
        self._mask, self[mask] = mask if hits < self.size else None, flags
        action(self)
        self._mask = outer
        del self[mask]

    def loop(self, holds: Callable[[Self], Cell], body: Callable[[Self], None]) -> None:
        """One that rolls until it succeeds ends where a float can no longer see the rest."""
        going, finished, self._settled = self, [], False
        while hits := going._count(flags := going._here(holds(going))):
            if hits < going.size:
                finished.append(rest := going._part(~flags))
                if rest.size > _FEW:
                    rest.merge()
                going = going._part(flags)
            if finished and going.weights.sum() < NEGLIGIBLE:
                break
            body(going)
        if finished:
            self._join([*finished, going])

    def _spreads(self, pool: Pool, count: Cell, mark: Cell) -> Iterator[tuple[Rows, Spread]]:
        """The rows of this branch that roll alike, with the spread of their totals."""
        rows = self._here(np.ones(self.size, bool)).nonzero()[0]
        if not is_column(count) and not is_column(mark):
            yield rows, spread(pool, count, mark)
            return
        count, mark = np.broadcast_arrays(count, mark)
        kind = ((mark - mark.min()) * (count.max() + 1) + count).take(rows)
        order = kind.argsort()
        for same in np.split(rows.take(order), np.flatnonzero(np.diff(kind.take(order))) + 1):
            totals = spread(pool, count.item(same[0]), mark.item(same[0]))
            size = len(totals.below)  # working them out takes about the square of this
            self._budget.spend(size, 1, passes=min(size // 10, 1_000))
            yield same, totals

    def _at_most(self, pool: Pool, count: Cell, mark: Cell, limit: Cell) -> Cell:
        if not is_column(count) and not is_column(mark):
            return spread(pool, count, mark).at_most(limit)
        chances = np.zeros(self.size)
        for rows, totals in self._spreads(pool, count, mark):
            chances[rows] = totals.at_most(limit.take(rows) if is_column(limit) else limit)
        return chances

    def share(self, slot: Slot, pool: Pool, count: Cell, mark: Cell, limit: Cell) -> None:
        shares = np.rint(self._at_most(pool, count, mark, limit) * CERTAIN).astype(np.int64)
        self.write(slot, shares if is_column(shares) else int(shares))

    def roll(self, slot: Slot, roll: Roll, count: Cell, mark: Cell) -> None:
        groups = [*self._spreads(roll.pool, count, mark)]
        if self._mask and is_column(mask := self[self._mask]):
            groups.append(((~mask).nonzero()[0], spread(roll.pool, 0, 1)))
        self._budget.spend(sum(len(rows) * len(s.totals) for rows, s in groups), 3)
        origins = np.concatenate([rows.repeat(len(s.totals)) for rows, s in groups])
        weights = [(self.weights.take(rows)[:, None] * s.chances).ravel() for rows, s in groups]
        self._become(origins, np.concatenate(weights))
        totals = [s.totals[None].repeat(len(rows), 0).ravel() for rows, s in groups]
        self[slot] = np.concatenate(totals)

    def flip(self, slot: Slot, chance: Chance, *operands: Cell) -> None:
        count, mark, limit, times = operands
        under = self._at_most(chance.roll.pool, count, mark, limit)
        likelihood = 1 - under if chance.over else under
        if is_column(times) or times != 1:
            likelihood = likelihood ** np.maximum(times, 0)
        if not is_column(likelihood) and likelihood in (0, 1):
            self.write(slot, bool(likelihood))
            return
        if self._mask:
            likelihood = likelihood * self[self._mask]
        weights = np.concatenate((self.weights * likelihood, self.weights * (1 - likelihood)))
        size, possible = self.size, weights.nonzero()[0]
        self._become(possible % size, weights.take(possible))
        self.write(slot, possible < size)

    def earliest(self, timers: Sequence[Slot]) -> Cell:
        dues = [self[timer] for timer in timers]
        shared = min((due for due in dues if not is_column(due)), default=IDLE)
        return reduce(np.minimum, filter(is_column, dues), shared)

    def lowest(self, cell: Cell) -> int:
        return int(np.min(cell))

    def select(self, test: Cell, then: Cell, otherwise: Cell) -> Cell:
        return np.where(test, then, otherwise)

    def extreme(self, name: str, a: Cell, b: Cell) -> Cell:
        return getattr(np, name)(a, b)

    def forget(self, slots: Sequence[Slot]) -> None:
        """Rows seldom come together while a number that was rolled is still in hand. So that is
        tried only with very many rows, and not again at a place where it hardly helped.
        """
        for slot in slots:
            self.pop(slot, None)
        if (before := self.size) <= max(_FEW // 4, 3 * self._merged_size):
            return
        if not any(s.seat is None and self[s].dtype != bool for s in self._columns()):
            self._merge()
        elif before > 8 * _FEW and (place := (*slots,)) not in self._in_vain:
            self._merge()
            if self.size > 0.9 * before:
                self._in_vain.add(place)

    def merge(self) -> None:
        if not self._settled:
            self._merge()
            self._settled = True

    def _merge(self) -> tuple[Rows, Rows]:
        """Make one row of those that are equal. Returns each old row's twin, and the rows kept."""
        slots = self._columns()
        columns = [self[slot] for slot in slots]
        keys = packed(columns) if self.size > _FEW // 10 else columns
        self._budget.spend(self.size, len(keys) + 1, passes=3)
        found = twins(np.array(keys, np.int64).reshape(-1, self.size))
        (kept,) = np.bincount(found).nonzero()
        columns = [column.take(kept) for column in columns]
        table = np.array(columns, np.int64).reshape(-1, len(kept))
        varies = (table != table[:, :1]).any(axis=1).tolist()
        for slot, column, differs in zip(slots, columns, varies, strict=True):
            self[slot] = column if differs else column.item(0)
        self.weights = np.bincount(found, self.weights).take(kept).astype(float, copy=False)
        self.size = self._merged_size = len(kept)
        return found, kept
