"""The places, with who is in each and what hazards it has."""

from collections.abc import Awaitable
from functools import partial

from peril.state.saves import InPlace
from peril.story.cards import gauges
from peril.story.grammar import capital, some_of
from peril.story.names import Names
from peril.web.parts import sheets
from peril.web.parts.forms import Values, field, form, given
from peril.web.parts.parameters import description, parameters, spoken
from peril.web.parts.tags import Tag, button, icon_button, note, span
from peril.web.screen import Screen


def open_places(screen: Screen) -> None:
    def add(values: Values) -> Awaitable[None]:
        return screen.follow({"new-place": values["name"]})

    with screen.dialog.showing("Places"):
        for place in screen.places:
            _place(screen, place)
        note("To give a place a hazard, use Add hazard, and choose it under “Only in the place”.")
        with form(add, style="row end"):
            field("A new place", "name", required=True)
            button("Add", style="primary")


def _place(screen: Screen, place: str) -> None:
    status, names = screen.now.status, screen.names
    there = [name for name, sheet in status["characters"].items() if sheet["place"] == place]
    with Tag("stack", role="group", aria_label=names.place_label(place)):
        with Tag():
            Tag("", f"{names.place_label(place)} ", "b")
            span(some_of(there) or "Nobody is here", "dim")
            if not there:
                drop = partial(screen.command, lambda game: game.drop_place(place))
                icon_button("delete", f"Take {names.place_label(place)} off the list", drop)
        with Tag("chips running"):
            for hazard in screen.places[place]:
                button(_label(names, hazard), partial(_open, screen, hazard), "chip")
        if place in status["places"]:
            sheets.gauges(gauges(names, status["places"][place]))


def _label(names: Names, hazard: InPlace) -> str:
    """For example "A 70 km/h wind for Ada". Where it is for everyone, a plain title will do."""
    values = {name: spoken(value) for name, value in hazard.typed.items()}
    if hazard.only:
        return capital(f"{names.rule(hazard.rule, values)} for {some_of(hazard.only)}")
    said = names.filled(names.wording(hazard.rule).reads, values, hazard.rule)
    return capital(said or names.title(hazard.rule))


def _open(screen: Screen, hazard: InPlace) -> None:
    rule, in_force = screen.book.pack.rules[hazard.rule], hazard.typed
    where = {"place": hazard.place} | ({"who": hazard.only} if hazard.only else {})

    def change(values: Values) -> Awaitable[None]:
        return screen.follow({"change": rule.id, "with": given(values, "with "), **where})

    title = (
        screen.names.label(rule.id),
        screen.names.place_label(hazard.place),
        some_of(hazard.only),
    )
    with screen.dialog.showing(" · ".join(filter(None, title))):
        description(screen.book, rule, in_force)
        if params := screen.book.parameters(rule):
            with form(change):
                parameters(screen.book, params, "with ", in_force, of=rule.id)
                with Tag("row"):
                    button("Change", style="primary")
        with Tag("row"):
            button("Stop it here", partial(screen.follow, {"stop": rule.id, **where}))
