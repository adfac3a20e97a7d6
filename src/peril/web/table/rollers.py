"""Who rolls the dice: the menu on a player's card, and the dialog for the whole table."""

from functools import partial

from peril.story.grammar import capital, some_of
from peril.web.parts.forms import Values, choice, form, instant
from peril.web.parts.tags import Tag, button, heading, note, span
from peril.web.screen import Screen
from peril.web.table.who import name_field

_ROLLERS = {
    "peril": "Peril rolls",
    "player": "The player rolls checks",
    "player-all": "The player rolls everything",
    "secret": "Peril rolls, in secret",
}
_TYPING = {
    "dice": ("The dice alone. Peril adds the bonus.", "Type totals instead", "totals"),
    "totals": ("The total, with their bonus added.", "Type the dice instead", "dice"),
}


def roller_choice(screen: Screen, who: list[str], roller: str) -> None:
    async def change(values: Values) -> None:
        await screen.command(lambda game: game.set_roller(values["roller"], who))

    with instant(change):
        choice("Dice", "roller", _ROLLERS, roller)


def _whose_rolls(screen: Screen, who: list[str], rule: str) -> str:
    """As in "Bo, in marsh fever". Nobody stands for everyone."""
    crowd = screen.now.crowd
    people = (crowd.phrase(who) if crowd else some_of(who)) if who else "everyone"
    return f"{people}, in {screen.names.title(rule)}" if rule else people


def open_rollers(screen: Screen) -> None:
    now = screen.now

    async def change(values: Values) -> None:
        who = [values["who"]] if values["who"] else []
        roller, rule = values["roller"], values["rule"]
        if await screen.command(lambda game: game.set_roller(roller, who, rule)):
            screen.confirm(f"{_ROLLERS[roller]}: {_whose_rolls(screen, who, rule)}.")

    with screen.dialog.showing("Who rolls"), form(change):
        with Tag(tag="dl"):
            for roller, label in _ROLLERS.items():
                if settings := now.rolled_by(roller).items():
                    Tag("", label, "dt")
                    Tag(
                        "",
                        capital("; ".join(_whose_rolls(screen, w, r) for r, w in settings)),
                        "dd",
                    )
        with Tag("fields"):
            name_field(screen, "For", "who", "Everyone", now.crowd.groups)
            choice("Dice", "roller", _ROLLERS, "player")
            rules = sorted(e.id for e in screen.book.entries() if e.kind in ("rule", "action"))
            choice(
                "In",
                "rule",
                {"": "Every rule"} | {rule: screen.names.label(rule) for rule in rules},
            )
        note("Rolls for a hidden affliction stay secret, unless you pick that very rule.")
        with Tag("row"):
            button("Apply", style="primary")
        heading("What players type")
        said, label, other = _TYPING[now.typing]
        with Tag("row"):
            span(said, "grow")
            button(label, partial(screen.command, lambda game: game.set_typing(other)))
