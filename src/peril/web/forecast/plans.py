"""A plan's card: its steps, the game's routines that will act in it, and the means to add more."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from peril.errors import TYPED, PerilError
from peril.story import planned
from peril.story.due import Due, due_in
from peril.story.grammar import capital
from peril.story.names import Names
from peril.syntax.documents import node_of
from peril.web.jobs import LEAVING, Step
from peril.web.parts.tags import Live, Tag, button, icon_button, note, span
from peril.web.parts.wording import briefly, sentence
from peril.web.screen import Screen
from peril.web.table.steps import StepDialog

Plan: TypeAlias = tuple[Step, ...]
Routines: TypeAlias = list[tuple[Due, bool]]  # each with whether it repeats


def routines(screen: Screen, within: int | None) -> Routines:
    """The game's routines, events and reactions that may act within so many seconds."""
    status = screen.now.status
    repeating = {name for name, plan in status.get("plans", {}).items() if plan["repeats"]}
    return [
        (due, due.event in repeating)
        for due in due_in(screen.names, status)
        if due.event and (within is None or (due.seconds or 0) <= within)
    ]


def draw(screen: Screen, plan: Plan, replan: Callable[[Plan], None]) -> Live:
    """Gives the list of routines, which alone is drawn again when an answer arrives."""

    async def add(step: Step) -> None:
        replan((*plan, step))

    with Tag("grow"):
        for place, step in enumerate(plan):
            with Tag("due-row"):
                span(_told(screen.names, step), "grow")
                without = partial(replan, plan[:place] + plan[place + 1 :])
                icon_button("close", "Remove this step", without)
        if not plan:
            note("Carry on as they are.")
        listing = Live(partial(_routines, plan, replan), "part")
    timeless = (step["then"][0] if "then" in step else step for step in plan)
    steps = StepDialog(screen, take=add, planned=[s["start"] for s in timeless if "start" in s])
    tools = {"Hazard": steps.hazard, "Action": steps.action, "Move": steps.move, "Stop": steps.stop}
    with Tag("chips"):
        for label, act in tools.items():
            button(label, act, "chip", "add")
    return listing


def _routines(plan: Plan, replan: Callable[[Plan], None], acting: Routines) -> None:
    if not (left := [each for each in acting if {"cancel": each[0].event} not in plan]):
        return
    with Tag("routines", role="group", aria_label="Set already"):
        span("Set already, and part of this plan", "label")
        for due, repeats in left:
            with Tag("due-row"):
                with Tag("grow", f"{due.text} "):
                    if due.seconds is not None:
                        span(f"{'next ' * repeats}in {briefly(due.seconds)}", "hint")
                without = partial(replan, (*plan, {"cancel": due.event}))
                icon_button("close", "Leave this out of the plan", without)


def _told(names: Names, step: Step) -> str:
    """A kept plan may be older than the rules that are now in force."""
    if LEAVING in step:
        return f"As if today were {step[LEAVING]}"
    try:
        return capital(planned.steps(names, [node_of(step, TYPED)]))
    except PerilError as error:
        return sentence(error)
