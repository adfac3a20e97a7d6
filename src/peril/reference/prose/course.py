"""A rule from its start to its end, with a row for each stage."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from peril.errors import TYPED
from peril.language.rules import Rule
from peril.language.steps import Direct, read_steps
from peril.reference.prose import clauses, constants
from peril.reference.prose.activity import Activity
from peril.reference.prose.phrases import Phrases
from peril.reference.prose.scope import Scope
from peril.reference.prose.sentences import (
    ENDS,
    Case,
    Cases,
    Deed,
    Deeds,
    Line,
    Quotation,
    clauses_in,
    lines_of,
    under,
)
from peril.story.grammar import capital, listed
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Quoted, Tree

_NEXT = read_steps(Node("next", TYPED))
_NOT_CAUGHT = "they do not catch it"


@dataclass(frozen=True)
class Passage:
    heading: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Stage:
    name: str
    lasts: str
    lines: tuple[Line, ...]

    @property
    def with_length(self) -> tuple[Line, ...]:
        """The lines with the stage's length first, for where there is no room for a column."""
        return (Line(f"Lasts {self.lasts}."),) * bool(self.lasts) + self.lines


def passage(heading: str, deeds: Deeds) -> list[Passage]:
    return [Passage(heading, (*lines_of(deeds),))] if deeds else []


class Course:
    def __init__(self, say: Phrases, activity: Activity) -> None:
        self._say = say
        self._activity = activity
        self._reader = activity.reader
        self._told: dict[str, tuple[str, Deeds]] = {}  # by its row, each stage and what it does

    def of(self, rule: Rule, scope: Scope) -> tuple[list[Passage], list[Stage], list[Passage]]:
        """What comes before its stages, the stages, and what comes after."""
        activity = self._activity
        self._reader.rule, opening = rule.id, []
        if rule.holds_while:
            test = scope.value(rule.holds_while.tree)
            is_off = constants.truth_of(test) is False
            when = "not with the rulings in force" if is_off else f"while {self._say.test(test)}"
            opening = passage("Applies", (when,))
            scope = scope.knowing(test)
        elif rule.starts_when:
            test = scope.value(rule.starts_when.tree)
            opening = passage("Begins", (f"when {self._say.test(test)}",))
        start, exposure = self._beginning(rule, scope)
        opening += passage("Caught" if rule.affliction and rule.stages else "At once", start)
        afterwards = passage("Afterwards", activity.steps(rule, "on-end", scope))
        if ENDS in start or _ends_at_once(rule):
            return opening + passage("With it", activity.answers(rule, scope)), [], afterwards
        rows, doing = self._rows(rule, scope)[bool(exposure) :], activity.doing(rule, scope)
        lasting = tuple(deed for deed in doing if not _when_it_ends(deed))
        opening += passage("Throughout" if rows else "Effects", lasting)
        endings = [*_endings(self._told[row.name] for row in rows), *map(_when_it_ends, doing)]
        closing = passage("Lasts", (activity.amount(rule.lasts, scope),) if rule.lasts else ())
        then = activity.steps(rule, "then", scope)
        closing += passage("Then", () if then == (ENDS,) else then)
        closing += passage("Ends", tuple(Quotation(when) for when in endings if when))
        if not rule.affliction:
            closing += passage("If stopped", activity.steps(rule, "on-stop", scope))
        return opening, rows, closing + afterwards

    def _beginning(self, rule: Rule, scope: Scope) -> tuple[Deeds, Rule | None]:
        """What happens as it starts, and the stage that is only part of that, if there is one."""
        activity, reader, stages = self._activity, self._reader, [*rule.stages.values()]
        is_caught = bool(rule.affliction and stages)
        reader.ending, reader.exits = _NOT_CAUGHT if is_caught else ENDS, []
        start = activity.steps(rule, "on-start", scope)
        exposure = stages[0] if is_caught and stages[1:] and _is_exposure(stages[0]) else None
        if exposure:
            reader.following = rule.following.get(exposure.id, "")
            inside = self._inside(exposure, scope)
            start += activity.steps(exposure, "on-start", inside)
            has_moved_on = reader.exits and start and isinstance(start[-1], str)
            start += () if has_moved_on else activity.doing(exposure, inside)
        reader.ending = ENDS
        return start, exposure

    def _inside(self, stage: Rule, scope: Scope) -> Scope:
        return self._activity.enter(stage, scope.let({"stage": _stage_named(stage.id)}))

    def _rows(self, rule: Rule, scope: Scope, within: str = "") -> list[Stage]:
        rows, exits = {}, {}
        for name, stage in rule.stages.items():
            self._reader.following, self._reader.exits = rule.following.get(name, ""), []
            exits[name] = self._reader.exits
            rows[name] = self._stage(stage, scope, within)
        return [row for name in _in_order(rule, exits) for row in rows[name]]

    def _stage(self, stage: Rule, scope: Scope, within: str) -> list[Stage]:
        """A stage's own row, and the rows of the stages within it."""
        activity, reader = self._activity, self._reader
        title = self._say.names.title(stage.id, reader.rule)
        title = f"stage {title}" if title.isdecimal() else title
        name = f"{within}: {title}" if within else capital(title)
        scope = activity.enter(stage, scope) if within else self._inside(stage, scope)
        about = stage.written.fields().text("about")
        deeds = (Quotation(about),) * bool(about) + activity.doing(stage, scope, with_start=True)
        if stage.lasts:
            then = stage.hooks.get("then", _NEXT)
            told, worded = (
                reader.deeds(then, scope),
                activity.in_own_words(stage, "then", scope, then),
            )
            deeds += under("then", told if worded is None else worded)
            is_instant = constants.truth_of(scope.value(stage.lasts.tree)) is False
            if is_instant and then is _NEXT and reader.following and len(deeds) == 1:
                return []
        self._told[name] = clauses.stage(self._say, Quoted(stage.id), reader.rule), deeds
        deeds += under("as it ends", activity.steps(stage, "on-end", scope))
        lasts = activity.amount(stage.lasts, scope) if stage.lasts else ""
        return [Stage(name, lasts, (*lines_of(deeds),)), *self._rows(stage, scope, name)]


