"""Answers that stand side by side must not seem to differ only because their trials do."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from peril.odds.chances import Basis, Chance, Distribution

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def levelled(values: Mapping[_Key, _Value]) -> dict[_Key, _Value]:
    """Where several give the same thing no chance, or every chance, each takes the widest interval.

    "Under 1 in 7,200" beside "under 1 in 3,900" would read as if the first were safer.
    """
    found: dict[_Key, Any] = dict(values)
    first = next(iter(found.values()), None)
    if len(found) < 2 or isinstance(first, Basis | Distribution):
        return found
    if isinstance(first, Chance):
        for end in (0, 1):
            alike = {key: each for key, each in found.items() if each.chance == end}
            low = min((each.low for each in alike.values()), default=end)
            high = max((each.high for each in alike.values()), default=end)
            found |= {key: replace(each, low=low, high=high) for key, each in alike.items()}
    if is_dataclass(first):
        parts = {
            key: {f.name: getattr(each, f.name) for f in fields(each)}
            for key, each in found.items()
            if type(each) is type(first)
        }
        return found | {key: replace(found[key], **own) for key, own in levelled(parts).items()}
    if all(isinstance(each, dict) for each in found.values()):
        names = dict.fromkeys(name for each in found.values() for name in each)
        columns = {n: levelled({k: v[n] for k, v in found.items() if n in v}) for n in names}
        found = {key: {name: columns[name][key] for name in each} for key, each in found.items()}
    return found
