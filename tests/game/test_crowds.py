"""A large party is stored by its changes, and told of in counts."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest

import peril
from peril.story.crowds import Crowd
from peril.story.phrases import cast_in
from peril.story.timeline import timeline

PARTY = """[{name: Ada, stats: {grit: 0}}, {name: Docker, count: 20, stats: {grit: 0}},
    {name: Clerk, count: 10, stats: {grit: 100}}]"""


@pytest.fixture
def town(new_game):
    """Of 20 health each. Ada and the dockers fail every test, and the clerks pass every one."""
    return new_game(party=PARTY)


def stored(game):
    """Those whose state each turn has stored."""
    with closing(sqlite3.connect(game.path)) as database:
        rows = database.execute("SELECT characters FROM parties ORDER BY turn").fetchall()
    return [[*json.loads(zlib.decompress(blob))["state"]] for (blob,) in rows]


def test_a_turn_stores_only_the_characters_that_it_changed(town):
    town.follow({"start": "frost", "who": "Clerk 3"})
    town.follow({"start": "frost", "who": "Ada"})

    assert stored(town)[1:] == [["Clerk 3"], ["Ada"]]


def test_each_turn_is_read_back_as_it_was_through_undo_redo_and_a_branch(town):
    hurt = [{"damage": {"health": 1}, "who": f"Docker {n}"} for n in range(1, 21)]
    seen = [town.status(), *(town.follow(step).status for step in hurt)]

    assert [town.undo().status for _ in hurt] == seen[-2::-1]
    assert [town.redo().status for _ in range(3)] == seen[1:4]
    branch = town.follow({"damage": {"health": 5}, "who": "Ada"}).status
    assert peril.Game(town.path).status() == branch
    assert branch["characters"]["Docker 4"]["tracks"]["health"] == 20
    assert sum(len(names) > 2 for names in stored(town)) == 2  # at first, and once more


def test_a_lost_turn_among_the_changes_is_damage(town):
    town.follow({"start": "frost", "who": "Clerk 3"})
    town.follow({"start": "frost", "who": "Ada"})
    with closing(sqlite3.connect(town.path)) as database, database:
        database.execute("DELETE FROM parties WHERE turn = 2")

    with pytest.raises(peril.PerilError, match="this game is damaged"):
        town.status()


def test_the_story_tells_each_thing_once_for_a_crowd(town):
    town.follow({"start": "frost"})

    report = town.wait("8 hours", through=True)
    lines = timeline(report.records, cast_in(report.status, town.names))

    assert [line.text for line in lines if "Ada" not in line.text] == [
        "20 Dockers are now down.",
        f"Over 7 hours, 20 Dockers and 10 Clerks fail {20 * 8} of {30 * 8} Grit tests against frost"
        " and lose 320 health in all.",
    ]
    assert any("Ada" in line.text and "is now down" in line.text for line in lines)


def test_status_counts_a_crowd_and_shows_whom_it_is_asked_for(town, command):
    town.follow({"damage": {"health": 16}, "who": "Docker 7"}, {"move": "quay", "who": "Docker"})

    whole, one, fallen = (
        " ".join(command("status", *words, "--game", town.path).out.split())
        for words in ([], ["docker", "8"], ["down"])
    )

    assert "By group Docker 20 Health 4 to 20 Down 1 Clerk 10 Health 20 By place" in whole
    assert "Quay 20 Health 4 to 20 Down 1" in whole
    assert "Ada" in whole and "Docker 8" not in whole
    assert "Docker 8 (Quay) Health 20/20" in one and "Ada" not in one
    assert "Docker 7 (Quay)" in fallen and "Docker 8" not in fallen


def test_a_name_that_only_looks_like_a_members_is_not_taken_for_one(new_game):
    game = new_game(party="[{name: Unit}, {name: Unit 2, stats: {grit: 0}}]")
    game.follow({"start": "ague", "who": "Unit 2"})

    with pytest.raises(peril.PerilError, match="ague is not running for Unit; start it first"):
        game.follow({"next": "ague", "who": "Unit"})


def test_timers_that_a_command_leaves_alone_are_not_stored_again(town):
    due = town.follow({"start": "frost"}).status["due"]
    town.set_roller("player", ["Ada"])

    with closing(sqlite3.connect(town.path)) as database:
        query = "SELECT status, characters FROM turns JOIN parties ON turn = id ORDER BY id DESC"
        status, party = (json.loads(zlib.decompress(b)) for b in database.execute(query).fetchone())
    assert not status["due"] and not party["due"]
    assert len(due) == 31 and town.status()["due"] == due


def test_groups_that_come_to_one_place_at_different_hours_are_told_of_apart(town):
    for hour, group in (("08:00", "Docker"), ("13:00", "Clerk")):
        town.follow({"daily": hour, "then": [{"move": "market", "who": group}]})

    report = town.wait("1 day", through=True)
    lines = timeline(report.records, cast_in(report.status, town.names))

    assert [(line.text, line.clock) for line in lines] == [
        ("20 Dockers move to Market.", 8 * 3600),
        ("10 Clerks move to Market.", 13 * 3600),
    ]


def test_of_many_groups_a_line_names_the_two_largest():
    group_of = {f"{g} {n}": g for size, g in enumerate("ABCDE", 4) for n in range(size)}

    assert Crowd.among(group_of).phrase(group_of) == "8 E, 7 D and 15 others"


def test_a_groups_routine_outlasts_new_sheets_and_leaves_newcomers_out(town):
    town.follow({"daily": "08:00", "who": "Docker", "then": [{"move": "quay"}]})
    sheets = [{"name": "docker", "stats": {"health": 30}}, {"name": "Porter", "count": 5}]

    consequences = town.preview(sheets=sheets).consequences
    town.take_up(sheets=sheets)
    party = town.wait("1 day", through=True).status["characters"]

    assert consequences == ["20 Dockers: health changes"]
    assert [n for n in party if party[n]["place"] == "quay"] == [
        f"Docker {n + 1}" for n in range(20)
    ]
    assert party["Porter 5"]["group"] == "Porter"


@pytest.mark.parametrize(
    ("sheet", "refusal"),
    [
        ({"name": "Docker", "count": 19}, "count cannot change"),
        ({"name": "Docker", "count": 21}, "count cannot change"),
        ({"name": "Ada", "count": 2}, "count cannot change"),
        ({"name": "Docker 3", "count": 2}, "two characters are called 'Docker 3'"),
        ({"name": "Porter", "count": 970}, "1,001 characters"),
    ],
)
def test_new_sheets_cannot_change_whom_a_name_means_or_pass_a_thousand(town, sheet, refusal):
    with pytest.raises(peril.PerilError, match=refusal):
        town.take_up(sheets=[sheet])


def test_a_commands_title_does_not_list_a_crowd(town):
    who = ["Ada", *(f"Docker {n + 1}" for n in range(20)), *(f"Clerk {n + 1}" for n in range(5))]

    report = town.follow({"start": "frost", "who": who})

    assert report.title == "start frost for Ada, Docker 1, Docker 2 and 23 more"
