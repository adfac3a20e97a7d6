"""A saved game, and how one is made. All that a GM can do with it is in `methods`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Self

from peril.game import new_game
from peril.game.commands import OPEN_ENDED
from peril.game.methods.commands import CommandMethods
from peril.game.methods.copies import CopyMethods
from peril.game.methods.edits import EditMethods
from peril.game.methods.fights import FightMethods
from peril.game.methods.past import PastMethods
from peril.game.methods.travel import TravelMethods
from peril.game.recorder import Report

__all__ = ["OPEN_ENDED", "Game", "Report"]


class Game(CommandMethods, EditMethods, TravelMethods, FightMethods, CopyMethods, PastMethods):
    """Each call reads the file afresh and is one transaction, so nothing needs closing."""

    @classmethod
    def create(
        cls,
        path: str | PathLike[str],
        scenario: str | PathLike[str] | Mapping[str, object] | None = None,
        seed: int | None = None,
        prepared: bool = False,
        *,
        text: str = "",
        folder: str | PathLike[str] = ".",
    ) -> Self:
        """With a scenario's system, rules, rulings, party and places.

        The scenario is a path, or data, or YAML `text`; the last two name files from `folder`.
        If `prepared`, its plan is followed as far as the first wait.
        """
        new_game.begin(Path(path), *new_game.scenario_in(scenario, text, folder), seed, prepared)
        return cls(path)
