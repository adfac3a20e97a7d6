"""Questions about what has happened."""

from collections.abc import Sequence

from peril.game import recap
from peril.game.history import History
from peril.game.methods.opened import Opened
from peril.state.records import Record


class PastMethods(Opened):
    @property
    def _history(self) -> History:
        return History(self._file, self._file.head())

    def log(self, last: int | None = None, as_player: str | None = None) -> list[Record]:
        return self._history.log(last, as_player)

    @property
    def evenings(self) -> int:
        """How many it has been played on. A break of six hours ends one."""
        return len(self._history.evenings())

    def story(
        self, as_players: Sequence[str] | None = None, evening: int | None = None
    ) -> recap.Story:
        """The GM's, or for some players; an empty list means all of them.

        It is of one `evening`, counted from 1 or -1 for the latest, or else of the whole game.
        """
        return self._history.story(as_players, evening)

    def recap(self, as_players: Sequence[str] | None = None, evening: int | None = None) -> str:
        return recap.markdown(self.story(as_players, evening))

    def fact(self, number: int) -> Record:
        return self._file.journal.record(self._file.head(), number)

    def why(self, who: str, what: str, last: int | None = None) -> list[Record]:
        """What changed a track, stat or condition, each with the checks that led to it.

        A value that the party shares, such as `provisions.water`, needs no `who`.
        """
        return self._history.why(who, what, last)
