"""Stages that nothing leads to."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from peril.homebrew.problems import Problem
from peril.language import steps
from peril.language.contents import contents, pieces_of
from peril.language.pack import Pack
from peril.language.procedures import Verb
from peril.language.rules import Rule
from peril.syntax.expressions.syntax import Formula, Name, Number, Quoted

# What bears on a route: a move, a procedure that is used, or the name of a part's stage.
_Found = steps.Direct | Verb | str


class Routes:
    """Where a move depends on a variable it is taken to lead anywhere, so no warning is false."""

    def __init__(self, pack: Pack, things: list[object]) -> None:
        self._pack = pack
        self._starts = [t for t in things if isinstance(t, steps.Start) and t.stage]
        self._visits = [t for t in things if isinstance(t, steps.Within)]
        self._stages = {name for t in things if isinstance(t, Rule) for name in t.stages}
        self._found: dict[int, list[_Found]] = {}  # by the identity of a thing in the pack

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
        outside = [step for v in self._visits if self._may_name(v.owner, rule) for step in v.body]
        anywhere = self._moves(pieces_of(replace(rule, stages={})))
        others_stages = self._stages - {*names}
        anywhere += (
            m for m in self._moves(outside) if not m.target or _word(m.target) not in others_stages
        )
        entries = (s.stage for s in self._starts if self._may_name(s.rule, rule))
        reached = [*names[:1], *(name for stage in entries for name in _meant(stage, names))]
        for name in reached:
            stage = rule.stages[name]
            moves = [*anywhere, *self._moves([stage])]
            goes_on = stage.lasts and "then" not in stage.hooks
            if goes_on or any(move.verb == "next" for move in moves):
                reached += {rule.following.get(name, name)} - {*reached}
            reached += {n for m in moves for n in _meant(m.target, names)} - {*reached}
        return reached

    def _may_name(self, formula: Formula, rule: Rule) -> bool:
        word = _word(formula)
        return word == rule.id or not (word in self._pack.rules or word in ("actor", "me"))

    def _moves(self, things: Iterable[object]) -> list[steps.Direct]:
        """Each `go` and `next` in them, and in their procedures, except those of parts' stages."""
        found = {each: None for thing in things for each in self._found_in(thing)}
        called = [each for each in found if isinstance(each, Verb)]
        for verb in called:
            more = [each for each in self._found_in(verb) if each not in found]
            found |= dict.fromkeys(more)
            called += [each for each in more if isinstance(each, Verb)]
        moves = (each for each in found if isinstance(each, steps.Direct))
        return [move for move in moves if not (move.target and _word(move.target) in found)]

    def _find_in(self, thing: object) -> list[_Found]:
        """A rule is taken piece by piece, since many rules may share a piece."""
        if isinstance(thing, Rule):
            pieces = pieces_of(thing)
            return [*thing.stages, *(each for piece in pieces for each in self._found_in(piece))]
        found: list[_Found] = []
        for each in contents(self._pack, thing):
            match each:
                case steps.Direct(verb="go" | "next"):
                    found.append(each)
                case Rule():
                    found += each.stages
                case steps.Invoke() | Formula():
                    names = each.names() if isinstance(each, Formula) else [each.verb]
                    found += filter(None, map(self._pack.verbs.get, names))
        return found

    def _found_in(self, thing: object) -> list[_Found]:
        if id(thing) not in self._found:
            self._found[id(thing)] = [*dict.fromkeys(self._find_in(thing))]
        return self._found[id(thing)]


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
