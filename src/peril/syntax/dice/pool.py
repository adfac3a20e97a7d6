"""A die, and the ways in which a handful of them becomes one number."""

from collections.abc import Sequence

from msgspec import Struct

from peril.errors import PerilError

MOST_DICE = 10_000
MOST_FACES = 10_000


class Die(Struct, frozen=True):
    name: str
    faces: Sequence[int]  # in rising order


def standard_die(sides: str) -> Die:
    """The die written d6, d%, d66 or d(0..9), where no pack says otherwise."""
    if sides == "66":
        return Die("d66", tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)))
    low, _, high = sides.replace("%", "100").strip("()").rpartition("..")
    faces = range(int(low or 1), int(high) + 1)
    if not 1 <= faces.stop - faces.start <= MOST_FACES:
        raise PerilError(f"d{sides} is not a die: a die has from 1 to {MOST_FACES:,} faces")
    return Die(f"d{sides}", faces)


class Pool(Struct, frozen=True):
    """How to roll. The number of dice, and the `mark` that some pools need, come with each roll."""

    die: Die
    explodes: bool = False  # the top face is rolled again and added
    keep: int = 0  # so many of the highest dice, or of the lowest if negative
    scores: tuple[int, ...] = ()  # what each face is worth, if not itself
    counts: bool = False  # a die is worth 1 if it reaches the mark
    sized: bool = False  # the die's faces run from 1 to the mark

    def faces(self, mark: int) -> Sequence[int]:
        return range(1, mark + 1) if self.sized else self.die.faces

    def worth(self, shown: int, mark: int) -> int:
        if self.counts:
            return int(shown >= mark)
        return self.scores[self.die.faces.index(shown)] if self.scores else shown

    def total(self, shown: Sequence[int], mark: int) -> int:
        if self.keep:
            shown = sorted(shown, reverse=self.keep > 0)[: abs(self.keep)]
        if self.counts or self.scores:
            return sum(self.worth(face, mark) for face in shown)
        return sum(shown)

    def die_name(self, mark: int) -> str:
        return f"d{mark}" if self.sized else self.die.name

    def describe(self, count: int, mark: int) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        reaching = f" >= {mark}" if self.counts else ""
        return f"{count}{self.die_name(mark)}{'!' * self.explodes}{keep}{reaching}"
