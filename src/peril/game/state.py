"""The shapes of what a turn keeps. All of it is saved as JSON."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NotRequired, TypedDict

from peril.documents import unpacked
from peril.engine.words import plain_word
from peril.expressions.durations import format_duration


class Roller(TypedDict):
    who: str  # blank for everyone
    rule: str  # blank for every rule
    roller: str


class State(TypedDict):
    clock: int
    turns: int
    dice: dict[str, int]  # how often each character has rolled for each rule
    rollers: list[Roller]
    rulings: dict[str, Any]  # packed nodes
    places: list[str]
    characters: dict[str, Any] | None  # as the engine saves them; None before the first turn
    typing: NotRequired[str]  # whether the table types its dice, as at first, or its totals
    edition: NotRequired[str]  # the pack and sheets in force, once others have been taken up


class Command(TypedDict):
    steps: list[Any]  # packed nodes
    unasked: bool  # Peril rolls every die, and takes each decision's default
    is_wait: NotRequired[bool]
    stops: NotRequired[bool]
    open_ended: NotRequired[bool]  # the GM named no length, so what is left of it is not told
    answers: NotRequired[dict[str, str]]
    shown: NotRequired[list[str]]  # the rolls that it has asked for, which no kept number answers


def running(state: State, rule: str, who: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each running copy of a rule, with whose it is. Shared ones count as `who`'s."""
    for name, character in (state["characters"] or {}).items():
        for entry in character["rules"] if not who or name in (who, "") else ():
            is_whole = entry["kind"] != "hold" and "in" not in entry
            if is_whole and plain_word(entry["id"]) == rule and entry["state"].get("active"):
                yield name, entry


def as_typed(saved: Any) -> str:
    """A saved value, as text that gives it again. None is blank."""
    if not isinstance(saved, dict):
        return "" if saved is None else str(saved).lower()
    if "words" in saved:
        return ", ".join(plain_word(word) for word, held in saved["words"].items() if held)
    if "text" in saved:
        return text if isinstance(text := unpacked(saved["text"]).value, str) else ""
    number = Fraction(saved["number"])
    if saved["unit"]:
        return format_duration(int(number))
    return short if Fraction(short := f"{float(number):.12g}") == number else str(number)


def held_by_the_plan(state: State) -> dict[str, Any]:
    """Places' hazards, routines and events, by name. Each has its text, as a packed node."""
    running = (rule for each in (state["characters"] or {}).values() for rule in each["rules"])
    return {r["id"]: r.get("text") for r in running if r["kind"] == "hold" and "in" not in r}
