"""What a forecast looks for in each trial, added to a program that has been translated."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from peril.compiler.character import whereabouts
from peril.compiler.core import reading
from peril.compiler.core.build import Work
from peril.compiler.core.scope import Scope
from peril.compiler.events import harm
from peril.compiler.plans import report, schedules, waits
from peril.compiler.plans.outcomes import holds
from peril.compiler.translation import Translation
from peril.gc_pause import collected_later
from peril.machine import ir, terms
from peril.machine.ir import (
    Advance,
    Assign,
    Block,
    Call,
    Forget,
    Observe,
    Output,
    Program,
    Routine,
)
from peril.machine.terms import Slot, Term
from peril.syntax.expressions.syntax import Formula

NEVER = waits.NEVER
MET = Output("", "met", "")
PARTY = Output("", "met", "by the party")
NUMBER = "number"  # the kind of output that is a formula's value
PASSING = ("census", "living with")  # the kinds of output that matter only to a count
WORKING = "working "  # begins the kind of a probe that is only for another probe to read


class Probe(NamedTuple):
    """Outputs for one character. Each is given its value so far, and gives the next."""

    kind: str
    id: str
    initial: int
    after: Callable[[Slot], Term]
    reads: str = ""  # the kind of another probe by this id, whose value it is given instead


Probes = Callable[[Scope], Iterable[Probe]]


def _now(kind: str, name: str, flag: Term) -> Probe:
    return Probe(kind, name, False, lambda _: flag)


def _ever(kind: str, name: str, flag: Term) -> Probe:
    return Probe(kind, name, False, lambda seen: terms.either(seen, flag))


def census(groups: Sequence[int], found_places: list[str]) -> Probes:
    """What a crowd is counted by. The places are listed as they are found; 0 stands for none."""

    def probes(scope: Scope) -> Iterator[Probe]:
        found_places[:] = whereabouts.known(scope)
        group, place = scope.build.party.column(groups), whereabouts.number(scope, found_places)
        yield Probe("census", "group", 0, lambda _: group)
        yield Probe("census", "place", 0, lambda _: place)
        yield _now("census", "lost", dead := scope.kept_term(harm.is_final(scope)))
        for name, flag in report.conditions(scope).items():
            yield _now("living with", name, terms.both(flag, terms.negate(dead)))

    return probes


def fates(scope: Scope) -> Iterator[Probe]:
    """Each condition that the character has had, and the number of what first killed them."""
    for name, flag in report.conditions(scope).items():
        yield _ever("ever", name, flag)
    dead, blamed = harm.is_final(scope), terms.add(scope.character.blamed, 1)

    def cause(so_far: Slot) -> Term:
        return terms.select(terms.both(dead, terms.equal(so_far, 0)), blamed, so_far)

    yield Probe("cause", "", 0, cause)


def numbers(formulas: Mapping[str, Formula]) -> Probes:
    """What some formulas come to, by name."""

    def probe(scope: Scope, name: str) -> Probe:
        number = scope.kept_term(reading.number_of(scope, formulas[name]).whole)
        return Probe(NUMBER, name, 0, lambda _: number)

    return lambda scope: [probe(scope, name) for name in formulas]


def whether(test: Formula, at_end: bool) -> Probes:
    def probes(scope: Scope) -> Iterator[Probe]:
        flag = holds(scope, test, at_end)
        yield (_now if at_end else _ever)("met", "", flag)

    return probes


def when(test: Formula, now: Term) -> Probes:
    """The first moment at which the test is met."""

    def probes(scope: Scope) -> Iterator[Probe]:
        met = holds(scope, test)
        yield Probe("met", "", NEVER, lambda t: terms.select(met, terms.minimum(t, now), t))

    return probes


class Survey(NamedTuple):
    probes: Probes
    who: Sequence[str]
    sheets: bool = False  # count the tracks and conditions too
    clocks: Sequence[int] = ()  # when to count, besides at the end
    since: int = 0  # the step of the plan from which to keep looking; -1 looks only at the end
    at_counts: Probes | None = None  # these look only when there is a count
    at_start: Probes | None = None
    at_end: Probes | None = None
    shared: Mapping[Output, Slot] = MappingProxyType({})  # outputs that are no one character's


@collected_later()
def surveyed(translation: Translation, survey: Survey) -> Program:
    """The program with the survey's outputs in place of its own."""
    base, build = translation.program, translation.build
    outputs = {**(base.outputs if survey.sheets else {}), **survey.shared}
    party, armed = build.party, Slot("armed", build.party.role.seat, False)

    def routine(lower: Work) -> Routine:
        return build.own_routine(party.role, (armed, lower), lower)

    def looking(probes: Probes | None) -> Work:
        return partial(_look, probes=probes or (lambda _: ()), outputs=outputs)

    arm = routine(lambda scope: scope.emit(Assign(armed, True)))
    look = routine(lambda scope: scope.when(armed, looking(survey.probes)))
    once = (survey.at_start, survey.at_counts, survey.at_end)
    opening, closing, ending = (routine(looking(probes)) for probes in once)
    glance = schedules.glance(build)
    build.facts.settle()
    added = {
        each: build.routines.bodies.pop(each) for each in (arm, look, opening, closing, ending)
    }

    seats = [party.seats[name] for name in survey.who]
    begin, end = translation.starts[survey.since], translation.starts[-1]
    told = [s for step in base.steps[end:] for s in step] if survey.sheets else []
    passing = (slot for key, slot in outputs.items() if key in base.outputs or key.kind in PASSING)
    counting = [*told, *party.calls(closing, seats), Observe(), Forget((*passing,))]
    steps = [*base.steps[:begin], party.calls(arm, seats)]
    steps += [party.calls(opening, seats)] if survey.at_start else []
    steps += _interrupted(base.steps[begin:end], survey.clocks, counting)
    written = frozenset(filter(None, map(ir.written, ir.walk(added[look])))) - {armed}
    watcher = ir.watcher(look, added[look], own=written, last=True)
    watcher.reads -= {party.role.own.blamed}  # it matters only as someone dies
    watcher.reads -= written  # or else a probe that nobody wants could never be pruned
    return replace(
        base,
        steps=[*steps, [*party.calls(ending, seats if survey.at_end else []), *counting]],
        bodies=base.bodies | added | {glance: [Call(look)]},
        watchers=[*base.watchers, watcher],
        outputs={key: slot for key, slot in outputs.items() if not key.kind.startswith(WORKING)},
    )


def _look(scope: Scope, probes: Probes, outputs: dict[Output, Slot]) -> None:
    def slot(kind: str, name: str, initial: int) -> Slot:
        blank = Slot(f"{kind} {name}", scope.character.generic.seat, initial)
        return outputs.setdefault(Output("", kind, name), blank)

    for kind, name, initial, after, reads in probes(scope):
        scope.emit(Assign(slot(kind, name, initial), after(slot(reads or kind, name, initial))))


def _interrupted(steps: list[Block], clocks: Sequence[int], counting: Block) -> Iterator[Block]:
    """Each count comes after all that happens at its moment."""
    pending = deque(clocks)
    for step in steps:
        wait = step[0]
        while isinstance(wait, Advance) and pending and pending[0] < wait.until:
            yield [Advance(pending.popleft()), *counting]
        yield step
