"""A route, as the steps that start a copy of the shared rule `leg` for each of its legs."""

import re
from collections.abc import Collection, Iterator
from itertools import chain, count

from peril.language.schedules import FOR_ALL
from peril.syntax.documents import Node, identifier, node_of

LEG, JOURNEY, ARRIVED, LEFT_BEHIND = "leg", "journey", "arrived", "left-behind"
ROUTE = "the-route"  # the rule that tells of arriving
ARRIVAL = ("arrival", "they arrive", "everyone arrives", f"everyone {ARRIVED}")  # to wait until
STORES = {"food": "food-stored", "water": "water-stored"}  # the formulas that read them
WEATHER, RENEW_WEATHER = "the-weather", "renew-the-weather"  # a rule, and one of its procedures
# The parameters of a leg that only name it, place it or spell another, so are no use as sliders.
LEG_BOOKKEEPING = tuple(
    f"{LEG}.{n}" for n in ("name", "spelling", "km", "metres", "order", "dropped")
)
WEIGH_STORES = "weigh-stores"
STORES_WEIGHT, LOAD_LIMIT = "stores-weight", "load-limit"  # a formula and a procedure, in pounds
UNDER_WAY = f"has({JOURNEY}) or has('{FOR_ALL}')"  # an event may yet start it
DELVING, DUNGEON_TURN = "delving", "dungeon-turn"  # a rule, and the length of its turn
ANIMALS, ENCOUNTERS = "animals", "encounters"  # rules
EVENTS = "events"  # the parameter that names a table of encounters
WATCHKEEPING = "watchkeeping"  # the rule that wakes whoever has the watch, and has them roll
TRAVEL_TAG = "journeys"  # of all the rules that make one up
BURNS_FOR = "burns-for"  # the parameter that every light has
_MADE_UP = re.compile(r"the-([a-z]+)(-\d+)?")
_APOSTROPHE = re.compile("['\u2019]")
_QUOTED = re.compile(r"""(['"])(.*)\1""")
_LENGTH = re.compile(r"([\d.]+) *(?:(?P<miles>mi|miles?)|kms?|kilomet(?:re|er)s?)", re.IGNORECASE)


def starts_the_journey(step: Node) -> bool:
    """Whether this step starts it, or any step within this one."""
    if isinstance(step.value, dict):
        started = step.pairs().get("start")
        is_it = started is not None and str(started.value).strip("'").lower() == JOURNEY
        return is_it or any(map(starts_the_journey, step.pairs().values()))
    return isinstance(step.value, list) and any(map(starts_the_journey, step.items()))


def leg_steps(route: Node) -> Iterator[Node]:
    names: set[str] = set()
    for leg in route.items():
        given = leg.fields()
        name = given["name"].id() if given.text("name") else name_for(given.text("terrain"), names)
        if name in names:
            raise leg.error(f"the route has two legs called '{name}'; give each its own name")
        names.add(name)
        yield leg_step(given.text("name") or name, leg)


def name_for(terrain: str, taken: Collection[str]) -> str:
    """A leg that has no name is called after its terrain."""
    name = f"the-{identifier(terrain) or 'way'}"
    return next(n for n in chain([name], (f"{name}-{n}" for n in count(2))) if n not in taken)


def called_after(name: str) -> str:
    """The word that `name_for` would have made this name from, if any."""
    return found[1] if (found := _MADE_UP.fullmatch(name)) else ""


def leg_step(name: str, given: Node) -> Node:
    """The step that adds the leg, or changes the one that has this name."""
    return node_of({"start": LEG, "with": {**given.pairs(), "name": name}}, given.where)


def leg_terms(given: Node) -> Node:
    """A leg's parameters as a GM types them, in the form that the rule takes."""
    if not isinstance(given.value, dict):
        return given
    terms: dict[str, object] = dict(_with_its_unit(*pair) for pair in given.pairs().items())
    if typed := given.fields().text("name"):
        typed = quoted[2] if (quoted := _QUOTED.fullmatch(typed)) else typed
        terms["name"] = Node(f"'{Node(typed, given.where).id()}'", given.where)
    if spelling := spelling_of(typed):
        terms["spelling"] = f"'{spelling}'"
    return node_of(terms, given.where)


def spelling_of(typed: str) -> str:
    """A name with the apostrophes that its id leaves out. Blank, if it has none."""
    pieces = _APOSTROPHE.split(typed.replace(" ", "_"))
    return "\u2019".join(map(identifier, pieces)) if pieces[1:] else ""


def _with_its_unit(key: str, given: Node) -> tuple[str, Node]:
    """A length may be typed as "30 miles" or "50 km", under either key."""
    if key in ("miles", "km") and (length := _LENGTH.fullmatch(str(given.value).strip())):
        return "miles" if length["miles"] else "km", Node(length[1], given.where)
    return key, given
