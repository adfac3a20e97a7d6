"""Timers of no length."""

from collections.abc import Iterator

from peril.homebrew.lint.number_ranges import spread
from peril.homebrew.problems import Problem
from peril.language.pack import Pack
from peril.language.rules import Rule
from peril.syntax.expressions.syntax import Formula, Name


def too_short(pack: Pack, rule: Rule, around: tuple[Rule, ...] = ()) -> Iterator[Problem]:
    """With its parts and stages. A rolled `lasts` may well come to nothing now and then."""
    chain = (rule, *around)
    for key, timer in (("every", rule.every), ("lasts", rule.lasts)):
        length = timer and _followed(timer, chain)
        if not (length and (odds := spread(pack, length))):
            continue
        said = f"'{key}: {length}'"
        if any(odds.chances) and not odds.is_duration:
            yield Problem.at(length.where, f"{said} needs a unit, as in '{length} hours'", True)
        elif key == "every" and min(odds.chances) < 1:
            how = "is" if max(odds.chances) < 1 else "can be"
            cause = f"{said} {how} no time at all, so it would loop forever"
            yield Problem.at(length.where, f"{cause}; make it at least a second", True)
        elif max(odds.chances) < 1 and not _is_on_purpose(rule, length is not timer):
            hint = "give it a length, or use 'on-start' for what happens at once"
            yield Problem.at(length.where, f"{said} is over as it begins; {hint}")
    for inner in (*rule.parts, *rule.stages.values()):
        yield from too_short(pack, inner, chain)


def _is_on_purpose(rule: Rule, is_default: bool) -> bool:
    """A parameter of 0 may skip a stage or await the GM, and a timer may only order events."""
    awaits = any(param.basis == "decision" for param in rule.params.values())
    orders = "inclusive" in rule.switches or (rule.kind == "hold" and "then" in rule.hooks)
    return orders or (is_default and (awaits or rule.kind != "rule"))


def _followed(timer: Formula, chain: tuple[Rule, ...]) -> Formula:
    """A timer that is a parameter is as long as that parameter's default."""
    name = timer.tree.id if isinstance(timer.tree, Name) else ""
    param = next((rule.params[name] for rule in chain if name in rule.params), None)
    default = param and param.default and param.read(param.default)
    return default if isinstance(default, Formula) else timer
