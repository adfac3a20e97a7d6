"""What a play keeps for its story."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from peril.machine.ir import Note, Roll

_DICE_TO_A_FACT = 10  # in the memory that they take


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


class LeftOut(Struct):
    """Checks that were rolled, and that only led back to where they began."""

    roller: tuple[str, ...]
    first: Noted
    checks: int = 0


Entry: TypeAlias = Rolled | Noted | LeftOut


def size_of(entry: Entry) -> int:
    return 1 + len(entry.shown) // _DICE_TO_A_FACT if isinstance(entry, Rolled) else 1
