"""The meaning of each step."""

from collections.abc import Iterator
from functools import partial, singledispatch

from msgspec.structs import replace

from peril.compiler.binding import arguments, own_names
from peril.compiler.character import selectors, sheets, whereabouts
from peril.compiler.core import each_word, people, reading, refusals, values
from peril.compiler.core.instances import Character, Instance, Source
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Deferred, Flag, Value, Words, as_number, named
from peril.compiler.events import handlers, harm, notes, procedures
from peril.compiler.expressions import names, pack_formulas
from peril.compiler.plans import schedules
from peril.compiler.rules import lifecycle, retuning, starting, triggers
from peril.compiler.steps import assignments, decisions, narrowing
from peril.errors import PerilError, located, unknown
from peril.language import steps as written
from peril.language.pack import Pack
from peril.language.procedures import Check, Procedure
from peril.machine import terms
from peril.machine.ir import Assign, Repeat
from peril.machine.terms import Slot, Term
from peril.syntax.expressions.syntax import Formula, Listing, Name, Number

MOST_REPEATS = 10_000
_ENDINGS = ("end", "stop", "become", "go", "next")


def run(scope: Scope, body: written.Steps) -> Scope:
    trail = scope.trail
    if scope.workings:
        scope.workings.spoilt = True
    for done, step in enumerate(body, 1):
        has_ended = _watch_for_the_end(scope, step) if body[done:] else False
        with located(step.where):
            scope = replace(scope, trail=trail, where=step.where, workings=None).inside(step)
            scope = _run(step, scope) or scope
        if has_ended is not False:
            return _run_unless(replace(scope, trail=trail), has_ended, body[done:])
    return replace(scope, trail=trail)


def _watch_for_the_end(scope: Scope, step: written.Step) -> Term:
    """Read after the step, the result says whether one of its branches has ended the rule."""
    may_end = partial(_may_end_within, scope.pack, step)
    if scope.instance is None or not scope.facts.once((step, "may end"), may_end):
        return False
    active = scope.instance.root.active
    return terms.both(scope.kept_term(active), terms.negate(active))


def _may_end_within(pack: Pack, step: written.Step) -> bool:
    """Whether a step in its branches, or in a procedure that it uses, could end a rule."""

    def inner(outer: written.Step) -> written.Steps:
        verb = pack.verbs.get(outer.verb)
        degrees = verb.degrees.names if isinstance(verb, Check) and verb.degrees else ()
        body = verb.body if isinstance(verb, Procedure) else ()
        return *written.steps_within(outer, degrees), *body

    seen, waiting = set[written.Step](), [*inner(step)]
    while waiting:
        seen.add(found := waiting.pop())
        waiting += (each for each in inner(found) if each not in seen)
    return any(each.verb in _ENDINGS for each in seen)


def _run_unless(scope: Scope, skipped: Term, body: written.Steps) -> Scope:
    """Where the steps are skipped, the names that they would have added are none."""
    going = scope.kept_term(terms.negate(skipped))
    block, done = scope.nested(lambda inner: run(inner, body))
    scope.when(going, lambda inner: inner.emit(*block))
    added = {n: new.read() for n, new in done.locals.items() if new is not scope.locals.get(n)}
    plain = {name: value for name, value in added.items() if not isinstance(value, Deferred)}
    return scope.reading({name: values.choose(going, v, NONE) for name, v in plain.items()})


@singledispatch
def _run(step: written.Step, scope: Scope) -> Scope | None:
    raise NotImplementedError


@_run.register
def _if(step: written.If, scope: Scope) -> None:
    test = reading.flag_of(scope, step.test)
    scope.when(test, lambda s: run(s, step.then), lambda s: run(s, step.otherwise))


@_run.register
def _let(step: written.Let, scope: Scope) -> Scope:
    for name, formula in step.values.items():
        scope = scope.let({name: reading.value_of(scope, formula)})
    return scope


@_run.register
def _change(step: written.Change, scope: Scope) -> None:
    for target, formula in step.amounts:
        if step.verb in ("set", "add"):
            assignments.assign(scope, step.verb == "add", target, formula)
        else:
            _affect(scope, step, target, formula)


def _kinds(scope: Scope, formula: Formula) -> Iterator[Words]:
    """A parameter or stat that is a list gives each of its words apart."""
    for item in formula.tree.items if isinstance(formula.tree, Listing) else (formula.tree,):
        words = reading.words_of(scope, Formula(item, formula.text, formula.where))
        owner, stat = own_names.owner_of(scope, name := str(item)), scope.pack.stats.get(name)
        param = owner.rule.params.get(name) if owner else stat and stat.param
        if param and param.type == "list":
            yield from (Words({word: flag}) for word, flag in words.flags.items())
        else:
            yield words


