"""Milliseconds for exact odds, at best of several runs.

The target is for solving alone: Peril's on a freshly loaded scenario, and Storm's building and
checking. Beside it are the times with loading or parsing. An icepool model has nothing to parse.
"""

from functools import partial
from importlib.util import find_spec

import peril
from benchmarks.cases import SCENARIOS, agree, chosen, outcome, verdict
from benchmarks.peers import icepool_models
from benchmarks.timing import best_of_stages

TOLERANCE = 1e-9
CONDITIONS = {"toxin": "unconscious"}


def with_storm(model, label):
    """Like the other peer, it gives seconds to solve, seconds in all, and its outcomes."""
    from benchmarks.peers import storm

    *times, chance = best_of_stages(partial(storm.parse, model, label), storm.chance)
    return *times, {f"Ada {label}": chance}


def with_icepool(model):
    return best_of_stages(lambda: None, lambda _: model())


# For each case: a peer, its run, and how many times as fast Peril should be.
PEERS = {
    "cold": [
        ("Storm", partial(with_storm, "cold", "dead"), 2),
        ("icepool", partial(with_icepool, icepool_models.cold), 10),
    ],
    "toxin": [
        ("Storm", partial(with_storm, "toxin", "unconscious"), 2),
        ("icepool", partial(with_icepool, icepool_models.toxin), 10),
    ],
    "overdose": [
        ("Storm", partial(with_storm, "overdose", "dead"), 2),
        ("icepool", partial(with_icepool, icepool_models.overdose), 10),
    ],
    "flu": [
        ("Storm", partial(with_storm, "flu", "dead"), 1),
        ("Storm, no clock", partial(with_storm, "flu-untimed", "dead"), None),
    ],
}


def with_peril(case):
    """It is timed on the one chance that the peers work out."""
    load, condition = partial(peril.load_scenario, SCENARIOS[case]), CONDITIONS.get(case, "dead")
    question = f"Ada {condition} at the end"
    *times, risk = best_of_stages(load, lambda scenario: scenario.risk(question, method="exact"))

    def answer(name):
        return risk.chance if name == f"Ada {condition}" else outcome(load().odds("exact"), name)

    return *times, answer


def figures(theirs, own):
    return f"{1000 * theirs:9.2f}{1000 * own:9.2f}"


def main(*cases):
    cases = chosen(cases, PEERS)
    heads = f"{'peer':>9}{'Peril':>9}{'ratio':>9}"
    print(f"  {'':30}{'solving':>27}{'':15}{'with loading':>27}")
    print(f"  {'milliseconds':30}{heads}{'target':>8}{'':7}{heads}")
    for case in cases:
        own, own_whole, answer = with_peril(case)
        for peer, run, target in PEERS[case]:
            if peer.startswith("Storm") and not find_spec("stormpy"):
                print(f"  {case:14}{peer:16}not run: stormpy is not installed")
                continue
            theirs, their_whole, outcomes = run()
            for name, value in outcomes.items():
                agree(case, peer, name, answer(name), float(value), TOLERANCE)
            solving = figures(theirs, own) + verdict(theirs / own, target)
            whole = figures(their_whole, own_whole) + verdict(their_whole / own_whole, None)
            print(f"  {case:14}{peer:16}{solving:42}{whole}", flush=True)
