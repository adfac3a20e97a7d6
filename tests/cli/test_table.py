import io
import json

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

PACK = """
rules:
  frost:
    params: {bite: 1}
    every: 1 hour
    do: {test: grit, fail: {damage: {health: bite}}}
  ague: {affliction: true, stages: [lasts: 1 day, {lasts: 1 day, has: weary}]}
"""


@pytest.fixture
def table(command, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setenv("PERIL_GAME", "")
    party = "[{name: Ada, stats: {grit: 0}}, {name: Bo}]"
    assert command("new", "a.peril", "--from", write(PACK, party=party), "--seed", 1).status == 0
    return command


def sheet(table, who="Ada"):
    return json.loads(table("status", "--json").out)["characters"][who]


def test_the_plans_verbs_are_commands(table):
    table("start", "frost", "bite=3", "--who", "ada")
    table("wait", "2", "hours")
    table("stop", "frost")
    table("wait", "until", "noon")
    table("damage", "health=4", "--who", "Ada")
    table("start", "ague")
    table("step", "next: ague, who: Ada")

    assert (sheet(table)["tracks"], sheet(table)["conditions"]) == (
        {"health": 10},
        ["ague", "weary"],
    )
    assert "Penalties 10 on tests (weary)" in table("status").out
    assert "-10 = -10 weary" in table("why", "Ada", "test(grit)").out


def test_status_gives_the_net_of_penalties_on_one_thing(table):
    table("start", "weary")
    table("step", "run: {hold: {penalties: {test: 5}}, name: limp}")

    assert "Penalties 15 on tests (5 from limp and 10 from weary)" in table("status").out


def test_bad_input_exits_2_and_changes_nothing(table):
    before = table("log", "--json").out

    for words, cause in [
        (["start", "frots"], "did you mean 'frost'?"),
        (["start", "frost", "bite=lots"], "should be a number"),
        (["start", "frost", "bite"], "KEY=VALUE"),
        (["set", "helth=3"], "did you mean 'health'?"),
        (["wait", "soon"], "as a duration"),
        (["status", "--as", "Adda"], "did you mean 'Ada'?"),
        (["step", "after: 1h, then: [{start: frost, with: {bite: lots}}]"], "should be a number"),
        (["step", "after: 1h, then: [damage: {helth: 1}]"], "did you mean 'health'?"),
        (["step", "cancel: ambush"], "unknown event"),
        (["step", "damage: {health: 1}, as: frots"], "did you mean 'frost'?"),
        (["damage", "health=-5"], "negative"),
        (["damage", "health=1", "health=2"], "given twice"),
        (["set", "health=true"], "expected a number"),
        (["ruling", "start-time=5h"], "cannot change"),
        (["continue"], "no unfinished wait"),
        (["undo"], "nothing to undo"),
        (["answer", "3"], "nothing has been asked"),
        (["status", "--game", "b.peril"], "b.peril: cannot be read"),
    ]:
        outcome = table(*words)
        assert (outcome.status, outcome.out) == (2, "")
        assert cause in outcome.err
    assert table("log", "--json").out == before


def test_the_shell_takes_commands_and_bare_answers_and_survives_mistakes(table, monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    lines = ["dice player", "start frost bite=5", "wiat 1h", "'", "wait 1h", "99", "quit"]

    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("\n".join(lines) + "\n")
        assert table("play").status == 0

    assert sheet(table, "Bo")["tracks"] == {"health": 15}


def test_in_the_shell_a_forecast_is_not_taken_for_an_answer(table, monkeypatch):
    lines = ["dice player", "start frost bite=20", "wait 1h", "risk --for 1s --of 'Bo dies'"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*lines, "rules frost", "help wait"])))

    said = table("play")

    assert said.err == ""
    assert "Bo dies 50% of the time" in said.out
    assert "start  frost" in said.out
    assert "Let time pass" in said.out


def test_a_game_gets_the_suffix_by_which_it_is_found(table, write):
    table("new", "b", "--from", write())

    assert "say which game, with --game: a.peril, b.peril" in table("status").err


def test_heal_and_end_are_commands_and_show_reads_the_games_own_rules(table):
    for line in ("damage health=9", "heal health=4", "start ague", "end ague"):
        table(*line.split())

    assert (sheet(table)["tracks"], sheet(table)["conditions"]) == ({"health": 15}, [])
    assert "bite" in table("show", "frost").out


def test_why_reads_a_name_of_several_words(table, write):
    table("new", "b", "--from", write(party="[{name: Guard, count: 2}]"))
    table("damage", "health=3", "--who", "Guard 2", "--game", "b.peril")

    assert "health is 17" in table(*["why", "guard", "2", "health", "--game", "b.peril"]).out
    assert "say what to explain" in table("why", "Ada", "--game", "a.peril").err


