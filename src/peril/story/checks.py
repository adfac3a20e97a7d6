"""A check in words: what it is, what it needs, and how it went."""

import re
from collections.abc import Iterator

from peril.compiler.core.instances import NO_SOURCE
from peril.language.degrees import Degrees
from peril.language.procedures import Check
from peril.language.schedules import TIMED
from peril.state.records import Aim, Banned, Checked, Prompt, Rolled
from peril.state.status import Request
from peril.story.expiries import is_a_state
from peril.story.grammar import capital, listed, with_article, with_plurals
from peril.story.names import NOTHING, Names


def kind_of(check: Checked | Banned | Prompt, names: Names) -> str:
    """As in "Survival check". A subject that is no stat may be a secret, such as a disease."""
    *subjects, kind = check["check"]
    stats = [names.title(word) for word in subjects if word and word in names.pack.stats]
    return " ".join((*stats, names.title(kind or "")))


def purpose_of(rule: str, patient: str, names: Names) -> str:
    """What follows a check's name, as in " against the cold"."""
    if patient:
        return f" for {patient}"
    if rolled := names.wording(rule).rolled:
        return "" if rolled == NOTHING else f" {rolled}"
    is_plain = rule in ("", NO_SOURCE.id) or rule in names.pack.verbs
    outline = names.pack.rules.outlines.get(rule)
    is_condition = outline and outline.kind == "condition" and not names.wording(rule).cause
    being = "being " if is_condition and is_a_state(names, rule) else ""
    return "" if is_plain else f" against {being}{names.cause(rule)}"


def name_of(check: Checked | Banned | Prompt, names: Names, action: str = "") -> str:
    """The action is one that it is made in, for a patient."""
    if check["for"] and (
        deed := names.filled(names.wording(action).begins, {"patient": check["for"]})
    ):
        return f"{kind_of(check, names)} to {deed}"
    if check.get("known") == TIMED and not check["for"]:
        return f"{kind_of(check, names)} to shake off an effect"
    return kind_of(check, names) + purpose_of(check["rule"], check["for"], names)


def goal_of(check: Checked | Aim | Prompt) -> str:
    target = check["target"]
    ways = {"at-most": f"{target} or less", "each-at-least": f"a die of {target} or more"}
    return ways.get(check["direction"], str(target))


def degrees_of(check: Checked | Prompt, names: Names) -> Degrees | None:
    kind = names.pack.verbs.get(check["check"][-1] or "")
    return kind.degrees if isinstance(kind, Check) else None


def degree_in_words(degree: str, names: Names) -> str:
    """As in "a critical success"."""
    return with_article(names.title(degree))


def _result(check: Checked, names: Names) -> str:
    """What comes before the check's name, as in "critically fail"."""
    if degree := check.get("degree"):
        said = names.filled(names.wording(degree).begins, {})
        return said or f"get {degree_in_words(degree, names)} on"
    return "pass" if check["passed"] else "fail"


def outcome(check: Checked, names: Names, with_numbers: bool = True) -> str:
    wording = names.wording(check["check"][-1] or "")
    own = wording.passed if check["passed"] else wording.failed
    said = own or f"{_result(check, names)} the {name_of(check, names)}"
    return f"{said} ({numbers(check, names)})" if with_numbers else said


def numbers(check: Checked, names: Names) -> str:
    return ", ".join(_numbers(check, names))


def _numbers(check: Checked, names: Names) -> Iterator[str]:
    last = check["dice"][-1] if check["dice"] else None
    if last and last.get("typed", "").isalpha():
        yield "as declared"
    else:
        shown = _added_up(check["roll"], check["plus"], check["direction"] == "each-at-least")
        yield shown + " in secret" * bool(last and last.get("roller") == "secret")
        yield f"needed {goal_of(check)}"
    yield from (names.title(name) for name, value in check["results"].items() if value is True)


def _added_up(roll: int, plus: float, are_successes: bool) -> str:
    if are_successes:
        return with_plurals(f"{roll + plus} success(es)")
    return f"{roll} {'-' if plus < 0 else '+'} {abs(plus)} = {roll + plus}" if plus else str(roll)


