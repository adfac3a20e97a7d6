"""Translation makes a great many small objects, and nearly all of them stay in use."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom(is_brief: bool = False) -> None:
    """Most commands end before looking for cycles would pay. One that stays needs short pauses."""
    gc.set_threshold(1_000_000 if is_brief else 100_000)


@contextmanager
def collected_later() -> Iterator[None]:
    """Puts off Python's search for cycles, which would take a third of a translation's time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
