"""What is going on where people are, and the actions that bear on it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from peril.language.remedies import actions_bearing_on
from peril.state.status import Situation, Status
from peril.story.cards import Row, running, stages_in
from peril.story.grammar import capital
from peril.story.names import Names

_MOST_ACTIONS = 4  # for each rule
_TRIGGER = "trigger"  # the tag of an action that sets a rule off


class Feature(NamedTuple):
    """A rule that a place runs, such as a fire or a trap."""

    rule: str
    text: str  # with its stage
    actions: tuple[str, ...]


class Scene(NamedTuple):
    place: str  # blank for what the whole party has around it, wherever it is
    who: list[str]
    features: list[Feature]


def scenes_in(names: Names, status: Status) -> list[Scene]:
    """A place where nobody is has no scene."""
    party = status["characters"]
    found = [Scene("", [*party], _features(names, status["shared"]))]
    for place, own in status["places"].items():
        there = [name for name, sheet in party.items() if sheet["place"] == place]
        found.append(Scene(place, there, _features(names, own)))
    return [scene for scene in found if scene.who and scene.features]


def _features(names: Names, holder: Situation) -> list[Feature]:
    outlines, stages = names.pack.rules.outlines, stages_in(holder)
    return [
        Feature(each.rule, capital(each.text), _offered(names, each.rule, *stages[each.rule][-1:]))
        for each in running(names, holder)
        if not each.is_quiet and each.rule in outlines and "ambient" in outlines[each.rule].switches
    ]


def _offered(names: Names, rule: str, stage: str = "") -> tuple[str, ...]:
    return actions_for(names, rule, stage)[:_MOST_ACTIONS]


@lru_cache(maxsize=256)
def actions_for(names: Names, rule: str, stage: str) -> tuple[str, ...]:
    """The actions that the wording offers for the stage or the rule, or else those that need it."""
    pack = names.pack
    worded = (stage and names.wording(stage, rule).helps) or names.wording(rule).helps
    actions = worded or actions_bearing_on(pack, pack.rules[rule])
    return (*(action for action in actions if action in pack.actions),)


def aimed_at(names: Names, action: str, rule: str) -> dict[str, str]:
    """The arguments that tell an action which of several rules of one kind it is for."""
    tags, params = names.pack.rules.outlines[rule].tags, names.pack.actions[action].params
    return {name: rule for name, p in params.items() if p.type == "rule" and p.tagged in tags}


def trigger_of(names: Names, rule: str) -> str:
    """The action without which a rule does no harm, if it offers one as it begins."""
    offered = _offered(names, rule, *[*names.pack.rules[rule].stages][:1])
    return next((action for action in offered if _TRIGGER in names.pack.actions[action].tags), "")


def sprung(names: Names, step: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """A rule that waits to be set off is tried alone, on those whom the step is for."""
    rule = step.get("start", "")
    if not (action := rule in names.pack.rules and trigger_of(names, rule)):
        return [step]
    who = {"who": step["who"]} if "who" in step else {}
    return [{"stop": rule}, step, {"do": action, "with": aimed_at(names, action, rule), **who}]


def action_rows(names: Names, scene: Scene) -> list[Row]:
    """For the terminal, where an action is typed by its id."""
    return [
        ("To 'do'", f"{names.label(each.rule)}: {', '.join(map(repr, each.actions))}")
        for each in scene.features
        if each.actions
    ]
