import compileall
import os
import platform
import sys
from importlib import import_module

import peril

NAMES = ("sampling", "exact", "commands", "growth", "table", "limits", "web")

asked = [word.split(":") for word in sys.argv[1:] or NAMES]
if any(name not in NAMES for name, *_ in asked):
    sys.exit(f"the benchmarks are {', '.join(NAMES)}; for one case, write such as sampling:flu")

compileall.compile_dir(peril.__path__[0], quiet=1)  # as installing it does
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name, *cases in asked:
    print(f"\n{name}", flush=True)
    import_module(f"benchmarks.{name}").main(*cases)
