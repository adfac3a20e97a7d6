"""How a forecast's time and memory grow, each as one whole process with default options."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cases import EXAMPLES, SCENARIOS
from benchmarks.processes import process


def heat(size):
    party = [{"name": f"P{n}", "stats": {"constitution-save": n % 7}} for n in range(size)]
    return f"system: 5e\nparty: {party}\nplan: [start: extreme-heat, wait: 7 hours]"


def flu(size):
    party = [{"name": f"P{n}", "stats": {"fortitude": 40 + n % 37}} for n in range(size)]
    return f"system: wcrpg\nparty: {party}\nplan: [start: flu, wait: 6s, stop: flu, wait: 60 days]"


def plague(size):
    party = [{"name": f"P{n}", "place": "inn"} for n in range(size)]
    plan = "[{start: bubonic-plague, who: P0, with: {vector: airborne}}, wait: 4 weeks]"
    return f"system: imperium\nplaces: {{inn: [close-quarters]}}\nparty: {party}\nplan: {plan}"


def sewers(wait):
    routine = "{every: 1 day, then: [start: long-rest]}, {every: 7d, then: [start: sewer-plague]}"
    return f"system: 5e\nparty: [{{name: P, count: 4}}]\nplan: [{routine}, wait: {wait}]"


GROWING = {
    "characters in 5e heat": (heat, (2, 20, 200)),
    "characters with wcrpg flu": (flu, (2, 20, 200)),
    "characters who spread plague": (plague, (2, 20, 60)),
    "four in the sewers for": (sewers, ("1 minute", "1 year", "10 years")),
}
QUESTIONS = {
    "risk": (),
    "how-long": (),
    "when-fit": (),
    "compare two": ("--plan", "stay=wait: 1h", "--plan", "leave="),
    "sweep of four": ("--vary", "wait=1h,2h,4h,8h"),
    "sweep for a target": ("--vary", "wait", "--target", "50%"),
}


def report(name, *words):
    run = process(*words, "--seed", "1")
    basis = run.out.splitlines()[1].partition(", seed")[0]
    print(f"  {name:44}{run.seconds:6.2f} s{run.megabytes:5} MB  {basis}", flush=True)


def main():
    for trials in (10**6, 10**7, 10**8):
        words = "odds", SCENARIOS["cold"], "--method", "sample", "--trials", trials
        report(f"{trials:,} trials of cold", *words)
    with TemporaryDirectory() as folder:
        for name, (written, sizes) in GROWING.items():
            for size in sizes:
                (path := Path(folder, "scenario.yaml")).write_text(written(size))
                report(f"{name}: {size}", "odds", path)
    for example in ("5e-blizzard", "evening-arctic-march"):
        for name, options in QUESTIONS.items():
            report(f"{name}: {example}", name.split()[0], EXAMPLES / f"{example}.yaml", *options)
