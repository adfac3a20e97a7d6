"""Faults that other table tools are known for, tried on the shipped packs."""

import json

import pytest

import peril

HOUR = 3600


@pytest.fixture
def begin(tmp_path):
    """A game for Ada alone, whose player rolls her checks."""

    def begin(system, name="game", **stats):
        scenario = tmp_path / f"{name}.yaml"
        party = [{"name": "Ada", "stats": stats}]
        scenario.write_text(json.dumps({"system": system, "party": party, "plan": []}))
        game = peril.Game.create(tmp_path / f"{name}.peril", scenario, seed=1)
        game.set_roller("player")
        return game

    return begin


def ada(game, as_player=None):
    return game.status(as_player)["characters"]["Ada"]


def aim(game, check):
    return game.ask(check)[0]


def first(report, kind):
    return next(record for record in report.records if record["kind"] == kind)


def test_nothing_shows_during_an_onset_and_the_first_stage_is_timed_from_its_end(begin):
    game = begin("imperium")
    flu = {"inflicted": True, "incubation": "10 minutes", "duration": "1 hour"}
    game.follow({"start": "influenza", "with": flu})

    game.wait("9 minutes 59 seconds")
    assert ada(game, "Ada")["conditions"] == []
    assert aim(game, "test(strength)")["target"] == 50

    game.wait("1 second")
    assert ada(game, "Ada")["conditions"] == ["illness"]
    assert aim(game, "test(strength)")["target"] == 50 - 10
    assert [due["seconds"] for due in game.status()["due"]] == [HOUR]


def test_a_fever_changes_the_target_its_explanation_the_forecast_and_the_next_roll(begin):
    game = begin("wcrpg", stamina=40, physique=70)
    well = aim(game, "check(stamina)")
    game.set_roller("player-all", rule="flu")
    game.follow({"start": "flu", "stage": 2})
    while game.status()["questions"]:
        game.answer({"Ada": 4})  # the size of each symptom, and the days that they last

    ill = aim(game, "check(stamina)")
    assert (well["target"], ill["target"]) == (40 + 7, 40 + 7 - 4)
    assert (well["chance"], ill["chance"]) == (48, 44)  # a d% runs from 0
    assert dict(ill["target_parts"])["flu: stage 2: fever"] == -4

    hurt = {"run": [{"check": "stamina", "fail": {"damage": {"hp": 1}}}]}
    assert game.scenario(hurt).risk("Ada hp.lost > 0").chance == pytest.approx(1 - 0.44)

    roll = first(game.follow({"run": [{"check": "stamina"}]}, stops=False), "check")
    assert roll["target"] == 40 + 7 - 4


def test_fatigue_from_hunger_and_lost_sleep_counts_once_and_outlasts_a_meal(begin):
    game = begin("wcrpg", dodge=40, finesse=70)
    game.set_rulings({"fatigue-penalty": 10})
    game.follow({"start": "hunger"})
    game.wait("7 hours")
    game.answer({"Ada": "fail"})
    game.follow({"start": "sleep-deprivation", "with": {"debt": 2}})

    assert "hunger" in ada(game)["causes"]["fatigued"]
    assert "sleep" in ada(game)["causes"]["fatigued"]
    assert aim(game, "check(dodge)")["target"] == 40 + 7 - 2 - 10

    game.follow({"do": "eat"})

    assert ada(game)["causes"]["fatigued"] == "sleep-deprived"
    assert aim(game, "check(dodge)")["target"] == 40 + 7 - 2 - 10


def test_the_same_injury_three_times_is_severity_2(begin):
    game = begin("armournaut")
    severities = []
    for _ in range(3):
        game.follow({"start": "arm-injury"})
        severities.append(game.ask("arm-injury.severity")[0]["answer"])

    assert severities == [1, 2, 2]
    assert ada(game)["conditions"] == ["arm-injury"]


def test_three_days_awake_still_cause_hunger(begin):
    game = begin("wcrpg", nhp=60, fortitude=0)
    game.follow({"start": "hunger"})

    game.wait("3 days", through=True)

    assert "hungry" in ada(game)["conditions"]
    assert ada(game)["tracks"]["nhp"] == 60 - 3 * 5  # at hours 7, 31 and 55


def test_a_meal_before_a_broken_sleep_still_counts(begin):
    game = begin("wcrpg")
    game.follow({"start": "hunger"})
    game.wait("6 hours")
    game.follow({"do": "eat"}, {"start": "sleep"})
    game.wait("2 hours")
    game.follow({"stop": "sleep"})

    report = game.wait("1 day")

    assert [q["clock"] for q in report.status["questions"]] == [(6 + 2 + 7) * HOUR]


def test_healing_in_the_cold_mends_only_the_cut_and_says_why(begin):
    game = begin("endless-horizons", constitution=5, strength=5)
    game.follow({"do": "hurt", "with": {"amount": 1}}, stops=False)  # too slight to wound
    for rule in ("cold", "injury"):
        game.set_roller("player-all", rule=rule)
    game.follow({"start": "cold", "with": {"celsius": 0}})
    game.wait("1 hour")
    for roll in (1, 4, 10):  # a failed check, its damage, and no wound
        game.answer({"Ada": roll})
    assert ada(game)["tracks"]["hp"] == 35 - 1 - 4

    report = game.follow({"heal": {"hp": 5}})

    assert ada(game)["tracks"]["hp"] == 35 - 4
    assert "cold" in first(report, "locked")["by"]


def test_rest_while_hungry_mends_only_the_bruise_and_says_why(begin):
    game = begin("wcrpg", nhp=60, fortitude=0, recuperation=30)
    game.follow({"start": "hunger"})
    game.wait("7 hours")
    game.follow({"damage": {"nhp": 6}}, {"start": "rest"})
    assert ada(game)["tracks"]["nhp"] == 60 - 5 - 6

    report = game.wait("8 hours")

    assert ada(game)["tracks"]["nhp"] == 60 - 5
    assert "hunger" in first(report, "locked")["by"]


@pytest.mark.parametrize(
    ("system", "stats", "infection"),
    [
        ("5e", {}, {"start": "sewer-plague", "with": {"infected": True}}),
        ("wcrpg", {"fortitude": 0}, {"start": "flu"}),
        ("imperium", {"toughness": 1}, {"start": "bubonic-plague", "with": {"once": True}}),
    ],
)
def test_a_hidden_infection_changes_nothing_that_a_player_sees(begin, system, stats, infection):
    def all_that_ada_sees(game):
        return game.status("Ada"), game.log(as_player="Ada"), game.recap(["Ada"]), game.recap([])

    well, sick = begin(system, "well", **stats), begin(system, "sick", **stats)
    sick.follow(infection)
    assert infection["start"] in ada(sick)["conditions"]
    assert all_that_ada_sees(sick) == all_that_ada_sees(well)

    onset = sick.wait("7 days").status["clock"]
    assert onset in range(24 * HOUR, 7 * 24 * HOUR, 24 * HOUR)  # each incubates for a die of days
    sick.undo()
    for game in (well, sick):
        game.wait(f"{onset - 1} seconds")
    assert all_that_ada_sees(sick) == all_that_ada_sees(well)

    sick.wait("1 second")
    assert "illness" in ada(sick, "Ada")["conditions"]
    assert infection["start"] not in str(all_that_ada_sees(sick))
