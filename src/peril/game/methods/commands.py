"""The commands of ordinary play."""

from collections.abc import Mapping, Sequence

from peril.game import commands
from peril.game.methods.opened import Opened
from peril.game.recorder import Report


class CommandMethods(Opened):
    def call(self, check: str, who: Sequence[str] = (), **given: object) -> Report:
        """Call for a check, such as call("constitution save", ["Ada"], dc=15)."""
        return self.follow({"call": check, "with": given} | ({"who": who} if who else {}))

    def wait(self, duration: str, through: bool = False) -> Report:
        """Stops at the first thing that needs the GM, unless it is to go `through` everything."""
        return self.follow({"wait": duration}, stops=not through)

    def go_on(self, through: bool = False) -> Report:
        """Go on with the rest of a wait that stopped."""
        return self._recorder.play(lambda turn: commands.go_on(turn, not through))

    def answer(
        self, results: Mapping[str, object], rest: bool = False, by_player: bool = False
    ) -> Report:
        """Give results by character. With `rest`, Peril rolls all else that this command asks.

        What comes `by_player` may only be what the dice showed.
        """
        return self._recorder.amend(lambda turn, _: commands.answer(turn, results, rest, by_player))

    def force(self, fact: int, result: object | None = None) -> Report:
        """Do the last command again, with a fact's last roll as given, or else rolled afresh."""
        return self._recorder.amend(
            lambda turn, revision: commands.force(self._file.journal, turn, revision, fact, result)
        )

    def set_roller(self, roller: str, who: Sequence[str] = (), rule: str = "") -> Report:
        return self._recorder.play(
            lambda turn: commands.set_roller(turn, self._file.edition(turn), roller, who, rule)
        )

    def set_typing(self, typing: str) -> Report:
        """Whether the table types what its `dice` show, or its `totals`."""
        return self._recorder.play(lambda turn: commands.set_typing(turn, typing))

    def set_rulings(self, rulings: Mapping[str, object]) -> Report:
        return self._recorder.play(
            lambda turn: commands.set_rulings(turn, self._file.edition(turn), rulings)
        )

    def drop_place(self, place: str) -> Report:
        """Take a place that nobody is in off the list, with its hazards."""
        return self._recorder.play(
            lambda turn: commands.drop_place(turn, self._file.edition(turn), place)
        )

    def undo(self) -> Report:
        return self._recorder.undo()

    def redo(self) -> Report:
        return self._recorder.redo()
