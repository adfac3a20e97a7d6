"""The form for an affliction, as the text in each of its fields, and the draft that they spell.

A field is named for its path in the draft, such as "stages.2.effects.0.amount". A row keeps its
number when others are removed, so the field in which the GM is typing never changes its name.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from peril.drafts import Affliction, Check, Effect, Menu, Repeat, Stage, faults_in
from peril.drafts.faults import MOST_STAGES
from peril.drafts.model import Course, Shape
from peril.homebrew.own.typed import amount_from, time_from, time_in_words

STAGES = "stages"
LISTS = (
    *("always", "failure", "success", "bad_failure", "afterwards"),
    *("repeat.failure", "repeat.success"),
)
EFFECTS = "effects"  # in place of a field, for the fault of having none
TICKED = "yes"
UNTIED = "nothing"  # a blank `tied_to` is whatever is usual in the game
_TEXTS = ("name", "about", "notices", "only_if")
_TIMES = ("every", "onset", "duration")
_NUMBERS = ("own_level", "spot_dc", "disarm_dc")
_OF_AN_EFFECT = ("kind", "what", "amount", "lasts", "every")


class Spelt(NamedTuple):
    draft: Affliction
    faults: dict[str, str]  # by field
    missing: list[str]  # the fields for which the GM would be asked as the rule starts


@dataclass
class Filling:
    """Each list ends in a blank row, and filling that in adds another."""

    menu: Menu
    values: dict[str, str]
    _numbered: int = field(default=0, repr=False)  # no new row's number is below this

    def __post_init__(self) -> None:
        self.values = dict(_fields_of(Affliction(), self.menu)) | self.values
        self._add_blank_rows()

    @classmethod
    def of(cls, draft: Affliction, menu: Menu) -> "Filling":
        return cls(menu, dict(_fields_of(draft, menu)))

    @classmethod
    def blank(cls, menu: Menu, name: str = "", shape: Shape = "disease") -> "Filling":
        return cls.of(Affliction(name, shape, check=menu.check and Check()), menu)

    def rows(self, path: str) -> list[str]:
        """The paths of the stages, or of the effects in one list."""
        found = (re.match(rf"{re.escape(path)}\.\d+", name) for name in self.values)
        return [*dict.fromkeys(row[0] for row in found if row)]

    def is_blank(self, path: str) -> bool:
        return not any(self.values[name] for name in self._within(path))

    def update(self, typed: Mapping[str, str]) -> None:
        """A field that is not the form's, such as one of a row that has gone, is passed over."""
        before = dict(self.values)
        self.values |= {name: text for name, text in typed.items() if name in before}
        for row in (name.removesuffix(".kind") for name in before if name.endswith(".kind")):
            self._suit_the_kind(row, before)
        self._add_blank_rows()

    def remove(self, row: str) -> None:
        self._numbered = max(self._numbered, int(row.rpartition(".")[2]) + 1)
        for name in self._within(row):
            del self.values[name]
        self._add_blank_rows()

    def spelt(self) -> Spelt:
        return _Reader(self).read()

    def choices(self, row: str) -> dict[str, str]:
        """For the `what` of an effect. There are none if it is free, or has no use."""
        chosen = self.values[f"{row}.kind"]
        choices = self.menu.kinds[chosen].choices if chosen in self.menu.kinds else {}
        return {"": "of no type"} | choices if choices and chosen == "damage" else choices

    def _suit_the_kind(self, row: str, before: dict[str, str]) -> None:
        """A page may still send what was chosen for the row's last kind."""
        what, choices, shape = f"{row}.what", self.choices(row), self.values["shape"]
        if self.values[f"{row}.kind"] != before[f"{row}.kind"]:
            if before[f"{row}.kind"] or not self.values[what]:
                self.values[what] = shape if shape in choices else next(iter(choices), "")
        elif choices and self.values[what] not in choices:
            self.values[what] = before[what]

    def _within(self, path: str) -> list[str]:
        return [name for name in self.values if f"{name}.".startswith(f"{path}.")]

    def _add_blank_rows(self) -> None:
        if (row := self._new_row(STAGES)) and len(self.rows(STAGES)) < MOST_STAGES:
            self.values |= {f"{row}.interval": "", f"{row}.notices": ""}
        for path in (*LISTS, *(f"{stage}.effects" for stage in self.rows(STAGES))):
            if row := self._new_row(path):
                self.values |= {f"{row}.{name}": "" for name in _OF_AN_EFFECT}

    def _new_row(self, path: str) -> str:
        """Its path, if the list is in need of one."""
        rows = self.rows(path)
        if rows and self.is_blank(rows[-1]):
            return ""
        following = (int(row.rpartition(".")[2]) + 1 for row in rows)
        return f"{path}.{max((self._numbered, *following))}"