def test_the_story_shows_no_faces_that_were_not_thrown(table):
    table("dice", "player-all")
    table("damage", "health=3d6", "--who", "Ada")
    table("answer", "11")

    assert "typed '11' for 3d6\n" in table("log", "-v").out


def test_a_roll_that_was_kept_from_its_player_says_so(table):
    table("dice", "secret")
    table("start", "frost", "--who", "Bo")

    assert "in secret, needed 50 or less" in table("wait", "1h").out


def test_the_recap_tells_once_what_befell_several_alike(table):
    table("start", "frost")
    table("damage", "health=1", "--who", "Bo")
    table("wait", "1m")
    table("stop", "frost")

    recap = table("recap").out

    assert "Ada and Bo now face frost. Bo loses 1 health. Ada and Bo no longer face frost." in recap


def test_a_very_long_report_shows_its_end(table):
    table("step", "every: 1 hour, who: Ada, then: [run: {note: tick}]")

    said = table("wait", "250h").out

    assert said.startswith("50 earlier lines are in 'log --last 0'.")
    assert said.count("Tick") == 200


def test_a_wait_in_which_nothing_showed_says_so(table):
    assert "Nothing showed" in table("wait", "until something shows").out


@pytest.mark.parametrize(
    ("who", "harmed"),
    [
        ("Dain,Fern", ["Dain", "Fern"]),
        ("dain, fern,", ["Dain", "Fern"]),
        ("Oak, the Elder", ["Oak, the Elder"]),
        ("Fern,Oak, the Elder,Guard", ["Fern", "Oak, the Elder", "Guard 1", "Guard 2"]),
        (",", []),
        ("", []),
    ],
)
def test_who_takes_several_names_with_commas_between(table, write, who, harmed):
    party = "[Dain, Fern, Oak, name: 'Oak, the Elder', {name: Guard, count: 2}]"
    table("new", "b", "--from", write(party=party))

    table("damage", "health=1", "--who", who, "--game", "b.peril")

    characters = json.loads(table("status", "--json", "--game", "b.peril").out)["characters"]
    assert [name for name, c in characters.items() if c["tracks"]["health"] == 19] == harmed


def test_the_shell_keeps_the_backslashes_of_a_windows_path(table, monkeypatch):
    lines = [r"import C:\gm\party.csv", r'import "\\attic\my games\party.csv"']
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))

    said = table("play").err

    assert r"C:\gm\party.csv: cannot be read" in said
    assert r"\\attic\my games\party.csv: cannot be read" in said


def test_a_fight_is_begun_stepped_through_and_ended(table):
    begun = table("initiative", "ada=17", "Bo=2", "the wolves=9").out
    assert "Round 1: Ada's turn (Ada 17, the wolves 9, Bo 2)" in begun
    assert "Round 1: the wolves' turn" in table("next-turn").out
    assert "Round 1: Bo's turn (Ada 17, Bo 2)" in table("leave-fight", "the wolves").out
    assert "Round 1: Bo's turn" in table("status").out
    assert "Round" not in table("end-fight").out


def test_a_game_is_given_a_calendar_and_shows_its_month(table):
    assert "has no calendar" in table("calendar").err

    shown = table("calendar", "--use", "gregorian", "--today", "27 February 1204").out

    assert "It is Friday 27 February 1204." in shown
    assert "[27]" in shown
    assert "It is Day 4 00:00, 1 March 1204." in table("wait", "until", "March").out


def test_someone_is_retired_explained_and_brought_back(table):
    table("damage", "health=3", "--who", "Ada")

    assert "Ada leaves the party." in table("retire", "Ada").out
    assert "Ada" not in table("status").out
    assert "loses 3" in table("why", "Ada", "health").out
    assert "Ada rejoins the party." in table("rejoin", "Ada").out


def test_a_recap_and_its_export_are_of_the_latest_evening_but_the_log_is_whole(table, monkeypatch):
    for week in (1, 2):
        monkeypatch.setattr("peril.game.journal.time", lambda n=week: 2**33 + n * 7 * 24 * 3600)
        table("damage", f"health={week}", "--who", "Ada")
        table("wait", "1d")

    def told(*words):
        return [f"loses {n}" in table(*words).out for n in (1, 2)]

    assert told("recap") == told("export", "markdown") == [False, True]
    assert told("recap", "--all") == told("export", "csv") == [True, True]
    assert told("recap", "--evening", "1") == [True, False]
