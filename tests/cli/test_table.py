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
    assert "test: 10 from weary" in table("status").out
    assert "-10 = -10 weary" in table("why", "Ada", "test(grit)").out


def test_status_gives_the_net_of_penalties_on_one_thing(table):
    table("start", "weary")
    table("step", "run: {hold: {penalties: {test: 5}}, name: limp}")

    assert "test: net 15 (5 from limp, 10 from weary)" in table("status").out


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
