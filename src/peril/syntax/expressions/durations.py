"""Lengths of time as people type and read them."""

import re
from functools import lru_cache

from peril.errors import Location, PerilError

MINUTE, HOUR, DAY = 60, 3600, 86_400
SECONDS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
# These differ between tables, so each is the setting "<unit>-length".
GAME_UNITS = ("round", "month", "year")
UNITS = (*SECONDS, *GAME_UNITS)

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split())} | {
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "ninety": 90,
}
_PHRASES = [
    (r"^(\d+):(\d\d):(\d\d)$", r"\1h \2m \3s"),
    (r"^(\d+):(\d\d)$", r"\1h \2m"),
    (r"^(\d+) ?h ?(\d\d)$", r"\1h \2m"),
    (r"^(\d+)d(\d+h.*)", r"\1d \2"),
    (r"\b(a )?quarter of an?\b", "0.25"),
    (r"\b(a )?half( an?)?\b(?<!and a half)", "0.5"),
    (r"\b(\d+) and (a half|0\.5)", r"\1.5"),
    (r"\ban?\b(?! half)", "1"),
    (r"\b(\d+) (\w+) and (a half|0\.5)$", r"\1.5 \2"),
    (r"^([a-z]+)$", r"1 \1"),
    (r"\bfortnights?\b", "* 2 weeks"),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<=[a-z])(\.?,( and)?| and|\.$|\.(?= ))", " "),
]


def unit_named(spelling: str) -> str:
    """The unit meant by one of the grammar's spellings, such as "hrs" or "mo"."""
    if spelling.startswith("m"):
        return "month" if spelling.startswith("mo") else "minute"
    return next(unit for unit in UNITS if unit[0] == spelling[0])


def in_digits(text: str) -> str:
    return re.sub(r"(?<![\w-])[a-z]+(?![\w-])", lambda m: str(NUMBER_WORDS.get(m[0], m[0])), text)


@lru_cache(maxsize=1024)
def tidy_duration(text: str) -> str:
    """Rewrite everyday phrasing in the grammar's terms."""
    text = in_digits(" ".join(text.lower().split()))
    for pattern, replacement in _PHRASES:
        text = re.sub(pattern, replacement, text)
    return text


def format_duration(seconds: int) -> str:
    """A length of time in words, such as "2 days 3 hours"."""
    parts = []
    left = abs(seconds)
    for unit in ("day", "hour", "minute", "second"):
        amount, left = divmod(left, SECONDS[unit])
        if amount:
            parts.append(f"{amount:,} {unit}{'s' * (amount != 1)}")
    return "-" * (seconds < 0) + (" ".join(parts) or "0 seconds")


def format_clock(seconds: int, with_seconds: bool = False) -> str:
    """A moment such as "Day 1 06:30", counting from the first midnight."""
    day, rest = divmod(seconds, DAY)
    clock = f"Day {day + 1} {rest // HOUR:02}:{rest % HOUR // MINUTE:02}"
    return f"{clock}:{rest % MINUTE:02}" if with_seconds or rest % MINUTE else clock


def format_time(seconds: int) -> str:
    """The time of day alone, such as "06:30"."""
    return format_clock(seconds).split()[-1]


def time_of_day(text: str, where: Location | None) -> int:
    """The seconds since midnight at "14:00", "2:30 pm", "9am" or "noon"."""
    plain = {"noon": "12:00", "midnight": "0:00"}.get(text.lower(), text.lower())
    if found := re.fullmatch(r"(\d\d?)(?:[:.]([0-5]\d))? ?(am|pm)?", plain):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if (1 <= hour <= 12) if half else (found[2] and hour * 60 + minute <= 24 * 60):
            hour = hour % 12 + 12 * (half == "pm") if half else hour
            return (hour * HOUR + minute * MINUTE) % DAY
    raise PerilError(f"cannot read '{text}' as a time of day, such as 14:00 or 2pm", where)
