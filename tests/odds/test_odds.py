from math import comb

import pytest

import peril
from peril.odds import solver
from peril.odds.results import estimate

FROST = "rules: {frost: {every: 1 hour, do: {test: grit, fail: {damage: {health: 5}}}}}"
PLAN = "[start: frost, wait: 6 hours]"
# Four failures in six even chances.
DEATH = sum(comb(6, failures) for failures in (4, 5, 6)) / 2**6


def test_auto_is_exact_when_that_is_quick(scenario):
    odds = scenario(FROST, PLAN).odds()

    assert (odds.method, odds.trials) == ("exact", None)
    assert odds.characters["Ada"].conditions["dead"].chance == pytest.approx(DEATH)


def test_auto_samples_past_its_budget(scenario, monkeypatch):
    monkeypatch.setattr(solver, "AUTO_BUDGET", (2, 60))

    odds = scenario(FROST, PLAN).odds(trials=30_000, seed=1)

    assert (odds.method, odds.trials) == ("sample", 30_000)
    assert odds.characters["Ada"].conditions["dead"].chance == pytest.approx(DEATH, abs=0.01)


def test_exact_refuses_past_its_budget(scenario, monkeypatch):
    monkeypatch.setattr(solver, "EXACT_BUDGET", (2, 60))

    with pytest.raises(peril.PerilError, match="too many possible states"):
        scenario(FROST, PLAN).odds("exact")


def test_a_seed_fixes_the_sample(scenario):
    first, again, other = (scenario(FROST, PLAN).odds("sample", 999, seed) for seed in (1, 1, 2))

    assert first == again
    assert first.characters != other.characters


def test_progress_rises_to_one(scenario):
    shares = []

    scenario(FROST, PLAN, "[{name: A}, {name: B}]").odds("sample", 150_001, 1, shares.append)

    assert len(shares) > 2
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_the_interval_is_wilsons():
    # With none seen in n, the upper end is z^2 / (n + z^2).
    assert estimate(0, 100).high == pytest.approx(3.8415 / 103.8415, abs=1e-5)
    assert (estimate(0.5, 100).low, estimate(0.5, 100).high) == pytest.approx(
        (0.4038, 0.5962), abs=1e-4
    )


def test_sampling_that_runs_out_of_time_says_what_it_reached(scenario, monkeypatch):
    monkeypatch.setattr(solver, "PATIENCE", 0)

    hurried = scenario(FROST, PLAN).odds("sample", seed=1)

    assert hurried.trials == 2_000
    assert hurried == scenario(FROST, PLAN).odds("sample", hurried.trials, seed=1)
