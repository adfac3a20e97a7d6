"""Active effects, which an export lists but has not applied."""

import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from peril.imports.foundry.documents import Document, find, first, plain_text

# Foundry numbers them in this order, and applies them so unless they have priorities.
_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_ON_NUMBERS: dict[str, Callable[[float, float], float]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "downgrade": min,
    "upgrade": max,
}
_SIGNS_OF_PASSING = (
    "statuses.*",
    *(f"duration.{n}" for n in ("seconds", "rounds", "turns", "value")),
)


class Change(NamedTuple):
    priority: float
    effect: str
    path: str
    mode: str
    value: str

    def __str__(self) -> str:
        return f"{self.effect} ({self.mode} {self.value}: {self.path})"


def in_force(actor: Document, is_dormant: Callable[[Document], bool]) -> Iterator[Document]:
    """The actor's own and its items'. Older worlds keep a copy of an item's on the actor."""
    items = {str(first(item, "_id")): item for item in find(actor, "items.*")}
    own = [(str(first(e, "origin")).rpartition(".")[2], e) for e in find(actor, "effects.*")]
    copied = {(origin, name_of(effect)) for origin, effect in own}
    held = [(items.get(origin), effect) for origin, effect in own]
    held += [
        (item, effect)
        for item in find(actor, "items.*")
        for effect in find(item, "effects.*")
        if first(effect, "transfer")
        and (str(first(item, "_id") or ""), name_of(effect)) not in copied
    ]
    for item, effect in held:
        if not first(effect, "disabled") and not (item and is_dormant(item)):
            yield effect


def name_of(effect: Document) -> str:
    return plain_text(first(effect, "name", "label"))


def is_passing(effect: Document) -> bool:
    return any(first(effect, path) for path in _SIGNS_OF_PASSING)


def changes(effect: Document) -> Iterator[Change]:
    for change in (*find(effect, "changes.*"), *find(effect, "system.changes.*")):
        mode = first(change, "mode", "type")
        number = next((n for n, name in enumerate(_MODES) if mode in (n, name)), 0)
        priority = _number(first(change, "priority"))
        path, value = (str(first(change, key)).strip() for key in ("key", "value"))
        if find(change, "value"):
            rank = 10 * number if priority is None else priority
            yield Change(rank, name_of(effect), path, _MODES[number], value)


def apply(actor: Document, change: Change) -> bool:
    """Whether it could be done."""
    old, new = first(actor, change.path), change.value
    a, b = _number(old), _number(new)
    value: object
    if change.mode == "override" or (change.path.startswith("flags.") and old is None):
        value = {"true": True, "false": False}.get(new.lower(), new)
    elif change.mode == "add" and isinstance(old, list):
        value = [word for word in old if word != new[1:]] if new[0] == "-" else [*old, new]
    elif change.mode in _ON_NUMBERS and a is not None and b is not None:
        value = _ON_NUMBERS[change.mode](a, b)
    elif change.mode == "add":
        value = f"{old or 0} + {new}"
    elif change.mode == "upgrade" and old is None:
        value = new
    else:
        return False
    return put(actor, change.path, value)


def put(actor: Document, path: str, value: object) -> bool:
    *steps, last = path.split(".")
    holder: Any = actor
    for step in steps:
        if not isinstance(holder := holder.setdefault(step, {}), dict):
            return False
    holder[last] = value
    return True


def _number(value: Any) -> float | None:
    with suppress(TypeError, ValueError, OverflowError):
        return float(value)
    return None
