"""Times and amounts as a GM types them, in the spelling that a draft wants."""

import re
from fractions import Fraction

from peril.drafts import Menu
from peril.syntax.expressions.durations import SECONDS, in_digits, tidy_duration, unit_named

_UNIT = r"s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|r|rds?|rounds?"
_LENGTH = re.compile(rf"([\d.]+|[\dd +]*[\d%]) ?({_UNIT}|mo|months?|y|yrs?|years?)\b ?")
_LONGEST = 60  # characters


def amount_from(text: str) -> str:
    return re.sub(r"(?<=\d) (?=d\d)", "", in_digits(text.lower().replace("\u2212", "-")))


def time_from(text: str, menu: Menu) -> str:
    """What cannot be read is left as it is, for the draft's faults to quote."""
    plain = re.sub(r"^(for|every|each|after|until|at) ", "", " ".join(text.lower().split()))
    for name, moment in menu.moments.items():
        if plain in (name, moment.title.lower()):
            return name
    plain = {"daily": "1 day", "hourly": "1 hour", "weekly": "1 week"}.get(plain, plain)
    tidy = tidy_duration(plain[:_LONGEST]).strip()
    if _LENGTH.sub("", tidy).strip() or not (parts := _LENGTH.findall(tidy)):
        return text
    if len(parts) == 1 and "." not in parts[0][0]:
        return _length(parts[0][0], unit_named(parts[0][1]))
    try:
        seconds = sum(Fraction(amount) * SECONDS[unit_named(unit)] for amount, unit in parts)
    except (KeyError, ValueError):
        return text
    whole = (unit for unit in reversed(SECONDS) if seconds % SECONDS[unit] == 0)
    return next((_length(str(seconds // SECONDS[unit]), unit) for unit in whole), text)


def time_in_words(time: str, menu: Menu) -> str:
    return menu.moments[time].title if time in menu.moments else time


def _length(amount: str, unit: str) -> str:
    return f"{amount} {unit}{'s' * (amount != '1')}"
