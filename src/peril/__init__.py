"""Peril: a hazard engine for tabletop game masters.

scenario = peril.load_scenario("march.yaml")
scenario.run(seed=1).to_dict()
scenario.odds(seed=1).to_dict()
"""

from peril.errors import PerilError
from peril.game.game import Game
from peril.odds.results import Odds
from peril.play.run import Run
from peril.rolling import roll, roll_odds
from peril.scenario import Scenario, load_scenario, parse_scenario

__all__ = [
    "Game",
    "Odds",
    "PerilError",
    "Run",
    "Scenario",
    "load_scenario",
    "parse_scenario",
    "roll",
    "roll_odds",
]
