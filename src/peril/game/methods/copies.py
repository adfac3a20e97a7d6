"""The players' own copies of their sheets."""

from collections.abc import Mapping

from peril.game.methods.opened import Opened
from peril.game.recorder import Report
from peril.state.copies import Copy, Differences


class CopyMethods(Opened):
    def changes(self, *who: str) -> dict[str, Differences]:
        """What each has yet to copy, and has sent. With no names, all who are not in a crowd."""
        return self._copies.changes(self._file.head(), who)

    def tick_off(self, *who: str, seen: Copy | None = None) -> dict[str, Differences]:
        """Note that their copies are up to date, or as the `sheet` was that they have `seen`.

        It returns what was ticked off. This is no command, and so undo does not take it back.
        """
        changes = self.changes(*who)
        self._copies.tick_off({name: seen or own["sheet"] for name, own in changes.items()})
        return changes

    def send(self, who: str, numbers: Mapping[str, object]) -> None:
        """A player's word of what their copy says, as in {"hp": 12}. It waits for the GM."""
        self._copies.send(self._file.head(), who, numbers)

    def accept(self, who: str, numbers: Mapping[str, object] | None = None) -> Report:
        """Set the numbers that a player has sent, or others that are read off their copy."""
        return self._copies.accept(self._file.head(), who, numbers, self.follow)

    def refuse(self, who: str, seen: dict[str, int] | None = None) -> None:
        """Keep Peril's numbers, and not those that were sent, or that were `seen` to be."""
        self._copies.refuse(self._file.head(), who, seen)