def _is_parameter(scope: Scope, formula: Formula) -> bool:
    """Whether an amount is a parameter, and so fixed for each character though kept in a slot."""
    owner = None if formula.text in scope.locals else own_names.owner_of(scope, formula.text)
    param = owner.rule.params.get(formula.text) if owner else None
    return bool(param and not param.each_use)


def _affect(scope: Scope, step: written.Change, tracks: Formula, formula: Formula) -> None:
    """One roll serves every track that is named."""
    amount = as_number(scope.kept(reading.number_of(scope, formula)))
    tags = [*_kinds(scope, step.tags)] if step.tags else []
    is_any = not _is_parameter(scope, formula) or terms.differ(amount.top, 0)

    def affect(inner: Scope, name: str) -> None:
        track = sheets.track_named(inner, name)
        if step.verb == "heal":
            only = step.only.tree if step.only else Name("all")
            inner.when(is_any, lambda s: harm.heal(s, track, amount, tags, only))
        elif step.verb == "damage":
            inner.when(is_any, lambda s: harm.damage(s, track, amount, tags))
        else:
            harm.reduce_to(inner, track, amount, tags)

    each_word.for_each(scope.inside(tracks), reading.words_of(scope, tracks), affect)


@_run.register
def _start(step: written.Start, scope: Scope) -> None:
    stage = reading.words_of(scope, step.stage)

    def start(inner: Scope, word: str) -> None:
        rule = selectors.rule_named(inner, word)
        starting.start(
            inner, rule, arguments.as_supposed(inner, rule, step.given), stage, step.afresh
        )
        if step.verb == "become":
            harm.hand_over(inner, Source(rule.id, rule.tags))
            lifecycle.end(inner, _current(inner).root)

    each_word.for_each(scope, reading.words_of(scope, step.rule), start)


def _current(scope: Scope) -> Instance:
    if scope.instance is None:
        raise PerilError("this step only makes sense inside a rule")
    return scope.instance


@_run.register
def _direct(step: written.Direct, scope: Scope) -> None:
    match step.verb, step.target:
        case "cancel", _:
            if handlers.CANCELLED not in scope.locals:
                raise PerilError("'cancel' only makes sense in a 'before' handler")
            scope.assign(handlers.CANCELLED, Flag(True))
        case "retune", _:
            params = _current(scope).root.rule.params
            given = {n: local.read() for n, local in scope.locals.items() if n in params}
            retuning.retune(scope, _current(scope).root, given)
        case "renew", _:
            triggers.renew(scope, _current(scope).root)
        case "next", _:
            _next(scope)
        case "go", Formula() as target:
            _go(scope, target)
        case "run", Formula() as target:
            arguments.run_handed(scope, reading.value_of(scope, target))
        case "end", None:
            lifecycle.end(scope, _current(scope).root)
        case "release", Formula(tree=Name("this")):
            lifecycle.end(scope, _current(scope))
        case _, Formula() as target:
            _end_selected(scope, step.verb, target)


def _go(scope: Scope, target: Formula) -> None:
    """A number that is worked out may be out of range, but one that is written is a mistake."""
    stage = reading.word_or_value_of(scope, target)
    staged = names.staged(scope)
    is_numbered = any(map(str.isdecimal, staged.rule.stages))
    if is_numbered and isinstance(stage, values.Amount) and not isinstance(target.tree, Number):
        lifecycle.go_to_number(scope, staged, as_number(stage).whole)
    else:
        lifecycle.go(scope, staged, values.as_words(stage))


def _next(scope: Scope) -> None:
    stages = {stage.rule.id: stage for stage in scope.listed(names.staged(scope), "stages")}
    if _current(scope).rule.kind == "stage" and _current(scope).parent is names.staged(scope):
        stages = {_current(scope).rule.id: _current(scope)}
    active = Words({name: stage.active for name, stage in stages.items()})
    each_word.for_each(scope, active, lambda inner, name: lifecycle.go_on(inner, stages[name]))


def _end_selected(scope: Scope, verb: str, selector: Formula) -> None:
    """`release` is for parts, and `end` and `stop` for whole rules."""
    found = selectors.running(scope, selector.tree).items()
    picked = [(i, scope.kept_term(flag)) for i, flag in found if i.is_whole != (verb == "release")]
    for instance, flag in picked:
        if verb == "end":
            triggers.may_be_lifted(scope, instance)
        (lifecycle.stop if verb == "stop" else lifecycle.end)(scope, instance, flag)


@_run.register
def _hold(step: written.Hold, scope: Scope) -> None:
    """Holding the same thing again, or another by the same name, replaces it."""
    rule = scope.pack.reader.inline(step.name, step.rule)
    if scope.instance and rule in (outer.rule for outer in scope.instance.chain()):
        raise PerilError("this part holds itself, so it would loop forever")
    owner = _owner(scope, step.ends_with)
    part = scope.character.part(rule, scope.instance, owner, scope.source)
    family = lifecycle.join_family(scope, part)

    def hold(inner: Scope) -> None:
        for earlier in inner.listed(part.character, family):
            lifecycle.end(inner, earlier)
        if part.whose and inner.instance:
            inner.emit(
                Assign(terms.at(part.whose, part.character.seat), inner.instance.character.seat)
            )
        lifecycle.enter(inner, part, held=True)

    scope.when(owner.active if owner else True, hold)


