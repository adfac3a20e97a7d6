"""The shapes of what a turn keeps. All of it is saved as JSON."""

from collections.abc import Iterator
from typing import NotRequired, TypeAlias, TypedDict

from peril.state.fights import Fight, FightCommand
from peril.state.saves import Owners, Packed, SavedRule, as_typed, is_running, is_the_plans
from peril.state.words import plain_word
from peril.syntax.documents import Plain, unpacked

# By character: how often they have rolled for each rule, or been decided for in each of its calls.
DiceCounts: TypeAlias = dict[str, list[tuple[list[str], int]]]


class Roller(TypedDict):
    who: str  # blank for everyone
    rule: str  # blank for every rule
    roller: str


class State(TypedDict):
    clock: int
    turns: int
    dice: DiceCounts
    rollers: list[Roller]
    rulings: dict[str, Packed]
    places: list[str]
    spellings: NotRequired[dict[str, str]]  # of the places whose ids would spoil their names
    any_place: bool  # a step may name a place that is not listed
    characters: Owners  # with the world; empty before the first turn
    typing: NotRequired[str]  # whether the table types its dice, as at first, or its totals
    edition: NotRequired[str]  # the pack and sheets in force, once others have been taken up
    fight: NotRequired[Fight]
    retired: NotRequired[dict[str, int]]  # those who have left, each with their last turn


class Command(TypedDict):
    steps: list[Packed]
    unasked: bool  # Peril rolls every die, and takes each decision's default
    is_wait: NotRequired[bool]
    stops: NotRequired[bool]
    open_ended: NotRequired[bool]  # the GM named no length, so what is left of it is not told
    answers: NotRequired[dict[str, str]]
    shown: NotRequired[list[str]]  # the rolls that it has asked for, which no kept number answers
    fight: NotRequired[FightCommand]


def running(state: State, rule: str, who: str = "") -> Iterator[tuple[str, SavedRule]]:
    """Each running copy of a rule, with whose it is. Those that `who` feels count as theirs."""
    for name in (who, "") if who else state["characters"]:
        for entry in state["characters"][name]["rules"]:
            is_felt = not who or "place" not in entry or entry["place"] == place_of(state, who)
            if is_running(entry) and is_felt and plain_word(entry["id"]) == rule:
                yield name, entry


def rulings_in(state: State) -> dict[str, Plain]:
    return {name: unpacked(node).plain() for name, node in state["rulings"].items()}


def place_of(state: State, who: str) -> str:
    return as_typed(state["characters"][who]["values"].get("place"))


def allowed_places(state: State) -> list[str]:
    """Those that a step may name. None means any."""
    return [] if state["any_place"] else [*state["places"]]


def held_by_the_plan(state: State) -> dict[str, SavedRule]:
    """By name."""
    entries = (entry for owner in state["characters"].values() for entry in owner["rules"])
    return {entry["id"]: entry for entry in entries if is_the_plans(entry)}
