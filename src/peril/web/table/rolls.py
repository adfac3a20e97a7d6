"""One dialog for all that the party is asked, and the choice of who rolls."""

from functools import partial
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from peril import Game
from peril.game.hands import AUTO
from peril.web.parts.forms import Values, choice, entry, form, instant, menu, named, values_of
from peril.web.parts.pages import Dialog
from peril.web.parts.tags import Rows, Tag, button, note, span
from peril.web.parts.wording import some_of, to_type, words
from peril.web.screen import Screen

_ROLLERS = {
    "peril": "Peril rolls",
    "player": "The player rolls checks",
    "player-all": "The player rolls everything",
    "secret": "Peril rolls, in secret",
}


class Rolls:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._asked: dict[str, dict[str, Any]] = {}  # all so far, by the name of its field
        self._open: list[str] = []
        self._dialog = Dialog()
        with (
            self._dialog.showing("Rolls", "rolls"),
            Tag("stack", tag="form", autocomplete="off") as made,
        ):
            self._rows = Rows(self._row, "stack")
            note("Type a total or each die, then Enter. A blank is left for the player's phone.")
            with Tag("row"):
                button("Apply", style="primary")
                button("Roll the rest", sign="casino", name="all", value=AUTO)
                button("Undo", partial(screen.command, Game.undo), "quiet", "undo")
        # The page takes the answers, not the rows: one sent too late must still get a reply.
        made.on("submit.prevent", js_handler="e => emitEvent('answers', peril.values(e))")
        made.on("keydown.enter", js_handler="e => peril.nextField(e)")
        ui.on("answers", self._answer)
        self._dialog.close()
        screen.redraws.append(self._redraw)

    def open(self) -> None:
        self._dialog.open()
        self._dialog.focus()

    def _redraw(self) -> None:
        questions = {_field(each): each for each in self._screen.now.status["questions"]}
        self._asked |= questions
        self._rows.show(questions)
        if not questions:
            self._dialog.close()
        elif questions.keys() - self._open:
            self.open()
        elif [*questions] != self._open:
            self._dialog.focus()
        self._open = [*questions]

    def _row(self, question: dict[str, Any]) -> Tag:
        who, name, choices = question["who"] or "The GM", _field(question), question["choices"]
        with Tag("roll", tag="label") as row:
            with Tag("grow"):
                Tag("", who, "b")
                span(question["dice"] or "Your call", "chip")
                Tag("dim", ": ".join(filter(None, (words(question["rule"]), question["text"]))))
            if question["dice"]:
                hint = to_type(question["dice"]) + ", pass, fail" * bool(choices)
                entry(name, placeholder=hint, aria_label=f"{who} rolls {question['dice']}")
            else:
                menu(name, named(choices), question["default"], aria_label=question["text"])
        return row

    async def _answer(self, event: GenericEventArguments) -> None:
        values, sitting = values_of(event.args), self._screen.sitting
        rest = "all" in values
        results = [
            (self._asked[name], result or AUTO)
            for name, result in values.items()
            if name in self._asked and (result or rest)
        ]
        if results:
            await self._screen.attempt(sitting.answer(results, rest))


def _field(question: dict[str, Any]) -> str:
    return " ".join(question["key"].split("\n"))


def roller_choice(screen: Screen, who: list[str], roller: str) -> None:
    async def change(values: Values) -> None:
        await screen.command(lambda game: game.set_roller(values["roller"], who))

    with instant(change):
        choice("Dice", "roller", _ROLLERS, roller)


def open_rollers(screen: Screen) -> None:
    now = screen.now

    async def change(values: Values) -> None:
        who = [values["who"]] if values["who"] else []
        await screen.command(lambda game: game.set_roller(values["roller"], who, values["rule"]))

    with screen.dialog.showing("Who rolls"), form(change):
        with Tag("effects"):
            for roller, label in _ROLLERS.items():
                if names := [name for name in now.names if now.roller(name) == roller]:
                    Tag("", label, "b")
                    span(some_of(names), "dim")
        with Tag("fields"):
            choice("For", "who", {"": "Everyone"} | {name: name for name in now.names})
            choice("Dice", "roller", _ROLLERS, "player")
            rules = sorted(e.id for e in screen.book.entries() if e.kind in ("rule", "action"))
            choice("In", "rule", {"": "Every rule"} | named(rules))
        note("Rolls for a hidden affliction stay secret, unless you pick that very rule.")
        with Tag("row"):
            button("Apply", style="primary")
