"""Run a program over columns, and tally its outputs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, repeat
from math import inf
from time import monotonic
from typing import Any, TypeAlias

import numpy as np

from peril.dice.chances import Chances
from peril.engine.assumptions import assumptions
from peril.engine.outputs import Output
from peril.engine.plan import Translation
from peril.errors import PerilError
from peril.machine.columns import Columns, is_column
from peril.machine.evaluator import Evaluator
from peril.machine.linking import link
from peril.machine.many import Many
from peril.machine.pruning import independent_parts, without_story
from peril.machine.terms import Slot
from peril.machine.tuning import tune
from peril.machine.weighted import Budget, OverBudget, Weighted
from peril.odds.results import CharacterOdds, Distribution, Odds, estimate

# Large enough to spread the cost of each NumPy call, and small enough to stay in the cache.
BATCH = 50_000
FIRST_BATCHES = (2_000, 8_000, 40_000)
DEFAULT_TRIALS = 100_000
PATIENCE = 2.0  # seconds
EXACT_BUDGET = (3_000_000, 30.0)  # rows, seconds
AUTO_BUDGET = (200_000, 1.0)

Tally: TypeAlias = dict[Hashable, Counter[int]]
# Told the share of the work that is done.
Progress: TypeAlias = Callable[[float], None]


class Solver:
    """Characters whose fates do not touch are solved apart."""

    def __init__(self, translation: Translation) -> None:
        self._translation = translation
        parts = independent_parts(without_story(translation.program))
        self._parts = [part for part in parts if part.outputs]

    @cached_property
    def _samplers(self) -> list[Evaluator]:
        return [Evaluator(tune(link(part))) for part in self._parts]

    def auto(self, trials: int | None, seed: int, progress: Progress) -> Odds:
        try:
            return self._solve(Budget(*AUTO_BUDGET), lambda _: None)
        except OverBudget:
            return self.sample(trials, seed, progress)

    def exact(self, progress: Progress) -> Odds:
        try:
            return self._solve(Budget(*EXACT_BUDGET), progress)
        except OverBudget:
            cause = "this plan has too many possible states for exact odds; use the method 'sample'"
            raise PerilError(cause) from None

    def _solve(self, budget: Budget, progress: Progress) -> Odds:
        tally: Tally = defaultdict(Counter)
        for done, part in enumerate(self._parts, 1):
            world = Weighted(budget)
            evaluator = Evaluator(tune(link(part, tidy=True)))
            evaluator.run(world)
            _count(tally, evaluator, world, world.weights)
            progress(done / len(self._parts))
        return self._odds(tally, None)

    def sample(self, trials: int | None, seed: int, progress: Progress) -> Odds:
        """Without a number of trials, it stops early when the next batch would run out of time."""
        tally: Tally = defaultdict(Counter)
        wanted, done = trials or DEFAULT_TRIALS, 0
        deadline = inf if trials else monotonic() + PATIENCE
        end, furthest = self._translation.clock, 0.0

        def report(before: float, share: float, clock: int) -> None:
            nonlocal furthest
            furthest = max(furthest, before + share * min(clock, end) / (end or 1))
            progress(min(furthest, 1))

        for size in chain(FIRST_BATCHES, repeat(BATCH)):
            size, began = min(size, wanted - done), monotonic()
            for group, evaluator in enumerate(self._samplers):
                seeds = np.random.SeedSequence([abs(seed), seed < 0, group, done])
                share = size / len(self._samplers) / wanted
                on_clock = partial(report, done / wanted + share * group, share)
                world = Many(size, np.random.Generator(np.random.SFC64(seeds)), on_clock=on_clock)
                evaluator.run(world)
                _count(tally, evaluator, world, None)
            done += size
            if done == wanted or 2 * monotonic() - began > deadline:
                break
        progress(1)
        return replace(self._odds(tally, done), seed=seed)

    def _odds(self, tally: Tally, trials: int | None) -> Odds:
        build = self._translation.build
        characters = {character.name: CharacterOdds({}, {}) for character in build.party}
        for key, counts in tally.items():
            assert isinstance(key, Output)
            whole = sum(counts.values())
            if key.kind == "tracks":
                chances = {value: counts[value] / whole for value in sorted(counts)}
                characters[key.who].tracks[key.id] = Distribution(chances)
            elif counts[1] or trials:
                characters[key.who].conditions[key.id] = estimate(counts[1] / whole, trials)
        method = "sample" if trials else "exact"
        return Odds(method, trials, None, self._translation.clock, characters, assumptions(build))


def _count(tally: Tally, evaluator: Evaluator, world: Columns, weights: Chances | None) -> None:
    for key, slot in evaluator.program.outputs.items():
        tally[key].update(distribution_of(world, slot, weights))


def distribution_of(world: Columns, slot: Slot, weights: Chances | None) -> dict[int, Any]:
    """The weight of each value that a slot has, or without weights its number of rows."""
    column = world[slot]
    if not is_column(column):
        return {int(column): world.size if weights is None else float(weights.sum())}
    low, high = int(column.min()), int(column.max())
    if high - low < world.size:
        values, places = np.arange(low, high + 1), column - low
    else:
        values, places = np.unique(column, return_inverse=True)
    counts = np.bincount(places, weights)
    seen = counts.nonzero()
    return dict(zip(values[seen].tolist(), counts[seen].tolist(), strict=True))
