"""How long the food and the water will last, and the form that sets them."""

from peril.game.travel import as_an_amount, daily_needs
from peril.language.rules import Rule
from peril.state.journeys import Store
from peril.story import journeys
from peril.story.grammar import listed
from peril.web.parts.forms import Values, form, given
from peril.web.parts.parameters import parameters
from peril.web.parts.tags import Tag, button, note, span
from peril.web.screen import Screen


def days_left(stores: dict[str, Store]) -> None:
    for name, store in stores.items():
        with Tag("store short" if journeys.is_short(store) else "store", data_store=name):
            span(name.capitalize(), "label")
            Tag("", journeys.days_of(store), "b")


async def open_stores(screen: Screen, rule: Rule) -> None:
    in_force, names = screen.now.parameters(rule, ""), screen.names
    needs = await screen.consult(lambda game: daily_needs(game, rule, screen.book.pack)) or {}

    async def change(values: Values) -> None:
        typed = {k: as_an_amount(v, needs.get(k)) for k, v in given(values, "").items()}
        edited = {k: v for k, v in typed.items() if v != in_force.get(k)}
        if edited:
            await screen.follow({"change" if in_force else "start": rule.id, "with": edited})
        else:
            screen.tell("Type what the stores are to hold.")

    with screen.dialog.showing("Set the stores", "filled"), form(change):
        note("All that the party has with it. Type an amount, or a time such as 6 days.")
        if needs:
            amounts = [names.amount(store, a_day, rule.id) for store, a_day in needs.items()]
            note(f"Each day it takes {listed(amounts)}.", "hint")
        parameters(screen.book, screen.book.parameters(rule), "", in_force, True, rule.id)
        with Tag("row pinned"):
            button("Set", style="primary")
