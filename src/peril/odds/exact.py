"""Exact odds: follow every possibility."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate

from peril.machine.backends import timeless
from peril.machine.backends.evaluator import Evaluator
from peril.machine.backends.exact import Budget, Weighted
from peril.machine.backends.merging import is_column
from peril.machine.backends.world import Cell
from peril.machine.ir import Program
from peril.machine.passes.fuse_rolls import forgetful, tune
from peril.machine.passes.linking import link
from peril.machine.passes.saturating import saturated
from peril.odds.tallies import Pools, Tally, empty, histogram

# In cells. These come to about four seconds, and about an eighth of one.
EXACT_BUDGET = 2_000_000_000
AUTO_BUDGET = 60_000_000


def solved(parts: Sequence[Program], pools: Pools, budget: Budget) -> list[Tally]:
    """A tally for each observation. Raises `OverBudget`."""
    wholes = []
    for tallies in zip(*(_solved(part, pools, budget) for part in parts), strict=True):
        wholes.append(whole := empty())
        for tally in tallies:
            for key, chances in tally.items():
                pooled = key in whole
                whole[key] = (
                    _extreme(whole[key], chances, pools[key].highest) if pooled else chances
                )
    return wholes


def _solved(part: Program, pools: Pools, budget: Budget) -> list[Tally]:
    program = forgetful(tune(link(saturated(part), tidy=True)))
    evaluator = Evaluator(program)

    def run(kind: type[Weighted]) -> list[Tally]:
        tallies: list[Tally] = []
        evaluator.run(kind(budget, lambda world: tallies.append(_tally(world, program, pools))))
        return tallies

    if timeless.suits(program):
        with suppress(timeless.ClockMatters):
            return run(timeless.Timeless)
    return run(Weighted)


def _tally(world: Weighted, program: Program, pools: Pools) -> Tally:
    def spread(cell: Cell) -> Counter[int]:
        return Counter(histogram(cell, weights) if is_column(cell) else {int(cell): 1.0})

    weights = world.weights / world.weights.sum()
    cells = {key: world[slot] for key, slot in program.outputs.items()}
    for key, pool in pools.items():
        if members := [cell for name, cell in cells.items() if name in pool.keys]:
            cells[key] = reduce(pool.pick, members)
    tally = empty()
    tally.update((key, spread(cell)) for key, cell in cells.items())
    return tally


def _extreme(a: Counter[int], b: Counter[int], highest: bool) -> Counter[int]:
    """Of two independent values, the highest is v if one is v and the other has not passed it."""
    values = sorted({*a, *b}, reverse=not highest)
    before_a, before_b = (accumulate([side[v] for v in values], initial=0) for side in (a, b))
    ways = zip(values, before_a, before_b, strict=False)
    return +Counter(
        {v: a[v] * b[v] + a[v] * under_b + b[v] * under_a for v, under_a, under_b in ways}
    )
