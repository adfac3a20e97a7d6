"""Rows as CSV in which no text can act as a formula, or command a terminal."""

import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache

_FORMULA = re.compile(r"""(?:^\s*|[;\t\r\n][ "]*)(?=[-=+@\uff1d\uff0b\uff0d\uff20])""")
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Give numbers as numbers, and None for an empty cell. Excel needs the byte-order mark."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_inert(c) if isinstance(c, str) else c for c in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def printable(text: str) -> str:
    """Control characters become spaces, except for tabs and the ends of lines."""
    return _CONTROLS.sub(" ", text)


@lru_cache(maxsize=4096)
def _inert(text: str) -> str:
    """An apostrophe marks text. Some locales split at semicolons, so a cell may begin there too."""
    return _FORMULA.sub(r"\g<0>'", printable(text))
