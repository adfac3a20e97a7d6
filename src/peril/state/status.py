"""How a game stands after a turn, as plain data: all of it for the GM, and part for players."""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypeAlias, TypedDict, final

from peril.language.schedules import Planned
from peril.state.fights import Falls, PlayersTurn, TurnOrder
from peril.state.records import Parts, Shown

Effect = TypedDict(
    "Effect",
    {
        "kind": str,
        "on": str,  # the selector of what it picks
        "net": int | float | bool | None,  # None if its sizes are not all numbers
        "from": Parts,  # by label
    },
)


class Known(TypedDict):
    """Under the names that the players know things by."""

    conditions: list[str]
    gauges: dict[str, Shown]
    feels: NotRequired[list[str]]  # symptoms, as sentences
    effects: NotRequired[list[Effect]]


class Situation(TypedDict):
    """What is running on a character, in a place or for the whole party.

    Each thing goes by its label, which for a stage is as in "flu: stage 2".
    """

    running: list[str]
    causes: dict[str, str]  # the rules in `held_by`, with commas between
    held_by: dict[str, list[str]]  # the rules that keep each going
    gear: list[str]
    gauges: dict[str, Shown]
    effects: list[Effect]
    known: Known
    rule_of: dict[str, str]  # by label, the rule that each stage or part belongs to
    given: NotRequired[dict[str, dict[str, Shown]]]  # the parameters that rules' wording may tell


class Located(Situation):
    place: str | None


class Health(TypedDict):
    tracks: dict[str, int]
    maxima: dict[str, int]
    conditions: list[str]
    condition_values: NotRequired[dict[str, int]]  # of those that have one


class Person(Health):
    """What the GM and the players both have of a character."""

    place: str | None
    gear: list[str]
    gauges: dict[str, Shown]
    stats: NotRequired[dict[str, int]]  # those that have changed for good, as far as they know
    group: NotRequired[str]  # for one of several that a party's entry makes


@final
class Character(Person, Situation):
    pass


@final
class OwnSheet(Person):
    """A character, as their player knows them."""

    feels: list[str]
    effects: list[Effect]


class Timer(TypedDict):
    who: str
    rule: str  # its label
    event: str  # "repeats" or "runs out"
    seconds: int  # from now
    paused: bool
    place: str  # whose clock it is on, if a place's
    falls: NotRequired[Falls]  # in a fight, if it falls on a turn
    this_round: NotRequired[bool]  # that turn is still to come in this round


# What is read off the dice: one die, their sum, or how many of them reach a mark.
Reading: TypeAlias = Literal["die", "dice", "successes"]


class Request(TypedDict):
    """All that a player is told of a question."""

    who: str
    dice: str  # none for a decision
    purpose: str  # what the roll is for, as far as the character knows
    plus: int  # what is added to the dice, as far as the character knows
    wants: Literal["dice", "total"]  # how a lone number is taken
    reads: Reading
    includes: NotRequired[str]  # how `plus` is made up, if Peril has rolled some of it


class Question(Request):
    key: str  # names this one roll for good
    rule: str
    clock: int
    text: str
    choices: list[str]  # a decision's answers, or pass and fail if those will do
    default: str
    span: list[int]  # the least and the most that the dice can come to, if they end
    timed: bool  # a decision whose answer is a length of time


class Moment(TypedDict):
    clock: int
    start_time: int
    date: NotRequired[str]  # if the game has a calendar


class Remedy(TypedDict):
    who: str
    action: str  # blank for leaving the place
    by: str  # someone who could do it for them, if that matters


class Stop(TypedDict):
    """Where a command has got to."""

    stopped: list[str]  # why a wait ended early
    remedies: list[Remedy]  # what might be done about that
    warnings: NotRequired[dict[str, str]]  # of those reasons, the party's that have help, by rule
    wait_left: int
    awaiting: NotRequired[str]  # the test that the last wait was for, if it was for one
    questions: list[Question]


@final
class PutAside(TypedDict):
    """All that is new when a command has a question to ask before it can change anything."""

    questions: list[Question]
    wait_left: int
    awaiting: NotRequired[str]


@final
class Status(Moment, Stop):
    characters: dict[str, Character]
    shared: Located
    places: dict[str, Situation]  # those that run rules of their own
    due: list[Timer]
    planned: list[str]  # the names of the routines, events, reactions and changes for a time
    plans: NotRequired[dict[str, Planned]]  # what each of those will do
    open_ended: NotRequired[bool]  # the last wait had no length
    fight: NotRequired[TurnOrder]


class Stores(TypedDict):
    gauges: dict[str, Shown]


@final
class PlayersStatus(Moment):
    characters: dict[str, OwnSheet]
    shared: Stores
    questions: list[Request]
    fight: NotRequired[PlayersTurn]


AnyStatus: TypeAlias = Status | PlayersStatus


def with_values(sheet: Health) -> list[str]:
    """Its conditions, each with its value if it has one, as in "weary 2"."""
    values = sheet.get("condition_values", {})
    return [f"{name} {values[name]}" if name in values else name for name in sheet["conditions"]]


def situation_of(status: Status, who: str) -> Situation:
    """A blank name stands for the whole party."""
    return status["characters"][who] if who else status["shared"]


def timers_of(status: Status, rule: str) -> Iterator[Timer]:
    """Those of a rule, and of its stages and parts."""
    for timer in status["due"]:
        holder = status["places"].get(timer["place"]) or situation_of(status, timer["who"])
        if rule_of(holder, timer["rule"]) == rule:
            yield timer


def rule_of(situation: Situation, label: str) -> str:
    return situation["rule_of"].get(label, label)
