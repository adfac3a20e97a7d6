"""What is due next, as in "Teo's next cold check"."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from peril.language.schedules import Planned
from peril.state.status import Status, Timer
from peril.story import planned
from peril.story.cards import stage_title
from peril.story.crowds import NO_CROWD, Crowd
from peril.story.fights import point_of
from peril.story.grammar import capital, listed, some_of
from peril.story.names import NOTHING, Names
from peril.story.timed_due import that_matter, timed_by, told_of_a_timer, told_without_a_timer
from peril.syntax.expressions.durations import format_duration

_MOST_NAMED = 8
# Until its next command, a game that an earlier release saved knows its events only by name.
_UNTOLD = Planned(who=[], steps=[], changes={}, test="", of="", watched=[], repeats=False)


class Due(NamedTuple):
    text: str
    seconds: int | None = None  # from now; a reaction has no time
    is_paused: bool = False
    event: str = ""  # the name by which it is cancelled, if it can be
    is_this_round: bool = False

    @property
    def when(self) -> str:
        if self.seconds is None:
            return "ready"
        if self.is_this_round:
            return "this round"
        length = format_duration(self.seconds)
        return (
            f"paused at {length}" if self.is_paused else f"in {length}" if self.seconds else "now"
        )


def due_in(names: Names, status: Status, some: Container[str] | None = None) -> list[Due]:
    """All that is due in a game, or what is due for `some` of the party."""
    party = status["characters"]
    plans = dict.fromkeys(status["planned"], _UNTOLD) | status.get("plans", {})
    if some is None:
        return due_next(names, status["due"], plans, len(party), Crowd.of(party))
    theirs = {name: plan for name, plan in plans.items() if any(n in some for n in plan["who"])}
    return due_next(names, (timer for timer in status["due"] if timer["who"] in some), theirs)


def limits_on(status: Status, rule: str) -> dict[str, Planned]:
    """What `due_next` needs for the timers of one rule."""
    return {n: plan for n, plan in status.get("plans", {}).items() if n.startswith(f"{rule}: ")}


def due_next(
    names: Names,
    timers: Iterable[Timer],
    plans: Mapping[str, Planned],
    party: int = 0,
    crowd: Crowd = NO_CROWD,
) -> list[Due]:
    """Those whose timers agree share a row. `party` is how many make "everyone"."""
    together: dict[tuple[int, bool, str, str, str, str, bool], list[str]] = {}
    for timer in that_matter(names, timers, plans):
        key = timer["seconds"], timer["paused"], timer["rule"], timer["event"], timer["place"]
        point = f", at the {point_of(timer['falls'])}" if "falls" in timer else ""
        together.setdefault((*key, point, "this_round" in timer), []).append(timer["who"])
    found = []
    for (seconds, is_paused, label, event, place, point, is_soon), owners in together.items():
        who = [*filter(None, dict.fromkeys(owners))]
        whom = names.place(place) if place else _whom(who, party, crowd)
        if name := timed_by(label, plans):
            text = told_of_a_timer(names, name, label, plans[name]["terms"])
            cancels = name * (": " not in name)  # a rule's limit goes by stopping the rule
            text += f" ({whom})" * bool(whom)
            found.append(Due(text + point, seconds, is_paused, cancels, is_soon))
        elif label in plans:
            text = _event(names, label, plans[label], whom)
            if spared := plans[label].get("spared"):
                text += f" (except {_whom(spared, party, crowd)})"
            found.append(Due(text + point, seconds, is_paused, label, is_soon))
        elif text := _timer(names, label, event, whom, len(who) == 1):
            found.append(Due(text + point, seconds, is_paused, is_this_round=is_soon))
    for name, plan in plans.items():
        is_unlisted = all(each.event != name for each in found)
        if "terms" in plan and ": " not in name and is_unlisted:
            said = told_without_a_timer(names, name, plan["terms"])
            found.append(Due(f"{said} ({_whom(plan['who'], party, crowd)})", event=name))
        elif plan["test"] or (plan is _UNTOLD and is_unlisted):
            found.append(
                Due(_event(names, name, plan, _whom(plan["who"], party, crowd)), event=name)
            )
    return [*dict.fromkeys(found)]


def _whom(who: list[str], party: int, crowd: Crowd) -> str:
    if len(who) == party > 1:
        return "everyone"
    return crowd.phrase(who) if crowd else listed(who) if len(who) <= _MOST_NAMED else some_of(who)


def _event(names: Names, name: str, plan: Planned, whom: str) -> str:
    wording = names.wording(name)
    said = capital(wording.repeats or wording.runs_out) or planned.event(names, name, plan)
    return f"{said} ({whom})" if whom and whom not in said else said


def _timer(names: Names, label: str, event: str, whom: str, is_one: bool) -> str:
    """Blank for a quiet rule's or part's, unless it has words of its own."""
    rule, *path = label.split(": ")
    repeats = event == "repeats"
    wordings = [names.wording(part.removeprefix("stage "), rule) for part in path[-1:]]
    if not path or not _has_own_timer(names, rule, repeats):
        wordings.append(names.wording(rule))
    texts = (wording.repeats if repeats else wording.runs_out for wording in wordings)
    if said := names.filled(filter(None, texts), {}, rule):
        if said == NOTHING:
            return ""
        if is_one and said[0].islower():
            return f"{whom}'s {said}"
    elif names.wording(rule).quiet and (not path or wordings[0].quiet):
        return ""
    else:
        part = "".join(f" ({stage_title(names, part, rule)})" for part in path[-1:])
        said = f"{names.title(rule)}{part} {'comes round again' if repeats else 'ends'}"
    return capital(f"{said}: {whom}" if whom else said)


def _has_own_timer(names: Names, name: str, repeats: bool) -> bool:
    """If not, the rule's wording is for the timers of its stages and parts."""
    rule = names.pack.rules.get(name)
    return bool(rule and (rule.every or rule.first if repeats else rule.lasts))
