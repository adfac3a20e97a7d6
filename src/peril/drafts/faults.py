"""What keeps a draft from being written as a rule, field by field."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from peril.drafts.menus import Menu
from peril.drafts.model import Affliction, Check, Effect
from peril.syntax.expressions.durations import UNITS

MOST_STAGES = 50
MOST_TIMES = 100
_TERM = r"(?:(?:[1-9][0-9]{0,2})?d(?:[1-9][0-9]{0,2}|%)|[0-9]{1,6})"
_AMOUNT = re.compile(rf"{_TERM}(?: ?[-+] ?{_TERM}){{0,5}}")
_TIME = re.compile(rf"(?!0){_TERM}(?: ?\+ ?{_TERM})? (?:{'|'.join(UNITS)})s?")


class Fault(NamedTuple):
    path: str  # such as "stages.0.effects.1.amount"
    text: str


def faults_in(draft: Affliction, menu: Menu) -> list[Fault]:
    """A number that is only missing is no fault, since the GM is asked for it."""
    return [*_faults(draft, menu)]


def _faults(draft: Affliction, menu: Menu) -> Iterator[Fault]:
    if not draft.name.strip():
        yield Fault("name", "give it a name")
    for trait in draft.traits:
        if trait not in menu.traits:
            yield Fault("traits", f"this game has no trait '{trait}'")
    yield from _check("check", draft.check, menu)
    for name in ("every", "duration"):
        yield from _time(name, getattr(draft, name), menu)
    yield from _time("onset", draft.onset, None)
    if draft.shape == "hazard" and not draft.every:
        yield Fault("every", "say how often it strikes")
    if draft.every and (draft.stages or draft.repeat or draft.onset):
        yield Fault("every", "what strikes again and again has no onset, stages or later checks")
    if not draft.check and (draft.success or draft.bad_failure or draft.half_on_success):
        yield Fault("check", "say which check is passed or failed")
    if draft.stages and draft.course != "in-order" and not draft.check:
        yield Fault("check", "say which check is made at the end of each stage")
    if len(draft.stages) > MOST_STAGES:
        yield Fault("stages", f"there can be at most {MOST_STAGES} stages")
    for number, stage in enumerate(draft.stages):
        yield from _time(f"stages.{number}.interval", stage.interval, None)
    if draft.by_degree and not (menu.check and menu.check.doubles and menu.check.spares):
        yield Fault("by_degree", "this game has no degrees of success")
    if draft.margin < 1:
        yield Fault("margin", "a bad failure is one by 1 or more")
    if draft.tied_to and draft.tied_to not in menu.kinds["condition"].choices:
        yield Fault("tied_to", f"this game has no condition '{draft.tied_to}'")
    if repeat := draft.repeat:
        yield from _check("repeat.check", repeat.check, menu)
        yield from _time("repeat.every", repeat.every, menu)
        if not repeat.every:
            yield Fault("repeat.every", "say when the check is repeated")
        if not draft.main_check:
            yield Fault("repeat.check", "say which check is repeated")
        if repeat.successes < 0:
            yield Fault("repeat.successes", "this cannot be less than 0")
    for path, effects in draft.lists():
        for number, effect in enumerate(effects):
            yield from effect_faults(f"{path}.{number}", effect, menu)


def _check(path: str, check: Check | None, menu: Menu) -> Iterator[Fault]:
    if check and not menu.check:
        yield Fault(path, "this game has no check of a stat")
    elif check and menu.check and check.stat and check.stat not in menu.check.stats:
        yield Fault(f"{path}.stat", f"choose one of {', '.join(menu.check.stats.values())}")
    if check and check.dc is not None and abs(check.dc) > 999:
        yield Fault(f"{path}.dc", "this can have at most three digits")
    if check and check.times is not None and not 1 <= check.times <= MOST_TIMES:
        yield Fault(f"{path}.times", f"give a number from 1 to {MOST_TIMES}")


def is_time(time: str, menu: Menu | None) -> bool:
    """With a menu, it may be one of its moments."""
    return bool(_TIME.fullmatch(time) or (menu and time in menu.moments))


def _time(path: str, time: str, menu: Menu | None) -> Iterator[Fault]:
    if time and not is_time(time, menu):
        yield Fault(path, f"'{time}' should be a length of time, such as 1 minute or 1d4 days")


def effect_faults(path: str, effect: Effect, menu: Menu) -> Iterator[Fault]:
    if effect.kind not in menu.kinds:
        yield Fault(f"{path}.kind", f"this game has no effect '{effect.kind}'")
        return
    kind, own = menu.kinds[effect.kind], menu.kind_of(effect)
    is_untyped = effect.kind == "damage" and not effect.what
    if effect.is_reminder:
        if not effect.what.strip():
            yield Fault(f"{path}.what", "say what the GM should be reminded of")
    elif effect.what not in (kind.choices or [""]) and not is_untyped:
        known = ", ".join(kind.choices.values())
        yield Fault(f"{path}.what", f"choose one of {known}" if known else "leave this empty")
    takes_amount = kind.amount != "none"
    if effect.kind == "condition" and effect.what in menu.pack.rules:
        takes_amount = "value" in menu.pack.rules[effect.what].params
    if effect.amount and not takes_amount:
        yield Fault(f"{path}.amount", "this takes no number")
    elif (effect.amount or kind.amount == "required") and not _AMOUNT.fullmatch(effect.amount):
        yield Fault(f"{path}.amount", "give a number or dice, such as 3 or 2d6 + 1")
    if effect.lasts and own.holds is None and not effect.every:
        yield Fault(f"{path}.lasts", "this is over at once, so it cannot last")
    yield from _time(f"{path}.lasts", effect.lasts, menu)
    yield from _time(f"{path}.every", effect.every, menu)
