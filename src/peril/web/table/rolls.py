"""One dialog for all that the party is asked."""

from functools import partial

from nicegui import ui
from nicegui.events import GenericEventArguments

from peril import Game
from peril.game.rollers import AUTO
from peril.state.status import Question
from peril.story.checks import dice_in_words
from peril.story.crowds import MOST_LISTED
from peril.web.parts.forms import forget, menu, named, values_of
from peril.web.parts.pages import Dialog
from peril.web.parts.results import ResultBox
from peril.web.parts.tags import Rows, Tag, button, note, span
from peril.web.parts.wording import sentence, to_type
from peril.web.screen import Screen

_IN_PLAY = ("Table", "Journey")  # the views in which the game is run


class Rolls:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._asked: dict[str, Question] = {}  # all so far, by the name of its field
        self._boxes: dict[str, ResultBox] = {}
        self._open: list[str] = []
        self._dialog = Dialog()
        with (
            self._dialog.showing("Rolls", "rolls"),
            Tag("stack", tag="form", autocomplete="off") as made,
        ):
            self._rows = Rows(self._row, "stack")
            self._advice = note("")
            with Tag("row"):
                button("Apply", style="primary")
                self._rest = button("Roll the rest", sign="casino", name="all", value=AUTO)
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
        screen = self._screen
        asked = screen.now.status["questions"]
        questions = {_field(each): each for each in asked[:MOST_LISTED]}
        self._asked |= questions
        self._rows.show({(name, to_type(each)): each for name, each in questions.items()})
        self._advice.say(_advice(asked))
        self._rest.set(hidden=not any(question["dice"] for question in asked))
        if not questions:
            self._dialog.close()
        elif not (self._dialog.value or screen.view in _IN_PLAY or screen.made_last_change):
            return  # it would take the keyboard from whatever the GM is typing
        elif questions.keys() - self._open:
            self.open()
        elif [*questions] != self._open:
            self._dialog.focus()
        self._open = [*questions]

    def _row(self, question: Question) -> Tag:
        who, name, choices = question["who"] or "The GM", _field(question), question["choices"]
        with Tag("roll", tag="label", data_keep=name) as row:
            with Tag("grow"):
                Tag("", who, "b")
                span(dice_in_words(question["dice"]) or "Your call", "chip")
                Tag("dim", question["text"])
            if question["dice"]:
                label, hint = f"{who} rolls {question['dice']}", "or pass, fail" * bool(choices)
                self._boxes[name] = ResultBox(name, question, placeholder=hint, aria_label=label)
            elif choices:
                menu(name, named(choices), question["default"], aria_label=question["text"])
            else:
                usual, label = question["default"], question["text"]
                self._boxes[name] = ResultBox(name, question, value=usual, aria_label=label)
        return row

    async def _answer(self, event: GenericEventArguments) -> None:
        values, screen = values_of(event.args), self._screen
        rest = "all" in values
        given = {n: r or AUTO for n, r in values.items() if n in self._asked and (r or rest)}
        if not given:
            screen.tell("Type a result first, or let Peril roll the rest.")
            return
        results = [(self._asked[name], result) for name, result in given.items()]
        if (refused := await screen.attempt(screen.open_game.answer(results, rest))) is None:
            return
        if not refused:
            screen.take_back()
        for name in given:
            if error := refused.get(self._asked[name]["key"]):
                screen.tell(sentence(error))
                if box := self._boxes.get(name):
                    box.refuse(sentence(error))
            elif not refused:
                forget(screen.client, name)


def whose(question: Question) -> str:
    """The character whose player is to answer. A decision is the GM's, whoever it is about."""
    return question["who"] if question["dice"] else ""


def _advice(questions: list[Question]) -> str:
    if not any(question["dice"] for question in questions):
        return "This is yours to decide. No player is asked."
    phone = " A blank roll is left for the player's phone." * any(map(whose, questions))
    later = f" {len(questions) - MOST_LISTED:,} more will follow." * (len(questions) > MOST_LISTED)
    return f"Type one number or each die, then Enter.{phone}{later}"


def _field(question: Question) -> str:
    return question["key"].replace("\n", " ")
