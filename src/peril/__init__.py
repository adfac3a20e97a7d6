"""Peril: a hazard engine for tabletop game masters.

scenario = peril.load_scenario("march.yaml")
scenario.run(seed=1).to_dict()
scenario.odds(seed=1).to_dict()
"""

from typing import TYPE_CHECKING

from peril.errors import PerilError, StaleError
from peril.game.game import Game
from peril.play.run import Run
from peril.rolling import roll, roll_odds
from peril.scenario import Scenario, compare, load_scenario, parse_scenario

if TYPE_CHECKING:
    from peril.forecasts.fates import Odds

__all__ = [
    "Game",
    "Odds",
    "PerilError",
    "Run",
    "Scenario",
    "StaleError",
    "compare",
    "load_scenario",
    "parse_scenario",
    "roll",
    "roll_odds",
]


def __getattr__(name: str) -> "type[Odds]":
    """Odds need NumPy, which is slow to import."""
    if name != "Odds":
        raise AttributeError(f"module 'peril' has no attribute {name!r}")
    from peril.forecasts.fates import Odds

    return Odds
