"""Chances, numbers of people and lengths of time, rounded as they are said aloud."""

from peril.odds.chances import Chance, Distribution
from peril.syntax.expressions.durations import DAY, HOUR, MINUTE, format_duration

CERTAIN = 1 - 1e-9
RARE = 0.01
_WEEK = 7 * DAY
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)


def often(chance: Chance, briefly: bool = False) -> str:
    """A chance in words, as in "13% of the time".

    A second figure in a sentence is given `briefly`.
    """
    share = chance.chance
    if not share:
        return "never"
    if share > 1 - RARE / 2:
        return "every time" if share >= CERTAIN else "almost every time"
    if round(share, 4) >= RARE:
        return f"{share:.0%}" if briefly else f"{share:.0%} of the time"
    if share < 1e-6:
        return "less than 1 time in a million"
    return f"1 time in {float(f'{1 / share:.2g}'):,.0f}"


def roughly(seconds: int) -> str:
    """A length of time in its largest unit, and the next if there is any of that."""
    steps = (step for unit, step in ((DAY, HOUR), (HOUR, MINUTE)) if seconds >= unit)
    return format_duration(seconds - seconds % next(steps, 1))


def around(seconds: int) -> str:
    """When something happens, counting from the start, as in "in the third week"."""
    if not seconds:
        return "at once"
    if seconds <= 2 * DAY:
        unit = next(unit for unit in (DAY, HOUR, MINUTE, 1) if seconds >= unit)
        return f"after {roughly(seconds if seconds < 10 * unit else seconds - seconds % unit)}"
    days, weeks = (seconds - 1) // DAY, (seconds - 1) // _WEEK
    if days < len(_ORDINALS):
        return f"on the {_ORDINALS[days]} day"
    if weeks < len(_ORDINALS):
        return f"in the {_ORDINALS[weeks]} week"
    return f"after about {weeks + 1:,} weeks"


def summary(spread: Distribution) -> tuple[float, int, int]:
    """The mean, and the values between which nine cases in ten lie."""
    return spread.mean, spread.quantile(0.05), spread.quantile(0.95)


def figure(mean: float) -> str:
    """A number of people. It never rounds a few to none."""
    if 0 < mean < 0.05:
        return "<0.1"
    return f"{mean:,.0f}" if mean >= 10 else f"{round(mean, 1):g}"


def middle(spread: Distribution) -> str:
    """The range in which nine cases in ten lie. It is blank if they all lie at the mean."""
    mean, low, high = summary(spread)
    return (
        f"{low:,} to {high:,}" if low < high else "" if figure(mean) == f"{low:,}" else f"{low:,}"
    )


def about(mean: float, people: int) -> str:
    """A count such as "about 7,800 of 10,000". Two digits are kept of the smaller side."""
    if not mean:
        return f"none of {people:,}"
    if (fewer := round(min(mean, people - mean))) >= 100:
        mean = round(mean, 2 - len(str(fewer)))
    return f"about {figure(mean)} of {people:,}"


def how_many(spread: Distribution, people: int, verb: str, briefly: bool = False) -> str:
    """A count such as "about 7,800 of 10,000 die; 9 times in 10 between 7,712 and 7,905"."""
    mean, low, high = summary(spread)
    if len(spread.chances) == 1:
        return f"{f'{low:,}' if low else 'none'} of {people:,} {verb}"
    if briefly:
        return f"{about(mean, people)} {verb}"
    usual = f"between {low:,} and {high:,}" if low < high else f"it is {low:,}"
    return f"{about(mean, people)} {verb}; 9 times in 10 {usual}"