def asked_of_the_gm(prompt: Prompt, names: Names, action: str) -> str:
    plus, secret = prompt["plus"], prompt["plus"] - prompt["known_plus"]
    adding = f", adding {plus}" if plus else ""
    adding += f", with {listed(held)}" if (held := influences(prompt, names)) else ""
    unknown = f" (the player does not know of {secret:+})" if secret else ""
    needs = f"{capital(name_of(prompt, names, action))}: needs {goal_of(prompt)}{adding}{unknown}."
    return " ".join((needs, *_other_degrees(prompt, names)))


def made_up_of(prompt: Prompt, names: Names) -> str:
    """For players, if Peril has rolled part of the bonus: "+2, and 1 from a charm"."""
    if not (rolled := prompt.get("rolled_in")):
        return ""
    holders = [name for each in prompt.get("rolled_for", ()) if each for name in each.split(", ")]
    rules = (names.pack.rules[name] for name in holders if name in names.pack.rules)
    plain = (r for r in rules if not (r.affliction or r.known_as or "hidden" in r.switches))
    source = listed([names.title(rule.id) for rule in plain]) or "extra dice"
    return f"{prompt['known_plus'] - rolled:+}, and {rolled} from {source}"


def bonus_of(question: Request) -> str:
    """It is blank if nothing is added."""
    plus, includes = question["plus"], question.get("includes")
    return f"{plus:+} ({includes})" if includes else f"{plus:+}" * bool(plus)


def dice_in_words(dice: str, verb: str = "keep") -> str:
    """A pair of which one is kept is spelt out, and any other dice are left as they are."""
    if not (pair := re.fullmatch(r"2(d\d+)k([hl])1", dice)):
        return dice
    return f"two {pair[1]}, and {verb} the {'higher' if pair[2] == 'h' else 'lower'}"


def _other_degrees(prompt: Prompt, names: Names) -> Iterator[str]:
    """The totals that do more than pass or fail, best first."""
    degrees, target = degrees_of(prompt, names), prompt["target"]
    if not degrees or not isinstance(target, int) or prompt["direction"] == "each-at-least":
        return
    sign, ways = (
        (-1, ("more", "less")) if prompt["direction"] == "at-most" else (1, ("less", "more"))
    )
    for rank, name in reversed([*enumerate(degrees.names)]):
        if rank not in (degrees.plain_pass, degrees.plain_pass - 1):
            passes = degrees.passes(name)
            margin = degrees.margins[rank - 1] if passes else degrees.margins[rank] - 1
            yield f"{names.label(name)} on {target + sign * margin} or {ways[passes]}."


def as_rolled(rolled: Rolled, degree: str = "") -> str:
    """For the player who rolled it. Something that they do not know of may overrule the verdict.

    `degree` is that of its success, in words.
    """
    said = rolled["purpose"]
    if rolled["roll"] is not None:
        said += f": {_added_up(rolled['roll'], rolled['plus'], rolled['are_successes'])}"
    if degree:
        return f"{said}. That looks like {degree}"
    if rolled["passed"] is None:
        return said
    return f"{said}. {'That should be enough' if rolled['passed'] else 'That does not look enough'}"


def influences(check: Checked | Aim | Prompt, names: Names) -> list[str]:
    held = check["influences"].items()
    return [f"{names.title(kind)} from {names.text(by)}" for kind, by in held if by]


def from_dice(aim: Aim) -> list[str]:
    """What the dice in a bonus may add, as in "+1 to +4 from dice". Empty if there are none."""
    least, most = aim.get("dice_least", 0), aim.get("dice_most", 0)
    if least is None or most is None:
        return ["whatever its extra dice add"]
    return [f"{least:+} to {most:+} from dice"] if least or most else []


def prospect(aim: Aim, names: Names) -> str:
    """What a check would need, if it were made now."""
    verb, _, subject = aim["question"].rstrip(")").partition("(")
    name = f"{names.text(subject.partition(',')[0])} {names.title(verb)}".strip()
    if aim["banned_by"]:
        return f"would fail the {name} unrolled ({names.text(aim['banned_by'])})"
    more = [*([f"{aim['plus']:+}"] if aim["plus"] else []), *from_dice(aim)]
    more += influences(aim, names)
    chance = "" if aim["chance"] is None else f" ({aim['chance']}% to pass)"
    return f"need {goal_of(aim)} on the {name}{f', with {listed(more)}' if more else ''}{chance}"
