"""Three hours at severity 3, with a row for each trial."""

import numpy as np

OUTCOMES = ("Ada dead", "Ada hp", "Ada nhp")


def trials(count, rng):
    """A column for each outcome."""
    hp, nhp = np.full((2, count), 67, np.int16)
    for check in range(18):
        dc = 61 + 90 // 10 - 5 * check
        hurt = hp > 0
        if dc > 0:
            hurt &= rng.integers(0, 100, count, np.int16) > dc
        damage = rng.integers(1, 6, (3, count), np.int16).sum(axis=0, dtype=np.int16) * hurt
        hp -= damage * (nhp <= 0)
        nhp -= damage
    return hp <= 0, hp.clip(0), nhp
