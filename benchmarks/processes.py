"""One whole `peril` command, or one call, measured.

A child's peak memory counts its parent's, so this file is run as a small process in between.
"""

import gc
import json
import resource
import subprocess
import sys
import time
from typing import NamedTuple


class Finished(NamedTuple):
    seconds: float
    megabytes: int
    status: int
    out: str
    err: str


def process(*words, may_fail=False, **options):
    """The options are `subprocess`'s."""
    command = [sys.executable, __file__, *map(str, words)]
    finished = Finished(*json.loads(subprocess.check_output(command, **options)))
    if finished.status and not may_fail:
        raise SystemExit(f"{words}: {finished.err}")
    return finished


def call_time(call, *arguments):
    """In seconds of processor time."""
    gc.collect()
    began = time.process_time()
    call(*arguments)
    return time.process_time() - began


if __name__ == "__main__":
    began = time.perf_counter()
    child = subprocess.run(
        [sys.executable, "-m", "peril", *sys.argv[1:]], capture_output=True, text=True
    )
    seconds = time.perf_counter() - began
    kilobytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(json.dumps([seconds, kilobytes // 1024, child.returncode, child.stdout, child.stderr]))
