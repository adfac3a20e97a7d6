"""What may befall those who live, with the gravest first."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from peril.forecasts.glossary import Gravity
from peril.forecasts.phrases import CERTAIN, RARE, figure, often
from peril.forecasts.survivors import NO_CHANCE, NOTICEABLE
from peril.forecasts.turnouts import margin
from peril.odds.chances import Chance, Distribution
from peril.story.grammar import listed, of_one

if TYPE_CHECKING:
    from peril.forecasts.final_state import Odds

CROWD = ""  # stands for a character's name, where the size is a number of people
_ALARM = 3  # An alarming condition counts for as much as an affliction this many times as likely.
_MOST_NAMED = 4
# Exact odds stop following a repeated save once hardly any chance is left, and that stays behind.
_LEFT_OVER = 1e-9


class Danger(NamedTuple):
    """A condition, whose size is a chance, or a track, whose size is the mean harm to it."""

    id: str
    verb: str  # what befalls several, with a blank for the size if that comes in the middle
    gravity: Gravity | None  # None for a track
    sizes: dict[str, Chance]  # by character
    is_routine: bool = False  # it comes to everyone, and passes

    @property
    def worst(self) -> float:
        return max((size.chance for size in self.sizes.values()), default=0)

    @property
    def is_grave(self) -> bool:
        return self.gravity is not None and self.gravity >= Gravity.AFFLICTION

    @property
    def least(self) -> float:
        """The smallest size, or difference of sizes, that is worth a word."""
        return NOTICEABLE if self.gravity is None else RARE

    @property
    def rank(self) -> tuple[bool, bool, float]:
        weight = _ALARM if self.gravity == Gravity.ALARMING else 1
        return not self.is_grave, self.gravity is not None, -weight * self.worst

    def size(self, who: str, briefly: bool = False) -> str:
        size = self.sizes.get(who, NO_CHANCE)
        if self.gravity is not None and who != CROWD:
            return often(size, briefly)
        return figure(size.chance) if size.chance > 0 else "none"

    def told(self, odds: "Odds", who: Sequence[str]) -> str:
        """The danger as a clause about some characters who fare alike."""
        if who[0] == CROWD:
            return f"about {self.size(CROWD)} of {odds.people:,} {self.verb}"
        return f"{each_of(who, odds)} {self.befalling(who[0])}"

    def befalling(self, who: str) -> str:
        """The same clause without its subject, as in "loses 3 HP on average"."""
        size = self.size(who)
        return of_one(self.verb.format(size) if self.gravity is None else f"{self.verb} {size}")

    def worst_off(self) -> list[str]:
        """All who fare as badly as the worst, as far as the rounded figures tell."""
        first = max(self.sizes, key=lambda who: self.sizes[who].chance)
        return [who for who in self.sizes if self.size(who) == self.size(first)]


def each_of(who: Sequence[str], odds: "Odds") -> str:
    """Some characters as the subject of something that may befall each of them alone."""
    others = [name for name in odds.roll.listed if name not in who]
    if len(who) > 2 and len(others) < 2 and not odds.everyone:
        return "each character" + "".join(f" but {name}" for name in others)
    if len(who) > _MOST_NAMED:
        return f"each of {who[0]} and {len(who) - 1} others"
    return f"each of {listed(who)}" if who[1:] else who[0]


def mean_of(spread: Distribution, trials: int | None, sign: int = 1) -> Chance:
    """The mean of a spread with its interval, in the form that chances have."""
    mean = spread.mean
    variance = sum(p * (value - mean) ** 2 for value, p in spread.chances.items())
    reach = margin(sqrt(variance / trials)) if trials else 0
    return Chance(sign * mean, sign * mean - reach, sign * mean + reach)


def dangers(odds: "Odds") -> dict[str, Danger]:
    found = sorted([*_conditions(odds), *track_dangers(odds)], key=lambda danger: danger.rank)
    return {danger.id: danger for danger in found if danger.sizes}


def _conditions(odds: "Odds") -> Iterator[Danger]:
    for name, condition in odds.glossary.conditions.items():
        gravity = condition.gravity
        if condition.quiet or gravity in (Gravity.HARMLESS, Gravity.FATAL):
            continue
        if odds.everyone:
            ever = odds.everyone.ever.get(name)
            sizes = {CROWD: mean_of(ever, odds.trials)} if ever else {}
            is_sure = bool(ever and ever.mean >= CERTAIN * odds.people)
            at_end = odds.everyone.conditions.get(name)
            stays = bool(at_end and at_end.mean > _LEFT_OVER)
        else:
            had = {
                who: each.ever[name] for who, each in odds.survivors.items() if name in each.ever
            }
            sizes = {who: size for who, size in had.items() if (who, name) not in odds.had_already}
            if gravity == Gravity.ALARMING:  # for one who has it now, the danger is that it lasts
                ends = ((who, each.conditions.get(name)) for who, each in odds.survivors.items())
                sizes = {who: end for who, end in ends if end} | sizes
            is_sure = all(had.get(who, NO_CHANCE).chance >= CERTAIN for who in odds.survivors)
            lasting = (each.conditions.get(name, NO_CHANCE) for each in odds.survivors.values())
            stays = any(end.chance > _LEFT_OVER for end in lasting)
        is_routine = gravity == Gravity.PLAIN and is_sure and not stays
        # The chance is of having it at any time, and "left with" would speak of the end.
        is_caught = condition.state != condition.title and gravity != Gravity.ALARMING
        said = f"get {condition.title}" if is_caught else f"are left {condition.state}"
        yield Danger(name, said, gravity, sizes, is_routine)


def track_dangers(odds: "Odds") -> Iterator[Danger]:
    """A danger for each track, even if nobody is harmed in it."""
    for name, (title, harm) in odds.glossary.tracks.items():
        sizes = harm_to(odds, name)
        title = title.replace("{", "{{").replace("}", "}}")
        verb = f"{'gain' if harm > 0 else 'lose'} {{}} {title} on average"
        yield Danger(name, verb, None, {who: s for who, s in sizes.items() if s.chance > 0})


def harm_to(odds: "Odds", track: str) -> dict[str, Chance]:
    """The mean harm to each character whose track moves. It is below zero for those who recover."""
    harm = odds.glossary.tracks[track].harm
    changes = ((who, each.changes.get(track)) for who, each in odds.survivors.items())
    return {who: mean_of(spread, odds.trials, harm) for who, spread in changes if spread}


def left_with(odds: "Odds", track: str) -> dict[str, float]:
    """The mean of a track at the end, for each character whose track moves."""
    return {
        w: each.tracks[track].mean for w, each in odds.survivors.items() if track in each.tracks
    }


def level(odds: "Odds", track: str, who: str) -> str:
    mean = left_with(odds, track).get(who, odds.characters[who].tracks[track].mean)
    return f"{round(mean, 1 if abs(mean) < 10 else None) + 0:,g}"


def ending(odds: "Odds", track: str, who: str) -> str:
    return f"{who} is left with {level(odds, track, who)} {odds.glossary.title(track)} on average"


def worth_telling(odds: "Odds") -> list[Danger]:
    return [d for d in dangers(odds).values() if d.worst >= d.least and not d.is_routine]


def _adds_deaths(odds: "Odds", usual: "Odds | None") -> bool:
    """Whether a plan is deadlier than is `usual`.

    In a crowd, more may die though a death is no likelier.
    """
    if usual and usual.anyone_dies.chance and not odds.everyone:
        return odds.anyone_dies.low - usual.anyone_dies.high >= RARE
    return odds.anyone_dies.chance >= RARE


def chief_danger(plans: Sequence["Odds"], usual: "Odds | None" = None) -> Danger | None:
    """What matters most in any plan, unless that is death. It must be worse than is `usual`."""
    if any(_adds_deaths(odds, usual) for odds in plans):
        return None
    before = dangers(usual) if usual else {}

    def is_new(danger: Danger) -> bool:
        had = before[danger.id].sizes if danger.id in before else {}
        rises = (size.low - had.get(who, NO_CHANCE).high for who, size in danger.sizes.items())
        return not usual or max(rises) >= danger.least

    found = (danger for odds in plans for danger in worth_telling(odds) if is_new(danger))
    return min(found, key=lambda danger: danger.rank, default=None)
