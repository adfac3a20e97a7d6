"""What is counted in each trial, and how often each output has each value."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from peril.machine.ir import Output
from peril.machine.terms import Term

# For each output, the weight or the number of trials of each of its values.
Tally: TypeAlias = defaultdict[Hashable, Counter[int]]


class Pool(NamedTuple):
    """A result for the party, made in each trial from an output that every character has.

    With `by`, which is another such output, there is one for each of its values below `bins`, named
    by the pool's key and that value. With no output, it is of 1 for each character.
    """

    how: Literal["max", "min", "sum"]
    of: Output | None
    by: Output | None = None
    bins: int = 0


class Counting(NamedTuple):
    seats: Sequence[int] = ()  # those whom the pools are made from
    alone: Sequence[int] = ()  # those of them who also have results of their own
    pools: Mapping[Hashable, Pool] = {}
    # A kind of output, and the test on its value that nothing still to come can change the answer.
    verdict: tuple[str, Callable[[Term], Term]] | None = None
    # The kind of output that is the first moment of something. Exact odds may have to leave it out.
    milestone: str = ""


def empty() -> Tally:
    return defaultdict(Counter)
