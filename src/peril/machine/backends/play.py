"""The played world: one row of plain numbers, real dice and a story."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, TypeAlias

from peril.errors import PerilError
from peril.machine import limits
from peril.machine.backends.world import World
from peril.machine.ir import IDLE, NOW, Note, Roll, Routine
from peril.machine.stopping import stop_if_wanted
from peril.machine.terms import Slot

MOST_TOLD = 300_000
_DICE_TO_A_FACT = 10  # in the memory that they take
_STINT = 100_000  # of work, between looks at whether to go on

# Given a roll, its number of dice and its mark: what each die shows.
Hand: TypeAlias = Callable[[Roll, int, int], list[int]]


class Rolled(NamedTuple):
    roll: Roll
    mark: int
    shown: list[int]
    total: int

    def to_dict(self) -> dict[str, Any]:
        dice = self.roll.pool.describe(len(self.shown), self.mark)
        return {"dice": dice, "faces": self.shown, "total": self.total}


class Noted(NamedTuple):
    clock: int
    note: Note
    values: Sequence[Any]


class SeededHand:
    """Dice that depend only on the seed, the roller and how often that roller has rolled.

    So one character's rolls never shift another's, and a long wait equals many short ones.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.rolled: Counter[tuple[str, ...]] = Counter()

    def __call__(self, roll: Roll, count: int, mark: int) -> list[int]:
        self.rolled[roll.roller] += 1
        key = "\0".join((str(self._seed), str(self.rolled[roll.roller]), *roll.roller)).encode()
        faces = roll.pool.faces(mark)
        shown = []
        bits = blocks = 0
        for _ in range(count):
            total = 0
            while True:
                if bits < 1 << 96:  # what is left must dwarf the die, or low faces would gain
                    digest = blake2b(key, salt=blocks.to_bytes(8)).digest()
                    bits, blocks = int.from_bytes(digest), blocks + 1
                bits, index = divmod(bits, len(faces))
                total += faces[index]
                if not (roll.pool.explodes and index == len(faces) - 1):
                    break
            shown.append(total)
        return shown


class One(World):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self.hand = hand
        self.trace: list[Rolled | Noted] = []
        self._told = 0
        self._stints, self._stint_left = 0, float(_STINT)
        self.limit = IDLE  # the last moment that may be played

    def horizon(self, until: int) -> int:
        return min(until, self.limit)

    def spend(self, work: float, routine: Routine | None) -> None:
        self._stint_left -= work
        if self._stint_left < 0:
            self._stints, self._stint_left = self._stints + 1, self._stint_left + _STINT
            stop_if_wanted()
            if self._stints * _STINT >= limits.MOST_WORK:
                raise limits.overworked(routine)

    def roll(self, slot: Slot, roll: Roll, count: int, mark: int) -> None:
        shown = self.hand(roll, count, mark) if count else []
        self[slot] = total = roll.pool.total(shown, mark)
        if shown:
            self.keep(Rolled(roll, mark, shown, total), 1 + len(shown) // _DICE_TO_A_FACT)

    def note(self, note: Note, values: Sequence[Any]) -> None:
        self.keep(Noted(self[NOW], note, values))

    def keep(self, entry: Rolled | Noted, size: int = 1) -> None:
        self.trace.append(entry)
        self._told += size
        if self._told > MOST_TOLD:
            raise PerilError(f"more than {MOST_TOLD:,} rolls and facts to tell; play less at once")
