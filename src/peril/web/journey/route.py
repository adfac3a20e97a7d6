"""The list of a route's legs, and the form that adds or changes one."""

from collections.abc import Callable
from functools import partial

from peril import Game, PerilError
from peril.game.journeys import another_way
from peril.game.travel import encounter_tables, leg_hazards
from peril.language.routes import LEG
from peril.state.journeys import Journey, Leg
from peril.story import journeys
from peril.story.grammar import capital
from peril.web.jobs import Step
from peril.web.parts.forms import Values, choice, field, form, given, ticks
from peril.web.parts.parameters import WHERE_TABLES_ARE_MADE
from peril.web.parts.tags import Rows, Tag, button, icon, icon_button, note, span
from peril.web.parts.wording import sentence
from peril.web.screen import Screen

_NONE = "none"
# What a field stands for when it is left blank or has been emptied.
_BLANKS = {"height": "0", "mph": _NONE, "climate": _NONE, "events": _NONE, "hazard": _NONE}
_CARRIED_OVER = ("terrain", "miles", "height", "water")
_ROADS = {"false": "No, across country", "true": "Yes, they cannot get lost"}
_WATER = {"plenty": "Plenty", "scarce": "Scarce: a forager may find some", "dry": "None"}


class Legs(Rows):
    """A row stays while its leg does, so that its buttons outlast each day's progress."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(partial(_Row, screen), "legs", tag="ol")

    def show_each(self, legs: list[Leg]) -> None:
        self.show({leg["name"]: leg for leg in legs})
        for position, leg in enumerate(legs, 1):
            is_first = leg["is_finished"] or leg["is_current"]
            self._rows[leg["name"]].show(leg, position, is_first, position == len(legs))


class _Row(Tag):
    def __init__(self, screen: Screen, leg: Leg) -> None:
        super().__init__("leg", tag="li")
        self._screen, self._leg, self._position = screen, leg, 0
        title, drop = leg["title"], lambda game: game.drop_leg(leg["name"])
        with self:
            self._sign = icon("")
            with Tag("grow"):
                Tag("", capital(title), "b")
                self._details = span("", "hint")
            self._miles = span("", "miles")
            with Tag("row tight"):
                self._up = icon_button("arrow_upward", f"Earlier: {title}", partial(self._move, -1))
                self._down = icon_button(
                    "arrow_downward", f"Later: {title}", partial(self._move, 1)
                )
                icon_button("edit", f"Change {title}", lambda: open_change(screen, self._leg))
                icon_button("close", f"Drop {title}", partial(screen.command, drop))

    def show(self, leg: Leg, position: int, is_first: bool, is_last: bool) -> None:
        self._leg, self._position = leg, position
        self.set(aria_current="step" if leg["is_current"] else None)
        self._sign.say("check" if leg["is_finished"] else "place" if leg["is_current"] else "")
        self._details.say(capital(journeys.leg_details(leg)))
        self._miles.say(journeys.leg_progress(leg))
        self._up.set(disabled=is_first)
        self._down.set(disabled=is_last or leg["is_finished"])

    async def _move(self, by: int) -> None:
        name, position = self._leg["name"], self._position + by
        await self._screen.command(lambda game: game.move_leg(name, position))


def open_new(screen: Screen, journey: Journey | None) -> None:
    """The form begins like the last leg, so that one hex after another takes no typing."""
    legs = journey["legs"] if journey else []
    last = legs[-1]["given"] if legs else {}
    begun = {key: value for key, value in last.items() if key in _CARRIED_OVER}

    async def add(values: Values) -> None:
        terms = given(values, "with ")
        is_added = await screen.command(lambda game: game.add_leg(values["name"], terms))
        if is_added and "onward" in values:
            await screen.command(Game.next_day)

    with screen.dialog.showing("Add a leg", "filled"), form(add):
        _fields(screen, begun, is_new=True)
        with Tag("row pinned"):
            button("Add", style="primary")
            if journey and journey["progress"] != "not begun":
                button("Add, and travel on", name="onward", value="yes")


def open_change(screen: Screen, leg: Leg) -> None:
    async def change(values: Values) -> None:
        was, now = _BLANKS | leg["given"], _BLANKS | given(values, "with ")
        if edited := {key: value for key, value in now.items() if value != was.get(key)}:
            await screen.command(lambda game: game.change_leg(leg["name"], edited))
        else:
            screen.tell("The leg is like that already.")

    with screen.dialog.showing(f"Change {leg['title']}", "filled"), form(change):
        _fields(screen, leg["given"], is_new=False)
        with Tag("row pinned"):
            button("Change", style="primary")


def open_another_way(screen: Screen, take: Callable[[list[Step]], None]) -> None:
    """The form for another route to forecast. The game's own route stays as it is."""
    if not (journey := screen.now.journey(screen.names)):
        return
    ahead = {
        capital(leg["title"]): leg["name"] for leg in journey["legs"] if not leg["is_finished"]
    }

    def add(values: Values) -> None:
        dropped = [ahead[title] for title in values.getlist("instead")]
        try:
            steps = [*another_way(journey, dropped, values["name"], given(values, "with "))]
        except PerilError as error:
            screen.tell(sentence(error))
        else:
            take([{key: node.plain() for key, node in step.pairs().items()} for step in steps])

    with screen.dialog.showing("Try another way", "filled"), form(add):
        if ahead:
            ticks("Instead of", "instead", [*ahead], ())
        _fields(screen, {}, is_new=True)
        with Tag("row pinned"):
            button("Add to the plan", style="primary")


def _fields(screen: Screen, begun: dict[str, str], is_new: bool) -> None:
    book, params = screen.book, screen.book.pack.rules[LEG].params

    def pick(label: str, key: str, options: dict[str, str], usual: str = "") -> None:
        choice(label, f"with {key}", options, begun.get(key, usual))

    def titled(key: str) -> dict[str, str]:
        return {each: book.names.label(each) for each in params[key].choices}

    def among(rules: list[str], key: str) -> dict[str, str]:
        chosen = [begun[key]] if begun.get(key) in book.pack.rules else []
        return {"": "None"} | {rule: book.names.label(rule) for rule in (*rules, *chosen)}

    def amount(label: str, key: str, **more: object) -> None:
        field(label, f"with {key}", begun.get(key, ""), (), inputmode="decimal", **more)

    with Tag("fields"):
        if is_new:
            field("Name", "name", placeholder="Left blank, its terrain")
        pick("Terrain", "terrain", titled("terrain"), book.in_force(params["terrain"]).default)
        amount("Miles", "miles", required=True)
        pick("Road or river", "road", _ROADS)
        pick("Climate", "climate", {"": "As before, or to suit the terrain"} | titled("climate"))
        pick("Water to be found", "water", _WATER, book.in_force(params["water"]).default)
    with Tag(tag="details"):
        Tag("", "More: a daily hazard, encounters, height, a boat", "summary")
        with Tag("fields"):
            pick("Hazard each day", "hazard", among(leg_hazards(book.pack), "hazard"))
            pick("Table of encounters", "events", among(encounter_tables(book.pack), "events"))
            amount("Feet above the sea", "height", placeholder="0")
            amount("A boat's miles an hour", "mph", placeholder="None")
        note(f"A hazard of your own is made under Homebrew. {WHERE_TABLES_ARE_MADE}", "hint")