def kind_and_what(chosen: str) -> tuple[str, str]:
    """Each condition is a choice of its own in the menu of kinds, such as "condition.prone"."""
    kind, _, what = chosen.partition(".")
    return kind, what


def takes(menu: Menu, chosen: str, what: str = "") -> set[str]:
    """The fields that an effect of the chosen kind has a use for."""
    name, condition = kind_and_what(chosen)
    if name not in menu.kinds:
        return set()
    effect = Effect(name, condition or what)
    if effect.is_reminder:
        return {"what", "every"}
    kind, rule = menu.kinds[name], menu.pack.rules.get(condition)
    uses = {
        "what": kind.choices and not condition,
        "amount": rule.is_valued if rule else kind.amount != "none",
        "lasts": menu.kind_of(effect).holds is not None,
        "every": True,
    }
    return {name for name, is_used in uses.items() if is_used}


def _usual_tie(draft: Affliction, menu: Menu) -> str:
    """A poison ends when the condition that its game ties to poisons is cured."""
    given = (e.what for e in draft.failure if e.kind == "condition" and not e.lasts)
    ties = menu.spelling("ties") if draft.shape == "poison" else ()
    return next((condition for condition in given if condition in ties), "")


def _fields_of(draft: Affliction, menu: Menu) -> Iterator[tuple[str, str]]:
    def text(value: object) -> str:
        return "" if value is None or value is False else TICKED if value is True else str(value)

    usual = next(iter(menu.check.stats if menu.check else ()), "")
    repeat = draft.repeat or Repeat()
    for name in (*_TEXTS, *_NUMBERS, "shape", "course", "margin", "half_on_success"):
        yield name, text(getattr(draft, name))
    yield "by_degree", text(draft.by_degree)
    yield "tied_to", draft.tied_to or (UNTIED if _usual_tie(draft, menu) else "")
    for name in _TIMES:
        yield name, time_in_words(getattr(draft, name), menu)
    for trait in menu.traits:
        yield f"traits.{trait}", text(trait in draft.traits)
    for path, check in (("check", draft.check), ("repeat.check", repeat.check)):
        usual = (check and check.stat) or usual
        yield f"{path}.stat", usual if check else ""
        yield f"{path}.dc", text(check and check.dc)
        yield f"{path}.times", text(check and check.times)
    yield "repeat.every", time_in_words(repeat.every, menu)
    yield "repeat.successes", text(repeat.successes)
    yield "repeat.in_a_row", text(repeat.in_a_row)
    for number, stage in enumerate(draft.stages):
        yield f"{STAGES}.{number}.interval", stage.interval
        yield f"{STAGES}.{number}.notices", stage.notices
    for path, effects in draft.lists():
        for number, effect in enumerate(effects):
            kind, what = effect.kind, effect.what
            kind, what = (f"{kind}.{what}", "") if kind == "condition" else (kind, what)
            times = (time_in_words(time, menu) for time in (effect.lasts, effect.every))
            for name, value in zip(_OF_AN_EFFECT, (kind, what, effect.amount, *times), strict=True):
                yield f"{path}.{number}.{name}", value


