"""The pace and the jobs, and the rest of a journey's orders."""

from functools import partial

from peril.language.routes import JOURNEY
from peril.state.journeys import Journey
from peril.syntax.expressions.durations import HOUR, format_duration
from peril.web.parts.forms import Values, choice, form, given, instant, labelled, menu
from peril.web.parts.parameters import parameter
from peril.web.parts.tags import Live, Tag, button, span
from peril.web.screen import Screen

_JOBS = ("navigator", "forager", "lookout")
# What a field stands for when it has been emptied.
_BLANKS = {"hours": "none"}
# The orders whose values would mean little to a GM as they are typed.
_WORDED = {
    "sets-out": {format_duration(hour * HOUR): f"{hour:02}:00" for hour in range(24)},
    "campfire": {"none": "Wherever there is fuel", "true": "Yes", "false": "No"},
}


def _menus(screen: Screen, people: list[str]) -> dict[str, dict[str, str]]:
    paces = screen.book.pack.rules[JOURNEY].params["pace"].choices
    anyone = {"": "Best at it"} | {name: name for name in people}
    return {"pace": {pace: screen.names.label(pace) for pace in paces}} | dict.fromkeys(
        _JOBS, anyone
    )


def setting_out(screen: Screen, people: list[str], has_route: bool) -> None:
    """The first orders are given together, as the journey begins."""

    async def set_out(values: Values) -> None:
        await screen.command(lambda game: game.set_journey(given(values, "")))

    usual = screen.book.in_force(screen.book.pack.rules[JOURNEY].params["pace"]).default
    with form(set_out, style="orders"):
        for key, options in _menus(screen, people).items():
            with labelled(key.capitalize(), "order"):
                menu(key, options, usual * (key == "pace"), aria_label=key.capitalize())
        button("Set out", style="primary" * has_route, sign="hiking")


class Orders(Live):
    """Each menu gives its order at once. It is drawn again only when the party changes."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(self._draw_menus, "orders")
        self._screen = screen
        self._options: dict[str, dict[str, Tag]] = {}
        self._holders: dict[str, Tag] = {}

    def follow(self, journey: Journey) -> None:
        orders, actual = journey["orders"], {"pace": journey["pace"], **journey["jobs"]}
        named = [orders[job] for job in _JOBS if orders.get(job)]
        self.show([*dict.fromkeys((*self._screen.now.listed, *named))])
        for key, options in self._options.items():
            for value, option in options.items():
                option.set(defaultSelected=value == orders.get(key, ""))
            now = actual.get(key, "nobody")
            self._holders[key].say(f"Now: {now}" * (now != orders.get(key)))

    def _draw_menus(self, people: list[str]) -> None:
        for key, options in _menus(self._screen, people).items():
            with instant(partial(self._give, key)), Tag("order", tag="label"):
                with Tag():
                    Tag("label", key.capitalize())
                    self._holders[key] = span("", "holder")
                with Tag(tag="select", name=key, aria_label=key.capitalize()):
                    self._options[key] = {
                        value: Tag("", label, "option", value=value)
                        for value, label in options.items()
                    }

    async def _give(self, key: str, values: Values) -> None:
        await self._screen.command(lambda game: game.set_journey({key: values[key] or "none"}))


def open_others(screen: Screen, journey: Journey) -> None:
    in_force = {key: value for key, value in journey["orders"].items() if value}
    in_force.setdefault("campfire", "none")

    async def change(values: Values) -> None:
        was, now = _BLANKS | in_force, _BLANKS | given(values, "")
        if edited := {key: value for key, value in now.items() if value != was.get(key)}:
            await screen.command(lambda game: game.set_journey(edited))
        else:
            screen.tell("Those orders are in force already.")

    every = screen.book.parameters(screen.book.pack.rules[JOURNEY])
    with screen.dialog.showing("Other orders", "filled"), form(change):
        with Tag("fields"):
            for param in (each for each in every if each.id not in ("pace", *_JOBS)):
                now = in_force.get(param.id, "")
                if options := _WORDED.get(param.id):
                    label = screen.names.label(param.id, JOURNEY)
                    choice(label, param.id, options | {now: options.get(now, now)}, now)
                else:
                    parameter(screen.book, param, param.id, now, now, JOURNEY)
        with Tag("row pinned"):
            button("Change", style="primary")
