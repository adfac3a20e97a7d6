"""A card for each character."""

from functools import partial

from peril.state.copies import Differences
from peril.state.status import Character
from peril.story import cards
from peril.story.burdens import Burden, burdens
from peril.story.grammar import capital
from peril.story.levels import levels
from peril.story.names import Names
from peril.story.time_left import Lasting, lasting_in
from peril.web.parts import sheets
from peril.web.parts.card_finder import CardFinder
from peril.web.parts.copies import PresentValues
from peril.web.parts.forms import instant, menu
from peril.web.parts.tags import Live, Tag, button, icon_button, span
from peril.web.screen import Screen
from peril.web.table import copies, explanations, running
from peril.web.table.counts import counts
from peril.web.table.sheet import open_sheet
from peril.web.table.steps import StepDialog

_MOST_EFFECTS = 4


class Party:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._counts = Live(partial(counts, self._look_for), "part")
        self._cards = CardFinder(partial(Card, screen), "Find by name, place or condition")

    def _look_for(self, word: str) -> None:
        self._cards.look_for(word)

    def redraw(self) -> None:
        now, names = self._screen.now, self._screen.names
        party, crowd = now.status["characters"], now.crowd
        self._counts.show(names, crowd.by_group(party), crowd.by_place(party))
        known_by = {
            name: " ".join(
                (name, *crowd.marks(name, sheet), *sheet["running"], *_titles(names, sheet))
            )
            for name, sheet in party.items()
        }
        senders = {name for name, kept in now.kept.items() if kept["sent"]}
        members = {name for name, group in crowd.group_of.items() if group}
        lasting = lasting_in(names, now.status)
        self._cards.show(
            known_by,
            lambda name: (
                now.as_shown(name, names),
                now.changes(name, names),
                lasting.get(name, []),
            ),
            members - senders,
        )


def _titles(names: Names, sheet: Character) -> list[str]:
    return [names.place(sheet["place"] or ""), *map(names.title, sheet["conditions"])]


class Card(Tag):
    """Each part is drawn again only when it changes, so a menu stays open while harm is dealt."""

    def __init__(self, screen: Screen, name: str) -> None:
        super().__init__("card", tag="article", aria_label=name)
        self._screen, self._name = screen, name
        explain = partial(explanations.of_track, screen, name)
        with self:
            with Tag("row spread card-head"):
                with Tag(tag="h2"):
                    button(name, partial(open_sheet, screen, name), "name", title="Open the sheet")
                add = partial(StepDialog(screen).hazard, who=[name])
                icon_button("add", f"Add a hazard for {name}", add)
                self._place = Live(self._draw_place, "part")
            self._tracks = Live(partial(sheets.tracks, explain=explain), "part")
            self._typing = PresentValues(
                "Type present values", "Set", partial(copies.accept, screen, name)
            )
            self._sent = Live(partial(copies.sent, screen, name), "part")
            open_rule = partial(running.open_rule, screen, name)
            self._conditions = Live(partial(sheets.conditions, act=open_rule), "part")
            self._believed = Live(_believed, "part")
            self._gauges = Live(sheets.gauges, "part")
            self._effects = Live(self._draw_effects, "part")
            self._running = Live(partial(running.chips, screen, name), "part")
            self._gear = Live(_gear, "part")
            self._unticked = Live(partial(copies.unticked, screen, name), "part")

    def show(self, data: tuple[Character, Differences, list[Lasting]]) -> None:
        (sheet, changes, lasting), names = data, self._screen.names
        places = {place: names.place_label(place) for place in self._screen.places}
        fight = self._screen.now.status.get("fight")
        self.set(aria_current="true" if fight and fight["whose"] == self._name else None)
        self._place.show(sheet["place"] or "", places)
        self._tracks.show(levels(names, sheet, sheet["effects"]))
        self._conditions.show(cards.conditions(names, sheet, sheet, lasting))
        self._believed.show(cards.believed(names, sheet, sheet))
        self._gauges.show(cards.gauges(names, sheet))
        of_rules, of_gear = burdens(names, sheet, sheet, lasting=lasting)
        self._effects.show(of_rules)
        self._gear.show(cards.gear(names, sheet, of_gear, lasting))
        under_way = cards.running(names, sheet, sheet, lasting)
        shared = self._screen.now.status["shared"]
        shown = (each for each in under_way if not cards.goes_without_saying(names, each, shared))
        self._running.show({each.rule: each.text for each in shown})
        self._typing.show(names, changes["sheet"])
        self._sent.show(names, changes)
        self._unticked.show(names, changes)

    def _draw_place(self, place: str, places: dict[str, str]) -> None:
        screen, name = self._screen, self._name
        if places:
            with instant(lambda values: screen.follow({"move": values["to"], "who": name})):
                options = places if place else {"": "Nowhere"} | places
                menu("to", options, place, aria_label=f"Place of {name}", title=options.get(place))

    def _draw_effects(self, felt: list[Burden]) -> None:
        shown = felt[:_MOST_EFFECTS] if felt[_MOST_EFFECTS + 1 :] else felt
        if felt:
            with button("", partial(open_sheet, self._screen, self._name), "modifiers"):
                for effect in shown:
                    sheets.burden(effect)
                if more := len(felt) - len(shown):
                    span(f"Show {more} more", "link")


def _gear(said: list[str]) -> None:
    if said:
        span(capital("; ".join(said)), "hint")


def _believed(name: str) -> None:
    if name:
        span(f"Players see: {capital(name)}", "hint")
