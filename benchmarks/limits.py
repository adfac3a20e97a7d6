"""How quickly oversized input is refused under a 1 GB cap, and how cost grows with size."""

import os
import resource
import subprocess
import sys
import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path
from time import process_time

import peril
from peril import homebrew

HEAD = "system: 5e\nparty: [name: Ada]\n"
STEPS = [*pairwise("abcdefghijk")]
SAVES = "{every: 1 second, do: {save: wisdom, dc: 10}}"


def ninefold(form, use):
    """Entries that each use the next nine times."""
    return ", ".join(form.format(a, ", ".join([use + b] * 9)) for a, b in STEPS)


def playing(rule, wait="100 years", more=""):
    return f"{HEAD}rules: {{a: {rule}}}\nplan: [start: a, wait: {wait}]\n{more}"


def oversized():
    aliases = ", ".join(f"&{b} [{', '.join([f'*{a}'] * 9)}]" for a, b in STEPS)
    procedures = f"procedures: {{{ninefold('t-{}: {{do: [{}]}}', 't-')}, t-k: {{}}}}"
    templates = f"templates: {{{ninefold('t-{}: {{has: [{}]}}', 't-')}, t-k: {{}}}}"
    groups = ", ".join(f"{{name: N{n}, count: 1000}}" for n in range(10_000))
    return {
        "30 MB": HEAD + "#" * 30_000_000,
        "490,000 values": f"{HEAD}about: [{'1,' * 490_000}]",
        "nested 50,000 deep": f"{HEAD}about: {'[' * 50_000}",
        "aliases, 9^10": f"{HEAD}about: [&a [], {aliases}]",
        "templates, 9^10": HEAD + templates,
        "procedures, 9^10": playing("{on-start: t-a}", more=procedures),
        "a billion dice": f"{HEAD}plan: [ask: 1000000000d6]",
        "ten million characters": f"system: 5e\nparty: [{groups}]",
        "a save each second for a century": playing(SAVES),
        "a silent event each second for a century": playing("{every: 1 second, do: []}"),
    }


def refusal(text):
    """Of a whole `peril run`: its processor time, peak memory in MB, status and message."""
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (2**30, 2**30))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "big.yaml").write_text(text)
        command = [sys.executable, "-m", "peril", "run", str(Path(folder, "big.yaml"))]
        with subprocess.Popen(command, preexec_fn=cap, stderr=subprocess.PIPE, text=True) as child:
            said = child.stderr.read().strip().replace(folder, "")
            _, status, used = os.wait4(child.pid, 0)
    status = os.waitstatus_to_exitcode(status)
    return used.ru_utime + used.ru_stime, used.ru_maxrss // 1024, status, said


def play(text):
    peril.parse_scenario(text).run(seed=1).to_dict()


def party(size):
    plan = "plan: [start: extreme-cold, wait: 6 hours]"
    play(f"system: 5e\nparty: [{{name: N, count: {size}}}]\n{plan}")


def poisons(size):
    rules = (f"p{n}: {{like: lingering-poison, dc: 10, duration: 1 hour}}" for n in range(size))
    homebrew.Draft(f"rules: {{{', '.join(rules)}}}", "5e")


GROWING = {
    "characters": (5, party),
    "saves in one wait": (500, lambda n: play(playing(SAVES, f"{n} seconds"))),
    "steps of a plan": (
        20,
        lambda n: play(f"{HEAD}plan: [{'heal: {hp: d4}, wait: 1h, ' * (n // 2)}]"),
    ),
    "dice in each of 200 rolls": (
        100,
        lambda n: play(playing(f"{{every: 1s, do: {{let: {{x: {n}d6}}}}}}", "200s")),
    ),
    "rules checked": (5, poisons),
}


def seconds(work):
    began = process_time()
    work()
    return process_time() - began


def main():
    for name, text in oversized().items():
        time, memory, status, said = refusal(text)
        print(f"  {name:42} {time:4.1f} s {memory:4} MB  exit {status}  {said[:60]}", flush=True)
    for name, (usual, work) in GROWING.items():
        sizes = usual, 10 * usual, 100 * usual
        times = [min(seconds(partial(work, size)) for _ in range(3)) for size in sizes]
        print(f"  {name:28}", *(f"{n:7,} {t:6.3f} s" for n, t in zip(sizes, times, strict=True)))
    text = homebrew.starter("homebrew", pack := homebrew.Draft("", "wcrpg").pack)
    time = min(seconds(partial(homebrew.Draft, text, pack)) for _ in range(3))
    print(f"  checking the starter on top of wcrpg: {time:.2f} s")
