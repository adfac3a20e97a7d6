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

    own = {knob.name: knob.value for knob in ahead.knobs if knob.who}
    assert own == {"Ada.grit": "70", "Ada.health": "5", "Ada.health.max": "20"}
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


def begun(tmp_path, text):
    return peril.Game.create(tmp_path / "game.peril", text=text, seed=1, prepared=True)


AIR = """
    system: endless-horizons
    party: [{name: Ilya, gear: [{skat-9: 12 minutes}]}]
    plan: [start: lack-of-air]
"""


@pytest.mark.parametrize("is_game", [True, False])
def test_the_air_in_a_tank_is_a_knob_in_a_game_and_on_a_sheet(tmp_path, is_game):
    start = begun(tmp_path, AIR).scenario() if is_game else peril.parse_scenario(AIR)
    ahead = start.then({"wait": "20m"})

    risks = ahead.sweep("skat-9.air", ["5m", "12m", "60m"], "anyone tank-empty", seed=1).risks

    assert [risk.chance for risk in risks.values()] == pytest.approx([1, 1, 0])
    assert ahead.changed({"air": "60m"}).risk().chance == 0
    assert {knob.name: knob.value for knob in ahead.knobs}["skat-9.air"] == "12 minutes"


@pytest.mark.parametrize("order", [1, -1])
def test_a_knob_that_is_set_to_its_present_value_is_not_worked_out_again(tmp_path, order):
    climate = """
        system: wcrpg
        party: [{name: Al, stats: {hp: 60, nhp: 60}}]
        plan: [{start: temperature, with: {category: arctic, severity: 2}}]
    """
    ahead = begun(tmp_path, climate).scenario({"wait": "40m"})

    colder = ahead.changed(dict([("category", "subarctic"), ("severity", 2)][::order]))

    # Four checks at severity 2 cost at most 4 x 2d5, which is less than 60.
    assert colder.risk("Al unconscious").chance == 0


SPENT = """
    settings: {toll: 1}
    stats: {charm: 3}
    rules:
      mire:
        params: {splash: 1, bite: 1}
        on-start: {damage: {health: splash + toll}}
        every: 1 hour
        do: {damage: {health: bite}}
"""


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("splash", "mire is under way"),
        ("toll", "nothing in this plan reads it"),
        ("Ada.charm", "nothing in this plan reads it"),
        ("Bo.health", "Bo is dead"),
        ("start-time", "clock has started"),
    ],
)
def test_a_knob_that_cannot_matter_is_neither_offered_nor_taken(
    write, tmp_path, command, name, reason
):
    party = "[{name: Ada, stats: {charm: 9}}, Bo]"
    game = peril.Game.create(tmp_path / "game.peril", write(SPENT, party=party))
    game.set_rulings({"toll": 2})
    game.follow({"start": "mire"}, {"damage": {"health": 99}, "who": "Bo"})

    offered = [knob.name for knob in game.scenario({"wait": "2h"}).knobs]

    assert "mire.bite" in offered
    assert not any(each.endswith(name) for each in offered)
    for words in (["risk", "--set", f"{name}=5"], ["sweep", "--vary", f"{name}=4,5"]):
        outcome = command(*words, "--for", "2h", "--game", game.path)
        assert (outcome.status, reason in outcome.err) == (2, True), outcome.err


def test_a_knob_matters_if_only_the_outcome_or_one_plan_reads_it(write, tmp_path, command):
    game = peril.Game.create(tmp_path / "game.peril", write(SPENT))
    game.follow({"start": "mire"})
    asked = "--for", "1h", "--game", game.path, "--json"
    plans = "--plan", "stay=", "--plan", "again=stop: mire; start: mire"

    charmed = command("risk", "--of", "Ada charm > 5", "--set", "charm=6", *asked)
    compared = command("compare", *plans, "--set", "splash=20", *asked)

    assert json.loads(charmed.out)["chance"] == 1
    assert [plan["chance"] for plan in json.loads(compared.out)["plans"].values()] == [0, 1]


def test_a_tracks_knob_is_refused_past_its_maximum_which_has_its_own(game):
    ahead = game.scenario({"wait": "1h"})

    raised = ahead.changed({"health.max": 40, "health": 30}).odds()

    assert raised.characters["Ada"].tracks["health"].mean == 30
    with pytest.raises(peril.PerilError, match=r"health\.max is the knob"):
        ahead.changed({"health": 30}).odds()


def test_a_knob_shows_the_value_in_force_and_none_if_characters_differ(file, tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", file())
    game.follow({"start": "frost", "place": "ice"}, {"move": "ice"})
    game.follow({"change": "frost", "with": {"bite": 7}}, {"set": {"grit": 70}, "who": "Bo"})

    values = {knob.name: knob.value for knob in game.scenario({"wait": "1h"}).knobs}

    assert [values[name] for name in ("frost.bite", "grit", "Bo.grit")] == ["7", "", "70"]


def test_a_result_that_a_player_has_given_stands(file, tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", file())
    game.set_roller("player")
    game.follow({"start": "frost"})
    game.wait("1 hour")
    game.answer({"Ada": 100})

    ahead = game.scenario({"wait": "1 minute"})
    hurt = ahead.risk("anyone health < 20").characters

    assert {knob.name: knob.value for knob in ahead.knobs}["health"] == "20"
    assert [each.chance for each in hurt.values()] == pytest.approx([1, 0.5])


def test_a_derived_stats_knob_is_its_number_and_a_raised_maximum_says_why_it_is_lower(tmp_path):
    brenna = {"name": "Brenna", "stats": {"constitution": 16, "hp": 46}}
    game = peril.Game.create(tmp_path / "game.peril", {"system": "5e", "party": [brenna]})
    game.follow({"start": "extreme-cold"}, {"add": {"hp.max": 5}, "for": "8 hours"})

    knobs = {knob.name: knob for knob in game.scenario({"wait": "2h"}).knobs}

    assert knobs["Brenna.constitution-save"].value == str((16 - 10) // 2)
    assert knobs["hp.max"].value == "46"
    assert knobs["hp.max"].remark == "This is before effects, which make it 51."


def test_a_scenarios_knob_is_a_number_or_says_why_it_has_none(write):
    pack = """
        stats: {pluck: {default: grit / 2}}
        settings: {sting: 3}
        rules:
          hail:
            params: {size: 1d6, bite: sting}
            every: 1 hour
            do: {test: pluck, fail: {damage: {health: size * bite}}}
    """
    party = "[{name: Ada, stats: {grit: 40}}, {name: Bo, stats: {grit: 60}}]"
    plan = peril.load_scenario(write(pack, party=party)).then({"start": "hail"}, {"wait": "2h"})

    knobs = {knob.name: knob for knob in plan.knobs}

    names = ("Ada.pluck", "hail.bite", "pluck", "hail.size")
    assert [knobs[name].value for name in names] == ["20", "3", "", ""]
    assert knobs["pluck"].about == "It has no one value: 20, 30."
    assert "rolled" in knobs["hail.size"].about
