"""A card for each character."""

from functools import partial
from typing import Any

from peril.reference import Rulebook
from peril.web.parts import sheets
from peril.web.parts.crowd import Crowd
from peril.web.parts.forms import instant, menu, named
from peril.web.parts.tags import Tag, button
from peril.web.screen import Screen
from peril.web.table import effects, explanations
from peril.web.table.effects import rule_of
from peril.web.table.running import condition_chips, running_chips
from peril.web.table.sheet import open_sheet

_FINDS = "Find by name, place or condition"


class Party:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._cards = Crowd(lambda name, data: _card(screen, name, *data), _FINDS)

    def redraw(self) -> None:
        now, book = self._screen.now, self._screen.book
        party, places = now.status["characters"], [*now.places]
        known_by = {
            name: " ".join((name, sheet["place"] or "", *sheet["conditions"], *sheet["running"]))
            for name, sheet in party.items()
        }
        self._cards.show(known_by, lambda name: (party[name], places, book))


def _card(
    screen: Screen, name: str, sheet: dict[str, Any], places: list[str], book: Rulebook
) -> None:
    with Tag("row spread card-head"):
        with Tag(tag="h2"):
            button(name, partial(open_sheet, screen, name), "name", title="Open the sheet")
        if places:
            with instant(lambda values: screen.follow({"move": values["to"], "who": name})):
                options = named(places) if sheet["place"] else {"": "Nowhere"} | named(places)
                menu("to", options, sheet["place"] or "", aria_label=f"Place of {name}")
    sheets.tracks(sheet, partial(explanations.of_track, screen, name))
    condition_chips(screen, name, sheet)
    sheets.gauges(sheet["gauges"])
    if felt := effects.modifiers(sheet, book):
        with button("", partial(open_sheet, screen, name), "modifiers"):
            effects.in_brief(felt)
    others = [label for label in sheet["running"] if rule_of(label) not in sheet["conditions"]]
    running_chips(screen, name, others)
