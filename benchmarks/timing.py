"""Timing a call."""

import gc
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from peril.cache_entries import file_for


def forget_translations():
    """Leave only packs in the cache, so that the next forecast is prepared as if it were new."""
    # A new process that imports this module must still have these to import while it is timed.
    from peril.forecasts import translations
    from peril.machine.backends.native.compiling import code_for

    translations.recent.clear()
    code_for.cache_clear()
    for file in file_for("", b"").parent.glob("*"):
        if file.suffix != ".pickle":
            file.unlink()


def timed(work, *arguments):
    """The seconds that the work took by the clock, and its result."""
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def best_of(work, repeats=3, patience=1.5):
    """The quickest of several runs. No more are begun after `patience` seconds."""
    runs = [timed(work)]
    while len(runs) < repeats and sum(seconds for seconds, _ in runs) < patience:
        runs.append(timed(work))
    return min(runs, key=lambda run: run[0])


def call_time(call, *arguments):
    """In seconds of processor time."""
    gc.collect()
    began = time.process_time()
    call(*arguments)
    return time.process_time() - began


def afresh(work, *arguments):
    """The work's result from a new process, which has nothing translated from earlier runs."""
    forget_translations()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()
