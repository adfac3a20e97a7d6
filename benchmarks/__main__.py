"""With no name, everything runs. `aims` names all the benchmarks that have an aim."""

import compileall
import os
import platform
import sys
import time
from importlib import import_module
from tempfile import TemporaryDirectory

import peril
from benchmarks.verdicts import BenchmarkError

AIMS = ("odds", "wait", "open_game", "slider", "sampled", "exact", "city", "growth", "unused")
NAMES = (*AIMS, "journey", "table", "campaign", "form", "limits", "web")

words = [each for word in sys.argv[1:] or NAMES for each in (AIMS if word == "aims" else [word])]
asked = [word.split(":") for word in words]
if any(name not in NAMES for name, *_ in asked):
    sys.exit(f"the benchmarks are aims, {', '.join(NAMES)}; for one case, write such as exact:flu")

cache = TemporaryDirectory()
os.environ["XDG_CACHE_HOME"] = cache.name
compileall.compile_dir(peril.__path__[0], quiet=1)  # as installing it does
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
failed = []
for name, *cases in asked:
    benchmark, began = import_module(f"benchmarks.{name}"), time.perf_counter()
    print(f"\n{name}: {benchmark.__doc__.splitlines()[0]}", flush=True)
    try:
        benchmark.main(*cases)
    except (BenchmarkError, peril.PerilError) as error:
        print(f"  FAILED: {error}")
        failed.append(name)
    print(f"  This took {time.perf_counter() - began:.0f} s.", flush=True)
if failed:
    sys.exit(f"these could not be measured: {', '.join(failed)}")
