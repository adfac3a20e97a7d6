"""Sampled odds: batches of trials, on every core."""

import os
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from hashlib import blake2b
from math import inf
from queue import SimpleQueue
from time import monotonic
from typing import NamedTuple

from peril.machine.backends.native.compiling import code_for
from peril.machine.backends.native.counts import merged
from peril.machine.backends.native.trials import Runner, Trial
from peril.machine.ir import Program
from peril.machine.passes.fuse_rolls import tune
from peril.machine.passes.linking import link
from peril.odds.halting import halting
from peril.odds.pooling import pooled
from peril.odds.tallies import Counting, Tally, empty

# Fewer trials would say so little that they are worth some seconds more than were allowed.
FEWEST_TRIALS, _GRACE = 1_000, 5.0
# A crowd is told in head counts, which settle once this many lives have been played.
_ENOUGH_LIVES, _FEWEST_FOR_A_CROWD = 24_000, 40
_BATCH_SECONDS = 0.04
_MOST_THREADS = 16


class Sample(NamedTuple):
    tallies: list[Tally]  # one for each observation
    trials: int
    interrupted: bool


class _Batch(NamedTuple):
    trials: int
    seconds: float
    care: int  # with which its code had been compiled


def cores() -> int:
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return min(len(allowed) if allowed else os.cpu_count() or 1, _MOST_THREADS)


class Sampler:
    """The sample is always trials 0 to n, so a seed and n fix it, however the work was shared."""

    def __init__(self, program: Program, counting: Counting, seed: int) -> None:
        program, counted = pooled(halting(program, counting), counting)
        self._trial = Trial(tune(link(program)), counted)
        self._seed = int.from_bytes(
            blake2b(f"{seed}".encode(), digest_size=8).digest(), signed=True
        )
        self._runners = [Runner(self._trial) for _ in range(cores())]
        self._idle: SimpleQueue[Runner] = SimpleQueue()
        for runner in self._runners:
            self._idle.put(runner)
        self._code = code_for(self._trial.assembly.text)
        self._code.compile(care=int(program.has_dials))  # with dials, it is likely to be run again
        self._done = 0
        for_so_many = max(_ENOUGH_LIVES // len(program.names), _FEWEST_FOR_A_CROWD)
        self._fewest = min(FEWEST_TRIALS, for_so_many)

    def sample(self, wanted: int, deadline: float, progress: Callable[[float], None]) -> Sample:
        """An interruption, once there is anything to show, ends the work as the deadline does."""
        threads, interrupted = ThreadPoolExecutor(len(self._runners)), False
        pending: deque[Future[_Batch]] = deque()
        try:
            self._work(threads, pending, wanted, deadline, progress)
        except KeyboardInterrupt:
            if not self._done:
                raise
            finished = wait(pending, timeout=_BATCH_SECONDS * 10).done
            self._done += sum(batch.result().trials for batch in finished)
            interrupted = True
        finally:
            for runner in self._runners:
                runner.call_off()
            threads.shutdown(wait=False)
        return Sample(self._tallies(), self._done, interrupted)

    def _work(
        self,
        threads: ThreadPoolExecutor,
        pending: deque[Future[_Batch]],
        wanted: int,
        deadline: float,
        progress: Callable[[float], None],
    ) -> None:
        began, begun, size, crew = monotonic(), 0, 1, len(self._runners)
        while True:
            in_time = not begun or monotonic() < deadline + _GRACE * (begun < self._fewest)
            while in_time and begun < wanted and len(pending) <= crew:
                share = -(-(wanted - begun) // crew)  # so that the threads finish together
                trials = range(begun, begun := begun + min(size, share))
                pending.append(threads.submit(self._batch, trials))
            if not pending:
                return
            if wait([pending[0]], timeout=_BATCH_SECONDS * 2).done:
                batch = pending.popleft().result()
                self._done += batch.trials
                each = max(batch.seconds, 1e-6) / batch.trials
                size = max(1, min(16 * size, int(_BATCH_SECONDS / each)))
                # Smaller batches are mostly overhead, and slower code says little of the present.
                is_telling = size <= 2 * batch.trials and batch.care == self._code.care
            else:  # the first trial may be a long one, as a crowd's is
                each, is_telling = monotonic() - began, not self._done
            work = min((wanted - self._done) * each, (deadline - monotonic()) * crew)
            if is_telling and (care := self._code.worth(work, crew)):
                threads.submit(self._code.compile, care)  # in place of trials, so it has a core
            elapsed = (monotonic() - began) / (deadline - began) if deadline > began else 1
            progress(min(1, max(self._done / wanted, elapsed if deadline < inf else 0)))

    def _batch(self, trials: range) -> _Batch:
        runner, began, care = self._idle.get(), monotonic(), self._code.care
        try:
            runner.run(self._code, self._seed, trials)
            return _Batch(len(trials), monotonic() - began, care)
        finally:
            self._idle.put(runner)

    def _tallies(self) -> list[Tally]:
        keys, tallies = self._trial.keys, [empty() for _ in range(self._trial.observations)]
        for number, times in merged([runner.counts for runner in self._runners]):
            observation, output = divmod(number, len(keys))
            if output:
                tallies[observation][keys[output]] = Counter(times)
        return tallies
