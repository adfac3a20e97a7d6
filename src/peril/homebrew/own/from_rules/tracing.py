"""What some steps would do to a creature with no special defences, for one result of its check."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from peril.drafts import Check as Asked
from peril.drafts import Effect, Menu
from peril.drafts.faults import is_time
from peril.drafts.model import REMINDER
from peril.homebrew.own.from_rules.matching import (
    HALF,
    effect_spelt,
    effects_read_as,
    for_a_time,
    is_sound,
    spelling_of,
)
from peril.homebrew.own.from_rules.reminders import Reminders
from peril.homebrew.own.from_rules.supposing import at_first, entered, is_so, usually
from peril.language import steps
from peril.language.procedures import Check, Procedure
from peril.language.rules import Rule
from peril.reference.prose import constants
from peril.reference.prose.constants import FALSE, TRUE, flag, truth_of, whole, words_of
from peril.reference.prose.scope import Bound, Handed, Scope
from peril.story.grammar import capital, full_stop
from peril.syntax.expressions.syntax import (
    Binary,
    Call,
    Formula,
    Name,
    Number,
    Quoted,
    Timed,
    Tree,
    Unary,
    walk,
)

_OF_NO_EFFECT = ("renew", "retune", "refuse")
_EXITS = ("end", "next", "go")


@dataclass(frozen=True)
class Trace:
    scope: Scope
    effects: tuple[Effect, ...] = ()
    check: Asked | None = None
    exit: str = ""  # "end", "next" or "go", after which nothing more is done
    goes_to: str = ""  # the stage, where that is known
    successes: int = 0  # that a counter must reach for the rule to end
    left_out: tuple[str, ...] = ()  # as reminders
    settled: frozenset[str] = frozenset()  # the rule's flags that these steps have set

    @property
    def harm(self) -> set[str]:
        """All that it does to the creature, whether or not a draft can hold it."""
        return {*(repr(each) for each in self.effects if not each.is_reminder), *self.left_out}

    @property
    def does_anything(self) -> bool:
        return bool(self.effects or self.check or self.left_out)

    def having(self, *effects: Effect) -> "Trace":
        return replace(self, effects=(*self.effects, *effects))

    def without(self, *reminders: str) -> "Trace":
        return replace(self, left_out=(*self.left_out, *reminders))

    def let(self, values: dict[str, Bound]) -> "Trace":
        return replace(self, scope=self.scope.let(values))


class Outcomes(NamedTuple):
    failed: Trace
    passed: Trace


@dataclass(frozen=True)
class Tracer:
    menu: Menu
    rule: Rule
    reminders: Reminders
    margin: int = -1  # by which the check is passed

    @property
    def rolled_stage(self) -> str:
        """The one that stands for all the stages among which the rule's table chooses, if any."""
        named = self.menu.spelling("copying", "rolled-stages") or ()
        return next((name for name in named if name in self.rule.stages), "")

    def trace(self, body: steps.Steps, so_far: Trace) -> Trace:
        for number, step in enumerate(body):
            so_far = self._step(step, so_far)
            if so_far.exit and step.verb == "end":  # the rest of its own list still runs
                rest = self.trace(body[number + 1 :], replace(so_far, exit=""))
                return replace(rest, exit="end")
            if so_far.exit:
                break
        return so_far

    def outcomes(self, body: steps.Steps, scope: Scope) -> Outcomes:
        passed = replace(self, margin=0).trace(body, Trace(scope))
        return Outcomes(self.trace(body, Trace(scope)), passed)

    def held(self, rule: Rule, so_far: Trace) -> Trace:
        """With the conditions and the effects that a rule, stage or part holds."""
        scope, rules = so_far.scope, so_far.scope.pack.rules
        for entry in rule.conditions:
            names = words_of(scope.words(entry.tree))
            found: list[Effect | None] = [] if names is not None else [None]
            for name in names or ():
                given = rule.arguments_for(entry, rules[name]) if name in rules else {}
                values = (scope.argument(rules[name].params[n], v) for n, v in given.items())
                spelt = dict(zip(given, map(spelling_of, values), strict=True))
                piece = {"has": {name: next(iter(spelt.values()), "true")}}
                # A draft starts some conditions that a rule holds, such as death.
                started = {"start": name} | ({"with": spelt} if spelt else {})
                found.append(effect_spelt(piece, self.menu) or effect_spelt(started, self.menu))
            so_far = so_far.having(*filter(None, found))
            if None in found:
                said = self.reminders.of_piece(rule, scope, "meanwhile", conditions=(entry,))
                so_far = so_far.without(said)
        for line in rule.held:
            if scope.pack.effects[line.kind].hidden and line.kind != "pauses":
                continue
            value = scope.value(line.value.tree)
            if truth_of(value) is False and line.kind not in ("caps", "scales"):
                continue
            selector = scope.selector(line.selector.tree)
            if truth_of(selector) is False:
                continue
            piece = {line.kind: {str(selector).replace("'", ""): str(value)}}
            if effect := effect_spelt(piece, self.menu):
                so_far = so_far.having(effect)
            else:
                said = self.reminders.say.effect(line.kind, selector, value)
                so_far = so_far.without(full_stop(capital(said)))
        return so_far

    def time(self, formula: Formula | None, scope: Scope, turn: str | None) -> str | None:
        """Empty if there is none, and `None` if a draft cannot say it. A `turn` allows moments."""
        if not formula or truth_of(tree := scope.value(formula.tree)) is False:
            return ""
        spellings = (str(tree), *(str(part).replace("'", "") for part in walk(formula.tree)))
        for name, moment in self.menu.moments.items():
            if moment.turn == turn and moment.time in spellings:
                return name
        text = spelling_of(tree)
        return text if isinstance(tree, Timed) and is_time(text, None) else None

    def may_change(self, test: Formula, settled: frozenset[str] = frozenset()) -> bool:
        """Whether play may make it true, as it reads a condition or what the rule keeps."""
        own = {*self.reminders.changing, *(line.kind for line in self.rule.held)} - settled
        outlines = self.menu.pack.rules.outlines
        had = (name for name in test.names() if name in outlines)
        is_of_the_living = any("final" not in outlines[name].switches for name in had)
        return is_of_the_living or not own.isdisjoint(test.names())

    def _leaving(self, step: steps.Step, so_far: Trace) -> Trace:
        return so_far.without(self.reminders.of_steps((step,), so_far.scope))

    def _step(self, step: steps.Step, so_far: Trace) -> Trace:
        scope = so_far.scope
        match step:
            case steps.If():
                return self._fork(step, so_far)
            case steps.Table():
                return self._table(step, so_far)
            case steps.Let():
                for name, formula in step.values.items():
                    so_far = so_far.let({name: so_far.scope.value(formula.tree)})
                return so_far
            case steps.Change(verb="set" | "add"):
                return self._set(step, so_far)
            case steps.Change():
                return self._harm(step, so_far)
            case steps.Start():
                return self._start(step, so_far)
            case steps.Hold():
                return self._hold(step, so_far)
            case steps.Say() if step.verb not in _OF_NO_EFFECT:
                text = self.reminders.note(step, scope)
                return so_far.having(Effect(REMINDER, text)) if text else so_far
            case steps.Decide(default=None):
                return so_far  # The parameter's number is in the form, for the GM to change.
            case steps.Decide(default=Formula(tree=usual)):
                return self._leaving(step, so_far).let({step.name: scope.value(usual)})
            case steps.Direct(verb="run", target=Formula(tree=Name(name))):
                scope.value(Name(name))  # which counts as reading it
                handed = scope.bound.get(name)
                return self.trace(handed.steps if isinstance(handed, Handed) else (), so_far)
            case steps.Direct(verb="go", target=Formula(tree=target)):
                stage = spelling_of(scope.words(target))
                return replace(so_far, exit="go", goes_to=stage * (stage in self.rule.stages))
            case steps.Direct(target=None) if step.verb in _EXITS:
                return replace(so_far, exit=step.verb)
            case steps.Invoke() if verb := scope.pack.verbs.get(step.verb):
                nodes = verb.arguments(step.given).items()
                given = {name: scope.argument(verb.param(name), node) for name, node in nodes}
                if isinstance(verb, Check):
                    return self._check(step, verb, given, so_far)
                assert isinstance(verb, Procedure)
                return self._perform(verb, given, so_far)[0]
        return so_far if step.verb in _OF_NO_EFFECT else self._leaving(step, so_far)

    def _fork(self, step: steps.If, so_far: Trace) -> Trace:
        test = so_far.scope.value(step.test.tree)
        call = test.operand if isinstance(test, Unary) else test
        if isinstance(call, Call) and isinstance(
            verb := self.menu.pack.verbs.get(call.id), Procedure
        ):
            given: dict[str, Bound] = dict(zip(verb.params, call.arguments, strict=False))
            so_far, result = self._perform(verb, given, so_far)
            test = result if call is test else constants.opposite(result)
        if (truth := is_so(test)) is None:
            return self._open_fork(step, test, so_far)
        taken, other = (step.then, step.otherwise)[:: 1 if truth else -1]
        done = self.trace(taken, so_far)
        if self.may_change(step.test, so_far.settled):
            later = self.trace(other, so_far)
            if later.harm - done.harm or (later.exit == "end") != (done.exit == "end"):
                return done.without(self.reminders.of_steps((step,), so_far.scope))
        return done

    def _open_fork(self, step: steps.If, test: Tree, so_far: Trace) -> Trace:
        """Only play can tell. It goes the usual creature's way, or else the way to the check."""
        then, otherwise = self.trace(step.then, so_far), self.trace(step.otherwise, so_far)
        match test:
            case Binary(">=", Name(name), Number(count)) if name in self.rule.vars and then.exit:
                is_only_an_end = then.exit == "end" and then.harm <= otherwise.harm
                counted = replace(otherwise, successes=int(count))
                return counted if is_only_an_end else self._leaving(step, counted)
        if replace(then, scope=otherwise.scope) == otherwise:
            return otherwise
        goes = usually(step.test, so_far.scope)
        if goes is None and then.check != otherwise.check:
            goes = bool(then.check)
        if goes is None:
            return self._leaving(step, so_far)
        taken, other = (then, otherwise)[:: 1 if goes else -1]
        if other.harm - taken.harm:
            return taken.without(self.reminders.of_steps((step,), so_far.scope))
        return taken.without(self.reminders.only("if", test if goes else constants.opposite(test)))

    def _table(self, step: steps.Table, so_far: Trace) -> Trace:
        """Of rows that are rolled for, one that names a stage shows the way on.

        It is the first, unless the game's form data says which stage stands for them all.
        """
        scope = so_far.scope
        key = scope.value(step.key.tree)
        rows = [row for row in step.rows if scope.is_row(row.test, key) is not False]
        if rows and scope.is_row(rows[0].test, key):
            return self.trace(rows[0].result, so_far)
        ways = [self.trace(row.result, Trace(scope)) for row in rows]
        if self.rolled_stage and self.rolled_stage in (way.goes_to for way in ways):
            return replace(so_far, exit="go", goes_to=self.rolled_stage)
        stage = next((way.goes_to for way in ways if way.goes_to), "")
        return replace(self._leaving(step, so_far), exit="go" * bool(stage), goes_to=stage)

    def _set(self, step: steps.Change, so_far: Trace) -> Trace:
        """The rule's own bookkeeping does nothing to the creature, unless an effect reads it."""
        scope = so_far.scope
        values = {target.text: scope.value(value.tree) for target, value in step.amounts}
        if any(name not in scope.bound or name in self.reminders.felt for name in values):
            return self._leaving(step, so_far)
        flags: dict[str, Bound] = {n: v for n, v in values.items() if v in (TRUE, FALSE)}
        return replace(so_far.let(flags), settled=so_far.settled | {*flags})

    def _harm(self, step: steps.Change, so_far: Trace) -> Trace:
        scope = so_far.scope
        tags = words_of(scope.words(step.tags.tree)) or [] if step.tags else []
        types = self.menu.kinds["damage"].choices if "damage" in self.menu.kinds else {}
        kind = next((tag for tag in (*tags, *self.rule.tags) if tag in types), "")
        found = []
        for target, formula in step.amounts:
            if truth_of(value := scope.value(formula.tree)) is False:
                continue
            track = "".join(words_of(scope.words(target.tree)) or ())
            amount, half, _ = spelling_of(value).partition(HALF)
            plain = {step.verb: {track: amount}}
            effect = effect_spelt(plain, self.menu) or effect_spelt(plain | {"as": kind}, self.menu)
            if not effect or step.only:
                return self._leaving(step, so_far)
            found.append(replace(effect, amount=effect.amount + half))
        return so_far.having(*found)

    def _start(self, step: steps.Start, so_far: Trace) -> Trace:
        scope, found = so_far.scope, []
        if (names := words_of(scope.words(step.rule.tree))) is None or step.verb != "start":
            return self._leaving(step, so_far)
        for name in names:
            if not (rule := scope.pack.rules.get(name)):
                return self._leaving(step, so_far)
            nodes = rule.arguments(step.given).items()
            values = {n: scope.argument(rule.params[n], node) for n, node in nodes}
            given = {n: spelling_of(value) for n, value in values.items()}
            had = Effect("condition", name, next(iter(given.values()), ""))
            is_given_by_a_start = is_sound(had, self.menu) and (
                "lingers" in rule.switches or self.menu.kind_of(had).holds is None
            )
            piece = {"start": name} | ({"with": given} if given else {})
            effect = had if is_given_by_a_start else effect_spelt(piece, self.menu)
            read = [effect] if effect else effects_read_as(name, scope.let(values), self.menu)
            if not read:
                return self._leaving(step, so_far)
            found += read
        return so_far.having(*found)

    def _hold(self, step: steps.Hold, so_far: Trace) -> Trace:
        scope = so_far.scope
        if read := effects_read_as(step.name, scope, self.menu):
            return so_far.having(*read)
        rule = scope.pack.reader.inline(step.name, step.rule)
        inner = self.held(rule, Trace(entered(rule, scope)))
        time = self.time(rule.lasts, inner.scope, rule.turn)
        timed = for_a_time([*inner.effects], time or "", self.menu)
        does_more = rule.handlers or rule.parts or rule.stages or rule.hooks
        if inner.left_out or does_more or time is None or timed is None:
            return self._leaving(step, so_far)
        return so_far.having(*timed)

    def _perform(
        self, verb: Procedure, given: dict[str, Bound], so_far: Trace
    ) -> tuple[Trace, Tree]:
        """With what it gives."""
        outer = so_far.scope
        names = (name for name in verb.params if name in given)
        piece = {verb.id if n == verb.main else n: spelling_of(given[n]) for n in names}
        if effect := effect_spelt(piece, self.menu):
            return so_far.having(effect), TRUE
        if not (inner := outer.entering(verb.id)):
            return so_far.without(capital(outer.names.title(verb.id))), FALSE
        inner = inner.with_arguments(verb, given)
        if read := effects_read_as(verb.id, inner, self.menu):
            return so_far.having(*read), TRUE
        done = self.trace(verb.body, replace(so_far, scope=inner))
        kept = {name: done.scope.bound[name] for name in self.rule.vars if name not in verb.params}
        result = done.scope.value(verb.gives.tree) if verb.gives else TRUE
        return replace(done, scope=outer.let(kept)), result

    def _check(
        self, step: steps.Invoke, verb: Check, given: dict[str, Bound], so_far: Trace
    ) -> Trace:
        if so_far.check:
            return self._leaving(step, so_far)
        if not (asked := self._asked(verb, given, so_far.scope)):
            so_far, scope = self._leaving(step, so_far), so_far.scope
            numbers = {n: at_first(v, scope) for n, v in given.items() if not isinstance(v, Handed)}
            if not (asked := self._asked(verb, given | numbers, scope)):
                return so_far
        passed = self.margin >= 0
        known: dict[str, Bound] = {"passed": flag(passed), "margin": whole(self.margin)}
        answers = (h.body for h in self.rule.handlers if h.selector.text == f"{verb.id} and own")
        first = (*(step for body in answers for step in body), *_branch(given, passed))
        checked = replace(so_far, check=asked).let(known)
        if not (degrees := verb.degrees):
            return self.trace(first, checked)
        side = (
            degrees.names[degrees.plain_pass :] if passed else degrees.names[: degrees.plain_pass]
        )
        plain = degrees.names[degrees.plain_pass - (not passed)]
        ways = {
            degree: self.trace(
                (*first, *_branch(given, degrees.branch_for(degree, given))),
                checked.let({"degree": Quoted(degree)}),
            )
            for degree in side
        }
        if any(way.harm != ways[plain].harm for way in ways.values()):
            return ways[plain].without(self.reminders.of_steps((step,), so_far.scope))
        return ways[plain]

    def _asked(self, verb: Check, given: dict[str, Bound], scope: Scope) -> Asked | None:
        if not (spelling := self.menu.check):
            return None
        bound = scope.with_arguments(verb, given).bound
        if akin := self.menu.spelling("copying", "checks", verb.id):
            stat, dc = akin["stat"], bound.get(akin["difficulty"])
        elif verb.id == spelling.kind:
            stat, dc = spelling_of(bound[verb.main]), bound.get(spelling.difficulty)
        else:
            return None
        times = given.get("times", constants.ONE)
        is_known = isinstance(times, Number) and (isinstance(dc, Number) or not spelling.difficulty)
        if stat not in spelling.stats or not is_known:
            return None
        number, series = (int(n.value) if isinstance(n, Number) else None for n in (dc, times))
        return Asked(stat, number, series if series != 1 else None)


def _branch(given: dict[str, Bound], key: str | bool) -> steps.Steps:
    handed = given.get({True: "pass", False: "fail"}[key] if isinstance(key, bool) else key)
    return handed.steps if isinstance(handed, Handed) else ()
