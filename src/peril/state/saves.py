"""The world and each character, as they are saved between commands."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, NotRequired, TypeAlias, TypedDict, final

from peril.errors import TYPED
from peril.language.pack import Pack
from peril.language.plan_verbs import event_names
from peril.language.rules import Rule
from peril.state.words import plain_word
from peril.syntax.documents import Fields, Node, node_of, unpacked
from peril.syntax.expressions.durations import format_duration

Packed: TypeAlias = Any  # a piece of YAML with its lines, as `packed` gives it


@final
class Number(TypedDict):
    number: str  # a whole number or a fraction; seconds, if there is a unit
    unit: int  # the seconds in the unit that a duration was written in


@final
class WordList(TypedDict):
    words: dict[str, bool]  # each that it might hold, and whether it does


@final
class Text(TypedDict):
    """A formula or some steps, kept to be used later."""

    text: Packed
    type: str


SavedValue: TypeAlias = Number | WordList | Text | bool | None


class Behind(TypedDict):
    """What an edit to the pack has added to a rule that was running."""

    params: list[str]
    vars: list[str]
    effects: list[int]
    timers: list[str]
    parts: list[int]
    stage: NotRequired[str]


# A rule, stage or part. Those around it are named by their places in their owner's list.
SavedRule = TypedDict(
    "SavedRule",
    {
        "kind": str,
        "id": str,
        "state": dict[str, int],  # whether it is running, and its timers
        "values": dict[str, SavedValue],
        "borrowed": list[str],
        "turn": NotRequired[dict[str, str]],  # by timer, where in a turn it falls during a fight
        "place": NotRequired[str],  # for a place's own rule
        "of": NotRequired[str],  # for another's rule, listed only because it holds a part here
        "in": NotRequired[int],  # whose names it sees
        "nth": NotRequired[int],  # of the parts by its name
        # A part that a step holds carries its own text, and says whose it is.
        "text": NotRequired[Packed],
        "source": NotRequired[tuple[str, list[str]]],
        "owner": NotRequired[int | None],  # whose end is its end
        "behind": NotRequired[Behind],
    },
)


class SavedHazard(TypedDict):
    place: str
    rule: str
    given: Packed
    only: list[str]  # those whom it is for, if not everyone


# Harm that has not healed: its track, its cause with the cause's tags, its types, and how much.
Harm: TypeAlias = tuple[str, str, list[str], list[str], int]


class Owner(TypedDict):
    """A character, or the world."""

    values: dict[str, SavedValue]
    harm: list[Harm]
    rules: list[SavedRule]
    hazards: NotRequired[list[SavedHazard]]  # the world's, in all its places
    edited: NotRequired[bool]  # it was saved under other rules or sheets


# By name. The world's is blank.
Owners: TypeAlias = dict[str, Owner]


def is_running(entry: SavedRule) -> bool:
    """Whether it is one of the pack's rules, and no stage or part, and is going on."""
    return entry["kind"] != "hold" and "in" not in entry and bool(entry["state"].get("active"))


def renumbered(entries: list[SavedRule], kept: Sequence[int], first: int = 0) -> list[SavedRule]:
    """Copies of some entries, to stand from `first` in a list, where they refer to one another."""
    places = {old: new for new, old in enumerate(kept, first)}
    copies = [entries[place].copy() for place in kept]
    for entry in copies:
        if "in" in entry:
            entry["in"] = places[entry["in"]]
        if (owner := entry.get("owner")) is not None:
            entry["owner"] = places[owner]
    return copies


def is_the_plans(entry: SavedRule) -> bool:
    """Whether it is a routine, an event, a reaction or a change for a time."""
    return entry["kind"] == "hold" and "in" not in entry


def event_texts(owners: Owners) -> Iterator[Node]:
    """The text of each of the plan's events, routines and reactions."""
    entries = (entry for owner in owners.values() for entry in owner["rules"])
    return (unpacked(entry["text"]) for entry in entries if is_the_plans(entry))


def events_in(owners: Owners) -> Iterator[str]:
    """The names of all that the plan holds, and of the events that those have yet to set."""
    for entry in (e for owner in owners.values() for e in owner["rules"] if is_the_plans(e)):
        yield entry["id"]
        yield from event_names([unpacked(entry["text"])])


def words_in(saved: SavedValue) -> list[str]:
    """The words or the people that a value holds, if it is of that kind."""
    words = saved["words"] if isinstance(saved, dict) and "words" in saved else {}
    return [plain_word(word) for word, is_held in words.items() if is_held]


def as_typed(saved: SavedValue) -> str:
    """A saved value, as text that gives it again. None is blank."""
    if not isinstance(saved, dict):
        return "" if saved is None else str(saved).lower()
    if "words" in saved:
        return ", ".join(words_in(saved))
    if "text" in saved:
        return text if isinstance(text := unpacked(saved["text"]).value, str) else ""
    number = Fraction(saved["number"])
    if saved["unit"]:
        return format_duration(int(number))
    return short if Fraction(short := f"{float(number):.12g}") == number else str(number)


def typed_parameters(rule: Rule, entries: Iterable[SavedRule]) -> dict[str, str]:
    """Those of the first of some running copies of a rule."""
    values = next((entry["values"] for entry in entries), {})
    return {name: as_typed(values[name]) for name in rule.params if name in values}


class InPlace(NamedTuple):
    place: str
    rule: str
    arguments: Fields
    only: tuple[str, ...] = ()  # those whom it is for, if not everyone

    @property
    def typed(self) -> dict[str, str]:
        given = ((name, node) for name, node in self.arguments.items() if node.value)
        return {name: ", ".join(item.text() for item in node.items()) for name, node in given}

    def is_for_any(self, names: Iterable[str]) -> bool:
        return not self.only or not {*self.only}.isdisjoint(names)


def in_places(world: Owner, pack: Pack) -> Iterator[InPlace]:
    """Each rule that a place exposes people to, or runs itself."""
    for hazard in world["hazards"]:
        given = pack.rules[hazard["rule"]].arguments(unpacked(hazard["given"]))
        yield InPlace(hazard["place"], hazard["rule"], given, (*hazard["only"],))
    for entry in world["rules"]:
        if "place" in entry and is_running(entry):
            rule = pack.rules[plain_word(entry["id"])]
            values = {name: as_typed(entry["values"].get(name)) or None for name in rule.params}
            yield InPlace(entry["place"], rule.id, node_of(values, TYPED).fields())
