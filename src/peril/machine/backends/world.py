"""All that the evaluator asks of a world."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias

from peril.machine.ir import CERTAIN, NOW, Chance, Note, Roll, Routine
from peril.machine.terms import Slot
from peril.syntax.dice import Pool

# A Python number or flag where every row agrees (and so always, in play); otherwise a column.
Cell: TypeAlias = Any


class World(dict[Slot, Cell], ABC):
    """Read a slot by indexing. The defaults here suit a world of one row."""

    def __missing__(self, slot: Slot) -> Cell:
        return slot.initial

    def write(self, slot: Slot, cell: Cell) -> None:
        self[slot] = cell

    @abstractmethod
    def roll(self, slot: Slot, roll: Roll, count: Cell, mark: Cell) -> None: ...

    @abstractmethod
    def spend(self, work: float, routine: Routine | None) -> None:
        """Count the work that a routine, or else a wait itself, is about to do."""

    def share(self, slot: Slot, pool: Pool, count: Cell, mark: Cell, limit: Cell) -> None:
        from peril.syntax.dice.chances import spread  # most play does without NumPy

        self.write(slot, round(float(spread(pool, count, mark).at_most(limit)) * CERTAIN))

    def loop(self, holds: Callable[[Self], Cell], body: Callable[[Self], None]) -> None:
        while holds(self):
            body(self)

    def earliest(self, timers: Sequence[Slot]) -> Cell:
        return min(map(self.__getitem__, timers))

    def move_on(self, timers: Sequence[Slot], until: int) -> Cell:
        """Set the clock to the next timer's moment, and say whether that is within the wait."""
        self[NOW] = now = self.earliest(timers)
        return now <= self.horizon(until)

    def horizon(self, until: int) -> int:
        """How far a wait may go. Only play can be cut short."""
        return until

    def lowest(self, cell: Cell) -> int:
        return int(cell)

    def note(self, note: Note, values: Sequence[Cell]) -> None:
        """Only play has a story."""

    def forget(self, slots: Sequence[Slot]) -> None:
        """Only columns are worth freeing."""

    def merge(self) -> None:
        """Called between steps. Only weighted rows can be merged."""

    def begin_sweep(self, timers: Sequence[Slot]) -> None:
        self.merge()

    def observe(self) -> None:
        """Only odds are counted."""

    # The evaluator calls the rest only with columns, or from code that was tuned for them.

    def split(
        self, test: Cell, then: Callable[[Self], None], otherwise: Callable[[Self], None] | None
    ) -> None:
        raise NotImplementedError

    def flip(self, slot: Slot, chance: Chance, *operands: Cell) -> None:
        raise NotImplementedError

    def select(self, test: Cell, then: Cell, otherwise: Cell) -> Cell:
        raise NotImplementedError

    def extreme(self, name: str, a: Cell, b: Cell) -> Cell:
        raise NotImplementedError
