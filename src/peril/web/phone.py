"""A player's phone, or the view that they all share. It draws only what `seen_by` gives."""

from collections.abc import Callable
from functools import partial

from nicegui import ui
from nicegui.events import GenericEventArguments

from peril import PerilError
from peril.errors import StaleError
from peril.game import players
from peril.game.rollers import AUTO
from peril.game.travel import gauges_told
from peril.state.status import Question, Request
from peril.story.cards import gauges
from peril.story.checks import dice_in_words
from peril.story.fights import present_turn
from peril.story.grammar import some_of
from peril.story.lines import Line
from peril.story.phrases import cast_in
from peril.story.standing import present_time
from peril.story.timeline import last_roll
from peril.syntax.expressions.durations import format_clock
from peril.web.links import EVERYONE
from peril.web.open_game import OpenGame
from peril.web.parts import road, sheets
from peril.web.parts.card_finder import CardFinder
from peril.web.parts.forms import entry, forget, values_of
from peril.web.parts.pages import Page
from peril.web.parts.results import ResultBox
from peril.web.parts.story import Story
from peril.web.parts.tags import (
    Live,
    Tag,
    button,
    heading,
    icon,
    span,
    theme_button,
)
from peril.web.player_card import PlayerCard

_MOST_RECORDS, _MOST_LINES, _MOST_OF_A_ROLL = 120, 30, 3
_OWN_PURPOSE = "Keep this page open. It tells what befalls you, and asks when you are to roll."
_SHARED_PURPOSE = "What the whole party knows is told here, as it happens."


class Phone(Page):
    def __init__(self, open_game: OpenGame, who: str, is_welcome: Callable[[], bool]) -> None:
        """Even the game's title is left out, since it may give the plot away."""
        super().__init__(who or "The party")
        self._open_game, self._who, self._is_welcome = open_game, who, is_welcome
        self._asked: list[Question] = []  # the browser knows each only by its position
        self._box: ResultBox | None = None
        self._kept = ""
        with Tag("phone" if who else "phone shared") as self._whole:
            with Tag("row spread"):
                self._clock = Tag("clock", tag="h1")
                theme_button()
            self._turn = Tag("strong", role="status")
            self._last_roll = Live(_last_roll, "part")
            self._question = Live(self._ask if who else _waiting_for, aria_live="assertive")
            self._cards = CardFinder(
                partial(PlayerCard, self, open_game, self._may_write), "Find by name"
            )
            self._road = Live(road.for_players, "part")
            self._stores = Live(sheets.gauges, "card stores")
            self._story = Story(_OWN_PURPOSE if who else _SHARED_PURPOSE)
        ui.on("answer", self._answer)
        open_game.watch(self.client, self._redraw)

    def _redraw(self) -> None:
        now = self._open_game.now
        if not (self._is_welcome() and self._who in (EVERYONE, *now.names)):
            self._whole.clear()
            ui.navigate.reload()
            return
        status, records = now.seen_by(
            [self._who] if self._who else now.names, _MOST_RECORDS, self._open_game.names
        )
        if status["questions"] and self._who:
            question = now.question_for(self._who)
            self._asked += [question] if question and [question] != self._asked[-1:] else []
        self._clock.say(present_time(status))
        self._turn.say(present_turn(status["fight"], self._who) if "fight" in status else "")
        self._question.show(status["questions"], len(self._asked))
        names, today = self._open_game.names, self._open_game.weather(self._who)
        party = {name: name for name in status["characters"]}
        self._cards.show(party, partial(now.at_a_glance, names=names))
        self._road.show(believed := now.journey_for_players(names), today)
        readings, told = gauges(names, status["shared"]), gauges_told(names.pack, believed, today)
        self._stores.show({name: row for name, row in readings.items() if name not in told})
        cast = cast_in(status, self._open_game.names, self._who)
        self._last_roll.show(last_roll(records, cast) if self._who else [], status["start_time"])
        self._story.show(records, cast, status["start_time"], _MOST_LINES)

    def _may_write(self) -> bool:
        """The view that they all share only shows things."""
        return bool(self._who) and self._is_welcome()

    def _ask(self, questions: list[Request], nth: int) -> None:
        for question in questions:
            self._kept = f"{nth} {self._open_game.now.status['clock']} {question['dice']}"
            with Tag("card asking stack", tag="form", autocomplete="off") as made:
                made.set(data_keep=self._kept)
                if question["purpose"]:
                    Tag("purpose", question["purpose"])
                heading(f"Roll {dice_in_words(question['dice'])}", 2)
                entry("nth", str(nth), type="hidden")
                # A phone's number pad has no minus sign.
                may_be_negative = question["wants"] == "total" and question["plus"] < 0
                keys = "text" if may_be_negative else "numeric"
                with Tag("row"):
                    self._box = ResultBox(
                        "result", question, inputmode=keys, required=True, aria_label="Result"
                    )
                    button("Send", style="primary")
                button("Roll for me", sign="casino", name="result", value=AUTO, formNoValidate=True)
            made.on("submit.prevent", js_handler="e => emitEvent('answer', peril.values(e))")

    async def _answer(self, event: GenericEventArguments) -> None:
        values, box, kept = values_of(event.args), self._box, self._kept
        asked = {str(nth): each for nth, each in enumerate(self._asked, 1)}
        if not (self._is_welcome() and box and (question := asked.get(values.get("nth", "")))):
            return
        results = [(question, values.get("result", ""))]
        try:
            refused = await self._open_game.answer(results, by_player=True)
        except StaleError:
            self.tell("That roll was already answered.")
        except PerilError as error:
            self.tell(players.refusal_for(error))
        else:
            for reason in map(players.refusal_for, refused.values()):
                self.tell(reason)
                box.refuse(reason)
            if not refused:
                forget(self.client, kept)
                self.take_back()
                self.confirm("Your roll is in.")


def _last_roll(lines: list[Line], start_time: int) -> None:
    if lines:
        with Tag("card last-roll", role="status", aria_label="Your last roll"):
            Tag("label", f"Your last roll, {format_clock(start_time + lines[0].clock)}")
            span(" ".join(line.text for line in lines[:_MOST_OF_A_ROLL]))


def _waiting_for(questions: list[Request], _: int) -> None:
    if questions:
        with Tag("banner"):
            icon("casino")
            rolls = [
                f"{each['who']} rolls {dice_in_words(each['dice'], 'keeps')}" for each in questions
            ]
            span(some_of(rolls, " · "))
