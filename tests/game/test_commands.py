"""A command changes the game as its report says, or says why it does not."""

import random

import pytest

import peril


@pytest.fixture
def fifth(tmp_path):
    party = [{"name": "Wick", "stats": {"hp": 20, "strength": 10}}, "Bo"]
    return peril.Game.create(tmp_path / "5e.peril", {"system": "5e", "party": party}, seed=1)


def sheet(game, who="Wick"):
    return game.status()["characters"][who]


def test_changing_a_poison_is_no_second_dose(fifth):
    fifth.set_roller("secret")
    fifth.follow({"set": {"constitution-save": -30}})
    fifth.follow({"start": "assassins-blood", "who": "Wick"})
    fifth.wait("1 hour")
    before = sheet(fifth)["tracks"]

    report = fifth.follow({"change": "assassins-blood", "with": {"duration": "3 hours"}})

    assert [record["kind"] for record in report.records] == ["retune"]
    assert sheet(fifth)["tracks"] == before
    assert [due["seconds"] for due in report.status["due"]] == [2 * 3600]
    assert fifth.parameters("assassins-blood", "Wick")["duration"] == "3 hours"


def test_a_severity_that_the_gm_set_outlasts_a_new_category(tmp_path):
    game = peril.Game.create(tmp_path / "g.peril", {"system": "wcrpg", "party": ["Al"]}, seed=1)
    game.follow({"start": "temperature", "with": {"category": "arctic", "severity": 2}})

    game.follow({"start": "temperature", "with": {"category": "subarctic"}})

    assert game.parameters("temperature", "Al") == {"category": "subarctic", "severity": "2"}


def test_stopping_what_goes_on_says_what_keeps_it_going(frail):
    frail.follow({"start": "ague"})
    frail.wait("3 days", through=True)

    disease, condition = (frail.follow({"stop": rule}).objections for rule in ("ague", "weary"))

    assert "Ague has taken hold" in disease[0]
    assert condition == ["Ada: Weary goes on for as long as ague does."]
    assert frail.endings("ague", "Ada") == ([], False, True, ["dose"])
    assert frail.endings("weary", "Ada").held_by == ["ague"]


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ({"stop": "frost"}, "frost is not running"),
        ({"end": "ague", "who": "Bo"}, "ague is not running for Bo"),
        ({"heal": {"health": 3}}, "nothing that it can heal"),
        ({"set": {"grit": 50}}, "so already"),
        ({"set": {"health": 25}}, "no more than 20, unless health.max is raised"),
        ({"start": "ague", "who": "Ada"}, "another exposure adds nothing"),
    ],
)
def test_a_command_that_changes_nothing_says_so(new_game, step, said):
    game = new_game(party="[{name: Ada}, {name: Bo}]")
    game.follow({"set": {"grit": 0}}, {"start": "ague", "who": "Ada"}, {"set": {"grit": 50}})

    assert said in game.follow(step).objections[0]


def test_stopping_an_exposure_that_is_over_says_so(game):
    pox = "{affliction: true, vars: {near: true}, on-stop: {set: {near: false}}}"
    game.take_up(text=f"rules: {{pox: {pox}}}")
    game.follow({"start": "pox"})

    first, second = (game.follow({"stop": "pox"}).objections for _ in range(2))

    assert first == [] and "no exposure left to end" in second[0]


def test_an_action_that_is_cancelled_is_not_told_as_done(game):
    game.take_up(text="rules: {gag: {before: {dose: [note: Nothing stays down., cancel]}}}")
    game.follow({"start": "gag"})

    assert [record["kind"] for record in game.follow({"do": "dose"}).records] == ["note"] * 2


def test_the_dead_are_said_to_be_left_out(game):
    game.follow({"set": {"health": 0}, "who": "Bo"})

    report = game.follow({"start": "frost"})

    assert report.objections == ["Bo: Left out, being dead."]


@pytest.mark.parametrize("step", [{"next": "ague"}, {"set": {"tank.remaining": "1 hour"}}])
def test_a_rule_that_is_not_running_cannot_be_changed(game, step):
    with pytest.raises(peril.PerilError, match="is not running; start it first"):
        game.follow(step)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"set": {"constitution": 99}}, "at most 30"),
        ({"add": {"constitution": 99}}, "at most 30"),
        ({"set": {"size": "smal"}}, "did you mean 'small'"),
        ({"set": {"level": "2.5"}}, "whole number"),
        ({"set": {"hp.max": 0}}, "at least 1"),
        ({"set": {"hp.maximum": 9}}, "did you mean 'hp.max'"),
    ],
)
def test_a_correction_is_checked_as_a_sheet_is(fifth, step, cause):
    with pytest.raises(peril.PerilError, match=cause):
        fifth.follow(step)


def test_a_corrected_maximum_is_saved(fifth):
    fifth.follow({"set": {"hp.max": 17}, "who": "Wick"})

    reopened = peril.Game(fifth.path)
    reopened.follow({"heal": {"hp": 9}}, {"damage": {"hp": 1}})

    assert (sheet(reopened)["tracks"]["hp"], sheet(reopened)["maxima"]["hp"]) == (16, 17)


def test_a_maximum_below_the_harm_so_far_says_that_some_is_forgotten(fifth):
    fifth.follow({"damage": {"hp": 15}})

    report = fifth.follow({"set": {"hp.max": 4}, "who": "Wick"})

    assert sheet(fifth)["tracks"]["hp"] == 1 and "so keeps 1" in report.objections[0]


def test_a_correction_says_what_effects_make_of_it(fifth):
    fifth.follow({"add": {"hp.max": 5, "strength": 2}, "for": "1 hour"})

    fifth.follow({"set": {"hp.max": 40, "strength": 12}, "who": "Wick"})

    assert "maximum HP is now 40, or 45 with all that affects it" in fifth.recap()
    assert "Strength is now 12, or 14 with all that affects it" in fifth.recap()


