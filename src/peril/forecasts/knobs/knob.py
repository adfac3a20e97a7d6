"""One thing that can be changed about a plan without rewriting it."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from peril.compiler.core import reading
from peril.compiler.core.dials import DIAL
from peril.compiler.core.values import Amount
from peril.compiler.forecasting.values_read import Read
from peril.compiler.meanings import fixed, pack_scope
from peril.errors import TYPED, PerilError
from peril.forecasts.cases import Case
from peril.language.params import WORD_TYPES, Param
from peril.story.names import Names, spaced
from peril.syntax.documents import FLAGS, Node
from peril.syntax.expressions.durations import format_duration
from peril.syntax.expressions.syntax import Dice, Formula, Listing, Name

Turn: TypeAlias = Callable[[Case, Node], Case]

_MOST_LISTED = 4
_HUNDREDTHS = 100
_PLAIN = re.compile(r"[-+]?[\w. ]*")


@dataclass(frozen=True)
class Knob:
    name: str
    type: str  # as for a pack's values: "whole", "duration", "flag", "word" and so on
    value: str  # as it is now, or "" if that is not one plain value for all
    write: Turn = field(repr=False, compare=False)
    label: str = ""  # as people read it in a sentence, such as "Ada's Grit"
    choices: tuple[str, ...] = ()
    low: str = ""
    high: str = ""
    about: str = ""
    remark: str = ""  # why the value is blank or is not the one in play; `about` begins with it
    who: str = ""  # for one character's stat
    place: str = ""  # for a parameter of one place's hazard
    rule: str = field(default="", repr=False)  # for a parameter: its rule or action
    usual: str = field(default="", repr=False)  # one of its values, which suggests a range
    # It matters if the plan reads any of these. None means that it always does.
    reads: frozenset[Read] | None = field(default=None, repr=False)
    fixed: str = field(default="", repr=False)  # why it cannot be turned, if it cannot
    is_wait: bool = field(default=False, repr=False)

    def turn(self, case: Case, value: Node) -> Case:
        turned, twin, settings = self.write(case, value), case.twin or case, case.settings
        if self.is_wait:
            return replace(turned, twin=self.write(twin, value))
        with suppress(PerilError):
            if setting := _setting(case, self.type, value):
                dial = Node(f"{DIAL}({len(settings)})", TYPED)
                return replace(turned, twin=self.write(twin, dial), settings=(*settings, setting))
        return replace(turned, twin=case.twin and self.write(case.twin, value))

    def title_of(self, value: str, names: Names) -> str:
        """One of the knob's values, as people read it."""
        if self.type == "flag":
            return {"true": "yes", "false": "no"}.get(value, value)
        return names.title(value) if value in self.choices else names.text(value)

    def remarking(self, remark: str) -> "Knob":
        return replace(self, remark=remark, about=f"{remark} {self.about}".strip())


def _setting(case: Case, kind: str, value: Node) -> Amount | None:
    """A value as a dial's setting, if it is a plain number.

    Fractions share a denominator if they can.
    """
    formula = Param("", TYPED, kind).read(value)
    if kind in WORD_TYPES or not isinstance(formula, Formula) or formula.names():
        return None
    scope = pack_scope(case.script.pack, case.script.rulings)
    amount = fixed(scope, partial(reading.value_of, formula=formula))
    if not isinstance(amount, Amount):
        return None
    bottom = _HUNDREDTHS if amount.bottom > 1 and not _HUNDREDTHS % amount.bottom else amount.bottom
    return Amount(amount.over(bottom), bottom, amount.unit)


def text_of(node: Node | None) -> str:
    return node.value if node and isinstance(node.value, str) else ""


def stated(case: Case, param: Param, node: Node | None) -> str | None:
    """The value that is written, or that of the setting it names. None if it must be worked out."""
    if not (text := text_of(node)) or node is None or node.id() in (*param.choices, *FLAGS, "none"):
        return text
    if (setting := case.script.pack.settings.get(text)) and setting is not param:
        return stated(case, setting, case.script.rulings.get(text) or setting.default)
    if not isinstance(formula := param.read(node), Formula):
        return text
    if param.type in WORD_TYPES:
        is_word = isinstance(formula.tree, Name | Listing) and not param.choices
        return (
            text
            if is_word and case.script.pack.formulas.keys().isdisjoint(formula.names())
            else None
        )
    if formula.names() or formula.contains(Dice):
        return None
    return text if _PLAIN.fullmatch(text) else _worked_out(case, param, node) or text


def _worked_out(case: Case, param: Param, node: Node) -> str:
    """Arithmetic, as the number or the length of time that it comes to."""
    if not (amount := _setting(case, param.type, node)) or (value := amount.constant) is None:
        return ""
    return format_duration(int(value)).replace(",", "") if amount.unit else f"{float(value):.12g}"


def knob_for(name: str, label: str, param: Param, values: Iterable[str | None], turn: Turn) -> Knob:
    """The knob for a parameter, whose `values` are what `stated` gives wherever it is used."""
    low, high = (limit.text if limit else "" for limit in (param.low, param.high))
    choices = ("false", "true") if param.type == "flag" else param.choices
    distinct = [*dict.fromkeys(values)]
    known = [value for value in distinct if value]
    usual = known[0] if known else ""
    knob = Knob(name, param.type, "", turn, label, choices, low, high, param.about, usual=usual)
    if None in distinct:
        return knob.remarking("It has no one value, as it is rolled or worked out in play.")
    if len(distinct) > 1:
        listed = ", ".join(spaced(value or "none") for value in distinct[:_MOST_LISTED])
        more = " and others" * (len(distinct) > _MOST_LISTED)
        return knob.remarking(f"It has no one value: {listed}{more}.")
    return replace(knob, value=usual)
