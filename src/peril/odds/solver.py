"""From a program to the chances of its outputs, by whichever method is asked for or suits."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from math import inf
from time import monotonic
from typing import NamedTuple

from peril.errors import PerilError
from peril.gc_pause import collected_later
from peril.machine.backends.exact import Budget, OverBudget
from peril.machine.ir import IDLE, Assign, Call, If, Program, Routine
from peril.machine.passes.pruning import independent_parts
from peril.machine.terms import Slot, Term
from peril.odds import exact
from peril.odds.chances import Basis, Distribution
from peril.odds.effort import ENOUGH_TRIALS, Effort
from peril.odds.tallies import Pools, Tally

# Given a part's outputs, whether nothing that is still to come can change the answer.
Decided = Callable[[dict[Hashable, Slot]], Term]


class Solution(NamedTuple):
    basis: Basis
    observations: list[dict[Hashable, Distribution]]


def solve(
    program: Program, pools: Pools, effort: Effort, decided: Decided | None = None
) -> Solution:
    """Characters whose fates do not touch are solved apart."""
    with collected_later():
        parts = independent_parts(program)
        parts = [_halting(part, decided(part.outputs)) for part in parts] if decided else parts
        tallies = _exactly(parts, pools, effort) if effort.method != "sample" else None
        if tallies is not None:
            return Solution(Basis("exact", None, None, "exact"), [*map(_shares, tallies)])
        from peril.odds.sampling import Sampler  # exact odds do without the compiler

        sampler = Sampler(parts, pools, effort.seed)
    wanted = effort.trials or effort.enough or ENOUGH_TRIALS
    # After a long preparation, it would be a waste to stop at once.
    least = min(effort.seconds, (monotonic() - effort.began) / 2)
    deadline = inf if effort.trials else max(effort.deadline, monotonic() + least)
    tallies, trials, interrupted = sampler.sample(wanted, deadline, effort.progress)
    enough = "trials" if effort.trials else "precision"
    ended = "interrupted" if interrupted else "time" if trials < wanted else enough
    return Solution(Basis("sample", trials, effort.seed, ended), [*map(_shares, tallies)])


def _exactly(parts: list[Program], pools: Pools, effort: Effort) -> list[Tally] | None:
    insists = effort.method == "exact"
    budget = Budget(exact.EXACT_BUDGET, effort.progress) if insists else Budget(exact.AUTO_BUDGET)
    try:
        return exact.solved(parts, pools, budget)
    except OverBudget:
        if insists:
            cause = "this plan has too many possible states for exact odds; use the method 'sample'"
            raise PerilError(cause) from None
        return None


def _halting(part: Program, decided: Term) -> Program:
    probes = [watcher.routine for watcher in part.watchers if watcher.last]
    if not probes:
        return part
    halt = Routine("the halt", probes[0].seat)
    bodies = {routine: [*part.bodies[routine], Call(halt)] for routine in probes}
    bodies[halt] = [If(decided, [Assign(timer.due, IDLE) for timer in part.timers])]
    return replace(part, bodies=part.bodies | bodies)


def _shares(tally: Tally) -> dict[Hashable, Distribution]:
    wholes = {key: counts.total() for key, counts in tally.items()}
    return {
        key: Distribution({value: counts[value] / wholes[key] for value in sorted(counts)})
        for key, counts in tally.items()
    }
