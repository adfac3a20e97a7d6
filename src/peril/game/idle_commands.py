"""A command that changes nothing says so, or is refused if what it would change is not there."""

from fractions import Fraction

from peril.errors import PerilError
from peril.language.party import Sheet
from peril.language.plan_verbs import VERBS
from peril.language.who import read_who
from peril.state.records import Record
from peril.state.saves import Owner, SavedRule, SavedValue
from peril.state.turns import State, running
from peril.state.words import GIVEN
from peril.story.phrases import Cast
from peril.story.timeline import spelt_out
from peril.syntax.documents import Fields, Node

# The records that tell why something was not done.
_OBSTACLES = ("refused", "prevented", "locked", "unchanged")
_NEEDING_A_RULE = ("change", "next", "set", "add")
_ALREADY = {
    "start": "it is running just so already",
    "stop": "there is no exposure left to end, and what it caused runs its course",
    "place": "that place's hazards are so already",
    "move": "they are there already",
    "damage": "it does no harm",
    "heal": "there is nothing that it can heal",
    "new-place": "there is such a place already",
    "cancel": "that is not set for them",
    "wait": "no time passes",
    "do": "something prevents it",
    "": "things are so already",
}


def is_idle(before: State, after: State, records: list[Record]) -> bool:
    is_told = any(r["kind"] not in (*_OBSTACLES, "stop") and r.get("change") != 0 for r in records)
    return not is_told and _substance(before) == _substance(after)


def objections(records: list[Record], cast: Cast) -> list[str]:
    return [spelt_out(record, cast) for record in records if record["kind"] in _OBSTACLES]


def _substance(state: State) -> object:
    """Without the bookkeeping that differs between two games which will go on alike."""
    rest = {key: value for key, value in state.items() if key not in ("turns", "characters")}
    rest["dice"] = {who: [*map(list, streams)] for who, streams in state["dice"].items()}
    characters = state["characters"].values()
    return rest, [
        (_values(c), [*map(list, c["harm"])], c.get("hazards"), [*map(_rule, c["rules"])])
        for c in characters
    ]


def _rule(entry: SavedRule) -> object:
    state = entry["state"]
    kept = {name: value for name, value in state.items() if name != "imposed" or state.get("open")}
    return {**entry, "state": kept, "source": [*entry.get("source", ())], "values": _values(entry)}


def _values(holder: Owner | SavedRule) -> dict[str, object]:
    """A value of nothing is the same as one that has never been set."""

    def held(value: SavedValue) -> object:
        if isinstance(value, dict) and "words" in value:
            return {word for word, is_held in value["words"].items() if is_held}
        if isinstance(value, dict) and "number" in value:
            return Fraction(value["number"])
        return value

    values = {name: held(value) for name, value in holder["values"].items() if name != GIVEN}
    return {name: value for name, value in values.items() if value}


def why_idle(
    state: State, party: tuple[Sheet, ...], steps: list[Node], records: list[Record]
) -> str:
    """What to say of a command that has changed nothing, unless its records say why already."""
    reasons = []
    for fields in (step.fields() for step in steps):
        verb, rules = _about(fields)
        typed = [name.text() for name in fields.optional("who").items()]
        for_whom = f" for {', '.join(typed)}" if typed else ""
        who = {"", *read_who(party, fields)} if rules else set()
        absent = [f"{r} is not running{for_whom}" for r in rules if not _runs_on(state, r, who)]
        if absent and verb in _NEEDING_A_RULE:
            raise PerilError(f"{absent[0]}; start it first")
        reasons += absent or [_ALREADY.get(verb, _ALREADY[""])]
    if any(record["kind"] in _OBSTACLES for record in records):
        return ""
    return f"Nothing changes: {'; '.join(dict.fromkeys(reasons)) or _ALREADY['']}"


def _about(fields: Fields) -> tuple[str, list[str]]:
    """A step's verb, and the running rules that it is about."""
    verb = next(key for key in fields if key in VERBS)
    rules = []
    if verb in ("set", "add"):
        owners = (key.rpartition(".") for key in fields[verb].fields())
        rules = [owner for owner, _, name in owners if owner and name != "max"]
    elif verb in ("stop", "end", "change", "next") and "place" not in fields:
        rules = [fields[verb].id()]
    return "place" if "place" in fields else verb, rules


def _runs_on(state: State, rule: str, who: set[str]) -> bool:
    return any(name in who for name, _ in running(state, rule))
