"""The SimPy models' dice."""

from random import choices, randrange


def roll(count, sides):
    return sum(choices(range(1, sides + 1), k=count))


def passes(dc):
    """A Wing Commander Check or Save: 0 to 99, at or under the DC."""
    return dc > 0 and randrange(100) <= dc
