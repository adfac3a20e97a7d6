"""Forecasts from a saved game."""

import json

import pytest

import peril


@pytest.fixture
def game(file, tmp_path):
    return peril.Game.create(tmp_path / "game.peril", file(party="[{name: Ada}]"), seed=1)


def test_it_starts_from_the_present_harm_and_timers(game, failing):
    game.follow({"start": "frost"}, {"damage": {"health": 10}})
    game.wait("40 minutes")

    assert game.scenario({"wait": "140 minutes"}).risk().chance == pytest.approx(failing(2, 3))
    assert game.scenario().how_long().seconds == 80 * 60


def test_it_knows_what_is_hidden_and_what_is_scheduled(game):
    game.follow(
        {"start": "ague"}, {"after": "3 days", "name": "slide", "then": {"start": "rockfall"}}
    )
    week = {"wait": "1 week"}

    assert game.status("Ada")["characters"]["Ada"]["conditions"] == []
    assert game.scenario(week).risk("Ada health <= 10").chance == pytest.approx(1)
    assert game.scenario({"cancel": "slide"}, week).risk(
        "Ada health <= 10"
    ).chance == pytest.approx(0.5)


def test_the_game_and_its_dice_are_left_alone(game, tmp_path):
    game.follow({"start": "frost"})
    before = (tmp_path / "game.peril").read_bytes()

    ahead = game.scenario({"wait": "6 hours"})
    assert ahead.odds("sample", 100).trials == 100
    assert ahead.run().clock == 6 * 3600

    assert (tmp_path / "game.peril").read_bytes() == before


def test_a_knob_reaches_what_is_running_and_the_places(game):
    game.follow({"start": "frost", "place": "ice"}, {"move": "ice"})
    here, back = game.scenario({"wait": "1h"}), game.scenario({"move": "hut"}, {"move": "ice"})

    assert here.changed({"bite": 20}).risk().chance == pytest.approx(0.5)
    assert here.changed({"Ada.health": 5}).risk().chance == pytest.approx(0.5)
    assert back.then({"wait": "1h"}).changed({"bite": 20}).risk().chance == pytest.approx(0.5)


def test_the_commands_take_the_folders_game(game, command, tmp_path, monkeypatch, failing):
    monkeypatch.chdir(tmp_path)
    game.follow({"start": "frost"})
    plans = "--plan", "stay=", "--plan", "leave=wait: 4h; stop: frost"

    compared = json.loads(command("compare", *plans, "--for", "6h", "--json").out)

    assert compared["differences"]["leave"]["chance"] == pytest.approx(
        failing(4, 4) - failing(4, 6)
    )
    assert "say what happens next" in command("odds").err


def test_a_track_that_is_supposed_otherwise_never_had_its_old_value(game):
    game.follow({"damage": {"health": 15}})

    assert game.scenario({"wait": "1h"}).changed({"health": 20}).risk("Ada health < 9").chance == 0


def test_a_knob_retunes_each_running_copy_without_starting_it_again(write, tmp_path):
    pack = """
        rules:
          fumes:
            params: {gas: {default: smoke, choices: [smoke, soot, reek]}, bite: 1}
            one-per: gas
            on-restart: {damage: {health: 20}}
            every: 1 hour
            do: {damage: {health: bite}}
    """
    game = peril.Game.create(tmp_path / "game.peril", write(pack))
    game.follow(*({"start": "fumes", "with": {"gas": gas}} for gas in ("soot", "reek")))

    odds = game.scenario({"wait": "2h"}).changed({"bite": 3}).odds()

    assert odds.characters["Ada"].tracks["health"].mean == 20 - 2 * 2 * 3


def test_a_new_ruling_or_stat_brings_its_conditions_at_once(write, tmp_path):
    pack = "settings: {harsh: false}\nconditions: {shaken: {while: harsh or grit < 10}}"
    game = peril.Game.create(tmp_path / "game.peril", write(pack))
    ahead = game.scenario({"wait": "1h"})

    assert ahead.risk("Ada shaken").chance == 0
    assert ahead.changed({"harsh": True}).risk("Ada shaken").chance == 1
    assert ahead.changed({"grit": 5}).risk("Ada shaken").chance == 1
    assert game.set_rulings({"harsh": True}).status["characters"]["Ada"]["conditions"] == ["shaken"]


def test_a_stats_knob_is_its_value_now_whatever_the_game_has_done_to_it(game):
    game.follow({"set": {"grit": 70}}, {"damage": {"health": 15}}, {"start": "frost"})
    ahead = game.scenario({"wait": "1h"})

    assert {k.name: k.value for k in ahead.knobs if k.who} == {"Ada.grit": "70", "Ada.health": "5"}
    assert ahead.changed({"grit": 90}).risk().chance == pytest.approx(0.1)


def test_an_unnamed_routine_never_replaces_one_of_the_games(file, tmp_path):
    hourly = {"every": "1h", "then": [{"damage": {"health": 1}}]}
    game = peril.Game.create(tmp_path / "game.peril", file(str([hourly])), prepared=True)

    assert game.scenario(hourly, {"wait": "2h"}).run().characters["Ada"].tracks["health"] == 16
    game.follow(hourly)
    assert game.wait("2h").status["characters"]["Ada"]["tracks"]["health"] == 16


@pytest.fixture
def bereaved(file, tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", file(), seed=1)
    game.follow({"start": "frost"}, {"damage": {"health": 20}, "who": "Bo"})
    return game


def test_every_question_is_about_the_living_and_says_so(bereaved, failing):
    ahead = bereaved.scenario({"wait": "6h"})
    mending = bereaved.scenario({"stop": "frost"}, {"start": "chill"})

    odds, risk, stay, fit = (
        ahead.odds(),
        ahead.risk(),
        ahead.how_long(limit=0.1),
        mending.recovery(),
    )
    sweep, solved = ahead.sweep("bite", [5]), ahead.solve("bite", 0.3)
    compared = peril.compare({"stay": ahead, "leave": mending})

    for found in (odds.anyone_dies, odds.everyone_dies, risk, sweep.risks["5"]):
        assert found.chance == pytest.approx(failing(4, 6))
    assert ([*odds.characters], stay.seconds, fit.party.late) == (["Ada"], 5 * 3600, 3600)
    assert (solved.value, compared.plans["leave"].chance) == ("5", 0)
    for answer in (odds, risk, stay, fit, sweep, solved, compared):
        assert str(answer).endswith("This is about the living: Bo is dead already.")
        assert answer.to_dict()["already_dead"] == ["Bo"]


def test_the_dead_can_be_asked_about_by_name_but_cannot_die_again(bereaved):
    revived = bereaved.scenario({"set": {"health": 9}, "who": "Bo"}, {"end": "dead"})

    assert revived.risk("Bo not dead at the end").chance == 1
    with pytest.raises(peril.PerilError, match="Bo is dead already"):
        revived.risk("Bo dies")
    bereaved.follow({"damage": {"health": 20}, "who": "Ada"})
    with pytest.raises(peril.PerilError, match="all dead already"):
        bereaved.scenario({"wait": "1h"}).odds()
