"""Rules that would run without end, or fill the memory, are refused; big tables are not."""

import re
from itertools import pairwise

import pytest

from peril import Game, PerilError

NAMES = [f"level-{letter}" for letter in "abcdefgh"]
PROCEDURES = ", ".join(f"{a}: {{do: [{', '.join([b] * 9)}]}}" for a, b in pairwise(NAMES))


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ("rules: {a: {on-start: {repeat: 200, do: {repeat: 200, do: end}}}}", "10,000 repeats"),
        ("rules: {a: {vars: {x: 7}, every: 1s, do: {set: {x: x * x}}}}", "grown too large"),
        ("rules: {a: {every: 1s, do: {let: {x: 10000d6}}}}", "300,000 rolls and facts"),
        ("templates: {t: {on-start: {hold: [t]}}}\nrules: {a: {like: t}}", "holds itself"),
        (
            f"procedures: {{{PROCEDURES}, level-h: {{}}}}\nrules: {{a: {{on-start: level-a}}}}",
            "50,000 steps",
        ),
    ],
    ids=["repeats", "squares", "dice", "holds", "procedures"],
)
def test_a_runaway_rule_is_refused(scenario, pack, cause):
    with pytest.raises(PerilError, match=cause):
        scenario(pack, "[start: a, wait: 1 day]").run()


def test_tables_of_a_thousand_rows_give_the_row_that_was_rolled(scenario):
    values = ", ".join(f"{n}: {2 * n}" for n in range(1, 1001))
    notes = ", ".join(f"{n}: {{note: row {n}}}" for n in range(1, 1001))
    pack = f"""
    tables: {{doubled: {{rows: {{{values}}}}}}}
    rules:
      a:
        vars: {{x: d1000}}
        on-start: [{{table: x, rows: {{{notes}}}}}, set: {{grit: doubled(x)}}]
    """

    log = scenario(pack, "[start: a, ask: grit, ask: a.x]").run(seed=1).log

    doubled, rolled = (record["answer"] for record in log if record["kind"] == "answer")
    assert doubled == 2 * rolled
    assert [record["text"] for record in log if record["kind"] == "note"] == [[f"row {rolled}"]]


def test_a_long_chain_of_formulas_is_called_too_deep_and_not_circular(scenario):
    names = [f"link-{a}{b}" for a in "abcdefghijklmnopqrst" for b in "abcdefghijklmnopqrst"]
    chain = ", ".join(f"{a}: {b} + 1" for a, b in zip(names, [*names[1:], "0"], strict=True))

    with pytest.raises(PerilError, match="nested over 80 deep"):
        scenario(f"formulas: {{{chain}}}", f"[ask: {names[0]}]")


STALEMATE = """
rules:
  a:
    stages:
      - {lasts: 1s, then: {test: grit, pass: {go: 2}, fail: {go: 2}}}
      - {lasts: 1s, then: {test: grit, pass: {go: 1}, fail: {go: 2}}, on-start: %s}
"""


@pytest.fixture
def short_story(monkeypatch):
    monkeypatch.setattr("peril.machine.backends.play.MOST_TOLD", 5_000)


def checks_in(log):
    counts = (re.search(r"([\d,]+) more checks", r["text"][0]) for r in log if r["kind"] == "note")
    listed = sum(record["kind"] == "check" for record in log)
    return listed, sum(int(count[1].replace(",", "")) for count in counts if count)


@pytest.mark.usefixtures("short_story")
def test_a_stalemate_is_rolled_to_the_end_and_counted(scenario):
    log = scenario(STALEMATE % "[]", "[start: a, wait: 1 hour]").run(seed=1).log

    listed, counted = checks_in(log)
    assert listed < 1_000
    assert listed + counted == 3_600
    assert log[-1]["clock"] == 3_600


@pytest.mark.usefixtures("short_story")
def test_a_games_dice_keep_their_moments_through_a_stalemate(write, tmp_path):
    game = Game.create(tmp_path / "long.peril", write(STALEMATE % "[]", "[start: a]"), seed=1)

    game.follow({"start": "a"})
    log = game.wait("1 hour").records

    assert sum(checks_in(log)) == 3_600
    last = next(record for record in reversed(log) if record["kind"] == "check")
    assert last["dice"][0]["key"].split("\n")[-2] == "3600"


@pytest.mark.usefixtures("short_story")
def test_harm_is_never_left_out_of_a_story(scenario):
    harming = STALEMATE % "[damage: {health: 1}, heal: {health: 1}]"

    with pytest.raises(PerilError, match="rolls and facts"):
        scenario(harming, "[start: a, wait: 1 hour]").run(seed=1)
