"""A journey as it stands, in words for any screen."""

from collections.abc import Iterable

from peril.state.journeys import Journey, Leg, Store
from peril.state.status import Status
from peril.story.cards import gauges
from peril.story.grammar import counted, listed
from peril.story.names import Names, number

_SHORT = 2  # days
_NOT_WEIGHED = "but it is not slowed, as the ruling 'weigh stores' is off"
_WATER = {"plenty": "plenty of water", "dry": "no water"}


def headline(journey: Journey) -> str:
    done, left = (_miles(journey[key]) for key in ("miles_done", "miles_left"))
    if journey["progress"] == "arrived":
        return f"The party has arrived, after {done} in {counted(journey['day'], 'day')}."
    if not journey["day"] and journey["legs"] and not journey["miles_left"]:
        return f"The party has travelled the whole route of {done}. Add a leg to go further."
    if not journey["day"]:
        return f"The party has yet to set out, with {left} ahead of it."
    where = next((f" {_within(leg)}" for leg in journey["legs"] if leg["is_current"]), "")
    return (
        f"Day {journey['day']} of the journey: {journey['progress']}{where},"
        f" with {done} done and {number(journey['miles_left'])} to go."
    )


def _within(leg: Leg) -> str:
    return f"{'along' if leg['road'] or leg['terrain'] == 'waterborne' else 'in'} {leg['title']}"


def leg_progress(leg: Leg) -> str:
    if leg["is_finished"] or not leg["miles_done"]:
        return _miles(leg["miles"]) + ", done" * leg["is_finished"]
    return f"{number(leg['miles_done'])} of {_miles(leg['miles'])}"


def leg_details(leg: Leg) -> str:
    given = leg["given"]
    details = (
        leg["terrain"],
        "by road or river" * leg["road"],
        "mph" in given and f"{given['mph']} miles an hour",
        given.get("climate", "").replace("-", " "),
        _WATER.get(leg["water"]),
    )
    return ", ".join(detail for detail in details if detail)


def facts(journey: Journey) -> list[tuple[str, str]]:
    """The pace, the jobs and the stores, each with its label."""
    ordered = journey["orders"].get("pace", "")
    pace = journey["pace"] + f", though {ordered} was ordered" * (ordered != journey["pace"])
    rows = [("Pace", pace), *((job.capitalize(), who) for job, who in journey["jobs"].items())]
    for name, store in journey["stores"].items():
        lasts = "none is needed" if store["days"] is None else _days(store["days"])
        rows.append((name.capitalize(), lasts + _by_magic(store)))
    return [row for row in (*rows, *camp_facts(journey), ("Secret", secret(journey))) if row[1]]


def camp_facts(journey: Journey) -> list[tuple[str, str]]:
    """The watches, the animals and the load, each with its label."""
    rows = [("Watches", ", then ".join(journey["watches"]))]
    rows.append(("Animals", listed([counted(n, kind) for kind, n in journey["animals"].items()])))
    if journey["load"]:
        rows.append(("Load", _load(journey)))
    return [(label, text) for label, text in rows if text]


def _load(journey: Journey) -> str:
    load, limit = journey["load"], journey["load_limit"]
    bearers = "the party and its animals" if journey["animals"] else "the party"
    said = f"{number(load)} pounds of food and water; besides gear, {bearers} can carry"
    if load <= limit:
        return f"{said} {number(limit)}"
    if journey["is_overloaded"]:
        return f"{said} only {number(limit)}, so it goes at half speed"
    is_for_the_gm = "secrets" in journey
    return f"{said} only {number(limit)}" + f", {_NOT_WEIGHED}" * is_for_the_gm


def secret(journey: Journey) -> str:
    if not ((secrets := journey.get("secrets")) and secrets["is_lost"]):
        return ""
    cost = f", which has cost it {_miles(secrets['miles_wasted'])} so far"
    return "the party is lost" + cost * bool(secrets["miles_wasted"])


def days_of(store: Store) -> str:
    if (days := store["days"]) is None:
        return "Not needed"
    return (_so_many(days, "day") if store["amount"] else "None left") + _by_magic(store)


def _by_magic(store: Store) -> str:
    return f", and magic feeds {store['by_magic']} for a day" if store["by_magic"] else ""


def is_short(store: Store) -> bool:
    return store["days"] is not None and store["days"] < _SHORT


def amounts(names: Names, status: Status, stores: Iterable[str]) -> str:
    """What some of the party's gauges read, in the game's own units."""
    readings = gauges(names, status["shared"])
    said = " · ".join(": ".join(readings[store]) for store in stores if store in readings)
    return said or "Nobody goes hungry or thirsty until you set these."


def exploring(status: Status) -> str:
    turns = status["shared"]["gauges"].get("turns-taken")
    return f"Exploring: {counted(turns if isinstance(turns, int) else 0, 'turn')} gone"


def _miles(miles: float) -> str:
    return _so_many(miles, "mile")


def _so_many(amount: float, unit: str) -> str:
    return f"{number(amount)} {unit}{'s' * (amount != 1)}"


def _days(days: float) -> str:
    return f"enough for {_so_many(days, 'day')}" if days else "none left"
