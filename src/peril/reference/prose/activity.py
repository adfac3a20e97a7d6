"""What a rule, stage or part does while it runs: its effects, timers, parts and handlers."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from peril.language.contents import contents
from peril.language.procedures import Procedure
from peril.language.rules import Handler, Rule
from peril.language.steps import Steps
from peril.reference.house_rules import house_rules_in
from peril.reference.prose import clauses
from peril.reference.prose.amounts import AT_FIRST
from peril.reference.prose.constants import FALSE, NONE, TRUE, Unknown, operands, truth_of
from peril.reference.prose.deeds import Reader
from peril.reference.prose.events import event_in_words
from peril.reference.prose.phrases import Phrases
from peril.reference.prose.scope import Scope
from peril.reference.prose.sentences import (
    ENDS,
    Cases,
    Deeds,
    Quotation,
    if_telling,
    in_a_line,
    length_of,
    lower_case,
    under,
)
from peril.story.grammar import listed
from peril.story.names import NOTHING
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Call, Formula, Listing, Name, Quoted

_BRIEF = 110  # characters, of a template that is spelt out though it has a description


class Activity:
    """Words what a rule does. `changing` has the names that steps change as the rule runs."""

    def __init__(self, say: Phrases, changing: Collection[str]) -> None:
        self._say = say
        self._changing = changing
        self._holding: list[Rule] = []
        self.reader = Reader(say, self._held)

    def enter(self, rule: Rule, scope: Scope, given: Mapping[str, Node] = {}) -> Scope:
        """The scope inside a rule. What the GM is to decide stays open until it is `given`."""
        of = rule.id if rule.kind != "stage" else self.reader.rule
        # One that is worked out at each use may read any of the others.
        for param in sorted(rule.params.values(), key=lambda param: param.each_use):
            name = param.id
            is_open = param.basis == "decision" or name in self._changing
            supposed = scope.names.wording(name, of).supposed
            usual = Node(supposed, param.where) if supposed else param.default
            node = given.get(name) or (None if is_open else usual)
            scope = scope.let(
                {name: scope.argument(param, node) if node else scope.unknown(name, of)}
            )
        for name, formula in rule.vars.items():
            value, unknown = scope.value(formula.tree), scope.unknown(name, of)
            if name in self._changing and truth_of(value) is not False:
                scope.terms.setdefault(unknown.title, Call(AT_FIRST, (value,)))
            elif truth_of(value) is None:
                scope.terms.setdefault(unknown.title, value)
            is_open = name in self._changing or truth_of(value) is None
            scope = scope.let({name: unknown if is_open else value})
        return scope

    def amount(self, formula: Formula, scope: Scope) -> str:
        return self._say.amount(scope.value(formula.tree))

    def steps(self, rule: Rule, hook: str, scope: Scope) -> Deeds:
        body: Steps = rule.hooks.get(hook, ())
        worded = self.in_own_words(rule, hook, scope, body) if body else None
        return if_telling(self.reader.deeds(body, scope)) if worded is None else worded

    def in_own_words(
        self, thing: Rule | Procedure, piece: str, scope: Scope, written: Sequence[object]
    ) -> Deeds | None:
        """The wording of one piece, unless a ruling or homebrew may have made it untrue."""
        pack, owners = scope.pack, [thing.id, *thing.tags]
        if isinstance(thing, Rule) and thing.kind in ("stage", "part"):
            outline = pack.rules.outlines.get(rule := self.reader.rule)
            outer = (rule, *(outline.tags if outline else ()))
            owners = [*(f"{owner}.{thing.id}" for owner in outer), *thing.tags]
        elif thing.written.pairs().keys() & (pack.effects if piece == "effects" else {piece}):
            owners = [thing.id]
        entries = (pack.wording.get(f"{owner}.{piece}") for owner in owners)
        if not (entry := next(filter(None, entries), None)):
            return None
        formulas = (f for f in contents(pack, [*written]) if isinstance(f, Formula))
        is_ruled_on = any(name in scope.rulings for f in formulas for name in f.names())
        is_amended = any(piece in each.path for each in house_rules_in(thing.written))
        return None if is_ruled_on or is_amended else self.reader.worded(entry.reads, scope)

    def doing(self, rule: Rule, scope: Scope, with_start: bool = False) -> Deeds:
        """All that a rule does while it runs, apart from its stages."""
        parts = [(part, self._part(part, scope)) for part in rule.parts]
        named = [str(deeds[0]) for part, deeds in parts if deeds and self._is_listed(part)]
        worded = self.in_own_words(rule, "effects", scope, rule.held)
        effects = self._effects(rule, scope) if worded is None else map(str, worded)
        states = [*self._conditions(rule, scope), *named, *effects]
        between = "; " if any("," in state for state in states) else ", "
        return (
            *(self.steps(rule, "on-start", scope) if with_start else ()),
            *([Quotation(between.join(states))] if states else ()),
            *self._repeats(rule, scope),
            *(deed for part, deeds in parts if not self._is_listed(part) for deed in deeds),
            *self.answers(rule, scope),
        )

    def answers(self, rule: Rule, scope: Scope) -> Deeds:
        deeds: Deeds = ()
        for moment in dict.fromkeys(handler.moment for handler in rule.handlers):
            handlers = [handler for handler in rule.handlers if handler.moment == moment]
            worded = self.in_own_words(rule, moment, scope, handlers)
            told = (deed for handler in handlers for deed in self._answer(handler, scope))
            deeds += (*told,) if worded is None else worded
        return deeds

    def _is_listed(self, part: Rule) -> bool:
        """Whether it is a symptom or the like, which is named in a list."""
        return part.id in self._say.names.pack.reader.templates and part.id in part.tags

    def _conditions(self, rule: Rule, scope: Scope) -> Iterator[str]:
        for formula in rule.conditions:
            if (condition := scope.pack.rules.get(formula.text)) and (
                given := rule.arguments_for(formula, condition)
            ):
                yield from filter(None, [clauses.condition(self._say, scope, condition, given)])
                continue
            held = scope.words(formula.tree)
            items = held.items if isinstance(held, Listing) else (held,)
            yield from (self._say.amount(item) for item in items if item != NONE)

    def _effects(self, rule: Rule, scope: Scope) -> Iterator[str]:
        for line in rule.held:
            size, selector = scope.value(line.value.tree), scope.selector(line.selector.tree)
            is_idle = truth_of(size) is False and line.kind not in ("caps", "scales")
            is_hidden = scope.pack.effects[line.kind].hidden and line.kind != "pauses"
            if not (is_idle or is_hidden or selector in (FALSE, NONE, Listing(()))):
                yield self._say.effect(line.kind, selector, size)

    def _repeats(self, rule: Rule, scope: Scope) -> Deeds:
        if not rule.every:
            delay = scope.value(rule.first.tree) if rule.first else NONE
            deeds = self.steps(rule, "do", scope)
            return (
                deeds
                if truth_of(delay) is False
                else under(f"after {self._say.amount(delay)}", deeds)
            )
        say, period = self._say, scope.value(rule.every.tree)
        if isinstance(period, Call) and period.id == "until":
            when = f"each day at {say.hour(period.arguments[0])}"
        else:
            said = say.amount(period).removeprefix("the ")
            when = f"every {said[2:] if re.fullmatch(r'1 [a-z]+', said) else said}"
        if rule.first and (first := scope.value(rule.first.tree)) != period:
            onset = "at once" if truth_of(first) is False else f"after {say.amount(first)}"
            when = f"{onset} and then {when}"
        return under(when, self.steps(rule, "do", scope))

    def _part(self, part: Rule, scope: Scope) -> Deeds:
        scope = self.enter(part, scope)
        formula = part.holds_while or part.starts_when
        test = scope.test(formula.tree) if formula else TRUE
        wording = self._say.names.wording(part.id, self.reader.rule)
        if truth_of(test) is False or wording.reads == (NOTHING,):
            return ()
        if wording.reads and (worded := self.reader.worded(wording.reads, scope)):
            return worded
        deeds = self._whole(part, scope.knowing(test) if part.holds_while else scope, bool(formula))
        if truth_of(test) is None:
            word = "while" if part.holds_while and deeds != (ENDS,) else "when"
            deeds = under(f"{word} {self._say.test(test)}", deeds)
        return (self._symptom(part, deeds, scope),) if self._is_listed(part) else deeds

    def _whole(self, part: Rule, scope: Scope, is_conditional: bool = False) -> Deeds:
        """A part from start to end. One that only remarks on something is left out."""
        hooks = [step for body in part.hooks.values() for step in body]
        does_more = part.held or part.conditions or part.parts or part.stages or part.handlers
        if is_conditional and not does_more and all(step.verb == "note" for step in hooks):
            return ()
        deeds = self.steps(part, "on-start", scope)
        if not part.lasts:
            deeds += self.doing(part, scope)
        else:
            length = self.amount(part.lasts, scope)
            deeds += under(f"for {length}", self.doing(part, scope))
            deeds += under(f"after {length}", self.steps(part, "then", scope))
        following = self.reader.following
        for name, stage in part.stages.items():
            self.reader.following = part.following.get(name, "")
            own = self._whole(stage, self.enter(stage, scope))
            heading = f"in {clauses.stage(self._say, Quoted(name), self.reader.rule)}"
            deeds += under(heading, own) if len(part.stages) > 1 else own
        self.reader.following = following
        return deeds + under("as that ends", self.steps(part, "on-end", scope))

    def _symptom(self, part: Rule, deeds: Deeds, scope: Scope) -> str:
        title = self._say.names.title(part.id)
        if part.about and (length_of(deeds) > _BRIEF or any(isinstance(d, Cases) for d in deeds)):
            given = {name: scope.bound[name] for name in part.params}
            numbers = clauses.details(self._say, part.id, part.params, given, self.reader.rule)
            about = lower_case(self._say.names.text(part.about).removesuffix("."))
            said = f"{about}; {numbers[2:-1]}" if numbers else about
        else:
            said = in_a_line(deeds)
        return f"{title} ({said})" if said else title

    def _held(self, part: Rule, scope: Scope) -> Deeds:
        if part in self._holding:
            return ("it happens again",)
        self._holding.append(part)
        deeds = self._whole(part, self.enter(part, scope))
        self._holding.pop()
        if "about" in part.written.pairs() and length_of(deeds) > _BRIEF:
            return (Quotation(part.about),)
        if len(deeds) == 1 and isinstance(deeds[0], Quotation):
            return (f"from then on, {deeds[0]}",)
        return deeds

    def _answer(self, handler: Handler, scope: Scope) -> Deeds:
        if any(map(scope.is_absence, handler.selector.names())):
            return ()
        tree = scope.selector(handler.selector.tree)
        events = tree.items if isinstance(tree, Listing) else [*operands(tree, "or")]
        if tree == FALSE:
            return ()
        verb = scope.pack.verbs.get(next(iter(handler.selector.names()), ""))
        params = verb.params if verb else {}
        scope = scope.let(
            {name: scope.unknown(name) for name in params} | {"passed": Name("passed")}
        )
        if "heal" in handler.selector.names():
            scope = scope.let({"dealt": Unknown("dealt", "amount healed")})
        said = listed([event_in_words(self._say, event) for event in events], "or")
        deeds = self.reader.deeds(handler.body, replace(scope, has_notes=False))
        return under(
            f"{handler.moment} {said}",
            deeds if verb and handler.moment == "before" else if_telling(deeds),
        )
