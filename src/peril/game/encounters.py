"""Which table of encounters serves each terrain."""

from peril.game.game import Game
from peril.game.recorder import Report
from peril.language.routes import ENCOUNTERS, EVENTS


def in_use(game: Game) -> dict[str, dict[str, str]]:
    """By terrain, the parameters of its encounters as they would be typed."""
    return {each["terrain"]: each for each in game.parameters_of_each(ENCOUNTERS)}


def places_using(game: Game, table: str) -> list[str]:
    """The terrains, and the legs that have yet to be finished."""
    terrains = [name for name, given in in_use(game).items() if given.get(EVENTS) == table]
    legs = journey["legs"] if (journey := game.journey()) else []
    ahead = (leg for leg in legs if not leg["is_finished"])
    return terrains + [leg["title"] for leg in ahead if leg["given"].get(EVENTS) == table]


def stop_in(game: Game, terrain: str) -> Report:
    """A step stops every copy of a rule, so those of the other terrains are started again."""
    others = (given for name, given in in_use(game).items() if name != terrain)
    again = ({"start": ENCOUNTERS, "with": {k: v for k, v in g.items() if v}} for g in others)
    return game.follow({"stop": ENCOUNTERS}, *again)
