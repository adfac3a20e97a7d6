"""What a screen needs to know of a game's weather, stores and lights."""

import re
from math import ceil

from peril.game.game import Game
from peril.language.mentions import reached_from
from peril.language.pack import Pack
from peril.language.routes import BURNS_FOR, STORES, TRAVEL_TAG, WEATHER
from peril.language.rules import Rule
from peril.state.journeys import Journey
from peril.state.status import Status, Timer, rule_of, situation_of
from peril.state.weather import Weather
from peril.story.names import names_in
from peril.syntax.documents import Node

_LASTING = re.compile(r"(\d+(?:\.\d+)?) *(?:d|days?|(?P<weeks>w|weeks?))", re.IGNORECASE)


def weather_by_character(game: Game) -> dict[str, Weather]:
    """Today's weather for each who has any, which is read once for all who are in one place."""
    places = {name: sheet["place"] for name, sheet in game.status()["characters"].items()}
    witnesses = {place: name for name, place in places.items()}
    by_place = {place: game.weather(name) for place, name in witnesses.items()}
    return {name: today for name, place in places.items() if (today := by_place[place])}


def stores_rule(pack: Pack) -> Rule | None:
    """The rule that holds a journey's food and water, or None if the game does not count them."""
    reached = reached_from(pack, Node(STORES["food"], pack.document.where))
    return next((pack.rules[name] for name in sorted(reached) if name in pack.rules), None)


def gauges_told(pack: Pack, journey: Journey | None, today: Weather | None) -> set[str]:
    """The party's gauges that an account of its journey and its weather would only repeat."""
    told = {*pack.rules[WEATHER].gauges} if today else set()
    if journey and journey["stores"] and (stores := stores_rule(pack)):
        held_in = _held_in(stores, pack).values()
        told |= {gauge for gauge, shown in stores.gauges.items() if shown.text in held_in}
    return told


def _held_in(stores: Rule, pack: Pack) -> dict[str, str]:
    """The parameter that holds the food, and the one that holds the water."""
    own = re.compile(rf"{stores.id}\.([\w-]+)")
    found = {store: own.search(pack.formulas[name].body.text) for store, name in STORES.items()}
    return {store: match[1] for store, match in found.items() if match}


def daily_needs(game: Game, stores: Rule, pack: Pack) -> dict[str, float]:
    """What the party takes in a day, by the parameter of `stores` from which it is taken."""
    anyone, needs = [*game.status()["characters"]][:1], {}
    for store, param in _held_in(stores, pack).items():
        asked = game.ask(f"{store}-used()", anyone)[0]
        if asked["kind"] != "aim" and isinstance(asked["answer"], int | float):
            needs[param] = asked["answer"]
    return needs


def as_an_amount(typed: str, a_day: float | None) -> str:
    """A store may be typed as how long it is to last, such as "6 days"."""
    if a_day is None or not (length := _LASTING.fullmatch(typed.strip())):
        return typed
    return str(ceil(float(length[1]) * (7 if length["weeks"] else 1) * a_day))


def leg_hazards(pack: Pack) -> list[str]:
    """The rules that a leg might expose the party to. The GM's own come first."""
    outlines, label = pack.rules.outlines, names_in(pack).label
    rules = (name for name in pack.rules.of_kind("rule") if TRAVEL_TAG not in outlines[name].tags)
    shown = (name for name in rules if "hidden" not in outlines[name].switches)
    return sorted(shown, key=lambda name: (_is_shipped(pack, name), label(name)))


def encounter_tables(pack: Pack) -> list[str]:
    """No game comes with any, so they are the GM's own rules, apart from afflictions.

    Those that roll on a table come first, and each kind is in the order of its titles.
    """
    own = (name for name in leg_hazards(pack) if not _is_shipped(pack, name))
    others = (name for name in own if not pack.rules.outlines[name].is_affliction)
    return sorted(others, key=lambda name: not _rolls_on_a_table(pack, name))


def _rolls_on_a_table(pack: Pack, rule: str) -> bool:
    steps = pack.rules.written[rule].fields().optional("on-start").items()
    return any(isinstance(step.value, dict) and "table" in step.value for step in steps)


def _is_shipped(pack: Pack, rule: str) -> bool:
    return pack.rules.written[rule].where.file.startswith("peril/packs/")


def is_a_light(pack: Pack, rule: str) -> bool:
    return rule in pack.rules and BURNS_FOR in pack.rules[rule].params


def lights_burning(pack: Pack, status: Status) -> list[Timer]:
    return [
        timer
        for timer in status["due"]
        if is_a_light(pack, rule_of(situation_of(status, timer["who"]), timer["rule"]))
    ]
