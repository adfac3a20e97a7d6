"""A crowd's forecast, on the terminal."""

from collections.abc import Iterator, Mapping
from itertools import starmap

from rich.text import Text

from peril.cli.spreads import bar
from peril.cli.terminal import columns, heading, say
from peril.forecasts.crowd_charts import DIED
from peril.forecasts.crowds import NOBODY, WHO_IS_THERE, Headcount, Peak
from peril.forecasts.final_state import Odds
from peril.forecasts.glossary import Glossary
from peril.forecasts.phrases import figure, middle
from peril.forecasts.turnouts import Share, Turnout
from peril.odds.chances import Distribution, percent
from peril.syntax.expressions.durations import format_clock

_MOST_AILMENTS = 2  # that have a column


def ailments(means: Mapping[str, float], glossary: Glossary) -> str:
    return ", ".join(f"{figure(mean)} {glossary.title(name)}" for name, mean in means.items())


def show_counts(odds: Odds) -> None:
    if not (everyone := odds.everyone):
        return

    def overall(name: str, now: Distribution, ever: str = "") -> tuple[str | Text, ...]:
        return name, bar(now.mean / odds.people, "dotted"), figure(now.mean), middle(now), ever

    heading("Everyone, on average. A condition is counted among the living")
    had = sorted(everyone.ever.keys() - odds.fatal, key=lambda n: (-everyone.ever[n].mean, n))
    rows: list[tuple[str | Text, ...]] = [
        ("", "", "at the end", "9 in 10", "ever"),
        overall(DIED, everyone.dead),
    ]
    rows += [
        overall(
            odds.glossary.title(name),
            everyone.conditions.get(name, NOBODY),
            figure(everyone.ever[name].mean),
        )
        for name in had
    ]
    columns(rows, right=[2])
    if len(odds.groups) > 1 or odds.roll.listed:
        _show_groups(odds, everyone)
    if odds.peaks:
        _show_places(odds, everyone)


def _show_groups(odds: Odds, everyone: Headcount) -> None:
    heading("By group, at the end")
    ills = [*everyone.commonest][:_MOST_AILMENTS]
    rows = (
        (name, figure(c.people.mean), figure(c.dead.mean), middle(c.dead), *_living_with(c, ills))
        for name, c in odds.groups.items()
    )
    columns(
        [("", "people", DIED, "9 in 10", *map(odds.glossary.title, ills)), *rows],
        right=[1, 2, 4, 5],
    )


def _show_places(odds: Odds, everyone: Headcount) -> None:
    def row(name: str, peak: Peak) -> tuple[str, ...]:
        when, count = format_clock(odds.start_time + peak.clock), peak.count
        return (
            odds.glossary.places[name],
            when,
            figure(count.living),
            figure(count.dead.mean),
            *_living_with(count, ills),
        )

    heading("By place, at its fullest in the last day")
    ills = [*everyone.commonest][:_MOST_AILMENTS]
    rows = starmap(row, odds.peaks[odds.clock].items())
    columns(
        [("", "at", "living", DIED, *map(odds.glossary.title, ills)), *rows], right=[2, 3, 4, 5]
    )
    say(f"  {WHO_IS_THERE}", "dim")


def _living_with(count: Headcount, conditions: list[str]) -> Iterator[str]:
    return (figure(count.conditions.get(name, NOBODY).mean) for name in conditions)


def share_row(name: str, share: Share) -> tuple[str | Text, ...]:
    part = min(1, share.expected / share.people)
    return name, bar(part, "dotted"), figure(share.expected), f"of {share.people:,}", percent(part)


def show_turnout(crowd: Turnout) -> None:
    columns(starmap(share_row, crowd.shares.items()), right=[2, 4])


def show_turnouts(crowds: Mapping[str, Turnout]) -> None:
    """Side by side, with a column for each plan."""
    plans = [crowd.shares for crowd in crowds.values()]
    rows = (
        (name, *(figure(plan[name].expected) if name in plan else "" for plan in plans))
        for name in dict.fromkeys(name for plan in plans for name in plan)
    )
    columns([("on average", *crowds), *rows], right=range(1, len(plans) + 1))
