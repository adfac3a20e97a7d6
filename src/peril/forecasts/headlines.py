"""The one figure that says most about some odds, to be shown large."""

from typing import NamedTuple

from peril.forecasts.dangers import CROWD, Danger, dangers
from peril.forecasts.final_state import Odds
from peril.forecasts.phrases import figure, middle
from peril.forecasts.survivors import NO_CHANCE
from peril.odds.chances import Chance
from peril.story.grammar import capital, of_one


class Headline(NamedTuple):
    size: str  # "13.0%"
    what: str  # "chance that Chen is left unconscious"
    aside: str  # its interval, or what it would be otherwise


def headline(odds: Odds, danger: Danger | None, usual: Odds | None = None) -> Headline:
    """The chance of death, unless a `danger` matters more.

    `usual` is the odds with nothing added.
    """
    if danger:
        return _of_a_danger(odds, danger, usual)
    if odds.everyone and odds.is_deadly:
        size, what = figure(odds.everyone.dead.mean), f"of {odds.people:,} die, on average"
        doubt = f"9 times in 10, {usually}" if (usually := middle(odds.everyone.dead)) else ""
        otherwise = usual and usual.everyone and figure(usual.everyone.dead.mean)
    else:
        size, doubt = capital(str(odds.anyone_dies)), odds.anyone_dies.interval
        what = "chance that anyone dies" if odds.people > 1 else "chance of death"
        otherwise = usual and str(usual.anyone_dies)
    is_added_to = usual and usual.anyone_dies.chance
    return Headline(size, what, f"against {otherwise} without it" if is_added_to else doubt)


def _of_a_danger(odds: Odds, danger: Danger, usual: Odds | None) -> Headline:
    def sizes(each: Odds | None) -> dict[str, Chance]:
        own = dangers(each).get(danger.id) if each else None
        return own.sizes if own else {}

    now, before = sizes(odds), sizes(usual)
    rises = {who: size.chance - before.get(who, NO_CHANCE).chance for who, size in now.items()}
    who = max(rises, key=rises.__getitem__, default=CROWD if odds.everyone else "anyone")
    is_chance = danger.gravity is not None and who != CROWD

    def shown(size: Chance) -> str:
        return str(size) if is_chance else figure(size.chance)

    if is_chance:
        what = f"chance that {who} {of_one(danger.verb)}"
    elif who == CROWD:
        what = f"of {odds.people:,} {danger.verb}, on average"
    else:
        title, harm = odds.glossary.tracks[danger.id]
        what = f"{title} {'gained' if harm > 0 else 'lost'} on average by {who}"
    size = now.get(who, NO_CHANCE)
    aside = (
        f"against {shown(before[who])} without it" if who in before else size.interval * is_chance
    )
    return Headline(shown(size), what, aside)
