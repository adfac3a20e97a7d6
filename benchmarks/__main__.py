import os
import platform
import sys
from importlib import import_module

NAMES = ("sampling", "table", "commands")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}")
    import_module(f"benchmarks.{name}").main()
