"""A drain kills with no damage, and yet it is warned of and blamed as damage is."""

import pytest

import peril

PACK = """
conditions:
  dead: {when: health.max <= 0, final: true}
rules:
  withered:
    unfit: true
    vars: {lost: 7}
    adjusts: {health: -lost}
    on-restart: [{add: {lost: 7}}, {note: withers further}]
  blight: {every: 1 day, do: {start: withered}}
  blow: {on-start: [{damage: {health: 15}}, end]}
"""
DAY = 86_400


@pytest.fixture
def game(write, tmp_path):
    """Ada has 5 health of 20. Her maximum will be 13, 6 and then less than nothing."""
    game = peril.Game.create(tmp_path / "game.peril", write(PACK), seed=1)
    game.follow({"start": "blow"}, {"start": "blight"})
    return game


def test_a_wait_stops_at_the_last_drain_before_the_fatal_one(game):
    status = game.wait("1 week").status

    assert status["clock"] == 2 * DAY
    assert status["stopped"] == ["Ada is close to the end, and may not survive more of withered."]


def test_the_stop_names_the_curse_that_drains_and_offers_its_cure(tmp_path):
    party = [{"name": "Ada", "stats": {"hp": 60}}]  # 3d6 a day takes from 4 to 20 days
    game = peril.Game.create(tmp_path / "rot.peril", {"system": "5e", "party": party}, seed=1)
    game.follow({"start": "mummy-rot"})
    game.wait("1 day")

    status = game.wait("3 weeks").status

    assert "may not survive more of mummy rot" in status["stopped"][0]
    assert "remove-curse" in [remedy["action"] for remedy in status["remedies"]]


def test_a_maximum_is_shown_as_no_less_than_the_track_can_be(game):
    ada = game.wait("1 week", through=True).status["characters"]["Ada"]

    assert ada["maxima"]["health"] == 0


def test_death_is_put_down_to_what_drains_and_not_to_an_earlier_blow(scenario):
    odds = scenario(PACK, "[start: blow, start: blight, wait: 1 week]").odds()

    assert [*odds.characters["Ada"].causes] == ["blight"]


@pytest.mark.parametrize("readers", [None, []])
def test_a_recap_ends_by_saying_how_far_a_maximum_is_lowered(game, readers):
    game.wait("1 day")

    assert "5/13 (maximum lowered by 7)" in game.recap(readers)
