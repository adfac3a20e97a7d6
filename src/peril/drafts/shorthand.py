"""A draft as a rule that is built on its game's templates, where those say all that it says."""

from dataclasses import replace
from typing import Any

from peril.drafts.effects import EffectWriter
from peril.drafts.entries import filled, join
from peril.drafts.longhand import asked_interval, first_noticed, interval_of
from peril.drafts.menus import Entry
from peril.drafts.model import Affliction, Stage

# These bear on how a rule reads, or only count beside another field.
_NOT_MECHANICS = ("name", "about", "notices", "shape", "own_level", "course", "margin")
_STAGED = ("traits", "always", "check", "onset", "failure", "stages", "duration", "afterwards")


def _mechanics(draft: Affliction) -> Entry:
    fields = draft.to_dict().items()
    return {name: value for name, value in fields if value and name not in _NOT_MECHANICS}


def staged(draft: Affliction, writer: EffectWriter) -> Entry | None:
    """By the game's own template for an affliction with stages."""
    spelling = writer.menu.spelling("staged")
    if not (spelling and draft.stages and draft.check and draft.course == spelling["course"]):
        return None
    steps, held = writer.split(draft.failure)
    fits = draft.shape in spelling["shapes"] and draft.duration not in writer.menu.moments
    if steps or draft.check.times or not fits or _mechanics(draft).keys() - _STAGED:
        return None
    first = first_noticed(draft)
    values = vars(draft) | vars(draft.check) | {"noticed": first if first > 1 else ""}
    rule: Entry = filled(spelling["rule"] | spelling["shapes"][draft.shape], values)
    for trait in draft.traits:
        join(rule, spelling["traits"].get(trait) or {"tags": [trait]})
    for effect in (effect for stage in draft.stages for effect in stage.effects):
        join(rule, spelling.get("conditions", {}).get(effect.what, {}))
    join(rule, asked_interval(draft, writer))
    join(rule, {"on-start": writer.steps(draft.always), "on-end": writer.steps(draft.afterwards)})
    stages = [_stage(draft, stage, writer, spelling) for stage in draft.stages]
    return join(join(rule, held), writer.keeps) | {"stages": stages}


def _stage(draft: Affliction, stage: Stage, writer: EffectWriter, spelling: Entry) -> Entry:
    damage = [effect for effect in stage.effects if effect.kind == "damage" and not effect.every]
    entry: Entry = {}
    rest = [*stage.effects]
    for effect, keys in zip(damage, spelling["damage"], strict=False):
        entry |= filled(keys, vars(effect) | {"what": effect.what or spelling["untyped"]})
        rest.remove(effect)
    steps, held = writer.split(rest, "alert")
    for hold in (step["hold"] for step in steps if "hold" in step and "lasts" in step["hold"]):
        hold.setdefault("turn", spelling.get("turn"))
    entry = {k: v for k, v in entry.items() if spelling["usual"].get(k) != v}
    return entry | held | {spelling["steps"]: steps, "lasts": interval_of(draft, stage)}


def by_shortcuts(draft: Affliction, writer: EffectWriter) -> Entry | None:
    """Each shortcut that fits takes some of the draft. They are of use only if nothing is left."""
    reminders = [effect for effect in draft.always if effect.is_reminder]
    left = _mechanics(replace(draft, always=[e for e in draft.always if not e.is_reminder]))
    values: Entry = {"margin": str(draft.margin), "reminders": writer.steps(reminders) or ""}
    is_told, given = not reminders, [draft.shape]
    rule: Entry = {}
    for shortcut in writer.menu.spelling("shortcuts") or ():
        written = {*rule, *rule.get("like", ()), *given}
        if written.isdisjoint(shortcut.get("unless", ())) and written >= {
            *shortcut.get("needs", ())
        }:
            bound = dict(values)
            if (rest := _without(left, shortcut.get("takes", {}), bound)) is not None:
                left, values = rest, bound
                join(rule, filled(shortcut["writes"], values))
                given.append(shortcut.get("gives"))
                is_told |= "$reminders" in str(shortcut["writes"])
    is_a_length = not any(moment in values.values() for moment in writer.menu.moments)
    return rule if rule and is_told and is_a_length and not left else None


def _without(left: Entry, takes: Entry, values: Entry) -> Entry | None:
    """What is left of the draft's fields, if it has all that is taken."""
    rest = dict(left)
    for name, pattern in takes.items():
        if name not in rest:
            return None
        if not isinstance(pattern, list):
            if not _fits(rest.pop(name), pattern, values):
                return None
            continue
        items = [*rest.pop(name)]
        for wanted in pattern:
            found = next((item for item in items if _fits(item, wanted, dict(values))), None)
            if found is None:
                return None
            _fits(found, wanted, values)
            items.remove(found)
        rest |= {name: items} if items else {}
    return rest


def _fits(value: Any, pattern: Any, values: Entry) -> bool:
    """A `$name` stands for the same text wherever it is. Any field not named must be empty."""
    if isinstance(pattern, dict):
        return isinstance(value, dict) and all(
            _fits(item, pattern[key], values) if key in pattern else not item
            for key, item in value.items()
        )
    text = "" if value is None else str(value).lower()
    return bool(text) and bool(
        text == (values.setdefault(pattern[1:], text) if pattern[0] == "$" else pattern)
    )
