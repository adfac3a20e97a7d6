"""Trials a second, for Peril on every core and for each peer's model on one.

Peril's run is of ten seconds, which include loading and compiling the scenario.
A peer's time is its best of three, for the trials alone.
"""

import json
import os
import subprocess
import sys
import venv
from functools import partial
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import peril
from benchmarks.cases import ROOT, SCENARIOS, agree, chosen, outcome, verdict
from benchmarks.peers import numpy_cold
from benchmarks.timing import best_of

SECONDS = 10
STANDARD_ERRORS = 5


def in_a_loop(model, trials, python=sys.executable):
    """Like the other peers, it gives its seconds, and each outcome's value in each trial."""
    command = [python, "-m", "benchmarks.peers", model, str(trials)]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def with_d20():
    """It needs `lark-parser`, which would overwrite Peril's `lark`, so it is installed apart."""
    with TemporaryDirectory() as folder:
        venv.create(folder, symlinks=os.name != "nt")
        python = Path(folder, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        pip = [sys.executable, "-m", "pip", "--python", python]
        subprocess.check_call([*pip, "install", "-qq", "--disable-pip-version-check", "d20"])
        return in_a_loop("d20_cold", 5_000, python)


def with_numpy():
    def sample():
        rng = np.random.default_rng(1)
        return [numpy_cold.trials(100_000, rng) for _ in range(30)]  # a batch fits the cache

    seconds, batches = best_of(sample)
    return seconds, dict(zip(numpy_cold.OUTCOMES, np.hstack(batches), strict=True))


# For each case: a peer, its run, and how many times as fast Peril should be.
PEERS = {
    "cold": [
        ("SimPy", partial(in_a_loop, "simpy_cold", 20_000), 100),
        ("d20", with_d20, 500),
        ("NumPy", with_numpy, 0.5),
    ],
    "flu": [("SimPy", partial(in_a_loop, "simpy_flu", 50_000), 100)],
    "life-support": [("SimPy", partial(in_a_loop, "simpy_life_support", 1_000), 100)],
    "plague-town": [("SimPy", partial(in_a_loop, "simpy_plague_town", 1_000), 30)],
}


def with_peril(path):
    def timed(trials):
        return best_of(lambda: peril.load_scenario(path).odds("sample", trials, seed=1), 1)

    timed(1)  # imports, and the pack's cache
    seconds, odds = timed(1_000)
    while seconds < 0.9 * SECONDS:
        seconds, odds = timed(round(odds.trials * max(1.2, SECONDS / seconds)))
    return seconds, odds


def check(case, peer, odds, columns):
    for name, values in columns.items():
        if not (spread := np.std(values)):
            raise SystemExit(f"{case}: {name} never varies in {peer}, so it checks nothing")
        error = spread * sqrt(1 / len(values) + 1 / odds.trials)
        agree(case, peer, name, outcome(odds, name), np.mean(values), STANDARD_ERRORS * error)


def main(*cases):
    cases = chosen(cases, PEERS)
    print(f"  {'trials a second':22}{'peer':>12}{'Peril':>12}{'ratio':>9}{'target':>8}")
    for case in cases:
        seconds, odds = with_peril(SCENARIOS[case])
        own = odds.trials / seconds
        for peer, run, target in PEERS[case]:
            seconds, columns = run()
            check(case, peer, odds, columns)
            theirs = len(next(iter(columns.values()))) / seconds
            figures = f"{theirs:12,.0f}{own:12,.0f}{verdict(own / theirs, target)}"
            print(f"  {case:14}{peer:8}{figures}", flush=True)
