"""Chips for what is running on a character, and the dialog that each opens."""

from functools import partial

from peril.web.parts.tags import Tag, button, note, span
from peril.web.parts.wording import words
from peril.web.screen import Screen
from peril.web.table import effects, explanations
from peril.web.table.effects import rule_of
from peril.web.table.steps import StepDialog


def staged(rule: str, running: list[str]) -> str:
    """With its stage, if it has one."""
    return max((label for label in running if rule_of(label) == rule), key=len, default=rule)


def condition_chips(
    screen: Screen, name: str, actual: dict[str, str], known: list[str], causes: dict[str, str]
) -> None:
    """`actual` has each condition's name with its stage."""
    with Tag("chips"):
        for condition, with_stage in actual.items():
            act, label = partial(_open_rule, screen, name, condition), words(with_stage)
            if condition in known:
                button(label, act, "chip condition", title=causes.get(condition))
            else:
                about = {"title": "The players do not know this", "aria_label": f"{label} (secret)"}
                button(label, act, "chip secret", "visibility_off", **about)
    if believed := [words(condition) for condition in known if condition not in actual]:
        span(f"Players see: {', '.join(believed)}", "hint")


def running_chips(screen: Screen, name: str, running: list[str]) -> None:
    with Tag("chips running"):
        for rule in dict.fromkeys(map(rule_of, running)):
            button(words(staged(rule, running)), partial(_open_rule, screen, name, rule), "chip")


def _open_rule(screen: Screen, name: str, label: str) -> None:
    status, pack = screen.now.status, screen.book.pack
    sheet = status["characters"][name] if name else status["shared"]
    running = [*map(rule_of, sheet["running"])]
    listed = (r for r in running if r in pack.rules and pack.rules[r].listed_as == label)
    rule = pack.rules.get(next(listed, label))
    who = {"who": name} if name else {}
    with screen.dialog.showing(" · ".join(filter(None, (words(staged(label, running)), name)))):
        if causes := sheet["causes"].get(label):
            note(f"Caused by {causes}.", "strong")
        if rule is None:
            return
        note(rule.about, "lead")
        for effect in sheet["effects"]:
            if any(rule_of(source) == rule.id for source, _ in effect["from"]):
                effects.one(effect)
        for due in status["due"]:
            if (due["who"], rule_of(due["rule"])) == (name, rule.id):
                explanations.timer(due)
        verbs = {"stop": "Take off" if rule.kind == "gear" else "Stop"}
        verbs |= {"end": "End outright"} if rule.affliction or "on-stop" in rule.hooks else {}
        verbs |= {"next": "Next stage"} if rule.stages else {}
        with Tag("row"):
            for verb, text in verbs.items():
                button(text, partial(screen.follow, {verb: rule.id, **who}))
            for entry in screen.book.entries():
                if rule.params and (entry.id, entry.kind) == (rule.id, rule.kind):
                    button("Change…", partial(StepDialog(screen, [name]).fill_in, entry))
