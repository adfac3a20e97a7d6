"""The form that says how many animals of each kind the party has."""

from peril.language.routes import ANIMALS
from peril.web.parts.forms import Values, field, form
from peril.web.parts.tags import Tag, button, note
from peril.web.screen import Screen

_PURPOSE = (
    "Say how many the party has. They carry the stores and live on them, but graze where they can."
)


async def open_animals(screen: Screen) -> None:
    if (herds := await screen.consult(lambda game: game.parameters_of_each(ANIMALS))) is None:
        return
    rule = screen.book.pack.rules[ANIMALS]
    heads = dict.fromkeys(rule.params["kind"].choices, "0") | {h["kind"]: h["head"] for h in herds}

    async def change(values: Values) -> None:
        typed = ({"kind": kind, "head": values[kind] or "0"} for kind in heads)
        if edited := [each for each in typed if each["head"] != heads[each["kind"]]]:
            await screen.follow(*({"start": ANIMALS, "with": each} for each in edited))
        else:
            screen.tell("Type how many of each the party has.")

    with screen.dialog.showing("Animals", "filled"), form(change):
        note(_PURPOSE)
        with Tag("fields"):
            for kind, head in heads.items():
                field(screen.names.label(kind), kind, head, type="number", min=0)
        with Tag("row pinned"):
            button("Set", style="primary")
