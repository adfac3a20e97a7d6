"""Drafts as a pack of homebrew, with its rules and their wording."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from peril.drafts.effects import EffectWriter, as_told
from peril.drafts.entries import filled, join, tidied
from peril.drafts.faults import faults_in
from peril.drafts.longhand import Longhand
from peril.drafts.menus import Entry, Menu
from peril.drafts.model import REMINDER, Affliction, Effect
from peril.drafts.shorthand import by_shortcuts, staged
from peril.errors import PerilError
from peril.language.loader import system_of
from peril.language.pack import ADDITION
from peril.story.grammar import full_stop
from peril.story.names import Names
from peril.syntax.documents import FLAGS, as_yaml, identifier
from peril.syntax.expressions.durations import NUMBER_WORDS, UNITS

# The names that a written rule uses itself, and the words of expressions.
_RESERVED = {
    *("dc", "interval", "applies", "passes", "incubating", "active", "rule", "stage", "self", "me"),
    *("none", "all", "own", "other", "if", "else", "and", "or", "not", "in", "is", "removed"),
    *("replace", "null", "party", "nearby", "clock", "elapsed", "remaining", "margin", "degree"),
    *(*FLAGS, *NUMBER_WORDS, *UNITS),
}


class Written(NamedTuple):
    ids: list[str]  # for each draft, the rule that exposes someone to it
    pack: Entry  # the sections of a pack's file

    def as_yaml(self) -> str:
        return as_yaml(self.pack, compact=True)


def write(drafts: Iterable[Affliction], menu: Menu, system: str = "", own_id: str = "") -> Written:
    """The pack extends `system`, or else the menu's game. No rule of that game is amended.

    A lone draft that was written before keeps its `own_id`, whatever its name is now.
    """
    ids: list[str] = []
    rules: Entry = {}
    wording: Entry = {}
    for draft in drafts:
        if faults := faults_in(draft, menu):
            raise PerilError(
                f"{draft.name or 'the affliction'}: {faults[0].path}: {faults[0].text}"
            )
        taken = {*menu.pack.names, *menu.pack.words, *_RESERVED, *rules}
        ids.append(name := own_id or _new_id(draft, taken))
        if _comes_with_a_wound(draft, menu):
            carried = replace(draft, name=f"{draft.name} {draft.shape}", about="", always=[])
            inner = f"{own_id}-{draft.shape}" if own_id else _new_id(carried, {*taken, name})
            rules[name] = tidied(_carrier(draft, menu, name, inner))
            wording |= tidied(_wording(Affliction(draft.name, always=draft.always), name))
            draft, name = carried, inner
        rules[name] = tidied({"about": as_told(draft.about)} | _rule(draft, menu, name))
        wording |= tidied(_wording(draft, name))
        if menu.check and menu.check.title != Names(menu.pack).title("dc"):
            hard = (each for each in (ids[-1], name) if "dc" in rules[each].get("params", ()))
            wording |= {f"{each}.dc": menu.check.title for each in hard}
    sections = {"extends": system or system_of(menu.pack), ADDITION: "true"}
    return Written(ids, sections | {"rules": rules, "wording": wording})


def _comes_with_a_wound(draft: Affliction, menu: Menu) -> bool:
    """Whoever is immune to a disease must still feel the bite, so each is a rule of its own."""
    wounds = any(effect.kind == "damage" for effect in draft.always)
    return wounds and bool(menu.spelling("shapes", draft.shape, "tags"))


def _carrier(draft: Affliction, menu: Menu, name: str, carried: str) -> Entry:
    writer = EffectWriter(menu, name)
    start: Entry = {"start": carried}
    rule: Entry = {"about": as_told(draft.about)}
    if draft.main_check and draft.main_check.dc is None:
        rule["params"], start = {"dc": {"type": "whole"}}, start | {"with": {"dc": "dc"}}
    return rule | {"on-start": [*writer.steps(draft.always), start, "end"]} | writer.keeps


def _rule(draft: Affliction, menu: Menu, name: str) -> Entry:
    rule = (
        staged(draft, EffectWriter(menu, name))
        or by_shortcuts(draft, EffectWriter(menu, name))
        or Longhand(_with_trap_reminders(draft), EffectWriter(menu, name)).rule()
    )
    for trait in filter(None, (menu.spelling("by-level", each) for each in draft.traits)):
        join(rule, filled(trait["writes"], vars(draft)))
        if draft.own_level is None:
            rule["on-start"] = [*trait["asks"], *rule.get("on-start", ())]
    return rule


def _with_trap_reminders(draft: Affliction) -> Affliction:
    """A rule in longhand is started as the trap goes off, so the GM rolls for the rest."""
    numbers = (("spot", draft.spot_dc), ("disarm", draft.disarm_dc))
    told = [Effect(REMINDER, f"It takes {dc} to {verb} it.") for verb, dc in numbers if dc]
    return replace(draft, always=[*told, *draft.always])


def _wording(draft: Affliction, name: str) -> Entry:
    reminders = (as_told(effect.what) for effect in draft.always if effect.is_reminder)
    stakes = " ".join(map(full_stop, reminders))
    entry = {"title": as_told(draft.name), "feels": as_told(draft.notices), "stakes": stakes}
    stages = {
        f"{name}.{number}": {"feels": as_told(stage.notices)}
        for number, stage in enumerate(draft.stages, 1)
        if stage.notices
    }
    return {name: entry if entry["feels"] or stakes else entry["title"], **stages}


def _new_id(draft: Affliction, taken: Collection[str]) -> str:
    letters = identifier(unicodedata.normalize("NFKC", draft.name))
    word = "-".join(re.findall(r"[^\W_]{1,30}", letters)[:8]) or draft.shape
    if re.match(r"d?\d|d$", word) or not word.replace("-", "_").isidentifier():
        word = "-".join((draft.shape, *re.findall(r"[a-z0-9]+", word)))
    numbered = (f"my-{word}-{number}" for number in count(2))
    return next(
        each for group in ((word, f"my-{word}"), numbered) for each in group if each not in taken
    )
