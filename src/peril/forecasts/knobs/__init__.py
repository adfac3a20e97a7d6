"""All that can be changed about a plan without rewriting it: parameters, stats, rulings, waits."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from peril.compiler.forecasting.values_read import Read, bearings
from peril.errors import TYPED, PerilError, unknown
from peril.forecasts.cases import Case
from peril.forecasts.knobs.knob import Knob
from peril.forecasts.knobs.parameters import parameter_knobs
from peril.forecasts.knobs.rulings import ruling_knobs
from peril.forecasts.knobs.stats import stat_knobs
from peril.forecasts.knobs.waits import wait_knobs
from peril.forecasts.risks import question
from peril.language.outcomes import DIES, FIT
from peril.language.plan_steps import Ask
from peril.story.crowds import MOST_LISTED
from peril.syntax.documents import identifier, node_of

__all__ = ["Knob", "changed", "check_bears", "in_play", "knob_named"]

_Key = TypeVar("_Key")
_REMEMBERED = 8
_LONG_ENOUGH = {"wait": "36500 days"}  # for any timer to fire


@lru_cache(_REMEMBERED)
def _knobs(case: Case, member: str) -> dict[str, Knob]:
    found: dict[str, Knob] = {}
    stats = stat_knobs(case, None, member)
    for knob in (*parameter_knobs(case), *wait_knobs(case), *stats, *ruling_knobs(case)):
        found.setdefault(knob.name, knob)
    return found


@lru_cache(_REMEMBERED)
def _read(case: Case) -> set[Read]:
    return bearings(case.script, case.start)


def _bears(knob: Knob, case: Case) -> bool:
    return not knob.fixed and (knob.reads is None or not knob.reads.isdisjoint(_read(case)))


def in_play(case: Case) -> list[Knob]:
    """The knobs that the plan's rules read."""
    return [_worked_out(case, knob) for knob in _knobs(case, "").values() if _bears(knob, case)]


@lru_cache(_REMEMBERED)
def _stats_in_play(case: Case, member: str) -> dict[str, Knob]:
    return {knob.name: knob for knob in stat_knobs(case, _read(case), member)}


def _worked_out(case: Case, knob: Knob) -> Knob:
    """The knob with the present number of a derived stat, which turning it has no need of."""
    if knob.rule:
        return knob
    member = "" if knob.name in _knobs(case, "") else knob.who
    return _stats_in_play(case, member).get(knob.name, knob)


def _key(name: str) -> str:
    return identifier(name).replace(".", "-")


def _member_named(case: Case, typed: str) -> str:
    """The member of a crowd whose knob a typed name might be."""
    names, key = (sheet.name for sheet in case.script.party), _key(typed)
    fitting = (name for name in names if key.startswith(f"{_key(name)}-"))
    return max(fitting, key=len, default="") if len(case.script.party) > MOST_LISTED else ""


def _without_rule(knob: Knob) -> str:
    return f"{knob.place}.{knob.name.rpartition('.')[2]}"


def _meant(case: Case, name: str) -> list[Knob]:
    """A character's name may be spelt loosely only where that can mean nobody else.

    A parameter needs no rule's name before it if no other rule in play has one like it.
    """
    knobs, typed = _knobs(case, _member_named(case, name)).values(), name.strip()
    loose = [knob for knob in knobs if _key(knob.name) == _key(typed)]
    exact = [knob for knob in loose if knob.name == typed]
    theirs = [k for k in loose if k.who and typed.casefold().startswith(f"{k.who.casefold()}.")]
    alike = [knob for knob in knobs if knob.rule and knob.name.endswith(f".{identifier(typed)}")]
    alike = [knob for knob in alike if not knob.place] or alike
    there = [k for k in knobs if k.place and _key(typed) == _key(_without_rule(k))]
    if found := exact or theirs or loose or there:
        return found
    return [knob for knob in alike if len(alike) > 1 and _bears(knob, case)] or alike


def knob_named(case: Case, name: str) -> Knob:
    knob = _named(case, name)
    return knob if knob.usual else _worked_out(case, knob)


def _named(case: Case, name: str) -> Knob:
    if not (found := _meant(case, name)):
        short = (knob.name.partition(".")[2] for knob in _knobs(case, "").values() if knob.rule)
        raise unknown("parameter, stat or ruling", name, [*_knobs(case, ""), *short])
    if len(found) > 1:
        raise PerilError(f"'{name}' could be {' or '.join(k.name for k in found)}; say which")
    return found[0]


def changed(
    cases: Mapping[_Key, Case], values: Mapping[str, object], outcome: str | None
) -> dict[_Key, Case]:
    """Each knob is turned in the plans that have it, and must be able to matter in one of them.

    Until the `outcome` is known, more steps may be added, which might read any stat or ruling.
    """
    turned = dict(cases)
    named = {name: _wherever_named(cases, name) for name in values}
    for name, knobs in named.items():
        for key, knob in knobs.items():
            turned[key] = knob.turn(turned[key], node_of(values[name], TYPED))
    for knobs in named.values():
        # What one knob is turned to may be what makes another matter.
        uses = [(knob, each[key]) for each in (cases, turned) for key, knob in knobs.items()]
        if outcome is not None or any(knob.rule or knob.fixed for knob, _ in uses):
            check_bears(uses, outcome)
    return turned


def _wherever_named(cases: Mapping[_Key, Case], name: str) -> dict[_Key, Knob]:
    having = {key: case for key, case in cases.items() if _meant(case, name)}
    return {key: _named(case, name) for key, case in (having or cases).items()}


def check_bears(uses: Iterable[tuple[Knob, Case]], outcome: str | None) -> None:
    """Refuse a knob that can make no difference in any of these plans, however long they go on."""
    uses = [*uses]
    if any(_bears(knob, case) for knob, case in uses):
        return
    if any(_bears(knob, _drawn_out(case, outcome)) for knob, case in uses):
        return
    knob, case = uses[0]
    why = "nothing in this plan reads it"
    if knob.rule and any(each.rule.id == knob.rule for each in case.running):
        why = f"{knob.rule} is under way, and nothing that is still to come reads it"
    cause = f"cannot be set: {knob.fixed}" if knob.fixed else f"can make no difference: {why}"
    raise PerilError(f"'{knob.name}' {cause}")


def _drawn_out(case: Case, outcome: str | None) -> Case:
    """The case followed by a long wait, and then by a look at the outcome."""
    longer = case.then([_LONG_ENOUGH])
    if outcome is None or (asked := question(case, outcome)).test.text in (DIES, FIT):
        return longer
    plan = (*longer.script.plan, Ask(TYPED, asked.who, asked.test))
    return longer.with_script(plan=plan)
