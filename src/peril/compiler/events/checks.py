"""Checks, singly or in series. The pack says what is rolled and what it must reach."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from peril.compiler.binding import arguments
from peril.compiler.character import effects
from peril.compiler.core import people, reading, values
from peril.compiler.core.instances import Character
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import (
    NONE,
    ZERO,
    Amount,
    Deferred,
    Flag,
    Value,
    Words,
    as_flag,
    as_words,
)
from peril.compiler.events import degrees, handlers, notes
from peril.errors import PerilError
from peril.language.degrees import DEGREE, SHIFT
from peril.language.procedures import Check
from peril.machine import ir, terms
from peril.machine.ir import Assign, Repeat
from peril.machine.terms import Slot, Term
from peril.syntax.expressions.syntax import Dice, Formula

_OUT_OF_REACH = 10**9


def make(
    caller: Scope,
    scope: Scope,
    check: Check,
    tags: Words,
    given: Mapping[str, Value],
    options: Mapping[str, Value],
) -> dict[str, Value]:
    """Returns the results of the last roll. A series stops at its first failure."""
    if by := options.get("by"):
        scope = replace(scope, character=_roller(scope, as_words(by)))
    inner = handlers.opened(scope, check.id, tags, given)
    ahead = inner.kept_term(handlers.goes_ahead(inner))
    times = values.as_number(options.get("times", Amount(1))).whole
    bans = as_words(inner.kept(effects.holders(inner, "bans", inner.occasion.tags)))
    inner.when(as_flag(bans), lambda s: notes.tell(s, "banned", check=_name(s, check), by=bans))
    allowed = terms.both(ahead, terms.negate(as_flag(bans)))
    results = _series(inner, check, times, allowed)
    judged = inner.let(results | ({SHIFT: ZERO} if check.degrees else {}))
    rolled = {name: judged.locals[name].read() for name in results}
    rolled = {name: judged.kept(value) for name, value in rolled.items()} if check.degrees else {}
    judged.when(ahead, lambda s: handlers.handle(s, "after", check.id))
    results = {name: judged.locals[name].read() for name in results}
    if check.degrees:
        results |= degrees.settled(judged, check.degrees, rolled, times == 1 and allowed is True)
    following = caller.let(results)

    def react(rows: Scope, outcome: str) -> None:
        handed = options.get(outcome, NONE)
        if (
            isinstance(handed, Deferred)
            and handed.scope
            and handed.scope.trail.site == caller.trail.site
        ):
            handed = replace(handed, scope=following)
        arguments.run_handed(rows, handed)

    passed = as_flag(results["passed"])
    following.when(
        ahead, lambda s: s.when(passed, lambda t: react(t, "pass"), lambda t: react(t, "fail"))
    )
    if check.degrees:
        reached = as_words(results[DEGREE]).flags.items()
        branches = ((check.degrees.branch_for(name, options), flag) for name, flag in reached)
        for branch, flag in values.possible(pair for pair in branches if pair[0]).items():
            following.when(terms.both(ahead, flag), partial(react, outcome=branch))
    return {name: following.locals[name].read() for name in results}


def _roller(scope: Scope, by: Words) -> Character:
    cause = "'by' should be one character; use 'within' to choose among several"
    if by.flags or not (chosen := by.people):
        raise PerilError(cause)
    if chosen.seat is None:
        scope.require(terms.at_most(chosen.count, 1), cause)
        chosen = people.nth(scope, chosen, 1)
    assert chosen.seat is not None
    scope.require(chosen.test, cause)
    return people.character_at(scope, scope.kept_term(chosen.seat))


def _series(scope: Scope, check: Check, times: Term, allowed: Term) -> dict[str, Value]:
    passed = Slot("passed", initial=False)
    if times == 1 and allowed is True:
        return _once(scope, check, passed)
    block, last = scope.nested(lambda inner: _once(inner, check, passed))

    def handed_out(term: Term) -> Term:
        """Where no roll is made, its results are nothing."""
        if not isinstance(term, Slot) or term is passed or terms.is_seat(term):
            return term
        result = Slot("result", initial=term.initial)
        scope.emit(Assign(result, term.initial))
        block.append(Assign(result, term))
        return result

    results = {name: values.mapped(value, handed_out) for name, value in last.items()}
    scope.emit(Assign(passed, allowed), Repeat(scope.kept_term(times), passed, block))
    return results


class Aim(NamedTuple):
    target: Amount
    plus: Amount
    mark: Term  # what the dice themselves must show


def aim(scope: Scope, check: Check) -> Aim:
    target = _settled(scope, check.target)
    plus = _settled(scope, check.plus) if check.plus else ZERO
    scope = scope.inside(check.target).let({"target": target})
    # What is settled before the dice are thrown moves the mark, so the roll stays a coin flip.
    mark = terms.subtract(1 if check.counts else target.top, plus.top)
    for formula, outcome in overrides(scope, check, by_roll=False):
        edge = _OUT_OF_REACH if outcome == check.under else -_OUT_OF_REACH
        mark = terms.select(reading.flag_of(scope, formula), edge, mark)
    return Aim(target, plus, scope.kept_term(mark))


def _settled(scope: Scope, formula: Formula) -> Amount:
    amount = reading.number_of(scope, formula)
    return values.as_amount(scope.kept(Amount(amount.whole, parts=amount.parts)))


def _mentioned(scope: Scope, formula: Formula) -> set[str]:
    """A formula's names, and those of the pack's formulas that it uses."""
    return scope.build.names_reached(formula.names())


def overrides(scope: Scope, check: Check, by_roll: bool) -> list[tuple[Formula, bool]]:
    given = ((check.passes_if, True), (check.fails_if, False))
    return [
        (f, outcome) for f, outcome in given if f and ("roll" in _mentioned(scope, f)) == by_roll
    ]


def influences(scope: Scope, check: Check) -> dict[str, Value]:
    """The held effects that choose the dice, such as a reroll, each with the rules that hold it."""
    mentioned = _mentioned(scope, check.roll)
    kinds = (kind for kind in scope.pack.effects if kind in mentioned)
    return {kind: effects.holders(scope, kind, scope.occasion.tags) for kind in kinds}


def _rolled_in(scope: Scope, check: Check, plus: Amount) -> dict[str, Any]:
    """What the dice in a check's bonus came to, and the rules that give those dice."""
    known = scope.pack.formulas
    dice = [(known[n].body, part) for n, part in plus.parts if n in known]
    dice = [(body, part) for body, part in dice if body.contains(Dice)]
    mentioned = {name for body, _ in dice for name in _mentioned(scope, body)}
    kinds = (kind for kind in scope.pack.effects if kind in mentioned)
    holders = [effects.holders(scope, kind, scope.occasion.tags) for kind in kinds]
    total = Amount(terms.total(part.top for _, part in dice))
    return {"rolled_in": total, "rolled_for": holders} if dice else {}


