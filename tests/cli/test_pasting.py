import json
import re
import shlex
from pathlib import Path

import pytest

from peril import Game

PAGE = (Path(__file__).parents[2] / "docs/pasting.md").read_text("utf-8")


def example(language):
    return re.search(rf"```{language}[^\n]*\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture(autouse=True)
def newt(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PERIL_GAME", raising=False)
    Path("newt.txt").write_text(example("text"), "utf-8")


def test_the_pages_examples_run(command, capsys):
    shown, rule = (command(*shlex.split(line)[1:]).out for line in example("sh").splitlines())
    exec(example("python"))

    assert re.search(r"smells of peat +NOT UNDERSTOOD: a reminder at stage 2", shown)
    assert "DC 16" in rule
    assert "dc: 18" in capsys.readouterr().out


def test_json_has_the_pack_and_the_notes(command):
    printed = json.loads(command("import", "newt.txt", "--system", "pf2e", "--json").out)

    assert [*printed["pack"]["rules"]] == ["bog-newt-venom"]
    assert [(note["kind"], note["text"]) for note in printed["notes"]] == [
        ("unread", "smells of peat")
    ]


def test_a_game_takes_up_what_is_pasted(command):
    Path("start.yaml").write_text(
        "{system: pf2e, party: [{name: Ada, stats: {hp: 99, fortitude: -20}}]}"
    )
    command("new", "fen.peril", "--from", "start.yaml", "--seed", "1")

    command("import", "newt.txt", "--output", "newt.yaml")
    command("take-up", "newt.yaml", "--yes")

    assert "Reminder: smells of peat" in command("start", "bog-newt-venom").out
    assert "peat" not in command("export", "markdown", "--as", "Ada").out


def test_a_text_file_with_headings_is_still_a_party(command):
    Path("party.txt").write_text("The company of the fen\nName\tHP\nAda\t12")

    printed = json.loads(command("import", "party.txt", "--system", "pf2e", "--json").out)

    assert printed["party"][0]["name"] == "Ada"


def test_a_game_keeps_all_that_is_pasted_and_its_own_pack(command):
    Path("house.yaml").write_text("{extends: pf2e, rules: {hiccups: {lasts: 1 hour}}}")
    Path("start.yaml").write_text("{system: house.yaml, party: [Ada]}")
    Path("toad.txt").write_text(example("text").replace("Newt", "Toad"), "utf-8")
    command("new", "fen.peril", "--from", "start.yaml", "--seed", "1")
    for name in ("newt", "toad"):
        command("import", f"{name}.txt", "--output", f"{name}.yaml")
        command("take-up", f"{name}.yaml", "--yes")
    wanted = {"hiccups", "bog-newt-venom", "bog-toad-venom"}

    assert wanted <= {*Game("fen.peril").pack.rules}
    command("take-up", "house.yaml", "--yes")
    assert wanted <= {*Game("fen.peril").pack.rules}


def test_a_block_that_is_pasted_again_leaves_nothing_of_its_first_reading(command):
    Path("start.yaml").write_text("{system: pf2e, party: [Ada]}")
    command("new", "fen.peril", "--from", "start.yaml", "--seed", "1")
    for text in (example("text"), example("text").replace("Maximum Duration 6 rounds;", "")):
        Path("newt.txt").write_text(text, "utf-8")
        command("import", "newt.txt", "--output", "newt.yaml", "--replace")
        command("take-up", "newt.yaml", "--yes")

    assert "max-duration" not in Game("fen.peril").pack.rules.written["bog-newt-venom"].pairs()


def test_stages_with_no_save_are_refused(command):
    Path("newt.txt").write_text(example("text").replace("Saving Throw DC 16 Fortitude;", ""))

    assert "does not say what is rolled" in command("import", "newt.txt", "--system", "pf2e").err
