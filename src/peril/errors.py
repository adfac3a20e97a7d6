"""The one kind of error that users see: a cause, and where in their files it lies."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from typing import NamedTuple

MOST_PROBLEMS = 100
_MOST_LISTED = 12
_LONGEST_CAUSE = 1_000
# Words that people try for the language's keys.
_SYNONYMS = {
    "description": "about",
    "duration": "lasts",
    "failure": "fail",
    "interval": "every",
    "success": "pass",
}


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


# What is typed has no file and line.
TYPED = Location("", 0)


class PerilError(Exception):
    """Bad input. The message is meant to be shown as it is."""

    def __init__(self, cause: str, where: Location | None = None, meant: str = "") -> None:
        if len(cause) > _LONGEST_CAUSE:  # it quotes something vast, and the point is at its ends
            cause = f"{cause[:200]}...{cause[-200:]}"
        super().__init__(cause, where)
        self.cause = cause
        self.where = where
        self.meant = meant  # the word that a typo is nearest to

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}" if self.where and self.where.file else self.cause


class StaleError(PerilError):
    """A command was meant for a game that has changed since."""


def unknown(
    what: str, word: str, known: Iterable[str], where: Location | None = None
) -> PerilError:
    """The error for a misspelt name, with the nearest valid one."""
    names = {name.lower(): name for name in sorted(set(known))}
    typed = word[:100].lower()
    if meant := names.get(_meant(typed, names), ""):
        hint = f"did you mean '{meant}'?"
    elif len(names) > _MOST_LISTED:
        nearest = ", ".join(map(names.__getitem__, get_close_matches(typed, names, 3, 0.3)))
        hint = f"the nearest: {nearest}" if nearest else "nothing has a name like it"
    elif names:
        hint = f"choose from {', '.join(names.values())}"
    else:
        hint = "there is none to choose from"
    return PerilError(f"unknown {what} '{word}'; {hint}", where, meant)


def _meant(typed: str, names: Collection[str]) -> str:
    """The name that a typo was meant for.

    A wrong guess misleads more than none, so only a synonym, a short form or a slip will do.
    """
    if _SYNONYMS.get(typed) in names:
        return _SYNONYMS[typed]
    short = re.compile(r"\w*-".join(map(re.escape, re.split("[-_ ]", typed))) + r"\w*")
    longer = [name for name in names if len(typed) > 2 and short.fullmatch(name)]
    close = get_close_matches(typed, longer or names, n=1, cutoff=0 if longer else 0.66)
    return close[0] if close else ""


class located:
    """Give a location to any error that was raised without one. A class, as it is used so often."""

    def __init__(self, where: Location | None) -> None:
        self._where = where

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, PerilError):
            error.where = error.where or self._where


_gathered: ContextVar[list[PerilError] | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[list[PerilError]]:
    """Collects what readers `complain` of and lets them read on, so that every error is found."""
    errors: list[PerilError] = []
    token = _gathered.set(errors)
    try:
        yield errors
    except PerilError as error:
        errors.append(error)
    finally:
        _gathered.reset(token)


@contextmanager
def strictly() -> Iterator[None]:
    """Raises the first error at once, even while errors are being gathered."""
    token = _gathered.set(None)
    try:
        yield
    finally:
        _gathered.reset(token)


def is_gathering() -> bool:
    return _gathered.get() is not None


def complain(error: PerilError) -> None:
    """Raise an error, unless errors are being gathered."""
    errors = _gathered.get()
    if errors is None or len(errors) >= MOST_PROBLEMS:
        raise error
    errors.append(error)


@contextmanager
def passable() -> Iterator[None]:
    """While errors are being gathered, one that is raised here spoils only this block."""
    try:
        yield
    except PerilError as error:
        complain(error)
