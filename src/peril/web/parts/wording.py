"""The library's ids, lengths of time and errors, as the page words them."""

import re
from collections.abc import Sequence

from peril.errors import PerilError, StaleError
from peril.expressions.durations import format_duration

_INITIALS = re.compile(r"(?<![\w'])[b-df-hj-np-tv-xz]{2,3}\b")  # no word is without a vowel
_NAMED = 3


def words(name: str) -> str:
    """An id or a dotted path, as a label. Signs and decimal points stay."""
    spaced = re.sub(r"\b\.(?=[a-z])", ": ", re.sub(r"\b-\b", " ", name))
    label = _INITIALS.sub(lambda found: found[0].upper(), spaced)
    return label[:1].upper() + label[1:]


def some_of(names: Sequence[str], between: str = ", ", most: int = 8) -> str:
    if len(names) <= most:
        return between.join(names)
    return f"{between.join(names[:_NAMED])} and {len(names) - _NAMED} more"


def briefly(seconds: int) -> str:
    """For example "2d 3h"."""
    parts = format_duration(seconds).split()[:4]
    return " ".join(amount + unit[0] for amount, unit in zip(parts[::2], parts[1::2], strict=True))


def to_type(dice: str) -> str:
    """What is wanted of someone who has rolled these."""
    return "successes" if ">=" in dice else "total"


def sentence(error: PerilError) -> str:
    """What was typed into a form has no file worth naming."""
    if error.where and error.where.file[:1] not in ("", "<") and not isinstance(error, StaleError):
        return str(error)
    return error.cause[:1].upper() + error.cause[1:]
