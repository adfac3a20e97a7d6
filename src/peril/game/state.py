"""The shapes of what a turn keeps. All of it is saved as JSON."""

from typing import Any, NotRequired, TypedDict


class State(TypedDict):
    clock: int
    turns: int
    dice: dict[str, Any]  # how often each character has rolled for each rule
    rollers: list[dict[str, str]]
    rulings: dict[str, Any]  # packed nodes
    places: list[str]
    characters: dict[str, Any] | None  # as the engine saves them; None before the first turn
    edition: NotRequired[str]  # the pack and sheets in force, once others have been taken up


class Command(TypedDict):
    steps: list[Any]  # packed nodes
    unasked: bool  # Peril rolls every die, and takes each decision's default
    is_wait: NotRequired[bool]
    stops: NotRequired[bool]
    answers: NotRequired[dict[str, str]]
