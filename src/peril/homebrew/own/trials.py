"""What a draft would do to a game's party, and how hard its check must be for a given risk."""

import re
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from peril.drafts import Affliction, Menu, menu_of
from peril.errors import PerilError
from peril.game.game import Game
from peril.game.own_rules import with_own_rules
from peril.game.take_up.preview import Preview
from peril.homebrew.own.in_game import change_for
from peril.reference import Rulebook
from peril.reference.stat_blocks import StatBlock, stat_blocks
from peril.scenario import ANY_DEATH, Scenario
from peril.story.names import Names
from peril.story.scenes import sprung

# For the largest unit of time that a draft uses, how long it takes to run its course.
_SPANS = {
    "year": "2 months",
    "month": "2 months",
    "week": "2 months",
    "day": "2 weeks",
    "hour": "1 day",
}
_REACH = 100  # either side of nothing, which spans a percentile roll
_SEED, _SECONDS = 1, 1.0


class Tuned(NamedTuple):
    dc: int | None  # none if no value gives that risk
    said: str
    draft: Affliction  # with that value


class Trial:
    """The game as it would be with the draft in it. The game itself does not change."""

    def __init__(self, game: Game, draft: Affliction, was: str = "") -> None:
        self._draft, self._game = draft, game
        self.id, self._own = change_for(game, draft, was)
        # A wound comes before the affliction that it carries.
        self._ids = [*self._own[self.id]["rules"]]

    @cached_property
    def _preview(self) -> Preview:
        return self._game.preview(own=self._own)

    @property
    def consequences(self) -> list[str]:
        """For those who have it already."""
        return self._preview.consequences if self.id in self._game.own_rules else []

    def stat_blocks(self) -> list[StatBlock]:
        is_new = self.id not in self._game.own_rules  # which spares playing the change
        added = {self.id: self._own[self.id]}
        pack = with_own_rules(self._game.pack, added) if is_new else self._preview.edition.pack
        book = Rulebook(pack).under(self._game.rulings)
        return [stat_blocks(book, name)[0] for name in self._ids]

    def exposed(self, span: str) -> Scenario:
        """Everyone meets it now, and nobody does anything about it."""
        steps: list[Any] = sprung(self._preview.edition.cast.names, {"start": self.id})
        return self._preview.scenario(*steps, {"wait": span})

    def tuned(self, chance: float, outcome: str = ANY_DEATH, span: str = "") -> Tuned:
        """The difficulty at which the chance of the outcome is nearest to the one given."""
        check, main = menu_of(self._game.pack).check, self._draft.main_check
        if not (check and check.difficulty and main):
            raise PerilError("it has no check to make harder or easier")
        span = span or span_for(self._draft)
        scenario, name = self.exposed(span), f"{self._ids[-1]}.dc"
        knob = next((knob for knob in scenario.knobs if knob.name == name), None)
        if knob is None:
            raise PerilError(f"its {check.title} makes no difference within {span}")
        ends = knob.low or -_REACH, knob.high or _REACH
        found = scenario.solve(name, chance, outcome, *ends, seed=_SEED, seconds=_SECONDS)
        risks = {value: found.risks[value].of_party for value in found.between}
        that = f"that {found.clause} within {span}"
        if found.value is None:
            least, most = sorted(risks.values(), key=lambda risk: risk.chance)
            word, limit = ("at most", most) if most.chance <= chance else ("at least", least)
            bound = str(limit) if limit.is_unseen else f"{word} {limit}"
            said = f"Whatever the {check.title}, the chance {that} is {bound}."
            return Tuned(None, f"{said} Change what it does instead.", self._draft)
        other = next(value for value in risks if value != found.value)
        said = f"With {check.title} {found.value}, the chance {that} is {risks[found.value]}."
        draft = deepcopy(self._draft)
        assert draft.main_check
        draft.main_check.dc = dc = int(found.value)
        return Tuned(dc, f"{said} With {other} it is {risks[other]}.", draft)


def span_for(draft: Affliction) -> str:
    """How far to look ahead, to see most of what it does."""
    times = [draft.every, draft.onset, draft.duration, draft.repeat.every if draft.repeat else ""]
    times += (stage.interval for stage in draft.stages)
    times += (effect.every for effect in draft.effects)
    units = {unit for time in times for unit in re.findall("|".join(_SPANS), time)}
    is_slow = draft.shape in ("disease", "curse")
    return next(
        (span for unit, span in _SPANS.items() if unit in units), "2 weeks" if is_slow else "1 hour"
    )


def outcomes_for(draft: Affliction, menu: Menu, names: Names) -> dict[str, str]:
    """What a GM may aim at, as a forecast names it and in words."""
    outcomes = {ANY_DEATH: "anyone dies"}
    if menu.track and menu.pack.tracks[menu.track].is_pool:
        outcomes[f"anyone {menu.track} <= 0"] = f"anyone drops to 0 {names.title(menu.track)}"
    conditions = (effect.what for effect in draft.effects if effect.kind == "condition")
    return outcomes | {f"anyone {name}": f"anyone is {names.title(name)}" for name in conditions}
