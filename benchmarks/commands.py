"""`peril run` and `peril odds` on each shipped example, as whole processes with the pack cached."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.timing import best_of


def seconds(verb, path):
    command = [sys.executable, "-m", "peril", verb, path, "--seed", "1"]
    return best_of(partial(subprocess.run, command, check=True, capture_output=True), 1)[0]


def main():
    for path in sorted((Path(__file__).parents[1] / "examples").glob("*.yaml")):
        seconds("run", path)
        run, odds = seconds("run", path), seconds("odds", path)
        print(f"  {path.stem:40} run {run:5.2f} s   odds {odds:6.2f} s", flush=True)
