"""The patterns of `where` and `unless`, which look at a file's own words."""

import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

from peril.syntax.documents import words_in

NOTHING = "none"
_LONGEST = 500


def plain_word(value: object) -> str:
    """A value as a word, so that "Brewer's Supplies" is `brewers-supplies` and 4.0 is `4`."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, str):
        return _hyphenated(value[:_LONGEST])
    return "something" if isinstance(value, dict | list) else str(value).lower()


@lru_cache(maxsize=8192)
def _hyphenated(text: str) -> str:
    return "-".join(words_in(unicodedata.normalize("NFKC", text))) or NOTHING


def any_fits(found: list[object], patterns: Iterable[str]) -> bool:
    """A `*` stands for any letters, and `none` fits where nothing was found."""
    words = [*map(plain_word, found)] or [NOTHING]
    return any(
        fnmatchcase(word, pattern) if "*" in pattern else word == pattern
        for pattern in patterns
        for word in words
    )
