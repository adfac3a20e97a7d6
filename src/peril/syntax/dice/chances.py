"""The chance of every total of a pool, for sampled and exact odds alike."""

from collections import defaultdict
from functools import lru_cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peril.errors import PerilError
from peril.syntax.dice.pool import Pool

# Exploding dice have no last total. Their tail is cut where a float can no longer see it.
NEGLIGIBLE = 1e-18
MOST_TOTALS = 2_000_000
MOST_KEPT_FROM = 100

Chances = NDArray[np.float64]
Totals = NDArray[np.int64]


class Spread:
    """The possible totals, in rising order, and their chances."""

    def __init__(self, lowest: int, chances: Chances) -> None:
        possible = np.flatnonzero(chances > 0)
        self.totals: Totals = possible + lowest
        self.chances: Chances = chances[possible] / chances[possible].sum()
        self.lowest = lowest
        # below[k] is the chance of a total under lowest + k; it ends in exactly 1.
        running = np.cumsum(chances)
        self.below: Chances = np.concatenate(([0.0], running / running[-1]))

    def at_most(self, limit: Any) -> Any:
        """The chance of a total at or under `limit`, a number or an array of them."""
        return self.below.take(limit + (1 - self.lowest), mode="clip")


@lru_cache(maxsize=512)
def spread(pool: Pool, count: int, mark: int) -> Spread:
    worths = [(pool.worth(shown, mark), chance) for shown, chance in _one_die(pool, mark)]
    lowest, highest = min(worths)[0], max(worths)[0]
    keeps_some = 0 < abs(pool.keep) < count
    if (highest - lowest) * count > MOST_TOTALS or (keeps_some and count > MOST_KEPT_FROM):
        raise PerilError(f"{pool.describe(count, mark)} is too many dice to work out odds for")
    if keeps_some:
        order = worths[::-1] if pool.keep > 0 else worths
        return _kept(order, count, abs(pool.keep))
    return Spread(lowest * count, _sum_of(_dense(worths), count))


def _one_die(pool: Pool, mark: int) -> list[tuple[int, float]]:
    faces = pool.faces(mark)
    each = 1 / len(faces)
    if not pool.explodes:
        return [(face, each) for face in faces]
    shown: list[tuple[int, float]] = []
    carried, chance = 0, each
    while chance > NEGLIGIBLE:
        shown += [(carried + face, chance) for face in faces[:-1]]
        carried, chance = carried + faces[-1], chance * each
    return shown


def _dense(worths: list[tuple[int, float]]) -> Chances:
    values, chances = map(np.array, zip(*worths, strict=True))
    return np.bincount(values - values.min(), chances).astype(np.float64)


def _sum_of(one: Chances, count: int) -> Chances:
    """Convolve by repeated squaring."""
    if count == 0:
        return np.ones(1)
    half = _sum_of(one, count // 2)
    whole = _convolve(half, half)
    return _convolve(whole, one) if count % 2 else whole


def _convolve(a: Chances, b: Chances) -> Chances:
    # The direct sum keeps the tails exact, but is quadratic.
    if len(a) * len(b) < 10**8:
        return np.convolve(a, b)
    size = len(a) + len(b) - 1
    product = np.fft.irfft(np.fft.rfft(a, size) * np.fft.rfft(b, size), size)
    return np.where(product > 1e-15, product, 0)


def _kept(best_first: list[tuple[int, float]], count: int, keep: int) -> Spread:
    """Deal the dice out to the faces from the best down; the first `keep` dealt are summed."""
    states = {(0, 0): 1.0}
    for worth, chance in best_first:
        dealt: dict[tuple[int, int], float] = defaultdict(float)
        for (used, total), weight in states.items():
            for n in range(count - used + 1):
                kept = max(0, min(n, keep - used))
                dealt[used + n, total + kept * worth] += weight * comb(count - used, n) * chance**n
        states = dealt
    totals = [(total, weight) for (used, total), weight in states.items() if used == count]
    return Spread(min(totals)[0], _dense(totals))
