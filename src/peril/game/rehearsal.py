"""Finding out whether a command would be refused, without giving it."""

from collections.abc import Callable
from typing import Any

from peril.errors import PerilError
from peril.game.game import Game, Report
from peril.machine.stopping import Stopped


class _Rehearsal(Game):
    """It shares a game's translated rules, and plays a command in full but records nothing."""

    def __init__(self, game: Game) -> None:
        vars(self).update(vars(game))

    def _record(self, *_: Any, **__: Any) -> Report:
        return Report("", [], {})


def refusal(game: Game, command: Callable[[Game], object]) -> PerilError | None:
    """The command may be any that plays a turn, which undo and redo do not."""
    try:
        command(_Rehearsal(game))
    except Stopped:
        raise
    except PerilError as error:
        return error
    return None
