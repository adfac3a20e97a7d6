"""Sampled odds: batches of trials, on every core."""

import os
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from hashlib import blake2b
from math import inf
from queue import SimpleQueue
from time import monotonic
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from peril.machine.backends.native.trials import Compiled, Part, Runner, compiled
from peril.machine.ir import Program
from peril.machine.passes.fuse_rolls import tune
from peril.machine.passes.linking import link
from peril.odds.tallies import Pools, Tally, empty, histogram

# Fewer trials would say so little that they are worth some seconds more than were allowed.
FEWEST_TRIALS, _GRACE = 1_000, 5.0
_BATCH_SECONDS = 0.04
_OUTPUT_SECONDS = 0.0002  # added for each output counted, which costs alike for any size of batch
_BATCH_CELLS = 2_000_000
_MOST_THREADS = 16
# Compiling with more care pays if the work left is so many times as long as the first compiling.
_WORTH_CARE = {2: 100, 1: 6}


class Sample(NamedTuple):
    tallies: list[Tally]  # one for each observation
    trials: int
    interrupted: bool


class _Batch(NamedTuple):
    tallies: list[Tally]
    trials: int
    seconds: float


def cores() -> int:
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return min(len(allowed) if allowed else os.cpu_count() or 1, _MOST_THREADS)


class Sampler:
    """The sample is always trials 0 to n, so a seed and n fix it, however the work was shared."""

    def __init__(self, programs: Sequence[Program], pools: Pools, seed: int) -> None:
        self._parts = [Part(tune(link(program))) for program in programs]
        self._pools = pools
        self._seeds = [_seed(seed, number) for number in range(len(programs))]
        self._threads = cores()
        self._crews = [[*map(Runner, self._parts)] for _ in range(self._threads)]
        self._idle: SimpleQueue[list[Runner]] = SimpleQueue()
        for crew in self._crews:
            self._idle.put(crew)
        began = monotonic()
        self._code = compiled(self._parts, care=0)
        self._compiling = monotonic() - began
        self._care = 0

    def sample(self, wanted: int, deadline: float, progress: Callable[[float], None]) -> Sample:
        """An interruption, once there is anything to show, ends the work as the deadline does."""
        tallies = [empty() for _ in range(self._parts[0].observations)]
        widths = [part.observations * len(part.keys) for part in self._parts]
        span = _BATCH_SECONDS + _OUTPUT_SECONDS * sum(widths)
        grace = max(_GRACE, self._compiling)
        pending: deque[Future[_Batch]] = deque()
        began, begun, done, size = monotonic(), 0, 0, 8
        threads = ThreadPoolExecutor(self._threads)
        try:
            while True:
                in_time = not begun or monotonic() < deadline + grace * (begun < FEWEST_TRIALS)
                while in_time and begun < wanted and len(pending) <= self._threads:
                    trials = range(begun, begun := min(begun + size, wanted))
                    pending.append(threads.submit(self._batch, trials))
                if not pending:
                    return Sample(tallies, done, interrupted=False)
                if wait([pending[0]], timeout=_BATCH_SECONDS * 4).done:
                    batch = pending.popleft().result()
                    tallies, done = _added(tallies, batch.tallies), done + batch.trials
                    each = max(batch.seconds, 1e-6) / batch.trials
                    fitting = max(_BATCH_SECONDS, min(span, (deadline - monotonic()) / 2)) / each
                    size = max(1, min(8 * size, int(fitting), _BATCH_CELLS // max(widths)))
                    if size <= 2 * batch.trials:  # smaller batches are mostly overhead
                        spare = (deadline - monotonic()) * self._threads
                        self._take_more_care(threads, min((wanted - done) * each, spare))
                elapsed = (monotonic() - began) / (deadline - began) if deadline > began else 1
                progress(min(1, max(done / wanted, elapsed if deadline < inf else 0)))
        except KeyboardInterrupt:
            if not done:
                raise
            return Sample(tallies, done, interrupted=True)
        finally:
            for runner in (runner for crew in self._crews for runner in crew):
                runner.call_off()
            threads.shutdown(wait=False, cancel_futures=True)

    def _take_more_care(self, threads: ThreadPoolExecutor, work_left: float) -> None:
        def recompile() -> None:
            self._code = compiled(self._parts, self._care)

        worth = (care for care, ratio in _WORTH_CARE.items() if work_left > ratio * self._compiling)
        if not self._care and (care := next(worth, 0)):
            self._care = care
            threads.submit(recompile)

    def _batch(self, trials: range) -> _Batch:
        crew, began = self._idle.get(), monotonic()
        try:
            return _Batch(self._run(crew, self._code, trials), len(trials), monotonic() - began)
        finally:
            self._idle.put(crew)

    def _run(self, crew: list[Runner], code: Compiled, trials: range) -> list[Tally]:
        tallies = [empty() for _ in range(self._parts[0].observations)]
        pooled: dict[Hashable, NDArray[np.int64]] = {}
        for part, runner, main, seed in zip(
            self._parts, crew, code.mains, self._seeds, strict=True
        ):
            outputs = runner.run(code, main, seed, trials)
            _count(tallies, part.keys, outputs)
            for key, pool in self._pools.items():
                if members := [n for n, name in enumerate(part.keys) if name in pool.keys]:
                    own = pool.pick.reduce(outputs[:, members], axis=1)
                    pooled[key] = pool.pick(pooled[key], own) if key in pooled else own
        for key, columns in pooled.items():
            _count(tallies, [key], columns[:, None])
        return tallies


def _seed(seed: int, part: int) -> int:
    return int.from_bytes(blake2b(f"{seed} {part}".encode(), digest_size=8).digest(), signed=True)


def _count(tallies: list[Tally], keys: Sequence[Hashable], outputs: NDArray[np.int64]) -> None:
    """Most outputs have only two values, and one sum counts those."""
    trials = outputs.shape[2]
    figures = (measure(axis=2).tolist() for measure in (outputs.min, outputs.max, outputs.sum))
    for tally, columns, *rows in zip(tallies, outputs, *figures, strict=True):
        for key, column, low, high, total in zip(keys, columns, *rows, strict=True):
            if high - low > 1:
                tally[key] = Counter(histogram(column))
            else:
                highs = total - low * trials if high > low else 0
                tally[key] = +Counter({low: trials - highs, low + 1: highs})


def _added(totals: list[Tally], more: list[Tally]) -> list[Tally]:
    """Into `more`, so that an interruption leaves the totals whole."""
    for total, tally in zip(totals, more, strict=True):
        for key, counts in total.items():
            sums = counts.copy()
            sums.update(tally[key])
            tally[key] = sums
    return more