def test_a_store_has_a_history(fifth):
    fifth.follow({"start": "provisions", "with": {"water": 20}})
    fifth.follow({"add": {"provisions.water": 5}})
    fifth.follow({"do": "drink", "who": "Bo", "with": {"amount": 1}})

    started, *changes = fifth.why("", "provisions.water")

    assert started["given"] == {"water": 20}
    assert [(r["was"], r["now"], r["by"]) for r in changes] == [(20, 25, ""), (25, 24, "Bo")]


def test_a_store_changes_once_for_a_routine_and_for_each_who_reacts(fifth):
    fifth.follow({"start": "provisions", "with": {"water": 20}})
    fifth.follow({"after": "1 hour", "then": [{"add": {"provisions.water": 5}}]})
    fifth.follow({"when": "temp-hp > 0", "then": [{"add": {"provisions.water": 100}}]})

    fifth.wait("1 hour")
    fifth.follow({"set": {"temp-hp": 1}, "who": "Bo"})

    assert fifth.parameters("provisions")["water"] == "125"


def test_a_lower_maximum_on_a_new_sheet_sets_off_what_it_should_at_once(fifth):
    fifth.follow({"damage": {"hp": 8}, "who": "Wick"})

    fifth.take_up(sheets=[{"name": "Wick", "stats": {"hp": 14}}])

    assert (sheet(fifth)["tracks"]["hp"], sheet(fifth)["conditions"]) == (6, ["bloodied"])


def test_a_sheet_takes_the_place_of_corrections_but_not_of_what_rules_did(fifth):
    fifth.take_up(text="rules: {wither: {on-start: [{add: {wisdom: -2}}, end]}}")
    fifth.follow({"set": {"strength": 11, "hp.max": 30, "size": "small"}}, {"start": "wither"})
    stats = {"strength": 8, "wisdom": 14, "hp": 25, "size": "large", "exhaustion": 2, "temp-hp": 4}
    sheets = [{"name": "Wick", "stats": stats}]

    preview = fifth.preview(sheets=sheets)
    fifth.take_up(sheets=sheets)

    assert fifth.stats("Wick") == {"strength": 8, "wisdom": 14 - 2, "size": "large"}
    assert sheet(fifth)["tracks"] == {"hp": 25, "temp-hp": 4, "exhaustion": 2}
    assert "Wick: wisdom was changed in play, and will be 12" in preview.consequences
    assert "Wick: exhaustion goes from 0/6 to 2/6" in preview.consequences
    assert sheet(fifth, "Bo")["maxima"]["hp"] == 30


def any_step(dice):
    pick = dice.choice
    rule = pick(["frost", "grinding", "ague", "tank", "weary", "down", "rockfall", "benched"])
    step = pick(
        [
            *[{"start": rule}] * 4,
            {"stop": rule},
            {"end": rule},
            {"next": "ague"},
            {"do": "dose"},
            {"move": pick(["hut", "ice"])},
            {"wait": pick(["0s", "5m", "2h", "3 days"])},
            {pick(["damage", "heal", "set"]): {"health": pick([0, 2, 6, 30])}},
            {pick(["set", "add"]): {pick(["grit", "health.max"]): pick([0, 5, 50])}},
            {"add": {"health.max": 3}, "for": "1 hour"},
            {"set": {"tank.remaining": "3 minutes"}},
        ]
    )
    return step if "wait" in step or dice.random() < 0.5 else step | {"who": pick(["Ada", "Bo"])}


def standing(game):
    """All that a GM can find out about the characters."""
    found = {}
    for name, character in game.status()["characters"].items():
        running = {label.partition(":")[0] for label in character["running"]}
        found[name] = {
            "health": character["tracks"]["health"],
            "health.max": character["maxima"]["health"],
            "grit": game.ask("grit", [name])[0]["answer"],
            "place": character["place"],
            "rules": running | {*character["conditions"]},
        }
    return found


def as_reported(before, records):
    told = {name: sheet | {"rules": {*sheet["rules"]}} for name, sheet in before.items()}
    for record in (record for record in records if record["who"]):
        sheet = told[record["who"]]
        match record["kind"]:
            case "damage" | "heal" | "capped":
                sheet["health"] += record["change"]
            case "stat":
                sheet[record["stat"]] = record["felt"]
            case "move":
                sheet["place"] = record["place"]
            case "start":
                sheet["rules"].add(record["rule"])
            case "end":
                sheet["rules"].remove(record["rule"])
    return told


@pytest.mark.parametrize("seed", range(8))
def test_any_command_changes_the_game_as_its_report_says(new_game, seed):
    game, dice = new_game(seed=seed), random.Random(seed)
    after = standing(game)
    for _ in range(30):
        before, was, step = after, game.status(), any_step(dice)
        try:
            report = game.follow(step, stops=False)
        except peril.PerilError:
            assert game.status() == was
            continue
        after, told = standing(game), as_reported(before, report.records)

        if any(record["kind"] == "note" for record in report.records):  # of a maximum, in words
            told = {name: told[name] | {"health.max": after[name]["health.max"]} for name in told}
        assert told == after, step
        if report.status == was:
            assert report.records, step
        if any(record["kind"] == "unchanged" for record in report.records):
            assert (after, report.status["due"]) == (before, was["due"]), step


def test_a_rule_that_a_step_holds_may_have_a_step_of_one_word(game):
    game.follow({"run": {"hold": {"lasts": "1 hour", "then": "end"}, "name": "truce"}})

    assert {timer["seconds"] for timer in game.status()["due"]} == {3600}
