"""Counting how often each output has each value."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from peril.machine.backends.world import Cell
from peril.syntax.dice.chances import Chances

# For each output, the weight or the number of trials of each of its values.
Tally: TypeAlias = defaultdict[Hashable, Counter[int]]


class Pooled(NamedTuple):
    """An output for the party: in each trial, the highest or the lowest of some others."""

    highest: bool
    keys: frozenset[Hashable]

    @property
    def pick(self) -> np.ufunc:
        return np.maximum if self.highest else np.minimum


Pools: TypeAlias = Mapping[Hashable, Pooled]


def empty() -> Tally:
    return defaultdict(Counter)


def histogram(column: Cell, weights: Chances | None = None) -> dict[int, Any]:
    low, high = int(column.min()), int(column.max())
    if high - low < 1_000 + len(column):
        values, places = np.arange(low, high + 1), column - low
    else:
        values, places = np.unique(column, return_inverse=True)
    counts = np.bincount(places, weights)
    seen = counts.nonzero()
    return dict(zip(values[seen].tolist(), counts[seen].tolist(), strict=True))
