"""Which degree of success a roll comes to, before and after its handlers."""

from collections.abc import Mapping

from peril.compiler.core import comparing, reading
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import (
    ZERO,
    Flag,
    Value,
    Words,
    as_flag,
    as_number,
    as_words,
    possible,
)
from peril.compiler.events import notes
from peril.language.degrees import DEGREE, SHIFT, Degrees
from peril.language.procedures import Check
from peril.machine import terms
from peril.machine.terms import Term


def rank_of(scope: Scope, check: Check, margin: Term) -> Term:
    """The rank of a roll's degree, by its margin and then by the check's own `shift`."""
    assert check.degrees
    steps = (terms.select(terms.at_most(least, margin), 1, 0) for least in check.degrees.margins)
    shift = reading.number_of(scope, check.shift).whole if check.shift else 0
    return scope.kept_term(_shifted(check.degrees, terms.total(steps), shift))


def _shifted(degrees: Degrees, rank: Term, shift: Term) -> Term:
    if shift == 0:
        return rank
    return terms.minimum(terms.maximum(terms.add(rank, shift), 0), len(degrees.margins))


def passes(degrees: Degrees, rank: Term) -> Term:
    return terms.at_most(degrees.plain_pass, rank)


def named(degrees: Degrees, rank: Term) -> Words:
    return Words(possible((name, terms.equal(rank, n)) for n, name in enumerate(degrees.names)))


def settled(
    scope: Scope, degrees: Degrees, rolled: Mapping[str, Value], is_one_roll: bool
) -> dict[str, Value]:
    """The degree and the verdict, from what handlers have left in the scope's locals.

    A verdict that is set, or that no roll stands behind, comes with the mildest degree that fits.
    """
    degree, passed, shift = (scope.locals[name].read() for name in (DEGREE, "passed", SHIFT))
    if is_one_roll and (degree, passed, shift) == (rolled[DEGREE], rolled["passed"], ZERO):
        return {}
    flags = as_words(degree).flags
    for name in flags.keys() - degrees.names:
        scope.require(terms.negate(flags[name]), f"'{name}' is not a degree of this check")
    rank = terms.total(terms.select(flags.get(d, False), n, 0) for n, d in enumerate(degrees.names))
    is_overruled = terms.either(
        terms.negate(as_flag(degree)), terms.negate(comparing.same(passed, rolled["passed"]))
    )
    mildest = terms.select(as_flag(passed), degrees.plain_pass, degrees.plain_pass - 1)
    rank = terms.select(is_overruled, mildest, rank)
    rank = scope.kept_term(_shifted(degrees, rank, as_number(shift).whole))
    now = named(degrees, rank)
    has_moved = terms.both(
        as_flag(rolled[DEGREE]), terms.negate(comparing.same(now, rolled[DEGREE]))
    )
    scope.when(has_moved, lambda s: notes.tell(s, "regraded", degree=now))
    return {DEGREE: now, "passed": Flag(passes(degrees, rank))}
