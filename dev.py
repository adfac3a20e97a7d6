#!/usr/bin/env python3
"""Work on Peril with nothing installed but Python 3.11 or later.

    python dev.py demo              open an example on the GM's screen
    python dev.py peril ARGS...     any other peril command
    python dev.py test [ARGS...]    the tests; arguments go to pytest
    python dev.py lowest [ARGS...]  the tests, on the lowest versions that Peril declares
    python dev.py lint              ruff, mypy and import-linter
    python dev.py docs              rewrite the rules reference from the packs
    python dev.py pictures          take the manual's pictures again, which needs Chromium
    python dev.py bench [NAME]      the benchmarks, which need Linux; `aims` runs those with an aim
    python dev.py bundle            build the app that needs no Python, as an archive in dist
    python dev.py prove [WHAT]      try that archive, or a wheel or git URL, as a new user would

The first use makes .venv beside this file, and installs into it what the task needs.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
PIP = "python -m pip install --quiet --disable-pip-version-check"
UV = "python -m uv pip install --quiet"


class Environment(NamedTuple):
    name: str
    installs: list[str]

    @property
    def programs(self):
        return ROOT / self.name / ("Scripts" if os.name == "nt" else "bin")


def usual(extra=""):
    return Environment(".venv", [f"{PIP} --editable ." + (f"[{extra}]" if extra else "")])


# The app has an environment of its own, since it would take in any optional library that it found.
APP = Environment(".venv-app", [f"{PIP} .[bundle]"])
LOWEST = Environment(
    ".venv-lowest",
    [f"{PIP} uv", f"{UV} --resolution lowest-direct --upgrade --editable .[test]"],
)

# Each task's environment, and its commands. Arguments go to the last of them.
TASKS = {
    "demo": (usual(), ["peril serve --demo"]),
    "peril": (usual(), ["peril"]),
    "test": (usual("test"), ["pytest -q -n auto"]),
    # Old libraries use what their own dependencies have since deprecated, which no user is shown.
    "lowest": (LOWEST, ["pytest -q -n auto -W ignore::DeprecationWarning"]),
    "lint": (usual("lint"), ["ruff check", "ruff format --check", "mypy", "lint-imports"]),
    "docs": (usual(), ["python docs/generate.py"]),
    "pictures": (usual("test"), ["python docs/pictures.py"]),
    "bench": (usual("bench"), ["python -m benchmarks"]),
    "bundle": (APP, [f"{PIP} --no-deps .", "python -m bundle.build"]),
    "prove": (APP, ["python -m bundle.prove"]),
}


def install(environment):
    """Each step is done again only when pyproject.toml has changed."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    folder = ROOT / environment.name
    stamp = folder / f"installed{environment.installs[-1].split()[-1]}.toml"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {environment.name} ...", file=sys.stderr, flush=True)
    if not any(environment.programs.glob("pip*")):
        venv.create(folder, with_pip=True)
    for command in environment.installs:
        run(environment, command)
    stamp.write_bytes(wanted)


def run(environment, command, arguments=(), folder=ROOT):
    program, *words = command.split()
    if status := subprocess.call([environment.programs / program, *words, *arguments], cwd=folder):
        sys.exit(status)


def main(task="", *arguments):
    if task not in TASKS:
        sys.exit(__doc__)
    environment, (*first, last) = TASKS[task]
    install(environment)
    for command in first:
        run(environment, command)
    run(environment, last, arguments, Path.cwd() if task == "peril" else ROOT)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
