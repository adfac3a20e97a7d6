"""Damage, healing and corrections that come from no rule."""

from collections.abc import Awaitable

from peril.web.parts.forms import Values, choice, field, form, named, ticks
from peril.web.parts.tags import Tag, button
from peril.web.screen import Screen


def open_harm(screen: Screen, *who: str) -> None:
    with screen.dialog.showing("Harm or heal", about=who):
        harm_form(screen, [*who])


def harm_form(screen: Screen, who: list[str], track: str = "") -> None:
    """Without a `track`, the GM picks one, and picks among the party."""

    def change(values: Values) -> Awaitable[None]:
        amounts = {track or values["track"]: values["amount"]}
        harmed = who if track else values.getlist("who")
        return screen.follow({values["verb"]: amounts, "who": harmed})

    with form(change):
        if not track:
            ticks("Who", "who", screen.now.names, who)
        with Tag("row end"):
            if not track:
                choice("Track", "track", named(screen.book.pack.tracks))
            field("Amount", "amount", required=True, placeholder="7, or 2d6", autofocus=True)
            button("Damage", style="primary", name="verb", value="damage")
            button("Heal", name="verb", value="heal")
            button("Set", name="verb", value="set")
