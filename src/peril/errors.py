"""The one kind of error that users see: a cause, and where in their files it lies."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

_MOST_LISTED = 12


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class PerilError(Exception):
    """Bad input. The message is meant to be shown as it is."""

    def __init__(self, cause: str, where: Location | None = None) -> None:
        super().__init__(cause, where)
        self.cause = cause
        self.where = where

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}" if self.where and self.where.file else self.cause


def unknown(
    what: str, word: str, known: Iterable[str], where: Location | None = None
) -> PerilError:
    """The error for a misspelt name, with the nearest valid one."""
    names = sorted(set(known))
    by_lower = {name.lower(): name for name in names}
    few = len(names) <= _MOST_LISTED
    if close := get_close_matches(word.lower(), by_lower, n=1, cutoff=0.6 if few else 0.4):
        hint = f"did you mean '{by_lower[close[0]]}'?"
    elif names:
        hint = f"choose from {', '.join(names[:_MOST_LISTED])}{'' if few else ' and others'}"
    else:
        hint = "there is none to choose from"
    return PerilError(f"unknown {what} '{word}'; {hint}", where)


@contextmanager
def located(where: Location | None) -> Iterator[None]:
    """Give a location to any error that was raised without one."""
    try:
        yield
    except PerilError as error:
        error.where = error.where or where
        raise
