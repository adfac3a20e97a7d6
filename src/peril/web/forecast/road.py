"""What a plan for a journey may vary: its pace, its month and its route."""

from collections.abc import Callable
from functools import partial

from peril.language.routes import JOURNEY
from peril.web.forecast.plans import Plan
from peril.web.jobs import LEAVING, Step
from peril.web.journey.route import open_another_way
from peril.web.parts.forms import Values, form, menu
from peril.web.parts.tags import button
from peril.web.screen import Screen


def has_set_out(screen: Screen) -> bool:
    return bool((journey := screen.now.journey(screen.names)) and journey["day"])


def still_open(plans: list[Plan]) -> list[Plan]:
    """Once the party has set out, it is too late to leave in another month."""
    return [plan for plan in plans if not any(LEAVING in step for step in plan)] or [()]


def variations(
    screen: Screen, plan: Plan, replan: Callable[[Plan], None], is_too_late: bool
) -> None:
    """To start a journey that has begun is to change it, so a plan outlasts setting out."""
    pack = screen.book.pack
    paces: dict[str, Step] = {
        pace: {"start": JOURNEY, "with": {"pace": pace}}
        for pace in pack.rules[JOURNEY].params["pace"].choices
    }
    _one_of("pace", paces, screen.names.label, plan, replan)
    if pack.calendar and not is_too_late:
        months = [m.name for m in pack.calendar.months if m.days and not m.is_festival]
        _one_of("month", {name: {LEAVING: f"1 {name}"} for name in months}, str, plan, replan)
    ask = partial(open_another_way, screen, lambda steps: replan((*plan, *steps)))
    button("Try another way…", ask, "link")


def _one_of(
    what: str,
    steps: dict[str, Step],
    label: Callable[[str], str],
    plan: Plan,
    replan: Callable[[Plan], None],
) -> None:
    """A menu, whose step takes the place of any other of its own."""

    def choose(values: Values) -> None:
        others = (step for step in plan if step not in steps.values())
        replan((*others, *filter(None, [steps.get(values[what])])))

    options = {"": f"Try another {what}…"} | {key: label(key) for key in steps}
    with form(on_change=choose):
        menu(what, options, aria_label=f"Try another {what}")