class _Reader:
    def __init__(self, filling: Filling) -> None:
        self._filling, self._values, self._menu = filling, filling.values, filling.menu
        self._faults: dict[str, str] = {}
        self._rows: dict[str, str] = {}  # the form's path for each of the draft's rows

    def read(self) -> Spelt:
        values = self._values
        fields: dict[str, Any] = {name: values[name] for name in _TEXTS}
        fields |= {name: self._time(name) for name in _TIMES}
        fields |= {name: self._number(name) for name in _NUMBERS}
        fields |= {path: self._effects(path) for path in LISTS if "." not in path}
        for name, choices in (("shape", get_args(Shape)), ("course", get_args(Course))):
            fields[name] = values[name] if values[name] in choices else choices[0]
        if (margin := self._number("margin")) is not None:
            fields["margin"] = margin
        draft = Affliction(
            **fields,
            traits=[trait for trait in self._menu.traits if values[f"traits.{trait}"]],
            check=self._check("check"),
            half_on_success=bool(values["half_on_success"]),
            by_degree=bool(values["by_degree"]),
            stages=self._stages(),
            repeat=self._repeat(),
        )
        tie = values["tied_to"]
        draft.tied_to = "" if tie == UNTIED else tie or _usual_tie(draft, self._menu)
        faults = {self._field(path): text for path, text in faults_in(draft, self._menu)}
        if not (draft.effects or draft.stages or draft.notices):
            faults[EFFECTS] = "say what it does"
        missing = map(self._field, draft.missing)
        has_no_number = not (self._menu.check and self._menu.check.difficulty)
        asked = [name for name in missing if not (has_no_number and name.endswith(".dc"))]
        return Spelt(draft, faults | self._faults, asked)

    def _field(self, path: str) -> str:
        row, _, last = path.rpartition(".")
        name = f"{self._rows[row]}.{last}" if row in self._rows else path
        return f"{name}.stat" if name.endswith("check") else name

    def _time(self, name: str) -> str:
        return time_from(self._values[name], self._menu)

    def _number(self, name: str) -> int | None:
        text = amount_from(self._values[name])
        if found := re.fullmatch(r"(?:[a-z]+ ?)?([-+]?[0-9]{1,6})", text):  # as in "DC 13"
            return int(found[1])
        if text:
            self._faults[name] = "give a whole number"
        return None

    def _check(self, path: str) -> Check | None:
        stat, dc = self._values[f"{path}.stat"], self._number(f"{path}.dc")
        if stat and dc is None and path == "check" and self._menu.check:
            dc = self._menu.check.usual
        return Check(stat, dc, self._number(f"{path}.times")) if stat or dc is not None else None

    def _repeat(self) -> Repeat | None:
        successes = self._number("repeat.successes")
        repeat = Repeat(
            self._time("repeat.every"),
            self._check("repeat.check"),
            self._effects("repeat.failure"),
            self._effects("repeat.success"),
            1 if successes is None else successes,
            bool(self._values["repeat.in_a_row"]),
        )
        return repeat if repeat.every or repeat.check or repeat.failure or repeat.success else None

    def _stages(self) -> list[Stage]:
        stages = []
        for number, row in enumerate(self._filling.rows(STAGES)):
            self._rows[path := f"{STAGES}.{number}"] = row
            effects = self._effects(f"{row}.effects", f"{path}.effects")
            notices = self._values[f"{row}.notices"]
            stages.append(Stage(effects, self._time(f"{row}.interval"), notices))
        while stages and stages[-1] == Stage():
            stages.pop()
        return stages

    def _effects(self, path: str, in_draft: str = "") -> list[Effect]:
        effects: list[Effect] = []
        for row in self._filling.rows(path):
            if chosen := self._values[f"{row}.kind"]:
                self._rows[f"{in_draft or path}.{len(effects)}"] = row
                effects.append(self._effect(row, chosen))
        return effects

    def _effect(self, row: str, chosen: str) -> Effect:
        """What was typed for another kind stays in its field, out of sight, and does not count."""
        kind, condition = kind_and_what(chosen)
        what = self._values[f"{row}.what"]
        used = takes(self._menu, chosen, what)
        every = self._time(f"{row}.every")
        amount = amount_from(self._values[f"{row}.amount"]) if "amount" in used else ""
        return Effect(
            kind,
            what if "what" in used else condition,
            amount and self._menu.kinds[kind].named_amounts.get(amount, amount),
            self._time(f"{row}.lasts") if "lasts" in used or every else "",
            every,
        )