def _owner(scope: Scope, ends_with: str) -> Instance | None:
    if scope.instance is None or ends_with == "nothing":
        return None
    stages = [instance for instance in scope.instance.chain() if instance.rule.kind == "stage"]
    if ends_with == "this":
        return scope.instance
    return stages[0] if ends_with == "stage" and stages else scope.instance.root


@_run.register
def _table(step: written.Table, scope: Scope) -> None:
    key = scope.kept(reading.value_of(scope, step.key))
    notes.tell(scope, "table", key=step.key.text, result=key)

    def first_of(inner: Scope, rows: list[tuple[Term, written.Steps]]) -> None:
        if len(rows) == 1:
            run(inner, rows[0][1])
        elif rows:
            test, head, rest = pack_formulas.divided(rows)
            inner.when(test, lambda s: first_of(s, head), lambda s: first_of(s, rest))

    first_of(scope, pack_formulas.row_tests(scope, key, step.rows))


@_run.register
def _each(step: written.Each, scope: Scope) -> None:
    among = narrowing.worth_visiting(scope, step, reading.words_of(scope, step.among))

    def once(inner: Scope, value: Value) -> None:
        run(inner.let({step.name: value}), step.body)

    def visit(inner: Scope, character: Character) -> None:
        inner = replace(inner, trail=inner.trail.visiting(Character, character.seat))
        once(inner, people.value_of(inner, character))

    each_word.for_each(scope, among, lambda inner, word: once(inner, named(word)), visit)


@_run.register
def _within(step: written.Within, scope: Scope) -> None:
    def become(inner: Scope, character: Character) -> None:
        run(replace(inner, character=character), step.body)

    def enter(inner: Scope, word: str) -> None:
        selectors.rule_named(inner, word)
        for instance in selectors.instances_named(inner, word):
            view = replace(inner.as_owner(instance), locals=inner.locals).inside(instance.generic)
            view.when(whereabouts.reaches(inner, instance), lambda s: run(s, step.body))

    each_word.for_each(scope, reading.words_of(scope, step.owner), enter, become)


@_run.register
def _repeat(step: written.Repeat, scope: Scope) -> None:
    times = scope.kept_term(reading.number_of(scope, step.times).whole)
    repeats = terms.multiply(scope.trail.repeats, times)
    scope = replace(scope, trail=scope.trail._replace(repeats=repeats))
    scope.require(terms.at_most(repeats, MOST_REPEATS), f"more than {MOST_REPEATS:,} repeats")
    going = Slot("going", initial=False)

    def once(inner: Scope) -> None:
        has_ended = _watch_for_the_end(inner, step)
        done = run(inner, step.body)
        is_done = reading.flag_of(done, step.until) if step.until else False
        if (is_over := terms.either(has_ended, is_done)) is not False:
            inner.emit(Assign(going, terms.negate(is_over)))

    if times != 0:
        scope.emit(Assign(going, True), Repeat(times, going, scope.nested(once)[0]))


@_run.register
def _say(step: written.Say, scope: Scope) -> None:
    pieces = [p if isinstance(p, str) else reading.value_of(scope, p) for p in step.text]
    if step.verb == "refuse":
        # It is the request that is at fault, so the plan's step gives the error its location.
        both = zip(pieces, step.text, strict=True)
        text = [piece if isinstance(piece, str) else (piece, str(source)) for piece, source in both]
        refusals.fail(replace(scope, where=None), text)
        return
    more = {"routine": Flag(reading.flag_of(scope, step.routine))} if step.routine else {}
    if step.verb == "tell":  # it is the party's news, whoever it concerns
        notes.tell(scope, "note", text=pieces, who="", aloud=Flag(True), **more)
    else:
        notes.tell(scope, "note", text=pieces, **more)
    if step.stops:
        notes.stop_for(scope, *pieces)


@_run.register
def _decide(step: written.Decide, scope: Scope) -> Scope:
    return decisions.decide(scope, step)


@_run.register
def _planned(step: written.Planned, scope: Scope) -> None:
    (schedules.announce if step.for_all else schedules.follow_share)(scope, step.plan)


@_run.register
def _invoke(step: written.Invoke, scope: Scope) -> Scope:
    if not (verb := scope.pack.verbs.get(step.verb)):
        raise unknown("step", step.verb, (*written.VERBS, *scope.pack.verbs))
    return procedures.invoke(scope, verb, verb.arguments(step.given))
