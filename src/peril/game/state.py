"""The shapes of what a turn keeps. All of it is saved as JSON."""

from typing import Any, NotRequired, TypedDict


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
    edition: NotRequired[str]  # the pack and sheets in force, once others have been taken up


class Command(TypedDict):
    steps: list[Any]  # packed nodes
    unasked: bool  # Peril rolls every die, and takes each decision's default
    is_wait: NotRequired[bool]
    stops: NotRequired[bool]
    open_ended: NotRequired[bool]  # the GM named no length, so what is left of it is not told
    answers: NotRequired[dict[str, str]]


def held_by_the_plan(state: State) -> dict[str, Any]:
    """Places' hazards, routines and events, by name. Each has its text, as a packed node."""
    running = (rule for each in (state["characters"] or {}).values() for rule in each["rules"])
    return {r["id"]: r.get("text") for r in running if r["kind"] == "hold" and "in" not in r}
