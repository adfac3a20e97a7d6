"""Time a sampled model in a process of its own: `python -m benchmarks.peers MODEL TRIALS`."""

import json
import random
import sys
from importlib import import_module

from benchmarks.timing import best_of

model, trials = import_module(f"benchmarks.peers.{sys.argv[1]}"), int(sys.argv[2])


def sample():
    random.seed(1)
    return [model.trial() for _ in range(trials)]


seconds, rows = best_of(sample)
json.dump([seconds, dict(zip(model.OUTCOMES, zip(*rows, strict=True), strict=True))], sys.stdout)
