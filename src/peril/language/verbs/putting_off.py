"""The verbs that put steps off until a time or a test, and that call them off."""

from functools import partial
from typing import TypeAlias

from peril.language import schedules
from peril.language.expiries import refuse_negative
from peril.language.outcomes import EVERYONE, read_outcome
from peril.language.plan_steps import (
    SHARED,
    AllAtOnce,
    Cancelling,
    Order,
    PlanStep,
    Rehearsal,
    Starting,
)
from peril.language.verbs.written import Written
from peril.language.who import read_who
from peril.syntax.documents import Node

_Who: TypeAlias = tuple[str, ...]


def read_timed(step: Written) -> list[PlanStep]:
    """An event for everyone is held by the world. Otherwise each character holds a copy."""
    refuse_negative(step.main)
    moment = step.moment(step.main.text()) if step.verb in ("at", "daily") else None
    if moment and step.verb == "daily" and not moment.is_daily:
        raise step.main.error("'daily' takes a time of day, such as 08:00 or dawn")
    rehearsals, shares = _put_off(step, alone=step.is_personal)
    held = partial(schedules.timed, step.verb, step.main, step.name())
    where, is_for_all = step.main.where, len(step.who) == len(step.party) and not step.is_personal
    replacing = Cancelling(where, step.who, step.name(), own_only=is_for_all)
    if is_for_all:
        event = Order(where, SHARED, held(step.fields["then"].items(), schedules.FOR_ALL))
        return [*rehearsals, replacing, event]
    kind = schedules.PERSONAL if step.is_personal else schedules.FOR_SOME
    copies = (Order(where, who, held(mine, kind)) for who, mine in shares.items())
    return [*rehearsals, replacing, *copies]


def read_reaction(step: Written) -> list[PlanStep]:
    """With nobody named in the test, each character reacts to their own state."""
    of, watched, test = read_outcome(step.pack, step.party, step.main)
    where, name, written = step.main.where, step.name(), Node(test.text, step.main.where)
    rehearsals, shares = _put_off(step, alone=not of)
    if not of:
        own = {*step.who}
        if strangers := [name for who in shares for name in who if name not in own]:
            whom = strangers[0] or "the whole party"
            raise step.main.error(f"these steps are for {whom}, so say whose state counts: anyone?")
        orders = (
            Order(where, who, schedules.reaction(step.verb, written, name, share))
            for who, share in shares.items()
        )
        return [*rehearsals, _cancelling(step, name), *orders]
    steps = step.later()
    written = schedules.of_the_watched(name, written, of == EVERYONE)
    watched = step.who if len(watched) == len(step.party) else watched
    everybody = read_who(step.party, {})
    setting = (
        Order(where, everybody, schedules.released(name + schedules.WATCHES, step.main)),
        Order(where, watched, schedules.watched(name, step.main)),
        Order(where, SHARED, schedules.reaction(step.verb, written, name, steps, of_party=True)),
    )
    return [*rehearsals, AllAtOnce(where, SHARED, setting)]


def _put_off(step: Written, alone: bool) -> tuple[list[PlanStep], dict[_Who, list[Node]]]:
    """Rehearsals of the steps in `then`, and the shares of them, by those who have each.

    Those who act `alone` each make their own changes to what the party shares.
    """
    shares: dict[str, list[Node]] = {}
    rehearsals: list[PlanStep] = []
    for node in step.later():
        if "wait" in node.fields():
            raise node.error("a wait cannot be put off; use 'after'")
        if "new-place" in node.fields():
            raise node.error("a new place cannot be put off; add it now")
        for later in step.read_later(node):
            rehearsals.append(Rehearsal(later.where, later.who[:1], later))
            if isinstance(later, Rehearsal):
                continue
            is_own = alone and not isinstance(later, Starting | AllAtOnce)
            for name in [*filter(None, later.who)] or step.who if is_own else later.who:
                if node not in shares.setdefault(name, []):
                    shares[name].append(node)
    alike: dict[tuple[Node, ...], list[str]] = {}
    for name, share in shares.items():
        alike.setdefault((*share,), []).append(name)
    return rehearsals, {(*who,): [*share] for share, who in alike.items()}


def read_cancel(step: Written) -> list[PlanStep]:
    return [_cancelling(step, step.main.id())]


def _cancelling(step: Written, name: str) -> Cancelling:
    who = step.who if len(step.who) < len(step.party) else (*step.who, *SHARED)
    return Cancelling(step.main.where, who, name)
