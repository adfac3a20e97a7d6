"""States in the formats of earlier releases, brought up to the present one as they are read."""

import re
from typing import Any

from peril.state.turns import State
from peril.syntax.documents import packed, unpacked

FORMAT = 3
OLDEST_FORMAT = 2


def current(status: dict[str, Any], state: Any) -> tuple[dict[str, Any], State]:
    """Each turn has its own status and state, so a game's history may be in several formats."""
    if "any_place" in state:
        return status, state
    return _status_from_format_2(status), _from_format_2(state)


def _status_from_format_2(status: dict[str, Any]) -> dict[str, Any]:
    """No place ran a rule of its own, and a question was always for the dice alone."""
    return status | {
        "places": {},
        "due": [due | {"place": ""} for due in status["due"]],
        "questions": [q | {"plus": 0, "span": [], "wants": "dice"} for q in status["questions"]],
    }


def _from_format_2(state: dict[str, Any]) -> Any:
    """Each character held each place's hazards, as rules that watched where they were."""
    characters, holders = {}, dict[tuple[str, str, str], list[str]]()
    arguments = {}
    for who, saved in state["characters"].items():
        hazards = {
            n: hazard for n, entry in enumerate(saved["rules"]) if (hazard := _hazard(entry))
        }
        for place, rule, given in hazards.values():
            key = place, rule, repr(given.plain())
            holders.setdefault(key, []).append(who)
            arguments[key] = packed(given)
        characters[who] = saved | {"rules": _without(saved["rules"], {*hazards})}
    everyone = len(characters) - 1
    characters[""]["hazards"] = [
        {"place": key[0], "rule": key[1], "given": arguments[key]}
        | {"only": sorted(who) if len(who) < everyone else []}
        for key, who in holders.items()
    ]
    return state | {"characters": characters, "any_place": not state["places"]}


def _hazard(entry: dict[str, Any]) -> tuple[str, str, Any] | None:
    text = unpacked(entry["text"]).pairs() if "text" in entry and "in" not in entry else {}
    if "surrounds" not in text or "parts" not in text:
        return None
    inside = text["parts"].pairs()["inside"].pairs()
    start = inside["on-start"].pairs()["plan"].pairs()
    place = re.fullmatch("place == '(.*)'", inside["while"].text())
    return place and (place[1], start["start"].text(), start["with"])


def _without(entries: list[dict[str, Any]], gone: set[int]) -> list[dict[str, Any]]:
    """Without some entries and their parts. The rest refer to one another by their places."""
    kept = [n for n, entry in enumerate(entries) if gone.isdisjoint((n, entry.get("in")))]
    return [
        entry
        | {key: kept.index(entry[key]) for key in ("in", "owner") if entry.get(key) is not None}
        for entry in map(entries.__getitem__, kept)
    ]
