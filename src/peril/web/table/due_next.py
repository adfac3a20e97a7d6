"""The list of what is due next, which in a new game also says how to begin."""

from functools import partial

from peril.story.due import Due
from peril.web.parts.tags import Tag, button, icon_button, introduction, note, span
from peril.web.parts.wording import briefly
from peril.web.screen import Screen
from peril.web.table.time import wait

_MOST_DUE = 60
_PURPOSE = (
    "This is where you run the game. Peril keeps the clock, and makes each check when it is due."
)
_FIRST_STEPS = (
    "Click Add hazard, and search for what the party faces. Then let time pass, with the steps"
    " beside the clock. Undo takes anything back."
)
_HOW_TO_WAIT = (
    "Now let time pass: click a time in this list, or a step beside the clock. Under Dice, you"
    " choose whether Peril or the players roll."
)


def due_next(screen: Screen, due: list[Due], is_new: bool) -> None:
    """Events and reactions are always listed, so that each can be cancelled.

    While a game `is_new`, no time has passed in it, and the GM is told what to do next.
    """
    shown = [each for nth, each in enumerate(due) if nth < _MOST_DUE or each.event]
    for each in shown:
        with Tag("due-row"):
            _when(screen, each)
            span(each.text + " (paused)" * each.is_paused, "grow")
            if each.event:
                cancel = partial(screen.follow, {"cancel": each.event})
                icon_button("close", f"Cancel: {each.text}", cancel)
    if more := len(due) - len(shown):
        note(f"And {more:,} after those.")
    if due and is_new:
        note(_HOW_TO_WAIT, "note next-step")
    elif is_new:
        introduction(_PURPOSE, _FIRST_STEPS)
    elif not due:
        note("Nothing is ticking. Add a hazard to begin.")


def _when(screen: Screen, due: Due) -> None:
    if not due.seconds:
        span("Ready" if due.seconds is None else "Now", "when dim")
    elif due.is_this_round:
        span("This round", "when dim")
    elif due.is_paused:
        span(briefly(due.seconds), "when dim")
    else:
        skip = partial(wait, screen, f"{due.seconds} seconds")
        button(briefly(due.seconds), skip, "when link", title="Wait until then")
