"""Calling off a long play, from another thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

from peril.errors import PerilError

_wanted: ContextVar[Event | None] = ContextVar("stop wanted", default=None)


class Stopped(PerilError):
    def __init__(self) -> None:
        super().__init__("cancelled; nothing was changed")

    def __str__(self) -> str:
        """The place in the plan that had been reached is no fault of that place."""
        return self.cause


@contextmanager
def stoppable(event: Event) -> Iterator[None]:
    """Within this, a play on this thread raises `Stopped` soon after the event is set."""
    token = _wanted.set(event)
    try:
        yield
    finally:
        _wanted.reset(token)


def stop_if_wanted() -> None:
    if (event := _wanted.get()) and event.is_set():
        raise Stopped
