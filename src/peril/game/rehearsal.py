"""Giving a command only if it would do something, or just finding out whether it would."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from peril.errors import PerilError
from peril.game.game import Game, Report
from peril.game.idle_commands import is_idle, objections
from peril.game.journal import Turn
from peril.machine.stopping import Stopped
from peril.state.turns import Command

if TYPE_CHECKING:
    from peril.game.referee import Outcome


class Strict(Game):
    """The same game, but a command that would change nothing is refused and takes no turn."""

    def __init__(self, game: Game, is_rehearsal: bool = False) -> None:
        vars(self).update(vars(game))
        self._is_rehearsal = is_rehearsal

    def _record(
        self,
        base: Turn,
        revision: int,
        title: str,
        command: Command,
        outcome: "Outcome",
        *more: Any,
        **named: Any,
    ) -> Report:
        is_fresh = not (outcome.status["questions"] or "answers" in command)
        reasons = objections(outcome.records)
        if is_fresh and reasons and is_idle(base.state, outcome.state, outcome.records):
            raise PerilError(". ".join(reason.rstrip(".") for reason in dict.fromkeys(reasons)))
        if self._is_rehearsal:
            return Report(title, outcome.records, outcome.status)
        return super()._record(base, revision, title, command, outcome, *more, **named)


def refusal(game: Game, command: Callable[[Game], object]) -> PerilError | None:
    """Nothing is recorded. The command may be any that plays a turn, which undo and redo do not."""
    try:
        command(Strict(game, is_rehearsal=True))
    except Stopped:
        raise
    except PerilError as error:
        return error
    return None
