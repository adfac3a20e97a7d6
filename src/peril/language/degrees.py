"""Degrees of success: the named results of a check, by how far it passes or fails."""

from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from peril.syntax.documents import Node

DEGREE, SHIFT = "degree", "shift"
_THE_REST = "else"


class Degrees(NamedTuple):
    """A check's degrees, from worst to best, so that a degree's rank is its place among them."""

    names: tuple[str, ...]
    margins: tuple[int, ...]  # the least that earns each degree but the worst

    @property
    def plain_pass(self) -> int:
        """The rank of the least degree that passes."""
        return self.margins.index(0) + 1

    def passes(self, name: str) -> bool:
        return self.names.index(name) >= self.plain_pass

    def branch_for(self, name: str, written: Container[str]) -> str:
        """A degree that has no steps takes those of the next milder one, if any has them."""
        rank, first = self.names.index(name), self.plain_pass
        milder = self.names[first : rank + 1][::-1] if rank >= first else self.names[rank:first]
        return next((each for each in milder if each in written), "")


def read_degrees(node: Node) -> Degrees:
    """Degrees are written best first, each with its least margin, and the last with `else`."""
    rows = [*node.fields().items()][::-1]
    if len(rows) < 2 or rows[0][1].text() != _THE_REST:
        raise node.error(
            f"'degrees' needs two or more, best first, with '{_THE_REST}' for the last"
        )
    for name, margin in rows[1:]:
        if not margin.text().removeprefix("-").isdecimal():
            raise margin.error(f"'{name}' needs its least margin, as a whole number")
    margins = tuple(int(margin.text()) for _, margin in rows[1:])
    if any(lower >= higher for lower, higher in pairwise(margins)):
        raise node.error("each degree needs a smaller margin than the one before it")
    if 0 not in margins:
        raise node.error("one degree needs a margin of 0, which is the least that passes")
    return Degrees(tuple(name for name, _ in rows), margins)
