"""What cards, copies and recaps say in the shipped games, after ordinary commands."""

import pytest

import peril
from peril import exports
from peril.reference import Rulebook
from peril.story import cards
from peril.story.burdens import burdens
from peril.story.copies import to_copy
from peril.story.due import due_in
from peril.story.fights import turn_of


@pytest.fixture
def begin(tmp_path):
    def begin(system, **stats):
        party = [{"name": name, "stats": {"hp": 200, **stats}} for name in ("Tam", "Oda", "Wick")]
        return peril.Game.create(tmp_path / "g.peril", {"system": system, "party": party}, 1)

    return begin


def tam(game):
    return game.status()["characters"]["Tam"]


def test_lesser_restoration_goes_first_for_the_disease_that_poisons(begin):
    game = begin("5e-2014", **{"constitution-save": -30})
    game.follow({"start": "otyugh-disease", "who": "Tam"})
    assert "poisoned" in tam(game)["conditions"]

    game.follow({"do": "lesser-restoration", "who": "Tam", "by": "Oda"})

    assert all(asked["default"] == "disease" for asked in game.status()["questions"])
    assert game.status()["questions"] or not tam(game)["conditions"]


def test_a_typed_party_is_asked_for_its_armor_class(begin):
    assert "armor-class" in Rulebook(begin("5e").pack).telling_stats()


@pytest.mark.parametrize("system", ["5e", "5e-2014"])
def test_exhaustion_is_told_once_and_a_new_level_is_told_to_the_players(begin, system):
    game = begin(system, level=3)
    game.follow({"damage": {"exhaustion": 1}, "who": "Tam"})
    assert to_copy(game.names, game.changes("Tam")["Tam"]) == ["Exhaustion 1, up 1 from 0"]

    game.take_up(sheets=[{"name": "Tam", "stats": {"level": 4}}])

    recap = exports.export(game, "markdown", []).decode()
    assert "Tam is now level 4." in recap and "Exhaustion 1/6\n" in recap


def test_cold_finds_the_weather_before_persistent_damage(begin):
    assert Rulebook(begin("pf2e").pack).search("cold")[0].id == "temperature"


def test_a_botched_treatment_is_named_as_the_cause_of_its_penalty(begin):
    game = begin("pf2e", fortitude=-30, medicine=-30)
    game.follow({"start": "giant-centipede-venom", "who": "Tam"})
    game.follow({"do": "treat-poison", "who": "Tam", "by": "Oda"})

    assert (
        "-2 circumstance penalty to Fortitude saves against it"
        " (the treatment of giant centipede venom)"
    ) in map(str, burdens(game.names, tam(game), tam(game))[0])


def test_the_dead_are_no_longer_shown_as_prone_or_resting(begin):
    game = begin("pf2e")
    game.follow({"start": "prone", "who": "Tam"}, {"start": "dead", "who": "Tam"})

    assert [each.name for each in cards.conditions(game.names, tam(game), tam(game))] == ["dead"]
    assert cards.running(game.names, tam(game), tam(game)) == []


def test_what_is_due_in_a_fight_is_in_the_order_of_turns(begin):
    game = begin("pf2e")
    game.initiative({"Tam": "20", "Oda": "15", "Wick": "10"})
    game.next_turn()
    game.follow({"start": "dying", "who": ["Tam", "Wick"]})

    due = [each for each in due_in(game.names, game.status()) if "turn" in each.text]

    assert [(each.text.rpartition(" of ")[2], each.when) for each in due] == [
        ("Wick's turn", "this round"),
        ("Tam's turn", "in 6 seconds"),
    ]


def test_a_plural_takes_a_bare_apostrophe():
    assert [*map(turn_of, ("Monsters", "Silas"))] == ["Monsters' turn", "Silas's turn"]


def test_the_air_that_is_shown_stands_still_while_life_support_is_repaired(begin):
    """Size Class 2 holds 6 hours of air."""
    game, failure = begin("wcrpg"), {"start": "life-support-failure", "with": {"size": 2}}

    def air_after(step, wait):
        game.follow(step | {"place": "ship"})
        return game.wait(wait, through=True).status["places"]["ship"]["gauges"]["air"]

    assert air_after(failure, "4 hours 20 minutes") == "1 hour 40 minutes"
    assert air_after({"stop": "life-support-failure"}, "30 minutes") == "1 hour 40 minutes"
    assert air_after(failure, "80 minutes") == "20 minutes"
    assert "Life support fails again." in game.recap()


@pytest.mark.parametrize(
    ("system", "step", "penalty"),
    [("wcrpg", {"start": "smoke"}, 25), ("shadowrun", {"damage": {"stun": 3}}, 2)],
)
def test_a_player_sees_what_smoke_or_wounds_do_to_their_rolls(tmp_path, system, step, penalty):
    game = peril.Game.create(tmp_path / "g.peril", {"system": system, "party": ["Tam"]}, 1)
    game.follow(step)
    effects = game.status("Tam")["characters"]["Tam"]["effects"]
    assert [(effect["kind"], effect["net"]) for effect in effects] == [("penalties", penalty)]


def test_a_routine_says_whom_it_leaves_out(begin):
    game = begin("5e")
    game.follow({"daily": "08:00", "name": "market", "then": [{"move": "fair"}]})
    now = game.follow({"cancel": "market", "who": "Tam"}).status
    assert [due.text for due in due_in(game.names, now)] == [
        "Market: the party goes to Fair (except Tam)"
    ]
