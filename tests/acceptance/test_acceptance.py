"""Played, sampled and exact results against values that were computed without the engine."""

import json
from math import inf, sqrt
from pathlib import Path
from statistics import fmean

import pytest

import peril

HERE = Path(__file__).parent
CASES = json.loads((HERE / "expected.json").read_text())
TRIALS, PLAYS = 20_000, 200


def load(name):
    return peril.load_scenario(HERE / "scenarios" / f"{name}.yaml")


def near(expected, draws):
    """Five standard errors, and a little for rare outcomes."""
    spread = expected["sd"]
    return pytest.approx(
        expected["value"], abs=5 * spread / sqrt(draws) + 3 / draws * bool(spread) + 1e-9
    )


def forecast(odds, expected):
    character = odds.characters[expected["who"]]
    if "track" in expected:
        return character.tracks[expected["track"]].mean
    chance = character.conditions.get(expected["condition"])
    return chance.chance if chance else 0


def outcome(run, expected):
    character = run.characters[expected["who"]]
    if "track" in expected:
        return character.tracks[expected["track"]]
    return expected["condition"] in character.conditions


@pytest.mark.parametrize("name", CASES)
def test_played_and_sampled(name):
    scenario = load(name)

    odds = scenario.odds("sample", TRIALS, seed=1)
    runs = [scenario.run(seed) for seed in range(PLAYS)]

    for expected in CASES[name]["expect"]:
        assert forecast(odds, expected) == near(expected, TRIALS)
        assert fmean(outcome(run, expected) for run in runs) == near(expected, PLAYS)


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case["exact"]])
def test_exact(name):
    odds = load(name).odds("exact")

    for expected in CASES[name]["expect"]:
        assert forecast(odds, expected) == near(expected, inf)
