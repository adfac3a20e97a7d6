"""Dice: what they are, and (in `chances`, which needs NumPy) how their totals are spread."""

from peril.syntax.dice.pool import MOST_DICE, MOST_FACES, Die, Pool, standard_die

__all__ = ["MOST_DICE", "MOST_FACES", "Die", "Pool", "standard_die"]
