"""A fight on the table: the form for initiative, and the bar that steps from turn to turn."""

from collections.abc import Awaitable
from functools import partial

from peril import Game
from peril.game.fights.orders import able_to_fight
from peril.state.fights import TurnOrder
from peril.story.fights import present_turn
from peril.web.parts.forms import Values, field, form
from peril.web.parts.tags import Live, Tag, button, icon_button, note, span
from peril.web.screen import Screen
from peril.web.table.who import who_field

_OWN_TURNS = 2  # that the form has room for


class FightBar(Tag):
    """Its buttons are never drawn again, so that no quick click is lost."""

    def __init__(self, screen: Screen) -> None:
        super().__init__("fight", tag="fieldset", aria_label="The fight")
        with self:
            self._turn = Tag("strong", role="status")
            self._order = Live(_order, "chips grow", role="list", aria_label="Order of turns")
            step = partial(screen.command, Game.next_turn)
            button("Next turn", step, "primary", data_repeats=True)
            button("Change order", partial(open_initiative, screen), "quiet")
            button("End fight", partial(screen.command, Game.end_fight), "quiet")

    def show(self, fight: TurnOrder | None) -> None:
        self.set(hidden=not fight)
        if fight:
            self._turn.say(present_turn(fight))
            self._order.show(fight)


def _order(fight: TurnOrder) -> None:
    for each in fight["order"]:
        if not each["has_left"]:
            is_up = "true" if each["name"] == fight["whose"] else None
            Tag(
                "chip",
                f"{each['name']} {each['count']:g}",
                role="listitem",
                aria_current=is_up,
            )


def open_initiative(screen: Screen) -> None:
    fight = screen.now.status.get("fight")
    able = able_to_fight(screen.now.status, screen.names)
    present = [each for each in fight["order"] if not each["has_left"]] if fight else []
    shown = {each["name"]: f"{each['count']:g}" for each in present}
    rows = dict.fromkeys((*shown, *able))

    def submit(values: Values) -> Awaitable[object]:
        ticked = values.getlist("who")
        typed = {name: values[f"of {name}"] for name in rows if fight or name in ticked}
        typed = {name: value for name, value in typed.items() if value != shown.get(name, "")}
        own = zip(values.getlist("own name"), values.getlist("own initiative"), strict=True)
        typed |= {name: value for name, value in own if name or value}
        return screen.command(lambda game: game.initiative(typed, ticked))

    with screen.dialog.showing("Initiative", about=shown), form(submit):
        note("Type a total, or a bonus such as +2 to roll with. Peril rolls for a blank.")
        if not fight:
            who_field(screen, able, able)
        with Tag("fields"):
            for nth, name in enumerate(rows):
                with Tag("row end tight unbroken"):
                    blank = "Not in the fight" if fight else "Roll"
                    field(
                        name,
                        f"of {name}",
                        shown.get(name, ""),
                        placeholder=blank,
                        autofocus=not nth,
                    )
                    if name in shown:
                        leave = partial(screen.command, partial(_leave, name))
                        icon_button("close", f"Take {name} out of the fight", leave)
        span("Turns of your own", "label")
        for nth in range(_OWN_TURNS):
            with Tag("fields"):
                usual = "Monsters" * (not fight and not nth)
                field(
                    "Name", "own name", usual, aria_label=f"Name {nth + 1}", placeholder="Optional"
                )
                field(
                    "Initiative",
                    "own initiative",
                    aria_label=f"Initiative {nth + 1}",
                    placeholder="Roll",
                )
        with Tag("row"):
            button("Change the order" if fight else "Begin the fight", style="primary")


def _leave(name: str, game: Game) -> object:
    return game.leave_fight(name)
