"""States in the formats of earlier releases, brought up to the present one as they are read."""

import re
from typing import Any

from peril.language.schedules import TIMED
from peril.state.saves import renumbered
from peril.state.status import Status
from peril.state.turns import DiceCounts, State, held_by_the_plan
from peril.syntax.documents import packed, unpacked

FORMAT = 3
OLDEST_FORMAT = 2


def current(status: Any, state: Any) -> tuple[Status, State]:
    """Each turn has its own status and state, so a game's history may be in several formats."""
    if "any_place" in state:
        return status, state
    state = _from_format_2(state)
    return _status_from_format_2(status, state), state


def current_facts(records: list[Any]) -> None:
    """A note of something given for a time once had its terms in its text, as ", for: "."""
    for record in (r for r in records if r.get("of") == TIMED and "terms" not in r):
        news, *pieces = record["text"]
        keys = (key[2:-2] for key in pieces[::2])
        record |= {"text": [news], "terms": dict(zip(keys, pieces[1::2], strict=True))}


def _status_from_format_2(status: dict[str, Any], state: State) -> Any:
    """No place ran a rule of its own, and a question was always for the dice alone."""
    timed = {due["rule"] for due in status["due"]}
    held = held_by_the_plan(state).items()
    return status | {
        "characters": {who: _with_rules(own, timed) for who, own in status["characters"].items()},
        "shared": _with_rules(status["shared"], timed),
        "places": {},
        "remedies": [],
        "due": [due | {"place": ""} for due in status["due"]],
        "planned": [
            name for name, entry in held if "hidden" not in unpacked(entry["text"]).pairs()
        ],
        "questions": [*map(_question, status["questions"])],
    }


def _question(asked: dict[str, Any]) -> dict[str, Any]:
    timed = not asked["choices"] and any(map(str.isalpha, asked["default"]))
    one_counts = re.search(r"^1d|k[hl]1$", asked["dice"])
    reads = "successes" if ">=" in asked["dice"] else "die" if one_counts else "dice"
    text = ": ".join(filter(None, (asked["rule"], asked["text"])))
    typing = {"plus": 0, "span": [], "timed": timed, "wants": "dice", "reads": reads}
    return asked | typing | {"text": text, "purpose": ""}


def _with_rules(situation: dict[str, Any], timed: set[str]) -> dict[str, Any]:
    """Only its label said which rule a stage or a part belonged to."""
    sources = (label for effect in situation["effects"] for label, _ in effect["from"])
    labels = (*situation["running"], *sources, *sorted(timed))
    return situation | {
        "effects": [effect | {"on": _selector(effect["on"])} for effect in situation["effects"]],
        "rule_of": {n: n.partition(": ")[0] for n in labels if ": " in n},
        "held_by": {label: rules.split(", ") for label, rules in situation["causes"].items()},
    }


def _selector(words: str) -> str:
    text = re.sub(r"^all but ", "not ", words).replace(" except ", " and not ")
    return re.sub(r"^its own\b", "own", text)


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
        entries = saved["rules"]
        kept = [
            n for n, entry in enumerate(entries) if hazards.keys().isdisjoint((n, entry.get("in")))
        ]
        characters[who] = saved | {"rules": renumbered(entries, kept)}
    everyone = len(characters) - 1
    characters[""]["hazards"] = [
        {"place": key[0], "rule": key[1], "given": arguments[key]}
        | {"only": sorted(who) if len(who) < everyone else []}
        for key, who in holders.items()
    ]
    dice: DiceCounts = {}
    for key, count in state["dice"].items():
        who, *stream = key.split("\n")
        dice.setdefault(who, []).append((stream, count))
    return state | {"characters": characters, "dice": dice, "any_place": not state["places"]}


def _hazard(entry: dict[str, Any]) -> tuple[str, str, Any] | None:
    text = unpacked(entry["text"]).pairs() if "text" in entry and "in" not in entry else {}
    if "surrounds" not in text or "parts" not in text:
        return None
    inside = text["parts"].pairs()["inside"].pairs()
    start = inside["on-start"].pairs()["plan"].pairs()
    place = re.fullmatch("place == '(.*)'", inside["while"].text())
    return place and (place[1], start["start"].text(), start["with"])
