"""Letting time pass: the steps, and why a wait has stopped."""

from functools import partial

from peril import Game
from peril.game.game import OPEN_ENDED
from peril.state.status import Remedy
from peril.story.grammar import some_of
from peril.story.phrases import PATIENT
from peril.web.parts.forms import entry, form, values_of
from peril.web.parts.tags import Live, Tag, button, icon, span
from peril.web.parts.wording import briefly
from peril.web.screen import Screen
from peril.web.table.rolls import Rolls, whose
from peril.web.table.steps import StepDialog

_STEPS = ("1 round", "1 minute", "10 minutes", "1 hour", "8 hours", "1 day", "1 week")


async def wait(screen: Screen, length: str) -> None:
    await screen.command(lambda game: game.wait(length))


def controls(screen: Screen) -> None:
    with Tag("segments", role="group", aria_label="Let time pass"):
        for length in _STEPS:
            label = length.replace("minutes", "min").replace("minute", "min")
            step = partial(wait, screen, length)
            button(label, step, aria_label=f"Wait {label}", data_repeats=True)
    with form(lambda values: wait(screen, values["length"]), style="segments"):
        entry("length", required=True, placeholder="3h, until 14:00", aria_label="How long to wait")
        button("Wait")
    title = "Wait for the next symptom, collapse or roll"
    button("Until something shows", partial(wait, screen, OPEN_ENDED), title=title)


class Banner(Live):
    """Why time has stopped, and what can be done about it."""

    def __init__(self, screen: Screen, rolls: Rolls) -> None:
        super().__init__(partial(_banner, screen, rolls), "banners", role="status")
        self._screen = screen

    def redraw(self) -> None:
        status = self._screen.now.status
        waiting = [*dict.fromkeys(whose(question) or "you" for question in status["questions"])]
        is_open = status.get("open_ended", False)
        self.show(status["stopped"], status["remedies"], waiting, status["wait_left"], is_open)


def _banner(
    screen: Screen,
    rolls: Rolls,
    reasons: list[str],
    remedies: list[Remedy],
    waiting: list[str],
    left: int,
    is_open: bool,
) -> None:
    """`left` is the seconds still to wait. They are not shown if the wait `is_open` at its end."""
    if not (reasons or waiting or left or remedies):
        return
    said = [some_of(reasons, " ", most=4), f"Waiting for {some_of(waiting)}" if waiting else ""]
    is_bounded = left and not (is_open or waiting)
    with Tag("banner"):
        icon("casino" if waiting else "front_hand" if reasons else "pause")
        with Tag("grow"):
            usual = "Paused" if left else "This might help."
            span(f"{' '.join(filter(None, said)) or usual} ", "strong")
            if is_bounded:
                span(f"{briefly(left)} to go", "dim")
            _offer(screen, remedies)
        with Tag("row tight"):
            if is_bounded:
                skip = partial(screen.command, lambda game: game.go_on(through=True))
                button("Skip stops", skip, "quiet", title="Stop for nothing, ask nothing")
            if waiting:
                button("Enter results", rolls.open, "primary")
            elif left:
                button("Continue", partial(screen.command, Game.go_on), "primary")


def _offer(screen: Screen, remedies: list[Remedy]) -> None:
    alike: dict[str, list[Remedy]] = {}
    for remedy in remedies:
        alike.setdefault(remedy["action"], []).append(remedy)
    with Tag("chips remedies"):
        for action, same in alike.items():
            who = [remedy["who"] for remedy in same]
            steps, called = StepDialog(screen, who), screen.cast.called(who)
            if not action:
                button(f"Move {called} out", steps.move)
                continue
            entry = screen.book.entry(screen.book.pack.actions[action])
            begun = values_of([*(("who", name) for name in who), ("by", same[0]["by"])])
            is_their_deed = who == [same[0]["by"]] and not any(
                PATIENT in text for text in screen.names.wording(action).begins
            )
            label = f"{screen.names.label(action)}{', by' if is_their_deed else ' for'} {called}"
            button(label, partial(steps.fill_in, entry, begun), title=entry.in_words)
