"""Routines, scheduled events and reactions, as rules that a plan holds.

So they have timers and watchers like any other rule, and work alike in play and in odds.
"""

import re
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from peril.language.outcomes import ANYONE, EVERYONE
from peril.language.steps import Steps, read_steps
from peril.syntax.documents import Fields, Node, node_of

TIMINGS = ("at", "after", "daily", "every")
REACTIONS = ("when", "whenever")
# The variable of the world's event that lists those for whom it has been cancelled.
SPARED = "spared"
# An event's tag. Those for all and for some keep the world's time, which nothing stops.
FOR_ALL, FOR_SOME, PERSONAL = "for-all", "for-some", "personal"
TIMED = "for-a-time"  # the tag of what `timed_effects.py` writes

_OF_THE_WATCHED = re.compile(
    r"(not )?those\(party, has\('.*?-watches'\) and (?:not)? \((.*)\)\)", re.S
)
WATCHES = "-watches"


class Planned(TypedDict):
    """What one of these rules will do, as plain data."""

    who: list[str]  # those who each hold it; nobody, if it is the world's
    steps: list[object]  # as they were written
    changes: dict[str, str]  # the amounts of a change for a time
    terms: NotRequired[dict[str, str]]  # what is given for a time, and until when
    test: str  # what a reaction waits for
    of: str  # whether the party's reaction looks for anyone or everyone
    watched: list[str]  # whom it looks at, if not all
    repeats: bool
    spared: NotRequired[list[str]]  # those for whom the world's event has been cancelled


def planned_in(
    shares: Sequence[Node], who: list[str], watched: list[str], everybody: list[str]
) -> Planned:
    """Read back from the rules that this module has written for each share of one event."""
    first, *others = (_planned(rule, who, watched) for rule in shares)
    steps: list[object] = []
    for step in (step for share in (first, *others) for step in share["steps"]):
        if isinstance(step, dict) and step.get("who") == everybody:
            del step["who"]
        steps += [step] * (step not in steps)
    return first | {"steps": steps}


def is_reaction(rule: Node) -> bool:
    return "set-off" in rule.fields().optional("parts").pairs()


def _in_hooks(rule: Fields) -> list[Fields]:
    hooks = (rule.optional(hook).items() for hook in ("then", "do", "on-start"))
    return [step.fields() for steps in hooks for step in steps if isinstance(step.value, dict)]


def steps_held(rule: Node) -> list[Node]:
    """The plan's steps that an event or a routine has put off."""
    return [step for each in _in_hooks(rule.fields()) for step in each.optional("plan").items()]


def repeating(rule: Node) -> tuple[str, str]:
    """How a routine repeats, as it was typed: ("daily", "08:00"). It is blank for an event."""
    every = rule.fields().text("every")
    if daily := re.fullmatch(r"until\('(.*)'\)", every):
        return "daily", daily[1]
    return "every" * bool(every), every


def _planned(rule: Node, who: list[str], watched: list[str]) -> Planned:
    fields, test, of = rule.fields(), "", ""
    if is_reaction(rule):
        fields = fields["parts"].fields()["set-off"].fields()
        test = fields["while"].text()
        if found := _OF_THE_WATCHED.fullmatch(test):
            test, of = found[2], EVERYONE if found[1] else ANYONE
    written = _in_hooks(fields)
    amounts = fields.optional("vars").pairs() if "adjusts" in fields else {}
    planned = Planned(
        who=who,
        steps=[step.plain() for each in written for step in each.optional("plan").items()],
        changes={name.removesuffix("-change"): node.text() for name, node in amounts.items()},
        test=test,
        of=of,
        watched=watched,
        repeats=not any("release" in each for each in written),
    )
    terms = {key: node.text() for key, node in fields.optional("rulings").pairs().items()}
    return planned | {"terms": terms, "repeats": False} if terms else planned


def _steps(data: object, like: Node) -> Steps:
    return read_steps(node_of(data, like.where))


def _held(name: str, rule: dict[str, object], like: Node) -> Steps:
    return _steps({"hold": rule, "name": name, "ends-with": "nothing"}, like)


def released(name: str, like: Node) -> Steps:
    return _steps({"release": f"'{name}'"}, like)


def moved(place: Node) -> Steps:
    return _steps({"set": {"place": f"'{place.id()}'"}}, place)


def timed(timing: str, time: Node, name: str, plan: list[Node], kind: str) -> Steps:
    """The step that holds an event or a routine.

    Within its instant, it comes after what expires and before what repeats.
    """
    for_all = kind == FOR_ALL
    steps = {"plan": plan} | ({"for-all": True} if for_all else {})
    moment = time.text().replace("'", "")
    next_time = f"until('{moment}', true)"
    rules: dict[str, dict[str, object]] = {
        "at": {"lasts": next_time, "then": [{"release": "this"}, steps]},
        "after": {"lasts": time, "then": [{"release": "this"}, steps]},
        "daily": {"first": next_time, "every": f"until('{moment}')", "do": steps},
        "every": {"every": time, "do": steps},
    }
    spared = {"vars": {SPARED: "none"}} if for_all else {}
    return _held(name, {"early": True, "tags": kind, **spared, **rules[timing]}, time)


def reaction(verb: str, test: Node, name: str, plan: list[Node], of_party: bool = False) -> Steps:
    """The step that holds a reaction.

    It is one character's own, or else the party's, of which each character follows their share.
    """
    steps: list[object] = [{"plan": plan}]
    if of_party:
        steps.append({"each": "member", "in": "party", "do": {"within": "member", "do": steps[0]}})
    if verb == "when":
        steps.insert(0, {"release": f"'{name}'"})
    return _held(name, {"parts": {"set-off": {"while": test, "on-start": steps}}}, test)


def watched(name: str, like: Node) -> Steps:
    """Marks a character as one of those whom the party's reaction looks at."""
    return _held(name + WATCHES, {"hidden": True}, like)


def of_the_watched(name: str, test: Node, of_all: bool) -> Node:
    those = f"those(party, has('{name}{WATCHES}') and {'not' * of_all} ({test.text()}))"
    return Node(f"not {those}" if of_all else those, test.where)
