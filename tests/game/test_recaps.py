"""The players' recap of an evening is short enough to post, and has all that befell them."""

import re
from pathlib import Path

import pytest

import peril

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def played(tmp_path):
    def played(evening, length, seed):
        scenario = EXAMPLES / f"evening-{evening}.yaml"
        game = peril.Game.create(tmp_path / "game.peril", scenario, seed, prepared=True)
        game.wait(length, through=True)
        return game, game.recap([])

    return played


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_three_days_of_the_arctic_march(played, seed):
    game, recap = played("arctic-march", "3 days", seed)

    assert len(recap.splitlines()) <= 30
    # 21 meals and 78 drinks are stores for less than the march.
    assert "down to 0 meals" in recap and "down to 0 drinks" in recap
    for name, sheet in game.status()["characters"].items():
        assert re.search(rf"\*\*{name}\*\*: .*NHP {sheet['tracks']['nhp']}/", recap)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_twenty_days_of_the_plague_town(played, seed):
    game, recap = played("plague-town", "20 days", seed)

    fell_ill = {record["who"] for record in game.log() if record["kind"] == "shows"}
    onsets = " ".join(re.findall(r"[^.]* falls? ill", recap))
    assert len(recap.splitlines()) <= 45
    assert fell_ill == {name for name in game.status()["characters"] if name in onsets} != set()


def test_harm_later_in_the_day_is_not_added_to_the_mornings(game):
    game.follow({"damage": {"health": 1}, "who": "Ada"})
    game.follow({"damage": {"health": 2}, "who": "Ada"})
    game.follow({"heal": {"health": 3}, "who": "Ada"})
    game.wait("6 hours")
    game.follow({"damage": {"health": 7}, "who": "Ada"})

    recap = game.recap()

    assert recap.index("loses 3") < recap.index("regains 3") < recap.index("loses 7")
