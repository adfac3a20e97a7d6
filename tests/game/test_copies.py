"""Ada and Bo begin with 100 health."""

import pytest

import peril
from peril.game.watching import Watcher
from peril.story.copies import overlooked, to_copy


def listed(game, who="Ada"):
    return to_copy(game.names, game.changes(who)[who])


def health(game):
    return game.status()["characters"]["Ada"]["tracks"]["health"]


@pytest.fixture
def game(new_game):
    return new_game(party="[{name: Ada, stats: {health: 100}}, {name: Bo, stats: {health: 100}}]")


@pytest.fixture
def hurt(game):
    game.follow({"damage": {"health": 30}, "who": "Ada"})
    return game


def test_changes_add_up_until_they_are_ticked_off(hurt):
    hurt.follow({"heal": {"health": 5}}, {"start": "weary", "who": "Ada"})
    assert listed(hurt) == ["Health 75, down 25 from 100", "Write down: weary"]
    assert listed(hurt, "Bo") == []

    hurt.tick_off("ada")
    hurt.follow({"end": "weary"}, {"set": {"health.max": 110}})

    assert listed(peril.Game(hurt.path)) == [
        "Health 85, up 10 from 75",
        "Maximum health 110, up 10 from 100",
        "Cross out: weary",
    ]


def test_undoing_what_was_written_down_shows_the_change_back(hurt):
    hurt.tick_off()

    hurt.undo()
    assert listed(hurt) == ["Health 100, up 30 from 70"]

    hurt.redo()
    assert listed(hurt) == []


def test_only_what_was_seen_is_ticked_off(hurt):
    seen = hurt.changes("Ada")["Ada"]["sheet"]
    hurt.follow({"damage": {"health": 4}})

    hurt.tick_off("Ada", seen=seen)

    assert listed(hurt) == ["Health 66, down 4 from 70"]


def test_a_tick_is_seen_by_open_screens_and_makes_no_click_stale(hurt):
    watcher = Watcher(hurt.path)
    before = watcher.look()

    hurt.tick_off("Ada")

    assert before.changes("Ada", hurt.names)["numbers"] == {"health": [100, 70]}
    assert watcher.look().changes("Ada", hurt.names)["numbers"] == {}
    hurt.as_of(before.revision).wait("1 hour")


def test_a_secret_is_listed_only_as_the_player_knows_it(frail):
    untouched = frail.changes()
    frail.follow({"start": "ague"})
    assert frail.changes() == untouched

    frail.wait("4 days", through=True)

    assert listed(frail) == ["Write down: illness, weary"]


def test_a_number_that_is_sent_waits_for_the_gm(hurt):
    hurt.send("Ada", {"health": "55"})
    assert health(hurt) == 70
    assert "-30 health" in overlooked(hurt.names, hurt.changes()["Ada"])

    hurt.accept("Ada")
    assert (health(hurt), listed(hurt), hurt.changes()["Ada"]["sent"]) == (55, [], {})

    hurt.undo()
    assert listed(hurt) == ["Health 70, up 15 from 55"]


def test_a_number_that_is_refused_becomes_a_change_to_copy(hurt):
    hurt.send("Ada", {"health": 90})

    hurt.refuse("Ada")

    assert listed(hurt) == ["Health 70, down 20 from 90"]
    with pytest.raises(peril.PerilError, match="Ada has sent nothing"):
        hurt.accept("Ada")


def test_a_later_number_outlasts_the_answer_to_an_earlier_one(hurt):
    hurt.send("Ada", {"health": 60})
    hurt.send("Ada", {"health": 50})

    hurt.accept("Ada", {"health": 60})

    assert (health(hurt), hurt.changes()["Ada"]["sent"]) == (60, {"health": 50})


def test_a_number_that_peril_has_already_needs_no_answer_and_no_turn(hurt):
    revision = hurt.revision

    hurt.send("Ada", {"health": 70})
    hurt.strictly().accept("Ada", {"health": 70})

    assert (listed(hurt), hurt.changes()["Ada"]["sent"], hurt.revision) == ([], {}, revision)


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ({"health": "2d6"}, "not a whole number"),
        ({"health": "9" * 30}, "not a whole number"),
        ({"health": 101}, "over the maximum of 100"),
        ({"grit": 5}, "unknown track or maximum"),
        ({}, "at least one number"),
    ],
)
def test_what_no_sheet_could_say_is_refused(game, numbers, cause):
    with pytest.raises(peril.PerilError, match=cause):
        game.send("Ada", numbers)

    assert game.changes()["Ada"]["sent"] == {}


def test_what_a_prepared_plan_does_is_yet_to_be_copied(write, tmp_path):
    scenario = write(plan="[damage: {health: 3}, damage: {health: 2}, start: weary]")

    game = peril.Game.create(tmp_path / "prepared.peril", scenario, prepared=True)

    assert listed(game) == ["Health 15, down 5 from 20", "Write down: weary"]


def test_a_newcomer_has_nothing_to_copy(hurt):
    hurt.take_up(sheets=[{"name": "Cy"}])

    assert listed(hurt, "Cy") == []


def test_the_terminal_lists_ticks_off_accepts_and_refuses(hurt, command):
    def run(*words):
        outcome = command(*words, "--game", hurt.path)
        assert outcome.status == 0, outcome.err
        return " ".join(outcome.out.split())

    assert "To copy Health 70, down 30 from 100" in run("status", "--as", "Ada")
    assert "Ada Health 70" in run("tick-off")
    assert "nothing to tick off" in run("tick-off", "--who", "Ada")
    hurt.send("Ada", {"health": 60})
    assert "Sent to the GM Health 60." in run("status")
    assert "Health 70, up 10 from 60" in run("refuse", "Ada")
    hurt.send("Ada", {"health": 50})
    run("accept", "Ada")
    run("set", "health=40", "--who", "Ada", "--copied")
    assert health(hurt) == 40
    assert "To copy" not in run("status")


def test_a_stat_that_has_changed_is_to_be_copied_and_copied_back_after_an_undo(game):
    game.follow({"set": {"grit": 40}, "who": "Ada"})
    game.wait("1 hour")
    assert listed(game) == ["Grit 40"]

    game.tick_off()
    game.follow({"add": {"grit": -5}, "who": "Ada"})
    assert (listed(game), listed(game, "Bo")) == (["Grit 35, down 5 from 40"], [])

    for _ in range(3):
        game.undo()
    assert listed(game) == ["Grit back to what it was before it became 40"]


def test_a_stat_from_a_new_sheet_is_not_to_be_copied(game):
    game.follow({"set": {"grit": 40}})
    game.tick_off("Ada")

    game.take_up(sheets=[{"name": "Ada", "stats": {"grit": 60}}])

    assert (listed(game), listed(game, "Bo")) == ([], ["Grit 40"])


def test_a_stat_that_a_secret_rule_has_changed_is_not_listed(game):
    rule = "{affliction: true, known-as: none, on-start: {add: {grit: -5}}}"
    game.take_up(text=f"rules: {{wasting: {rule}}}")

    game.follow({"start": "wasting"})

    assert "stats" not in game.status("Ada")["characters"]["Ada"]
    assert listed(game) == []
