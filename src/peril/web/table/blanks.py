"""What a blank stands for, in the form that starts a rule."""

from collections.abc import Sequence

from peril.language.rules import Rule
from peril.syntax.documents import identifier
from peril.web.parts.parameters import spoken
from peril.web.screen import Screen
from peril.web.table.holders import MOST_ASKED, who_has

DIFFERS = "differs"


def in_place(screen: Screen, rule: Rule, place: str, who: Sequence[str]) -> dict[str, str]:
    """The values that a place has for these characters."""
    there = screen.places.get(identifier(place), [])
    each = [hazard.typed for hazard in there if hazard.rule == rule.id and hazard.is_for_any(who)]
    return _agreed(screen, rule, each)


def on_them(screen: Screen, rule: Rule, who: Sequence[str]) -> dict[str, str]:
    """What starting it again would keep. An affliction is caught anew, and keeps nothing."""
    if rule.affliction or rule.has_copies:
        return {}
    ticked = {"", *who}
    having = [name for name in who_has(screen, rule.id) if name in ticked]
    each = [screen.now.parameters(rule, name) for name in having[:MOST_ASKED]]
    is_new_to_some = "" not in having and len(having) < len(who)
    return _agreed(screen, rule, [*each, {}] if is_new_to_some else each)


def _agreed(screen: Screen, rule: Rule, each: list[dict[str, str]]) -> dict[str, str]:
    """Whoever has no value gets the default. With no default, it must be typed."""
    agreed = {}
    for name in dict.fromkeys(name for values in each for name in values):
        param = rule.params[name]
        if param.default or all(name in values for values in each):
            first, *rest = (own.get(name, screen.book.in_force(param).default) for own in each)
            agreed[name] = first if all(spoken(v) == spoken(first) for v in rest) else DIFFERS
    return agreed
