"""The odds of a party that is no crowd, as curves and bars."""

from typing import TYPE_CHECKING

from peril.errors import unknown
from peril.forecasts.charts import Chart, Series, in_percent, time_axis
from peril.forecasts.dangers import dangers
from peril.forecasts.phrases import summary
from peril.forecasts.survivors import NO_CHANCE
from peril.odds.chances import Chance

if TYPE_CHECKING:
    from peril.forecasts.final_state import Odds

_MOST_LINES = 6


def chart(odds: "Odds", of: str | None) -> Chart:
    if not odds.curves:
        return _bars(odds)
    unit, x = time_axis([moment.clock - odds.began for moment in odds.curves])
    if of is None:
        return Chart("The chance of each so far", unit, x, _headlines(odds))
    known = {name for f in odds.characters.values() for name in (*f.tracks, *f.ever)}
    if of not in known:
        raise unknown("track or possible condition", of, known)
    series, title = [_curve(odds, who, of) for who in odds.characters], odds.glossary.title(of)
    if of in odds.tracks:
        return Chart(f"Mean {title}, and where nine cases in ten lie", unit, x, series, title)
    being = f"being {title}" if odds.glossary.conditions[of].state == title else title
    return Chart(f"The chance of {being}", unit, x, series)


def _bars(odds: "Odds") -> Chart:
    """Death, and what the living are left with."""
    bars: dict[str, Chance] = {}
    for who, fate in odds.characters.items():
        bars |= {f"{who} dies": fate.dies} if fate.dies.chance else {}
        alive = f"{who}, if alive" if fate.dies.chance else who
        left = odds.survivors[who].conditions.items()
        bars |= {f"{alive}: {odds.glossary.title(name)}": chance for name, chance in left}
    return Chart(str(odds), "", [*bars], [in_percent("at the end", [*bars.values()])])


def _curve(odds: "Odds", who: str, of: str) -> Series:
    fates = [moment.characters[who] for moment in odds.curves]
    if of in fates[0].tracks:
        return Series(who, *zip(*(summary(fate.tracks[of]) for fate in fates), strict=True))
    return in_percent(who, [fate.conditions.get(of, NO_CHANCE) for fate in fates])


def _headlines(odds: "Odds") -> list[Series]:
    """Deaths, then the gravest conditions that anyone may live through."""
    lines = {"someone dies": [moment.anyone_dies for moment in odds.curves]}
    if end := odds.ending:
        lines[end.clause] = [end.by(moment.clock, odds.basis) for moment in odds.curves]
    if len(odds.characters) > 1:
        lines["everyone dies"] = [moment.everyone_dies for moment in odds.curves]
    for name, danger in dangers(odds).items():
        if odds.ending and danger.is_routine:  # such as lying down each night
            continue
        for who in sorted(danger.sizes.keys() & odds.characters, key=[*odds.characters].index):
            curve = [moment.characters[who].ever.get(name, NO_CHANCE) for moment in odds.curves]
            if curve[-1].chance > curve[0].chance and curve not in lines.values():
                lines[f"{who}: {odds.glossary.title(name)}"] = curve
    shown = [in_percent(name, curve) for name, curve in lines.items() if curve[-1].chance]
    return shown[:_MOST_LINES]