def verdict(scope: Scope, check: Check, passed: Term) -> Term:
    """The outcome once the overrides that look at the roll have had their say."""
    for formula, outcome in overrides(scope, check, by_roll=True):
        passed = terms.select_flag(reading.flag_of(scope, formula), outcome, passed)
    return passed


def reaches(check: Check, roll: Term, mark: Term) -> Term:
    return terms.at_most(roll, mark) if check.under else terms.at_most(mark, roll)


def margin_over(check: Check, roll: Term, mark: Term) -> Term:
    return terms.subtract(mark, roll) if check.under else terms.subtract(roll, mark)


def _as_known(scope: Scope, check: Check) -> Aim | None:
    """What the player would work out. None if that takes dice, which must not be rolled twice."""
    unaware = replace(scope, limits=scope.limits._replace(as_known=True))
    block, known = unaware.nested(lambda inner: aim(inner, check))
    if ir.rolls_dice(block):
        return None
    scope.emit(*block)
    return known


def _once(scope: Scope, check: Check, passed: Slot) -> dict[str, Value]:
    secrets = scope.draft.secrets_felt
    target, plus, mark = truth = aim(scope, check)
    known = truth if scope.draft.secrets_felt == secrets else _as_known(scope, check) or truth
    scope = scope.inside(check.roll).let({"target": target})
    if scope.build.live:
        posed: dict[str, Value] = {"target": target, "plus": plus, "mark": Amount(mark)}
        posed |= {"known_plus": Amount(known.plus.top), "known_mark": Amount(known.mark)}
        about = _rolled_in(scope, check, plus)
        about |= {"direction": check.direction, "influences": influences(scope, check)}
        notes.tell(scope, "prompt", check=_name(scope, check), **about, **posed)
    roll = reading.number_of(scope, check.roll).whole
    if not check.degrees:
        scope.emit(Assign(passed, reaches(check, roll, mark)))
    total = terms.add(roll, plus.top)
    goal = 1 if check.counts else target.top
    margin = terms.subtract(goal, total) if check.under else terms.subtract(total, goal)
    scope = scope.let({"roll": Amount(roll), "margin": Amount(margin)})
    graded: dict[str, Value] = {}
    if check.degrees:
        rank = degrees.rank_of(scope, check, margin)
        scope.emit(Assign(passed, degrees.passes(check.degrees, rank)))
        scope = scope.let({DEGREE: degrees.named(check.degrees, rank)})
        graded = {DEGREE: scope.locals[DEGREE].read()}
        if scope.build.live:
            seeming = degrees.rank_of(scope, check, margin_over(check, roll, known.mark))
            graded["known_degree"] = degrees.named(check.degrees, seeming)
    elif overrides(scope, check, by_roll=True):
        scope.emit(Assign(passed, verdict(scope, check, passed)))
    scope = scope.let({"passed": Flag(passed)})
    for name, formula in check.results.items():
        scope = scope.let({name: reading.value_of(scope, formula)})
    results = {name: scope.locals[name].read() for name in ("roll", "margin", *check.results)}
    notes.tell(
        scope,
        "check",
        check=_name(scope, check),
        roll=results["roll"],
        plus=plus,
        direction=check.direction,
        target=target,
        passed=Flag(passed),
        influences=influences(scope, check),
        results={name: results[name] for name in check.results},
        **graded,
    )
    results |= {DEGREE: graded[DEGREE]} if graded else {}
    return {**results, "target": Amount(target.top), "passed": Flag(passed)}


def _name(scope: Scope, check: Check) -> list[Value | str]:
    """Its subject, if that is a word, and its kind."""
    subjects = [scope.locals[name].read() for name in [*check.params][:1]]
    return [*(subject for subject in subjects if isinstance(subject, Words)), check.id]
