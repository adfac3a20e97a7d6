"""What the GMs and players of the smaller games are offered and told."""

import pytest

import peril
from peril.game.endings import stoppable_first
from peril.game.helpers import Helpers
from peril.language.called_checks import called_for
from peril.story import cards
from peril.story.phrases import cast_in
from peril.story.timeline import timeline
from peril.syntax.documents import node_of


@pytest.fixture
def begin(tmp_path):
    def begin(system, *party):
        return peril.Game.create(tmp_path / "g.peril", {"system": system, "party": [*party]}, 1)

    return begin


def story(game):
    return " ".join(each.text for each in timeline(game.log(), cast_in(game.status(), game.names)))


def helpers(game, action):
    return Helpers(action, game.status(), game.names, game.sheets)


def test_the_medic_is_offered_for_a_diagnosis_even_as_one_of_the_patients(begin):
    sage = {"name": "Sage", "stats": {"sagacity": 75}}
    game = begin("imperium", "Ada", sage, {"name": "Doc", "stats": {"medic": True}})

    assert helpers(game, "diagnose").likeliest(["Ada", "Sage", "Doc"]) == "Doc"
    assert helpers(game, "treat").offered_to("Doc") == "Sage"


def test_a_spell_is_offered_only_from_a_mage_who_is_awake(begin):
    game = begin("shadowrun", "Ada", "Bo", {"name": "Mage", "stats": {"sorcery": 5}})

    assert helpers(game, "magical-healing").offered_to("Ada") == "Mage"
    game.follow({"damage": {"stun": 10}, "who": "Mage"})
    assert helpers(game, "magical-healing").offered_to("Ada") is None


def test_a_hazard_is_the_first_thing_to_stop_and_air_is_no_temperature(begin):
    game = begin("endless-horizons", {"name": "Ada", "gear": ["seva-mk1"]}, "Bo")
    status = game.follow({"start": "cold", "with": {"celsius": -25}}).status

    running = ["chilled", "cold", "injury", "seva-mk1"]
    assert stoppable_first(game.names, status, running)[:2] == ["cold", "seva-mk1"]
    assert cards.gauges(game.names, status["characters"]["Ada"])["air"] == ("Air", "8 hours")
    with pytest.raises(peril.PerilError):
        called_for(game.pack, node_of("pace", peril.errors.TYPED))


def test_a_treatment_with_nothing_to_treat_is_told_to_players_as_tried(begin):
    game = begin("imperium", "Ada", "Doc")
    game.follow({"do": "treat", "who": "Ada", "by": "Doc"})

    assert "as it would change nothing (to the players it looks tried)." in story(game)
    assert "Doc tries to treat Ada." in game.recap([])


def test_players_hear_that_a_treatment_could_not_be_paid_for_but_not_what_it_was_for(begin):
    game = begin("armournaut", {"name": "Ada", "stats": {"credits": 0}}, "Doc")
    game.follow({"start": "sepsis", "who": "Ada"})
    game.follow({"do": "treat", "who": "Ada", "by": "Doc", "with": {"waive": "diagnosis"}})

    recap = game.recap([])
    assert "Doc tries to treat Ada. The treatment of Ada does not go ahead" in recap
    assert "sepsis" not in recap


def test_what_is_skipped_all_through_a_wait_is_told_once(begin):
    game = begin("imperium", "Ada", "Doc")
    game.follow({"every": "8 hours", "then": [{"do": "give-water", "who": "Ada", "by": "Doc"}]})
    game.wait("4 days")

    assert story(game).count("does not give Ada water") == 1


def test_an_exposure_that_comes_to_nothing_is_not_told_as_a_recovery(begin):
    game = begin("imperium", {"name": "Ada", "stats": {"immunity-to-disease": True}})
    game.follow({"start": "cholera"})
    game.follow({"stop": "cholera"})

    assert story(game).endswith("Ada is no longer exposed to cholera.")


def test_a_recap_does_not_add_up_harm_across_the_care_for_it(begin):
    game = begin("shadowrun", "Ada")
    game.follow({"damage": {"stun": 12}})
    game.follow({"do": "medical-care", "with": {"amount": 2}})
    game.follow({"damage": {"stun": 3}})

    before, _, after = game.recap().partition("gets medical care")
    assert "gains 2 boxes of Physical damage from overflow" in before
    assert "gains 3 boxes of Physical damage from overflow" in after


def test_a_site_that_was_rolled_is_not_called_a_default(begin):
    game = begin("wcrpg", "Ada")
    game.follow({"start": "hemotoxin"})

    assert "Ada takes a dose of hemotoxin in the " in story(game)
    assert "by default" not in story(game)


@pytest.mark.parametrize(
    ("system", "hazard", "given"),
    [("endless-horizons", "cold", {"celsius": -25}), ("shadowrun", "toxic-area", {"rating": 4})],
)
def test_a_death_by_wounds_is_put_down_to_what_caused_them(begin, system, hazard, given):
    scenario = begin(system, "Ada").scenario({"start": hazard, "with": given}, {"wait": "12 hours"})

    odds = scenario.odds(method="sample", trials=200, seed=1)

    assert [*odds.characters["Ada"].causes] == [hazard]
