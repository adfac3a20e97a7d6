import pytest

import peril

PACK = """
effects:
  worst: {combine: max}
  least: {combine: min}
  tally: {combine: sum, hidden: true}
rules:
  one: {worst: {all: -1}, least: {all: 4}, caps: {grit: 30}, tally: {all: 1}}
  two: {worst: {all: -2}, least: {all: 7}, caps: {grit: 40}, penalties: {not test: 5}}
"""


@pytest.fixture
def burdened(write, tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", write(PACK))
    game.follow({"start": "one"}, {"start": "two"})
    return game


def effects(game):
    return {effect["kind"]: effect for effect in game.status()["characters"]["Ada"]["effects"]}


@pytest.mark.parametrize(
    ("kind", "asked", "net"), [("worst", "worst", 0), ("least", "least", 0), ("caps", "grit", 30)]
)
def test_a_net_effect_is_what_the_rules_would_use(burdened, kind, asked, net):
    assert effects(burdened)[kind]["net"] == burdened.ask(asked)[0]["answer"] == net


def test_bookkeeping_is_left_out_of_the_effects(burdened):
    assert "tally" not in effects(burdened)
    assert effects(burdened)["penalties"]["on"] == "not test"


def test_stats_are_those_given_or_set_as_they_now_stand(write, tmp_path):
    party = "[{name: Ada, stats: {grit: 60}}, {name: Bo}]"
    game = peril.Game.create(tmp_path / "game.peril", write(PACK, party=party))
    game.follow({"start": "two"})
    before = game.stats("ada"), game.stats("Bo")

    game.follow({"set": {"grit": 10}, "who": "Bo"})

    assert before == ({"grit": 40}, {})
    assert game.stats("Bo") == {"grit": 10}


def test_a_blank_stat_is_told_only_if_it_has_a_default(game):
    game.take_up(text="stats: {luck: {type: whole}, nerve: 7}")

    assert game.blank_stats("Ada", ["luck", "nerve"]) == {"nerve": 7}
