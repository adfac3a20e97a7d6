"""What the party holds in common, and the dialog that one of its stores opens."""

from collections.abc import Awaitable
from functools import partial

from peril.story.cards import Row, gauges
from peril.web.parts import sheets
from peril.web.parts.forms import Values, field, form
from peril.web.parts.tags import button, heading
from peril.web.screen import Screen
from peril.web.table import explanations
from peril.web.table.running import chips


def panel(screen: Screen, readings: dict[str, Row], running: dict[str, str]) -> None:
    if readings or running:
        heading("Stores" if readings else "Everyone")
        stores = screen.book.stores([*running]).items()
        sheets.gauges(readings, {name: partial(_open, screen, name, key) for name, key in stores})
        chips(screen, "", running)


async def _open(screen: Screen, gauge: str, key: str) -> None:
    def change(values: Values) -> Awaitable[None]:
        amount, verb = values["amount"], values["verb"]
        return screen.follow(
            {"add": {key: f"-({amount})"}} if verb == "take" else {verb: {key: amount}}
        )

    most = explanations.MOST_FACTS + 1
    if (records := await screen.consult(lambda game: game.why("", key, most))) is None:
        return
    reading = gauges(screen.names, screen.now.status["shared"]).get(gauge, ())
    with screen.dialog.showing(": ".join(reading)):
        with form(change, style="row end"):
            field("Amount", "amount", required=True, placeholder="7, or 2d6", autofocus=True)
            button("Add", style="primary", name="verb", value="add")
            button("Take away", name="verb", value="take")
            button("Set", name="verb", value="set")
        explanations.history(screen, records)
