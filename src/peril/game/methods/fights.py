"""Initiative and turns."""

from collections.abc import Mapping, Sequence

from peril.game.fights import orders as fight
from peril.game.methods.opened import Opened
from peril.game.recorder import Report


class FightMethods(Opened):
    def initiative(
        self, given: Mapping[str, object] | None = None, who: Sequence[str] = ()
    ) -> Report:
        """Begin a fight, or add to it, as in initiative({"Ada": 17, "spiders": "+3"}).

        Peril rolls for the others in `who`, who are at first all that can fight.
        """
        return self._recorder.play(
            lambda turn: fight.join(turn, self._file.edition(turn), given or {}, who)
        )

    def next_turn(self) -> Report:
        return self._recorder.play(fight.next_turn)

    def leave_fight(self, *names: str) -> Report:
        return self._recorder.play(lambda turn: fight.leave(turn, names))

    def end_fight(self) -> Report:
        return self._recorder.play(fight.end)
