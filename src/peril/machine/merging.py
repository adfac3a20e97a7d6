"""Finding the rows of some columns that are equal."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from peril.machine.world import Cell

Rows: TypeAlias = NDArray[np.intp]


def is_column(cell: Cell) -> bool:
    return type(cell) is np.ndarray


@cache
def _multipliers(count: int) -> NDArray[np.int64]:
    random = Random(0)
    return np.array([random.getrandbits(63) | 1 for _ in range(count)], np.int64)


def alike(columns: Sequence[Cell], size: int) -> tuple[Rows, Rows, list[bool]]:
    """An order that puts equal rows together, where each run starts, and which columns vary.

    A hash gives the order, but neighbours are then compared in full, so a collision can only leave
    two equal rows apart.
    """
    table = np.array(columns, np.int64).reshape(len(columns), size)
    order = np.einsum("c,cr->r", _multipliers(len(columns)), table).argsort()
    table = table.take(order, axis=1)
    changes = table[:, 1:] != table[:, :-1]
    starts = np.concatenate(([True], changes.any(axis=0))).nonzero()[0]
    return order, starts, changes.any(axis=1).tolist()
