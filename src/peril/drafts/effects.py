"""A draft's effects and times, as steps and as the keys of a rule."""

from dataclasses import dataclass, field, replace
from typing import Any

from peril.drafts.entries import filled, join
from peril.drafts.menus import Entry, Menu
from peril.drafts.model import Effect
from peril.story.grammar import without_braces


def as_told(text: str) -> str:
    return " ".join(without_braces(text).split())


@dataclass
class EffectWriter:
    menu: Menu
    id: str  # of the rule
    keeps: Entry = field(default_factory=dict)  # what the effects so far need of the rule itself

    def is_held(self, effect: Effect) -> bool:
        return bool(effect.every) or self.menu.kind_of(effect).holds is not None

    def stays(self, effect: Effect) -> bool:
        """Whether it needs the rule to go on running."""
        return (self.is_held(effect) and not effect.lasts) or self.menu.kind_of(effect).stays

    def split(self, effects: list[Effect], tell: str = "note") -> tuple[list[Any], Entry]:
        """The steps as a rule or stage begins, and the keys for what lasts as long as it does."""
        keys: Entry = {}
        for effect in effects:
            if self.is_held(effect) and not effect.lasts:
                join(keys, self._held(effect))
        rest = [effect for effect in effects if effect.lasts or not self.is_held(effect)]
        return self.steps(rest, tell), keys

    def steps(self, effects: list[Effect], tell: str = "note") -> list[Any]:
        """What is held stays for its own time, or else until the rule ends."""
        steps: list[Any] = []
        holds: dict[str, Entry] = {}
        for effect in sorted(effects, key=lambda each: each.kind in ("death", "recovery")):
            if effect.is_reminder:
                steps.append({tell: f"Reminder: {as_told(effect.what)}"})
            elif not self.is_held(effect):
                steps += self._filled(effect, self.menu.kind_of(effect).does)
            elif effect.lasts in holds:
                join(holds[effect.lasts], self._held(effect))
            else:
                held = join(self._held(effect), self.lasting(effect.lasts, {"release": "this"}))
                holds[effect.lasts] = held
                ends_with = "nothing" if effect.lasts else "rule"
                if held:
                    name = self._name(effect)
                    steps.append({"hold": held, "name": name, "ends-with": ends_with})
        return steps

    def lasting(self, time: str, ending: Any = "end") -> Entry:
        if moment := self.menu.moments.get(time):
            if moment.event:
                return {"after": {moment.event: ending}}
            return {"lasts": moment.time, "turn": moment.turn}
        return {"lasts": time} if time else {}

    def repeating(self, time: str, steps: list[Any]) -> Entry:
        if moment := self.menu.moments.get(time):
            if moment.event:
                return {"after": {moment.event: steps}}
            return {"every": moment.time, "turn": moment.turn, "do": steps}
        return {"every": time, "do": steps}

    def _held(self, effect: Effect) -> Entry:
        kind = self.menu.kind_of(effect)
        if effect.every:
            once = replace(effect, every="", lasts=effect.lasts if kind.holds is not None else "")
            timer = self.repeating(effect.every, self.steps([once]))
            return {"parts": {f"recurring-{self._name(effect)}": timer}}
        keys = effect.amount and kind.holds_with_amount
        return dict(self._filled(effect, keys or kind.holds))

    def _name(self, effect: Effect) -> str:
        if effect.kind == "condition":
            return f"left-{effect.what}"
        return f"{effect.what}-{effect.kind}" if effect.what.isalpha() else effect.kind

    def _filled(self, effect: Effect, piece: Any) -> Any:
        values = vars(effect) | {"id": self.id, "track": self.menu.track}
        join(self.keeps, filled(self.menu.kind_of(effect).keeps, values))
        return filled(piece, values)
