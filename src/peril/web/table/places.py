"""The places, with who is in each and what hazards it has."""

from collections.abc import Awaitable
from functools import partial

from peril.web.parts import sheets
from peril.web.parts.forms import Values, field, form, given
from peril.web.parts.parameters import description, parameters
from peril.web.parts.tags import Tag, button, note, span
from peril.web.parts.wording import some_of, words
from peril.web.screen import Screen


def open_places(screen: Screen) -> None:
    def add(values: Values) -> Awaitable[None]:
        return screen.follow({"new-place": values["name"]})

    with screen.dialog.showing("Places"):
        for place, rules in screen.now.places.items():
            _place(screen, place, rules)
        note("To give a place a hazard, use Add hazard, and choose it under “Only in the place”.")
        with form(add, style="row end"):
            field("A new place", "name", required=True)
            button("Add", style="primary")


def _place(screen: Screen, place: str, rules: list[str]) -> None:
    status = screen.now.status
    there = [name for name, sheet in status["characters"].items() if sheet["place"] == place]
    with Tag("stack", role="group", aria_label=words(place)):
        with Tag():
            Tag("", f"{words(place)} ", "b")
            span(some_of(there) or "Nobody is here", "dim")
        with Tag("chips running"):
            for rule in rules:
                button(words(rule), partial(_open, screen, place, rule), "chip")
        sheets.gauges(status["places"].get(place, {}).get("gauges", {}))


async def _open(screen: Screen, place: str, name: str) -> None:
    def change(values: Values) -> Awaitable[None]:
        return screen.follow({"change": name, "with": given(values, "with "), "place": place})

    if (in_force := await screen.consult(lambda game: game.hazard(name, place))) is None:
        return
    rule = screen.book.pack.rules[name]
    with screen.dialog.showing(f"{words(name)} · {words(place)}"):
        description(screen.book, rule, in_force)
        if params := screen.book.parameters(rule):
            with form(change):
                parameters(screen.book, params, "with ", in_force)
                with Tag("row"):
                    button("Change", style="primary")
        with Tag("row"):
            button("Stop it here", partial(screen.follow, {"stop": name, "place": place}))