def _in_order(rule: Rule, exits: Mapping[str, list[str]]) -> list[str]:
    """The stages as written, or as they lead to each other, without a template's unused ones."""
    written = [*rule.stages]
    firsts = [n for n, name in enumerate(written) if name not in rule.following.values()]
    if len(firsts) <= 1:
        return written
    order: list[str] = []
    waiting = written[:1]
    while waiting:
        if (name := waiting.pop()) in exits and name not in order:
            order.append(name)
            following = [stage for stage in exits[name] if stage == rule.following.get(name)]
            waiting += reversed([*following, *exits[name]])
    return [*dict.fromkeys((*order, *written[firsts[-1] :]))]


def _stage_named(name: str) -> Tree:
    return constants.whole(int(name)) if name.isdecimal() else Quoted(name)


def _endings(stages: Iterable[tuple[str, Deeds]]) -> list[str]:
    """The ways in which some stages end their rule."""
    simple, involved = [], []
    for stage, deeds in stages:
        for deed in deeds:
            if when := _when_it_ends(deed):
                simple.append(f"when {stage} is over" if when == "then" else f"in {stage}, {when}")
            elif any(ENDS in clause for clause in clauses_in((deed,))):
                involved.append(stage)
    return [f"as told under {listed([*dict.fromkeys(involved)], 'or')}"] * bool(involved) + simple


def _when_it_ends(deed: Deed) -> str:
    """The heading of a deed that only ends the rule. It is blank for any other deed."""
    match deed:
        case Cases("", (Case(heading, deeds),)) if deeds == (ENDS,):
            return heading
    return ""


def _ends_at_once(rule: Rule) -> bool:
    last = rule.hooks.get("on-start", ())[-1:]
    return any(isinstance(step, Direct) and step.verb == "end" and not step.target for step in last)


def _is_exposure(stage: Rule) -> bool:
    """Whether a first stage is only the matter of catching the affliction."""
    return not (stage.lasts or stage.held or stage.conditions or stage.stages or stage.every)
