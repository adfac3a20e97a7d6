"""The draft of an affliction, in terms that suit any game.

A time is text: a length such as "1d4 hours", or the id of one of the menu's moments, such as the
end of a turn. Empty text means that there is none.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeAlias

from peril.errors import PerilError

Shape: TypeAlias = Literal["poison", "disease", "curse", "attack", "trap", "hazard"]
# What the check at the end of a stage does. With `in-order` there is no such check.
Course: TypeAlias = Literal["up-and-down", "end-or-worsen", "in-order"]

REMINDER = "reminder"  # a kind of effect, whose `what` is told to the GM
UNREAD = "unread"  # the same, for a piece of a pasted text that was not understood


class _Strict:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012


@dataclass
class Effect(_Strict):
    kind: str  # one of the menu's, such as "damage" or "condition"
    what: str = ""  # the type of damage, the condition, or whatever else the kind asks for
    amount: str = ""  # a number or dice
    lasts: str = ""  # otherwise it lasts as long as its stage, or the affliction
    every: str = ""  # otherwise it happens once

    @property
    def is_reminder(self) -> bool:
        return self.kind in (REMINDER, UNREAD)


@dataclass
class Check(_Strict):
    stat: str = ""  # left empty, it is the game's usual one
    dc: int | None = None  # left out, the GM must give it as the rule starts
    times: int | None = None  # for a series, all of which must be passed


@dataclass
class Stage(_Strict):
    effects: list[Effect] = field(default_factory=list)
    interval: str = ""  # without one, the last stage lasts until it is cured and others are asked
    notices: str = ""  # what the character's player is told


@dataclass
class Repeat(_Strict):
    """A check that comes round while the affliction runs."""

    every: str = ""
    check: Check | None = None  # if it is not the first check over again
    failure: list[Effect] = field(default_factory=list)
    success: list[Effect] = field(default_factory=list)
    successes: int = 1  # how many end the affliction; with 0, none do
    in_a_row: bool = False


@dataclass
class Affliction(_Strict):
    name: str = ""
    shape: Shape = "poison"
    about: str = ""
    notices: str = ""  # what the character's player is told, where no stage says
    own_level: int | None = None
    traits: list[str] = field(default_factory=list)  # of the menu's, such as "virulent"

    # How it is caught.
    always: list[Effect] = field(default_factory=list)  # on exposure, before any check
    only_if: str = ""  # a question for the GM, on which all the rest depends
    check: Check | None = None  # without one, it always takes hold
    every: str = ""  # a hazard calls for its check this often
    onset: str = ""
    spot_dc: int | None = None  # of a trap
    disarm_dc: int | None = None

    # What it does.
    failure: list[Effect] = field(default_factory=list)
    success: list[Effect] = field(default_factory=list)
    half_on_success: bool = False  # of the damage that a failure does
    bad_failure: list[Effect] = field(default_factory=list)  # as well as `failure`
    margin: int = 5  # a bad failure is one by this much or more
    # A bad failure is the game's worst degree, and has `bad_failure` in place of `failure`.
    # The best degree is spared `success`.
    by_degree: bool = False
    stages: list[Stage] = field(default_factory=list)
    course: Course = "up-and-down"

    # How it ends.
    duration: str = ""  # counted from the end of the onset
    repeat: Repeat | None = None
    tied_to: str = ""  # a condition that it gives, and whose cure ends all of it
    afterwards: list[Effect] = field(default_factory=list)

    def lists(self) -> Iterator[tuple[str, list[Effect]]]:
        """Each list of effects, with its path, such as "stages.0.effects"."""
        for name in ("always", "failure", "success", "bad_failure", "afterwards"):
            yield name, getattr(self, name)
        for number, stage in enumerate(self.stages):
            yield f"stages.{number}.effects", stage.effects
        if self.repeat:
            yield "repeat.failure", self.repeat.failure
            yield "repeat.success", self.repeat.success

    @property
    def effects(self) -> list[Effect]:
        return [effect for _, effects in self.lists() for effect in effects]

    @property
    def halved(self) -> list[Effect]:
        """The damage of which a success takes half."""
        damage = [each for each in self.failure if each.kind == "damage" and not each.every]
        return damage if self.half_on_success else []

    @property
    def unread(self) -> list[str]:
        return [*dict.fromkeys(effect.what for effect in self.effects if effect.kind == UNREAD)]

    @property
    def main_check(self) -> Check | None:
        """The check whose DC is the rule's parameter `dc`."""
        return self.check or (self.repeat.check if self.repeat else None)

    @property
    def missing(self) -> list[str]:
        """The paths of the numbers that the GM will be asked for."""
        check = "check" if self.check else "repeat.check"
        paths = [f"{check}.dc"] if self.main_check and self.main_check.dc is None else []
        untimed = (n for n, stage in enumerate(self.stages[:-1]) if not stage.interval)
        return [*paths, *(f"stages.{number}.interval" for number in untimed)]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: object) -> "Affliction":
        from pydantic import TypeAdapter, ValidationError

        try:
            return TypeAdapter(cls).validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "it"
            raise PerilError(f"not a draft of an affliction ({where}: {first['msg']})") from None
