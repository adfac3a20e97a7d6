"""`peril run` and `peril odds` on each shipped example, as whole processes, at best of three."""

from benchmarks.cases import ROOT
from benchmarks.processes import process


def seconds(verb, path):
    return min(process(verb, path, "--seed", 1).seconds for _ in range(3))


def main():
    for path in sorted((ROOT / "examples").glob("*.yaml")):
        run, odds = seconds("run", path), seconds("odds", path)
        print(f"  {path.stem:40} run {run:5.2f} s   odds {odds:6.2f} s", flush=True)
