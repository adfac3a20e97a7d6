"""From a program to the chances of its outputs, by whichever method is asked for or suits."""

from collections.abc import Hashable
from math import inf
from time import monotonic
from typing import NamedTuple

from peril.cache_entries import file_for, read_entry, write_entry
from peril.errors import PerilError
from peril.gc_pause import collected_later
from peril.machine.backends.exact import Budget, OverBudget
from peril.machine.ir import Program
from peril.machine.passes.pruning import without_story
from peril.machine.spelling import spelt_out
from peril.odds import exact
from peril.odds.chances import Basis, Distribution
from peril.odds.effort import ENOUGH_TRIALS, Effort
from peril.odds.tallies import Counting, Tally


class Solution(NamedTuple):
    basis: Basis
    observations: list[dict[Hashable, Distribution]]


def solve(program: Program, counting: Counting, effort: Effort) -> Solution:
    with collected_later():
        program = without_story(program)
        tallies = _exactly(program, counting, effort) if effort.method != "sample" else None
        if tallies is not None:
            return Solution(Basis("exact", None, None, "exact"), [*map(_shares, tallies)])
        from peril.odds.sampling import Sampler  # exact odds do without the compiler

        sampler = Sampler(program, counting, effort.seed)
    wanted = effort.trials or effort.enough or ENOUGH_TRIALS
    # After a long preparation, it would be a waste to stop at once.
    least = min(effort.seconds, (monotonic() - effort.began) / 2)
    deadline = inf if effort.trials else max(effort.deadline, monotonic() + least)
    tallies, trials, interrupted = sampler.sample(wanted, deadline, effort.progress)
    enough = "trials" if effort.trials else "precision"
    ended = "interrupted" if interrupted else "time" if trials < wanted else enough
    return Solution(Basis("sample", trials, effort.seed, ended), [*map(_shares, tallies)])


def _exactly(program: Program, counting: Counting, effort: Effort) -> list[Tally] | None:
    if effort.method == "auto":
        return _if_quick(program, counting)
    try:
        return exact.solved(program, counting, Budget(exact.EXACT_BUDGET, effort.progress))
    except OverBudget:
        cause = "this plan has too many possible states for exact odds; use the method 'sample'"
        raise PerilError(cause) from None


def _if_quick(program: Program, counting: Counting) -> list[Tally] | None:
    """What was too much is not tried again, nor is it for a party with a knob set otherwise."""
    text = spelt_out(program, with_data=not (program.is_turned and program.is_generic))
    question = text, counting.seats, [*counting.pools.values()], exact.AUTO_BUDGET
    if read_entry(mark := file_for("sampled", repr(question).encode())) is None:
        try:
            return exact.solved(program, counting, Budget(exact.AUTO_BUDGET))
        except OverBudget:
            write_entry(mark, b"")
    return None


def _shares(tally: Tally) -> dict[Hashable, Distribution]:
    wholes = {key: counts.total() for key, counts in tally.items()}
    return {
        key: Distribution({value: counts[value] / wholes[key] for value in sorted(counts)})
        for key, counts in tally.items()
    }
