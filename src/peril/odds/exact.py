"""Exact odds: follow every possibility."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import accumulate
from typing import Any

import numpy as np
from msgspec.structs import replace

from peril.machine import ir
from peril.machine.backends import timeless
from peril.machine.backends.evaluator import Evaluator
from peril.machine.backends.exact import Budget, Weighted
from peril.machine.backends.merging import is_column
from peril.machine.backends.milestones import COUNTED, Milestones
from peril.machine.backends.world import Cell
from peril.machine.ir import Output, Program
from peril.machine.passes.fuse_rolls import forgetful, tune
from peril.machine.passes.linking import link
from peril.machine.passes.pruning import independent_parts, without_story
from peril.machine.passes.reach import Reach
from peril.machine.passes.saturating import saturated
from peril.machine.passes.seating import kinds_of_loner, seated
from peril.machine.terms import WORLD
from peril.odds.halting import halting
from peril.odds.tallies import Counting, Pool, Tally, empty
from peril.syntax.dice.chances import NEGLIGIBLE, Chances

# In cells. These come to about four seconds, and about an eighth of one.
EXACT_BUDGET = 2_000_000_000
AUTO_BUDGET = 60_000_000
# Writing out and preparing a statement takes as long as so many passes over a few rows.
_PASSES_TO_A_STATEMENT = 40
_JOINS: dict[str, np.ufunc] = {"max": np.maximum, "min": np.minimum, "sum": np.add}


def solved(program: Program, counting: Counting, budget: Budget) -> list[Tally]:
    """A tally for each observation. Raises `OverBudget`.

    Characters whose fates do not touch are solved apart, and only once if they are alike.
    """
    wholes: list[Tally] = []
    alone = {program.names[seat] for seat in counting.alone}
    for part, copies in _parts(program, counting, budget):
        tallies = _solved(halting(part, counting), counting, budget)
        wholes = wholes or [empty() for _ in tallies]
        for whole, tally in zip(wholes, tallies, strict=True):
            for key, chances in tally.items():
                if isinstance(key, Output) and key.who:
                    names = alone.intersection(copies or [key.who])
                    whole.update((key._replace(who=name), chances) for name in names)
                elif pool := counting.pools.get(key) or _binned(counting, key):
                    all_alike = _repeated(chances, len(copies) or 1, pool.how)
                    whole[key] = (
                        _joined(whole[key], all_alike, pool.how) if key in whole else all_alike
                    )
                else:
                    whole[key] = chances
    return wholes


def _binned(counting: Counting, key: Any) -> Pool | None:
    return counting.pools.get(key[0]) if type(key) is tuple else None


def _parts(
    program: Program, counting: Counting, budget: Budget
) -> Iterator[tuple[Program, list[str]]]:
    """A part that is one character's may stand for several, who are named with it."""
    names = program.names
    if not program.is_generic:
        outputs = program.outputs.items()
        whose = {k._replace(who="" if s.seat == WORLD else names[0]): s for k, s in outputs}
        yield replace(program, outputs=whose), []
        return

    def spend(statements: int) -> None:
        budget.spend(0, 1, statements * _PASSES_TO_A_STATEMENT)

    kinds = kinds_of_loner(program, counting.seats)
    spend(len(ir.statements_of(program)) * len(kinds or names))
    reach = Reach(program)
    for kind in kinds or ():
        yield without_story(seated(program, reach, kind[:1], spend)), [names[s] for s in kind]
    if not kinds:
        whole = seated(program, reach, range(len(names)), spend)
        chosen = {"", *(names[seat] for seat in counting.seats)}
        whole.outputs = {key: slot for key, slot in whole.outputs.items() if key.who in chosen}
        yield from ((part, []) for part in independent_parts(whole))


def _solved(part: Program, counting: Counting, budget: Budget) -> list[Tally]:
    program = forgetful(tune(link(saturated(part), tidy=True)))
    evaluator = Evaluator(program)
    moments = [slot for key, slot in program.outputs.items() if key.kind == counting.milestone]

    def run(kind: type[Weighted]) -> list[Tally]:
        tallies: list[Tally] = []

        def observe(world: Weighted) -> None:
            tallies.append(_tally(world, program, counting))

        evaluator.run(kind(budget, observe, Milestones(moments)))
        return tallies

    if timeless.suits(program, moments):
        with suppress(timeless.ClockMatters):
            return run(timeless.Timeless)
    return run(Weighted)


def _tally(world: Weighted, program: Program, counting: Counting) -> Tally:
    def spread(cell: Cell) -> Counter[int]:
        return Counter(_histogram(cell, weights) if is_column(cell) else {int(cell): 1.0})

    def own(output: Output | None) -> list[Cell]:
        return [1 * cells[output._replace(who=name)] if output else 1 for name in names]

    weights = world.weights / world.weights.sum()
    cells: dict[Hashable, Cell] = {key: world[slot] for key, slot in program.outputs.items()}
    names = dict.fromkeys(key.who for key in program.outputs if key.who)
    for key, (how, of, by, bins) in counting.pools.items() if names else ():
        if by:
            pairs = [*zip(own(of), own(by), strict=True)]
            cells |= {(key, n): sum(value * (at == n) for value, at in pairs) for n in range(bins)}
        else:
            cells[key] = reduce(_JOINS[how], own(of))
    tally = empty()
    tally.update((key, spread(cell)) for key, cell in cells.items())
    for key, slot in program.outputs.items():
        if slot in world.milestones.lost:
            del tally[key]
        elif slot in world.milestones.counts:
            del tally[key][COUNTED]
            tally[key].update(world.milestones.counts[slot])
    return tally


def _histogram(column: Cell, weights: Chances) -> dict[int, Any]:
    low, high = int(column.min()), int(column.max())
    if high - low < 1_000 + len(column):
        values, places = np.arange(low, high + 1), column - low
    else:
        values, places = np.unique(column, return_inverse=True)
    counts = np.bincount(places, weights)
    seen = counts.nonzero()
    return dict(zip(values[seen].tolist(), counts[seen].tolist(), strict=True))


def _repeated(chances: Counter[int], times: int, how: str) -> Counter[int]:
    """Of so many independent values, each with these chances."""
    if times == 1:
        return chances
    half = _repeated(chances, times // 2, how)
    even = _joined(half, half, how)
    return _joined(even, chances, how) if times % 2 else even


def _joined(a: Counter[int], b: Counter[int], how: str) -> Counter[int]:
    if how != "sum":
        return _extreme(a, b, how == "max")
    left, right = ([side[v] for v in range(min(side), max(side) + 1)] for side in (a, b))
    sums = enumerate(np.convolve(left, right).tolist(), min(a) + min(b))
    return Counter({total: chance for total, chance in sums if chance > NEGLIGIBLE})


def _extreme(a: Counter[int], b: Counter[int], highest: bool) -> Counter[int]:
    """Of two independent values, the highest is v if one is v and the other has not passed it."""
    values = sorted({*a, *b}, reverse=not highest)
    before_a, before_b = (accumulate([side[v] for v in values], initial=0) for side in (a, b))
    ways = zip(values, before_a, before_b, strict=False)
    return +Counter(
        {v: a[v] * b[v] + a[v] * under_b + b[v] * under_a for v, under_a, under_b in ways}
    )
