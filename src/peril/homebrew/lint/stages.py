"""Stages that nothing leads to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches

from peril.homebrew.problems import Problem
from peril.language import steps
from peril.language.pack import Pack
from peril.language.rules import Rule
from peril.language.vocabulary import contents
from peril.syntax.expressions.syntax import Formula, Name, Number, Quoted


class Routes:
    """Where a move depends on a variable it is taken to lead anywhere, so no warning is false."""

    def __init__(self, pack: Pack, things: list[object]) -> None:
        self._pack = pack
        self._starts = [t for t in things if isinstance(t, steps.Start) and t.stage]
        self._visits = [t for t in things if isinstance(t, steps.Within)]

    def unreached(self, rules: Iterable[Rule]) -> Iterator[Problem]:
        """A template's stage is worth having if any rule that is built on it gets there."""
        routes = [(rule, self._reached(rule)) for rule in rules if rule.stages]
        passed = {rule.stages[name].where for rule, reached in routes for name in reached}
        for rule, reached in routes:
            before = {later: earlier for earlier, later in rule.following.items()}
            own = {id(node.where) for node in rule.written.walk()}
            for name, stage in rule.stages.items():
                if name not in reached and (id(stage.where) in own or stage.where not in passed):
                    yield Problem.at(stage.where, _advice(rule, name, before.get(name), reached))

    def _reached(self, rule: Rule) -> list[str]:
        names = [*rule.stages]
        outside = [v.body for v in self._visits if self._may_name(v.owner, rule)]
        anywhere = self._moves([replace(rule, stages={}), outside])
        entries = (s.stage for s in self._starts if self._may_name(s.rule, rule))
        reached = [*names[:1], *(name for stage in entries for name in _meant(stage, names))]
        for name in reached:
            stage = rule.stages[name]
            moves = [*anywhere, *self._moves(stage)]
            goes_on = stage.lasts and "then" not in stage.hooks
            if goes_on or any(move.verb == "next" for move in moves):
                reached += {rule.following.get(name, name)} - {*reached}
            reached += {n for m in moves for n in _meant(m.target, names)} - {*reached}
        return reached

    def _may_name(self, formula: Formula, rule: Rule) -> bool:
        word = _word(formula)
        return word == rule.id or word not in (*self._pack.rules, "actor", "me")

    def _moves(self, thing: object) -> list[steps.Direct]:
        """Each `go` and `next` in it, and in its procedures, except those of its parts' stages."""
        found, called = contents(self._pack, thing), set[str]()
        for each in found:
            names = each.names() if isinstance(each, Formula) else []
            for name in [each.verb] if isinstance(each, steps.Invoke) else names:
                if name in self._pack.verbs and name not in called:
                    called.add(name)
                    found += contents(self._pack, self._pack.verbs[name])
        moves = [f for f in found if isinstance(f, steps.Direct) and f.verb in ("go", "next")]
        of_parts = {name for part in found if isinstance(part, Rule) for name in part.stages}
        return [move for move in moves if not (move.target and _word(move.target) in of_parts)]


def _word(formula: Formula) -> str | None:
    is_plain = isinstance(formula.tree, Name | Number | Quoted)
    return str(formula.tree).strip("'") if is_plain else None


def _meant(target: Formula | None, stages: list[str]) -> Iterable[str]:
    if target is None:
        return ()
    word = _word(target)
    return [word] if word and word in stages else () if word and word.isdecimal() else stages


def _advice(rule: Rule, name: str, before: str | None, reached: list[str]) -> str:
    hint = f"add 'go: {name}' somewhere"
    elsewhere = [n for n in reached if rule.stages[n].where.file != rule.stages[name].where.file]
    if near := get_close_matches(name, elsewhere, n=1, cutoff=0.75):
        hint = f"did you mean to amend '{near[0]}'?"
    elif before and before not in reached:
        hint = f"it follows stage {before}, which is never reached"
    elif before and "then" in rule.stages[before].hooks:
        hint = f"add 'next' to the 'then' of stage {before}"
    elif before:
        hint = f"give stage {before} a 'lasts', or a 'next' step"
    return f"nothing leads to stage {name} of '{rule.id}'; {hint}"
