"""A game's facts as a list, of which only as much is read from the file as is looked at."""

from collections.abc import Sequence
from typing import overload

from peril.game.journal import Journal, Turn
from peril.state.records import Record

_FIRST_READ = 1_000


class Facts(Sequence[Record]):
    """Those up to a turn, oldest first. They are read from the newest backwards."""

    def __init__(self, journal: Journal, turn: Turn, newest: Sequence[Record] = ()) -> None:
        self._journal, self._turn = journal, turn
        self._newest = [*newest] or journal.records(turn, _FIRST_READ)

    def as_of(self, turn: Turn) -> "Facts":
        """Those up to another turn. What has been read is kept, if that turn is next to this."""
        newest: list[Record] = []
        if turn.base == self._turn.id:
            newest = self._newest + self._journal.records(turn, after=len(self))
        elif turn.id == self._turn.base:
            newest = self._newest[: max(turn.facts_so_far - self._unread, 0)]
        return Facts(self._journal, turn, newest)

    def __len__(self) -> int:
        return self._turn.facts_so_far

    @overload
    def __getitem__(self, index: int) -> Record: ...

    @overload
    def __getitem__(self, index: slice) -> list[Record]: ...

    def __getitem__(self, index: int | slice) -> Record | list[Record]:
        wanted = range(len(self))[index]
        if isinstance(wanted, range):
            return [self[position] for position in wanted]
        if wanted < self._unread:
            many = max(len(self) - wanted, 4 * len(self._newest))
            self._newest = self._journal.records(self._turn, many)
        return self._newest[wanted - len(self)]

    @property
    def _unread(self) -> int:
        return len(self) - len(self._newest)
