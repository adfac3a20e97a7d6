"""The verb `wait`: for a length of time, until a moment, or until a test comes true."""

import re

from peril.errors import PerilError
from peril.language import routes
from peril.language.outcomes import DIES, FIT, Outcome, read_outcome
from peril.language.plan_steps import Awaited, PlanStep, Wait
from peril.language.verbs.written import Written
from peril.language.vocabulary import OF_TODAY
from peril.syntax.documents import Node
from peril.syntax.expressions.parser import parse_duration

LONGEST = "1 year"  # that a wait for a test lasts, unless it says otherwise
_UNTIL = re.compile(r"(?is)until\b\s*(.*?)(?:,?\s+(?:for\s+)?at most\s+(.+))?")


def read_wait(step: Written) -> list[PlanStep]:
    where, typed = step.main.where, step.main.text()
    if not (found := _UNTIL.fullmatch(typed.strip())):
        return [Wait(where, step.who, parse_duration(typed, where))]
    text, longest = found.groups()
    if text.lower() in routes.ARRIVAL:
        awaited = _arrival(step, text)
    else:
        try:
            moment = step.moment(text)
        except PerilError:
            if not _is_meant_as_a_test(step, text):
                raise
            awaited = Awaited(text, _outcome(step, text))
        else:
            if longest:
                raise step.main.error(f"'at most' goes with a test, and '{text}' is a time")
            return [Wait(where, step.who, moment)]
    return [Wait(where, step.who, parse_duration(longest or LONGEST, where), awaited)]


def _outcome(step: Written, text: str) -> Outcome:
    return read_outcome(step.pack, step.party, Node(text, step.main.where), (DIES, FIT))


def _arrival(step: Written, text: str) -> Awaited:
    """Nobody waits for those whom the journey leaves behind."""
    if routes.ARRIVED not in step.pack.names:
        raise step.main.error(f"{step.pack.id} has no rules for journeys, so nobody can arrive")
    outcome = _outcome(step, f"everyone {routes.ARRIVED}")
    if routes.LEFT_BEHIND not in step.pack.names:
        return Awaited(text, outcome, is_arrival=True)
    excused, under_way = (_outcome(step, t).test for t in (routes.LEFT_BEHIND, routes.UNDER_WAY))
    return Awaited(text, outcome, True, excused, under_way)


def _is_meant_as_a_test(step: Written, text: str) -> bool:
    """Whether the words after "until" look like a test, and not like a mistyped time."""
    words = {*re.findall(r"[\w-]+", text.lower())}
    known = {"anyone", "everyone", "not", DIES, FIT, *step.pack.names} - {*OF_TODAY}
    names = {name.lower() for sheet in step.party for name in (sheet.name, sheet.group) if name}
    is_of_someone = text.lower().startswith(tuple(f"{name} " for name in names))
    return is_of_someone or bool(words & known) or bool(re.search("[<>=(]", text))
