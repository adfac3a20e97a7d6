"""The pieces of a journey that the GM's and the players' pages share."""

from peril.state.journeys import Journey, Leg
from peril.state.weather import Weather
from peril.story import journeys
from peril.story.grammar import capital
from peril.web.parts.tags import Tag, icon, note, span

_SKIES = {"clear": "wb_sunny", "cloudy": "cloud", "rain": "water_drop", "snow": "ac_unit"}


def progress(journey: Journey) -> None:
    """The route as a strip, on which each leg is as wide as it is long."""
    note(journeys.headline(journey), "strong")
    with Tag("strip", aria_hidden="true"):
        for leg in journey["legs"]:
            _stretch(leg)


def _stretch(leg: Leg) -> None:
    share = leg["miles_done"] / leg["miles"] if leg["miles"] else leg["is_finished"]
    with Tag("stretch", title=leg["title"]).style(f"flex: {leg['miles']}; --done: {share:.1%}"):
        if leg["is_current"]:
            icon("hiking")


def _legs(legs: list[Leg]) -> None:
    """Names the stretches of the strip, from the last one that is behind the party."""
    behind = sum(leg["is_finished"] for leg in legs)
    with Tag("leg-names", tag="ol", aria_label="The route"):
        for leg in legs[max(behind - 1, 0) :]:
            said = f"{capital(leg['title'])} ({journeys.leg_progress(leg)})"
            Tag("", said, "li", aria_current="step" if leg["is_current"] else None)


def weather(today: Weather) -> None:
    with Tag("sky"):
        icon(_SKIES.get(today["sky"].rpartition("-")[2], "cloud"))
        span(today["words"])


def for_players(journey: Journey | None, today: Weather | None) -> None:
    if not (journey or today):
        return
    with Tag("card known-road", tag="section", aria_label="The journey" if journey else "Weather"):
        if journey:
            progress(journey)
            _legs(journey["legs"])
        if today:
            weather(today)
        if journey:
            facts(journeys.facts(journey))


def facts(rows: list[tuple[str, str]]) -> None:
    with Tag("facts", tag="dl"):
        for label, text in rows:
            Tag("", label, "dt")
            Tag("", text, "dd")
