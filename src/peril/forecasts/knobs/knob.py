"""One thing that can be changed about a plan without rewriting it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from peril.compiler.forecasting.values_read import Read
from peril.forecasts.cases import Case
from peril.language.params import Param
from peril.syntax.documents import Node

Turn: TypeAlias = Callable[[Case, Node], Case]


@dataclass(frozen=True)
class Knob:
    name: str
    type: str  # as for a pack's values: "whole", "duration", "flag", "word" and so on
    value: str  # as it is written now, or "" if that is not one plain value for all
    turn: Turn = field(repr=False, compare=False)
    choices: tuple[str, ...] = ()
    low: str = ""
    high: str = ""
    about: str = ""
    who: str = ""  # for one character's stat
    place: str = ""  # for a parameter of one place's hazard
    rule: str = field(default="", repr=False)  # for a parameter: its rule or action
    usual: str = field(default="", repr=False)  # one of its values, which suggests a range
    # It matters if the plan reads any of these. None means that it always does.
    reads: frozenset[Read] | None = field(default=None, repr=False)
    fixed: str = field(default="", repr=False)  # why it cannot be turned, if it cannot


def text_of(node: Node | None) -> str:
    return node.value if node and isinstance(node.value, str) else ""


def knob_for(name: str, param: Param, values: Iterable[str], turn: Turn) -> Knob:
    """`values` are those that it has in each place where it is used."""
    low, high = (limit.text if limit else "" for limit in (param.low, param.high))
    choices = ("false", "true") if param.type == "flag" else param.choices
    usual, *others = dict.fromkeys(values) or [""]
    value = "" if others else usual
    return Knob(name, param.type, value, turn, choices, low, high, param.about, usual=usual)
