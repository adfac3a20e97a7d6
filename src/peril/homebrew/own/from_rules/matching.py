"""Which of the form's effects a piece of a rule is, by the menu's own spelling of each."""

import re
from dataclasses import replace
from typing import Any

from peril.drafts import Effect, Menu
from peril.drafts.faults import effect_faults
from peril.language.formulas import formula
from peril.language.rules import Rule
from peril.reference.prose.constants import is_plain, truth_of, words_of
from peril.reference.prose.scope import Bound, Handed, Scope
from peril.syntax.expressions.syntax import Binary, Name, Number, Quoted, Timed

HALF = " // 2"
_BLANK = re.compile(r"\\\$([a-z_]+)")


def spelling_of(value: Bound) -> str:
    """A word, a number, dice or a length of time, as a draft has it. Anything else is "?"."""
    match value:
        case Quoted(word):
            return word
        case Binary("//", whole, Number(2)):
            return spelling_of(whole) + HALF
    if isinstance(value, Handed) or not is_plain(
        value.amount if isinstance(value, Timed) else value
    ):
        return "?"
    text = str(value)
    return "?" if re.search(r"- ?\(", text) else text.replace("(", "").replace(")", "")


def effect_spelt(piece: dict[str, Any], menu: Menu) -> Effect | None:
    """`piece` is one step, or one line of what a rule holds, with its values worked out."""
    for name, kind in menu.kinds.items():
        spellings = (kind.does[0] if len(kind.does) == 1 else None, kind.holds)
        for spelling in (*spellings, kind.holds_with_amount):
            values = {"track": menu.track, "id": ""}
            is_told_by_its_step = not kind.keeps or templates_in(kind.keeps)
            if spelling and is_told_by_its_step and _fits(piece, spelling, values):
                effect = Effect(name, values.get("what", ""), values.get("amount", ""))
                if is_sound(effect, menu):
                    return effect
    return None


def is_sound(effect: Effect, menu: Menu) -> bool:
    return not any(effect_faults("", effect, menu))


def effects_read_as(name: str, scope: Scope, menu: Menu) -> list[Effect]:
    """Those that the game's form data gives for a procedure, a rule or a hold with that name."""
    entries = menu.section.optional("copying").fields().optional("effects").fields()
    found = []
    for entry in (
        node.fields(("if", "kind", "what", "amount")) for node in entries.optional(name).items()
    ):
        trees = {key: formula(entry[key]).tree for key in entry if key != "kind"}
        values = {
            key: (scope.words if key == "what" else scope.value)(t) for key, t in trees.items()
        }
        if False not in map(truth_of, values.values()):
            what, amount = (
                spelling_of(values[k]) if k in values else "" for k in ("what", "amount")
            )
            found.append(Effect(entry.text("kind"), what, amount))
    wholes = (replace(each, amount=each.amount.removesuffix(HALF)) for each in found)
    return found if all(is_sound(each, menu) for each in wholes) else []


def templates_in(keeps: dict[str, Any]) -> list[str]:
    """Those that a kind of effect brings with it."""
    return [*keeps.get("like", ()), *keeps.get("has", ())]


def effects_set_by(rule: Rule, scope: Scope, menu: Menu) -> list[Effect]:
    """Some kinds of effect only give a parameter to a template. These are the rule's."""
    found = []
    for name, kind in menu.kinds.items():
        if kind.does or not {*kind.keeps.get("like", ())} & {*rule.tags}:
            continue
        for key in kind.keeps.keys() & rule.params.keys():
            value, spelling = scope.value(Name(key)), kind.keeps[key]
            texts = words_of(value) or [str(value), f"{value}s"]  # as "1 day" is "$amount days"
            for text in texts if truth_of(value) else ():
                values: dict[str, str] = {}
                if _fits(text, spelling[0] if isinstance(spelling, list) else spelling, values):
                    found.append(Effect(name, values.get("what", ""), values.get("amount", "")))
    return [effect for effect in found if is_sound(effect, menu)]


def for_a_time(effects: list[Effect], time: str, menu: Menu) -> list[Effect] | None:
    """None if any of them cannot last."""
    timed = [replace(effect, lasts=time) for effect in effects]
    return timed if all(is_sound(effect, menu) for effect in timed) else None


def _fits(piece: Any, spelling: Any, values: dict[str, str]) -> bool:
    if isinstance(spelling, list):  # of one selector, or of one condition and its value
        only = spelling[0] if len(spelling) == 1 else None
        return _fits(piece, {only: "true"} if isinstance(only, str) else only, values)
    if isinstance(spelling, dict):
        return (
            isinstance(piece, dict)
            and len(piece) == len(spelling)
            and all(
                _fits(key, wanted, values) and _fits(piece[key], spelling[wanted], values)
                for key, wanted in zip(piece, spelling, strict=True)
            )
        )
    if not (isinstance(piece, str) and isinstance(spelling, str)):
        return False
    found = re.fullmatch(_BLANK.sub(r"(?P<\1>.*)", re.escape(spelling)), piece)
    return bool(found) and all(
        values.setdefault(name, text) == text
        for name, text in (found.groupdict() if found else {}).items()
    )
