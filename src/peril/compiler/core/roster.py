"""The party in a program: a seat for each character, and columns for what tells them apart."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from peril.compiler.core.inference import Facts
from peril.compiler.core.instances import Character, Role
from peril.compiler.core.values import NONE, People, Words
from peril.language.party import Sheet
from peril.machine import terms
from peril.machine.ir import Block, Call, Each, Routine
from peril.machine.terms import EACH, Slot, Term


class Roster:
    """The party's seats. A lone character's is known, so their program has no loop or column."""

    def __init__(self, sheets: Sequence[Sheet], facts: Facts) -> None:
        self.sheets = (*sheets,)
        self.names = tuple(sheet.name for sheet in sheets)
        self.seats = {name: seat for seat, name in enumerate(self.names)}
        self.role = Role(EACH if len(sheets) > 1 else 0, facts)
        self._columns: dict[tuple[type, tuple[int, ...]], Slot] = {}
        self._among: dict[Collection[str], Term] = {}

    def __len__(self) -> int:
        return len(self.names)

    def at(self, seat: Term) -> Character:
        return Character(self.role, seat)

    def one(self, seat: Term) -> Words:
        return Words({}, People(self.names, True, seat))

    @property
    def everyone(self) -> Words:
        if len(self) < 2:
            return self.one(0) if self.names else NONE
        return Words({}, People(self.names, True))

    def column(self, values: Iterable[int]) -> Term:
        """A value for each seat, which never changes."""
        cells = (*values,)
        if len({*cells}) < 2:
            return cells[0] if cells else False
        kind = type(cells[0])
        return self._columns.setdefault((kind, cells), Slot("sheet", EACH, kind(), column=cells))

    def among(self, names: Collection[str]) -> Term:
        if names not in self._among:
            self._among[names] = self.column(map({*names}.__contains__, self.names))
        return self._among[names]

    def calls(self, routine: Routine, seats: Iterable[int]) -> Block:
        """The statements that call a routine for each of the seats, in the order given."""
        if routine.seat != EACH:
            return [Call(routine)]
        seat = terms.seat_slot()
        return [Each(seat, run.start, run.stop, [Call(routine, seat)]) for run in _runs(seats)]


def _runs(seats: Iterable[int]) -> Iterator[range]:
    for _, run in groupby(enumerate(seats), lambda pair: pair[1] - pair[0]):
        numbers = [seat for _, seat in run]
        yield range(numbers[0], numbers[-1] + 1)
