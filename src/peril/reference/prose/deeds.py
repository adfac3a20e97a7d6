"""What a rule's steps come to with the numbers in force, without the rule's own bookkeeping."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from msgspec import structs

from peril.language import steps
from peril.language.contents import contents, names_changed_by
from peril.language.degrees import DEGREE, Degrees
from peril.language.procedures import Check, Procedure, Verb
from peril.language.rules import Rule
from peril.language.spelling import spelt
from peril.language.wording import Wording
from peril.reference.prose import clauses, constants
from peril.reference.prose.constants import FALSE, NONE, ONE, TRUE, Unknown, is_rolled, truth_of
from peril.reference.prose.phrases import Phrases
from peril.reference.prose.scope import Bound, Handed, Scope
from peril.reference.prose.sentences import (
    ENDS,
    Bookkeeping,
    Case,
    Cases,
    Deeds,
    Quotation,
    clauses_in,
    in_a_line,
    length_of,
    under,
)
from peril.story.checks import degree_in_words
from peril.story.grammar import listed
from peril.story.names import NOTHING, blanks_in, spaced
from peril.syntax.expressions.syntax import (
    Binary,
    Call,
    Formula,
    Listing,
    Name,
    Quoted,
    Tree,
    Unary,
    walk,
)

_LONGEST = 420  # characters, of a procedure that is spelt out though it has a description
_SHORT = 5  # the operands and operators of a local value that is repeated wherever it is used
_Sequel: TypeAlias = Callable[[Scope], Deeds]


class Reader:
    """Words a list of steps. `hold` words a part that one of them starts."""

    def __init__(self, say: Phrases, hold: Callable[[Rule, Scope], Deeds]) -> None:
        self._say = say
        self._hold = hold
        self.rule = ""  # whose stages the steps move among
        self.ending = ENDS  # what it means for the rule to end here
        self.following = ""  # the stage that `next` leads to
        self.exits: list[str] = []  # the stages that the steps have led to

    def deeds(
        self, body: Sequence[steps.Step], scope: Scope, sequel: _Sequel | None = None
    ) -> Deeds:
        """A `sequel` is what follows from the result of a procedure whose body this is."""
        done: Deeds = ()
        for position, step in enumerate(body):
            rest = body[position + 1 :]
            if isinstance(step, steps.Let):
                said, scope = self._let(step, rest, scope)
                done += said
            elif isinstance(step, steps.Decide):
                if step.default or isinstance(scope.bound.get(step.name), Unknown):
                    scope = scope.let({step.name: scope.unknown(step.name, self.rule)})
                    done += (Quotation(f"The GM decides: {scope.names.text(step.question)}"),)
            elif isinstance(check := scope.pack.verbs.get(step.verb), Check):
                assert isinstance(step, steps.Invoke)
                if sequel or {"passed", DEGREE} & {*_reads(scope, rest)}:
                    return done + self._check(step, check, scope, rest, sequel)
                done += self._check(step, check, scope)
            else:
                done += self._step(step, scope)
        return done + (sequel(scope) if sequel else ())

    def _step(self, step: steps.Step, scope: Scope) -> Deeds:
        say = self._say
        match step:
            case steps.If():
                return self._fork(step, scope.test(step.test.tree), scope)
            case steps.Change(verb="set" | "add"):
                pairs = ((key.tree, scope.value(value.tree)) for key, value in step.amounts)
                return _some(
                    clauses.change(say, scope, step.verb, *pair, self.rule) for pair in pairs
                )
            case steps.Change():
                return _some([clauses.harm(say, scope, step)])
            case steps.Start():
                return _some([clauses.start(say, scope, step)])
            case steps.Direct():
                return self._direct(step, scope)
            case steps.Hold():
                return self._hold(scope.pack.reader.inline(step.name, step.rule), scope)
            case steps.Table():
                return self._table(step, scope)
            case steps.Each():
                each = scope.unknown(step.name)
                among = say.amount(scope.words(step.among.tree))
                heading = f"for each {each.title} among {among}"
                scope = scope.knowing(each)
                return under(heading, self.deeds(step.body, scope.let({step.name: each})))
            case steps.Within():
                owner = scope.words(step.owner.tree)
                if owner == scope.bound.get("self"):
                    return self.deeds(step.body, scope)
                inner = scope.let({"stage": Name("stage"), "self": owner})
                body = Reader(say, self._hold).deeds(step.body, inner)
                return body if owner in scope.facts else under(f"for {say.amount(owner)}", body)
            case steps.Repeat():
                heading = f"{say.operand(times := scope.value(step.times.tree))} times"
                if step.until:
                    heading = f"up to {heading}, until {say.test(scope.value(step.until.tree))}"
                body = self.deeds(step.body, scope) if truth_of(times) is not False else ()
                return body if times == ONE else under(heading, body)
            case steps.Say():
                return self._note(step, scope)
            case steps.Planned():
                return (f"follow this plan: {spaced(spelt(step.plan))}",)
            case steps.Invoke() if isinstance(verb := scope.pack.verbs.get(step.verb), Procedure):
                return self.perform(verb, self._arguments(verb, step, scope), scope)
        return ()

    def _let(
        self, step: steps.Let, rest: Sequence[steps.Step], scope: Scope
    ) -> tuple[Deeds, Scope]:
        """A local value is put in wherever it is used, unless that would hide that it is one."""
        said, reads, written = [], _reads(scope, rest), names_changed_by(scope.pack, rest)
        for name, formula in step.values.items():
            value, unknown = scope.value(formula.tree), scope.unknown(name)
            is_long = is_rolled(value) or sum(1 for _ in walk(value)) > _SHORT
            if name in written or (is_long and reads.count(name) > 1):
                if truth_of(value) is not False:
                    verb = "roll {1} for {0}" if is_rolled(value) else "take {0} to be {1}"
                    said.append(Bookkeeping(verb.format(*map(self._say.amount, (unknown, value)))))
                value = unknown
            scope = scope.let({name: value})
        return (*said,), scope

    def _fork(self, step: steps.If, test: Tree, scope: Scope) -> Deeds:
        if (truth := truth_of(test)) is not None:
            return self.deeds(step.then if truth else step.otherwise, scope)
        call = test.operand if isinstance(test, Unary) else test
        if isinstance(call, Call) and isinstance(verb := scope.pack.verbs.get(call.id), Procedure):

            def sequel(result: Tree) -> Deeds:
                return self._fork(
                    step, result if call is test else constants.opposite(result), scope
                )

            if inner := scope.entering(f"{verb.id} result"):
                return self.perform(
                    verb, dict(zip(verb.params, call.arguments, strict=False)), inner, sequel
                )
        scope = replace(scope, has_notes=False)
        then = self.deeds(step.then, scope.knowing(test))
        otherwise = self.deeds(step.otherwise, scope.knowing(constants.opposite(test)))
        if then == otherwise:
            return then
        if not then:
            test, then, otherwise = constants.opposite(test), otherwise, ()
        is_denial = isinstance(test, Unary) and not otherwise
        heading = (
            f"unless {self._say.test(test, True)}" if is_denial else f"if {self._say.test(test)}"
        )
        if not otherwise or then[-1] == self.ending:
            return under(heading, then) + otherwise
        chained = otherwise[0] if len(otherwise) == 1 else None
        if isinstance(chained, Cases) and not chained.lead:
            first, *others = chained.cases
            rest = (first._replace(heading=f"otherwise, {first.heading}"), *others)
            return (Cases("", (Case(heading, then), *rest)),)
        return (Cases("", (Case(heading, then), Case("otherwise", otherwise))),)

    def _check(
        self,
        step: steps.Invoke,
        check: Check,
        scope: Scope,
        rest: Sequence[steps.Step] = (),
        sequel: _Sequel | None = None,
    ) -> Deeds:
        given = self._arguments(check, step, scope)
        times = _tree(given.get("times", ONE))

        def outcome(key: str, passed: Tree, degree: str = "") -> Deeds:
            branch = check.degrees.branch_for(degree, given) if check.degrees and degree else ""
            branches = (given.get(key), given.get(branch))
            body = [step for each in branches if isinstance(each, Handed) for step in each.steps]
            known = scope.let({"passed": passed, **{n: scope.unknown(n) for n in check.results}})
            known = known.let({DEGREE: Quoted(degree)}) if degree else known
            return self.deeds((*body, *rest), known, sequel)

        if truth_of(times) is False:
            return outcome("pass", TRUE)
        bound = scope.with_arguments(check, given).bound
        lead = clauses.roll(self._say, check, {name: bound[name] for name in check.params}, times)
        if "by" in given:
            lead = f"have {self._say.amount(_tree(given['by']))} {lead}"
        if (degrees := check.degrees) and times == ONE:
            alike: dict[Deeds, list[str]] = {}
            for name in reversed(degrees.names):
                key, passed = ("pass", TRUE) if degrees.passes(name) else ("fail", FALSE)
                alike.setdefault(outcome(key, passed, name), []).append(name)
            cases = (Case(_on(self._say, degrees, each), deeds) for deeds, each in alike.items())
            return (Cases(lead, (*cases,)),)
        passes, fails, always = _without_common_end(outcome("pass", TRUE), outcome("fail", FALSE))
        headings = (
            ("on a pass", "on a failure") if times == ONE else ("if all pass", "if one fails")
        )
        return Cases(lead, (*map(Case, headings, (passes, fails)),)), *always

    def _arguments(self, verb: Verb, step: steps.Invoke, scope: Scope) -> dict[str, Bound]:
        given = verb.arguments(step.given).items()
        return {n: scope.argument(verb.param(n), node) for n, node in given}

    def perform(
        self,
        procedure: Procedure,
        given: Mapping[str, Bound],
        caller: Scope,
        sequel: Callable[[Tree], Deeds] | None = None,
    ) -> Deeds:
        """Tells a procedure by its wording, or by its steps if few, or by its description."""
        say, wording = self._say, caller.pack.wording.get(procedure.id, Wording())
        scope = caller.with_arguments(procedure, given)
        result = scope.unknown(procedure.id)
        if wording.reads and not procedure.is_action:
            return self.worded(wording.reads, scope) + (sequel(result) if sequel else ())
        if inner := scope.entering(procedure.id):
            deeds = self.body_of(procedure, inner, sequel)
            is_intricate = any(isinstance(clause, Bookkeeping) for clause in clauses_in(deeds))
            if not procedure.about or length_of(deeds) <= _LONGEST // (1 + is_intricate):
                return deeds
        about = say.names.text(procedure.about) or say.names.title(procedure.id)
        known = {name: value for name, value in given.items() if truth_of(_tree(value))}
        numbers = clauses.details(say, procedure.id, procedure.params, known)
        described = Quotation(about.removesuffix(".") + numbers)
        return (described, *(sequel(result) if sequel else ()))

    def body_of(
        self, procedure: Procedure, scope: Scope, sequel: Callable[[Tree], Deeds] | None = None
    ) -> Deeds:
        written = names_changed_by(scope.pack, procedure.body) & {*procedure.params}
        scope = scope.let({name: scope.unknown(name, procedure.id) for name in written})

        def finish(last: Scope) -> Deeds:
            return sequel(last.value(procedure.gives.tree)) if sequel and procedure.gives else ()

        needs = scope.test(procedure.needs.tree) if procedure.needs else TRUE
        deeds = self.deeds(procedure.body, scope.knowing(needs), sequel and finish)
        if (truth := truth_of(needs)) is not None:
            return deeds if truth else ()
        return under(f"if {self._say.test(needs)}", deeds)

    def worded(self, texts: Iterable[str], scope: Scope) -> Deeds:
        """The first text whose values all come to something. Lone steps are given in full."""
        for text in (text for text in texts if text != NOTHING):
            values = {
                n: scope.bound.get(n) or scope.value(Name(n))
                for n in blanks_in(text)
                if n != "name"
            }
            if any(not isinstance(v, Handed) and truth_of(v) is False for v in values.values()):
                continue
            done = {
                n: self.deeds(v.steps, scope) for n, v in values.items() if isinstance(v, Handed)
            }
            if text.strip("{}") in done:
                return done[text.strip("{}")]
            said = {n: self._in_a_text(n, _tree(v)) for n, v in values.items()}
            said |= {name: in_a_line(deeds) or "nothing happens" for name, deeds in done.items()}
            filled = self._say.names.filled([text], said, self.rule)
            return (Quotation(filled) if filled.endswith(".") else filled,)
        return ()

    def _in_a_text(self, name: str, value: Tree) -> str:
        if value == TRUE:
            return self._say.names.title(name, self.rule)
        is_a_list = isinstance(value, Listing)
        return self._say.amount(value) if is_a_list else self._say.operand(value, True)

    def _direct(self, step: steps.Direct, scope: Scope) -> Deeds:
        target = step.target.tree if step.target else NONE
        match step.verb:
            case "end" if not step.target:
                return (self.ending,)
            case "release" if target == Name("this"):
                return (Bookkeeping("this is over"),)
            case "end" | "stop" | "release":
                what = self._say.picked(scope.selector(target))
                return (f"put an end to {'what it caused' if target == Name('own') else what}",)
            case "next" if not self.rule:
                return ("go on to its next stage",)
            case "next":
                return self._go(Quoted(self.following)) if self.following else (ENDS,)
            case "go":
                return self._go(scope.words(target))
            case "cancel":
                return ("it does not happen",)
            case "run" if isinstance(handed := scope.bound.get(str(target)), Handed):
                inner = scope.entering(f"run {target}")
                return self.deeds(handed.steps, inner) if inner else ()
        return ()

    def _go(self, stage: Tree) -> Deeds:
        outline = self._say.names.pack.rules.outlines.get(self.rule)
        stages = self._say.names.pack.rules[self.rule].stages if outline else ()
        numbers = [int(name) for name in stages if name.isdecimal()]
        if numbers and (number := constants.size_of(stage)) is not None:
            if number < min(numbers):
                return (ENDS,)
            stage = constants.whole(min(int(number), max(numbers)))
            if number > max(numbers) and not self.following:
                return (f"{clauses.stage(self._say, stage, self.rule)} begins again",)
        self.exits += [constants.as_word(part) for part in walk(stage)]
        return (f"go on to {clauses.stage(self._say, stage, self.rule)}",)

    def _table(self, step: steps.Table, scope: Scope) -> Deeds:
        key, cases = scope.value(step.key.tree), list[Case]()
        scope = replace(scope, has_notes=True)
        for row in step.rows:
            if (fits := scope.is_row(row.test, key)) and not cases:
                return self.deeds(row.result, scope)
            if fits is not False:
                label = "otherwise" if row.test.tree == TRUE else row_label(row.test, self._say)
                cases.append(Case(label, self.deeds(row.result, scope) or ("nothing happens",)))
        verb = "roll" if is_rolled(key) else "go by"
        return (Cases(f"{verb} {self._say.amount(key)}", (*cases,), True),) if cases else ()

    def _note(self, step: steps.Say, scope: Scope) -> Deeds:
        """A note's text.

        One with a value that only play can settle is a report, and is left out.
        """
        values = [
            piece if isinstance(piece, str) else scope.value(piece.tree) for piece in step.text
        ]
        if step.verb == "refuse":
            return ()  # It guards against a mistake in what was typed, and is no part of the rule.
        if any(not isinstance(value, str) and truth_of(value) is None for value in values):
            return ()
        text = "".join(
            value if isinstance(value, str) else self._say.amount(value) for value in values
        )
        is_told = step.verb == "alert" or (scope.has_notes and not text[:1].islower())
        return (Quotation(text),) if text and is_told else ()


def _on(say: Phrases, degrees: Degrees, alike: list[str]) -> str:
    """The heading for some degrees. All that pass, or all that fail, go by the mildest."""
    for side in (degrees.names[degrees.plain_pass :], degrees.names[: degrees.plain_pass][::-1]):
        alike = [name for name in alike if name not in side[1:]] if {*side} <= {*alike} else alike
    return f"on {listed([degree_in_words(name, say.names) for name in alike], 'or')}"


def row_label(test: Formula, say: Phrases) -> str:
    words = [part.word for part in walk(test.tree) if isinstance(part, Quoted)]
    if words:
        return " or ".join(map(say.names.title, words))
    if isinstance(test.tree, Binary) and test.text[0] in "<>":
        return say.test(structs.replace(test.tree, left=NONE)).removeprefix("none is ")
    return test.text


def _without_common_end(first: Deeds, second: Deeds) -> tuple[Deeds, Deeds, Deeds]:
    common: Deeds = ()
    while first and second and first[-1] == second[-1]:
        first, second, common = first[:-1], second[:-1], (first[-1], *common)
    return first, second, common


def _reads(scope: Scope, body: Sequence[steps.Step]) -> list[str]:
    """The names that some steps read, each once for every formula that has it."""
    formulas = (f for f in contents(scope.pack, [*body]) if isinstance(f, Formula))
    return [name for formula in formulas for name in {*formula.names()}]


def _tree(bound: Bound) -> Tree:
    return NONE if isinstance(bound, Handed) else bound


def _some(said: Iterable[str]) -> Deeds:
    return (*filter(None, said),)
