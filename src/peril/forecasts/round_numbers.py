"""The steps in which people count, for the points of a curve and the values of a search."""

from collections.abc import Iterator
from itertools import count

from peril.syntax.expressions.durations import DAY, MINUTE

_TIME_STEPS = (1, 6, 30, *(n * MINUTE for n in (1, 5, 10, 15, 30, 60, 120, 360, 720)))


def round_steps(is_time: bool) -> Iterator[int]:
    """Ever larger steps, of the kind that people count in."""
    yield from _TIME_STEPS if is_time else ()
    yield from (n * 10**power * (DAY if is_time else 1) for power in count() for n in (1, 2, 5))
