"""The tutorial's files are written out as a reader would, and its commands are run on them."""

import re
from pathlib import Path

import pytest

import peril

PAGE = (Path(__file__).parents[2] / "docs/writing-rules.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def written_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks("yaml"):
        path = Path(re.match(r"# ([^,\n]+)", block)[1])
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(block)


def odds(system, plan):
    text = f"{{system: {system}, party: [name: Wick], plan: {plan}}}"
    return peril.parse_scenario(text).odds("exact").characters["Wick"]


def test_every_command_succeeds(command):
    lines = [*"".join(blocks("sh")).splitlines(), *re.findall(r"`(peril s\w+ 5e[^`]*)`", PAGE)]

    outcomes = {line: command(*line.split()[1:]) for line in lines}

    assert {line: outcome for line, outcome in outcomes.items() if outcome.status} == {}
    assert "rules: adds glass-lung" in outcomes["peril take-up house.yaml"].out
    assert "Nothing has changed" in outcomes["peril take-up house.yaml"].out
    assert "midges" in peril.Game("bog.peril").pack.rules


def test_the_poison_blinds_half_of_the_time():
    wick = peril.load_scenario("supper.yaml").odds().characters["Wick"]

    assert wick.conditions["blinded"].chance == pytest.approx(10 / 20)


def test_the_disease_coughs_after_a_failed_save_and_steam_brings_the_cough_back():
    caught = odds("house.yaml", "[start: glass-lung, wait: 1 day]")
    steamed = odds("house.yaml", "[{start: glass-lung, stage: hardening}, do: breathe-steam]")

    assert caught.conditions["poisoned"].chance == pytest.approx(11 / 20 * 1 / 4)
    assert steamed.conditions["poisoned"].chance == pytest.approx(11 / 20)


def test_the_house_rules_change_what_they_name():
    malice = odds("gentler.yaml", "[start: malice]").conditions
    mucus = odds("gentler.yaml", "[start: crawler-mucus, wait: 1 round]").conditions

    assert (malice["poisoned"].chance, "blinded" in malice) == (pytest.approx(11 / 20), False)
    assert mucus["paralyzed"].chance == pytest.approx(12 / 20 * 9 / 20)


def test_the_small_games_check_fails_when_three_dice_all_miss():
    breath = odds("ashfall", "[start: ash-cloud, wait: 10 minutes]").tracks["breath"]

    assert breath.mean == pytest.approx(6 - (4 / 6) ** 3)


def test_the_check_prints_what_the_page_shows(command):
    assert command("check", "slips.yaml").out == blocks("text")[0]


def test_the_python_example_runs(capsys):
    exec(blocks("python")[0])

    meant, mean = capsys.readouterr().out.split()
    assert (meant, float(mean)) == ("every", pytest.approx(10 - 10 * 10 / 20))
    assert [*peril.Game("fen.peril").status()["characters"]] == ["Wick", "Brenna"]
