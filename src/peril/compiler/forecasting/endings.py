"""Probes that tell a survivor's ills from those that come with death, and say when death came."""

from collections.abc import Iterator
from functools import partial

from peril.compiler.character import sheets
from peril.compiler.core.scope import Scope
from peril.compiler.events import harm
from peril.compiler.forecasting.probes import NEVER, WORKING, Probe, fates
from peril.compiler.plans import report
from peril.machine import terms
from peril.machine.ir import NOW
from peril.machine.terms import Slot, Term

# The kinds of output. A track has NEVER for someone who is dead.
ALIVE, DIED = "alive", "died at"
HAS, HAD, LEFT, MOVED = "survives with", "survived", "left with", "moved by"
_FIRST = f"{WORKING}first value"


def at_start(scope: Scope) -> Iterator[Probe]:
    for name in scope.pack.tracks:
        yield Probe(_FIRST, name, NEVER, partial(_just, sheets.current(scope, name).top))


def on_the_way(scope: Scope) -> Iterator[Probe]:
    yield from fates(scope)
    dead = harm.is_final(scope)
    yield Probe(DIED, "", NEVER, lambda t: terms.select(dead, terms.minimum(t, NOW), t))


def at_end(scope: Scope) -> Iterator[Probe]:
    alive = scope.kept_term(terms.negate(harm.is_final(scope)))

    def moved(now: Term, first: Slot) -> Term:
        return terms.select(alive, terms.subtract(now, first), NEVER)

    yield Probe(ALIVE, "", False, partial(_just, alive))
    for name, flag in report.conditions(scope).items():
        yield Probe(HAS, name, False, partial(_just, terms.both(alive, flag)))
        yield Probe(HAD, name, False, partial(terms.both, alive), reads="ever")
    for name in scope.pack.tracks:
        now = scope.kept_term(sheets.current(scope, name).top)
        yield Probe(LEFT, name, NEVER, partial(_just, terms.select(alive, now, NEVER)))
        yield Probe(MOVED, name, NEVER, partial(moved, now), reads=_FIRST)


def _just(value: Term, _: Slot) -> Term:
    return value
