"""Chances and spreads, drawn in a line of text."""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil

from rich.text import Text

from peril.cli.terminal import columns, console, plain, say
from peril.odds.chances import Chance, Distribution, percent
from peril.rolling import RollOdds, RollResult
from peril.syntax.expressions.durations import format_duration

_BAR = 20
_MOST_RESULTS = 100
_FAINTEST = 5e-5


def bar(share: float, track: str = "") -> Text:
    full, empty = "#." if console().options.ascii_only else "\u2588\u00b7"
    filled = round(share * _BAR)
    return plain(full * filled, "red") + plain(empty * (_BAR - filled) if track else "", "dim")


def _outline(spread: Distribution) -> Text:
    """A histogram one line high, over all but the faintest values."""
    heights = (
        " .:-=+*#"
        if console().options.ascii_only
        else " \u2581\u2582\u2583\u2584\u2585\u2586\u2587"
    )
    low, high = spread.quantile(_FAINTEST), spread.quantile(1 - _FAINTEST)
    width = ceil((high - low + 1) / _BAR)
    bins: dict[int, float] = defaultdict(float)
    for value, chance in spread.chances.items():
        bins[(min(max(value, low), high) - low) // width] += chance
    tallest = max(bins.values())
    shape = "".join(heights[ceil(bins[n] / tallest * 7)] for n in range(max(bins) + 1))
    return plain(f"{low:,} ", "dim") + plain(shape, "blue") + plain(f" {high:,}", "dim")


def track_row(name: str, spread: Distribution) -> tuple[str, str, str, Text]:
    middle = f"9 in 10 from {spread.quantile(0.05):,} to {spread.quantile(0.95):,}"
    return name, f"mean {spread.mean:,.1f}", middle, _outline(spread)


def show_roll(result: RollResult | RollOdds) -> None:
    if isinstance(result, RollResult):
        say(f"{result.expression} = {result.total}", "bold")
        columns((dice["dice"], " ".join(map(str, dice["faces"]))) for dice in result.dice)
        return

    def written(value: float) -> str:
        return format_duration(round(value)) if result.is_duration else f"{value:,.10g}"

    say(f"{result.expression}: mean {written(round(result.mean, 4))}", "bold")
    likeliest = sorted(result.chances.items(), key=lambda item: -item[1])
    shown = {v for v, chance in likeliest[:_MOST_RESULTS] if chance >= _FAINTEST * likeliest[0][1]}
    rows: list[tuple[str, str, str, str | Text]] = [("result", "chance", "at least", "")]
    above = 1.0
    for value, chance in result.chances.items():
        if value in shown:
            rows.append(
                (written(value), percent(chance), percent(above), bar(chance / likeliest[0][1]))
            )
        above -= chance
    columns(rows, right=[0, 1, 2])
    if len(shown) < len(likeliest):
        say("Less likely results are left out; --json has them all.", "dim")


def chance_row(name: str, chance: Chance) -> tuple[str | Text, ...]:
    return name, bar(chance.chance, "dotted"), Chance.__str__(chance), chance.interval


def bars(chances: Mapping[str, Chance]) -> None:
    columns((chance_row(name, chance) for name, chance in chances.items()), right=[2])
