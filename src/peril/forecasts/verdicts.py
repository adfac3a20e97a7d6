"""What happens, in a few sentences: who dies, and failing that, the worst that may well happen."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import median_low
from typing import TYPE_CHECKING

from peril.forecasts.dangers import CROWD, Danger, each_of, ending, left_with, worth_telling
from peril.forecasts.phrases import CERTAIN, RARE, around, how_many, often, roughly
from peril.story.grammar import capital, listed

if TYPE_CHECKING:
    from peril.forecasts.final_state import Odds

_LIKELY = 0.05  # If death is as likely as this, it is all that the verdict is about.
_ALSO_TOLD = 0.1  # the chance that a second grave danger needs
_ABOUT_AS_SOON = 1.5  # One time of death is like another if it is within this multiple of it.
_NEARLY_ALL, _MOST_OTHERS = 0.9, 2


def verdict(odds: "Odds") -> str:
    if not (end := odds.ending):
        return _fates(odds, f"Within {roughly(odds.within)}")
    if odds.goes_on:
        return f"{end} {_fates(odds, 'By the end of the plan')}"
    return f"{end} {_fates(odds, 'On the way' if end.is_arrival else 'In that time')}"


def _fates(odds: "Odds", opening: str) -> str:
    dies = odds.anyone_dies
    if odds.everyone and odds.is_deadly:
        return f"{opening}, {how_many(odds.everyone.dead, odds.people, 'die')}."
    harm = _short_of_death(odds) if dies.chance < _LIKELY else ""
    if not dies.chance:
        doubt = f" ({dies})" * dies.is_unseen
        return f"{opening}, nobody dies{doubt}{f', but {harm}' if harm else ''}."
    return f"{opening}, {_deaths(odds)}.{f' Short of that, {harm}.' if harm else ''}"


def _short_of_death(odds: "Odds") -> str:
    found = worth_telling(odds)
    told = found[:1] + [each for each in found[1:2] if each.is_grave and each.worst >= _ALSO_TOLD]
    said = [danger.told(odds, danger.worst_off()) for danger in told]
    if said[1:] and (who := told[0].worst_off()) == told[1].worst_off() != [CROWD]:
        said[1] = told[1].befalling(who[0])
    return ", and ".join([*_lowest(odds, told[0]), *said]) if told else ""


def _lowest(odds: "Odds", danger: Danger) -> list[str]:
    """Someone who began low may lose little, and still end far below those who lose most."""
    if danger.gravity is not None or odds.glossary.tracks[danger.id].harm > 0:
        return []
    left = left_with(odds, danger.id)
    who = min(left, key=left.__getitem__)
    is_far_below = all(who != other and left[who] < left[other] / 2 for other in danger.worst_off())
    return [ending(odds, danger.id, who)] * is_far_below


def _deaths(odds: "Odds") -> str:
    anyone = often(odds.anyone_dies)
    if odds.everyone:
        return f"at least one of the {odds.people:,} dies {anyone}"
    dies = {who: fate.dies for who, fate in odds.characters.items() if fate.dies.chance}
    at_risk = sorted(dies, key=lambda who: -dies[who].chance)
    ranks = groupby(at_risk, lambda who: often(dies[who]))
    first, *others = (sorted(alike, key=[*dies].index) for _, alike in ranks)
    if len(dies) > 1 and odds.anyone_dies.chance < _LIKELY:
        worst = f". {at_risk[0]} is most at risk" * (dies[at_risk[0]].low > dies[at_risk[1]].high)
        return f"someone dies {anyone}{manner_of_death(odds, at_risk)}{worst}"
    if odds.people > 1 and often(odds.everyone_dies) == anyone:
        how_often = f" {anyone}" * (odds.everyone_dies.chance < CERTAIN)
        return f"everyone dies{how_often}{_manners(odds, [*dies])}"
    soonest, *later = (
        f"{each_of(alike, odds)} dies {often(dies[first[0]])}{manner_of_death(odds, alike)}"
        for alike in _by_manner(odds, first)
    )
    said = [soonest, *map(capital, later)]
    said += [
        capital(f"{each_of(alike, odds)} dies {often(dies[alike[0]])}")
        for alike in others[:_MOST_OTHERS]
        if dies[alike[0]].chance >= RARE
    ]
    if anyone != often(dies[first[0]]):
        said.append(f"At least one of them dies {anyone}")
    if odds.people > 1 and odds.everyone_dies.chance >= RARE:
        said.append(f"They all die {often(odds.everyone_dies)}")
    return ". ".join(said)


def _manners(odds: "Odds", who: Sequence[str]) -> str:
    groups = _by_manner(odds, who)
    if len(groups) == 1:
        return manner_of_death(odds, who)
    return ": " + "; ".join(listed(each) + manner_of_death(odds, each) for each in groups)


def _by_manner(odds: "Odds", who: Sequence[str]) -> list[list[str]]:
    """Those who mostly die of the same thing and at about the same time, the soonest first."""

    def cause(name: str) -> str:
        causes = odds.characters[name].causes
        return odds.glossary.causes.get(max(causes, key=lambda c: causes[c].chance, default=""), "")

    def time(name: str) -> int:
        return odds.dies_after.get(name, odds.within)

    def is_like(name: str, first: str) -> bool:
        return cause(name) == cause(first) and time(name) <= _ABOUT_AS_SOON * time(first)

    groups: dict[str, list[str]] = {}
    for name in sorted(who, key=time):
        leader = next((first for first in groups if is_like(name, first)), name)
        groups.setdefault(leader, []).append(name)
    return [sorted(group, key=who.index) for group in groups.values()]


def manner_of_death(odds: "Odds", who: Sequence[str]) -> str:
    """The end of a sentence, such as ", of pneumonia, typically in the third week"."""
    causes: dict[str, float] = defaultdict(float)
    for fate in (odds.characters[name] for name in who):
        for cause, chance in fate.causes.items():
            causes[odds.glossary.causes[cause]] += chance.chance
    commonest = sorted(causes, key=lambda cause: -causes[cause])
    whole = sum(causes.values())
    chief = [*filter(None, commonest[: 1 if causes[commonest[0]] > whole / 2 else 2])]
    mostly = "mostly " * (sum(causes[cause] for cause in chief) < _NEARLY_ALL * whole)
    times = [odds.dies_after[name] for name in who if name in odds.dies_after]
    said = [f"{mostly}of {listed(chief, 'or')}"] if chief else []
    said += [f"typically {around(median_low(times))}"] if times else []
    return "".join(f", {each}" for each in said)
