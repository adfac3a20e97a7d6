"""What a forecast looks for in each trial, added to a program that has been translated."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from peril.compiler import expressions, harm, report
from peril.compiler.build import Build
from peril.compiler.forecasting import fitness
from peril.compiler.instances import Character
from peril.compiler.outputs import Output
from peril.compiler.scope import WATCHED, Scope
from peril.compiler.translation import Translation
from peril.gc_pause import collected_later
from peril.language.outcomes import DIES, FIT
from peril.language.pack import Pack
from peril.machine import ir, terms
from peril.machine.ir import (
    NOW,
    Advance,
    Assign,
    Block,
    Call,
    Forget,
    Observe,
    Program,
    Routine,
    Watcher,
)
from peril.machine.terms import Slot, Term
from peril.syntax.expressions.syntax import Formula

# Later than any plan ends.
NEVER = 2**40
PARTY = Output("", "met", "by the party")


class Probe(NamedTuple):
    """Outputs for one character. Each is given its value so far, and gives the next."""

    kind: str
    id: str
    initial: int
    after: Callable[[Slot], Term]


Probes = Callable[[Scope], Iterable[Probe]]


def _now(kind: str, name: str, flag: Term) -> Probe:
    return Probe(kind, name, False, lambda _: flag)


def _ever(kind: str, name: str, flag: Term) -> Probe:
    return Probe(kind, name, False, lambda seen: terms.either(seen, flag))


def fates(scope: Scope) -> Iterator[Probe]:
    """Each condition that the character has had, and the number of what first killed them."""
    for name, flag in report.conditions(scope).items():
        yield _ever("ever", name, flag)
    dead, blamed = harm.is_final(scope), terms.add(scope.character.blamed, 1)

    def cause(so_far: Slot) -> Term:
        return terms.select(terms.both(dead, terms.equal(so_far, 0)), blamed, so_far)

    yield Probe("cause", "", 0, cause)


def asks_fitness(pack: Pack, test: Formula) -> bool:
    """A pack may give the word a meaning of its own."""
    return test.text == FIT and FIT not in pack.names


def holds(scope: Scope, test: Formula, at_end: bool = False) -> Term:
    if test.text == DIES and DIES not in scope.pack.names:
        return harm.is_final(scope)
    if asks_fitness(scope.pack, test):
        return fitness.is_fit(scope)
    return expressions.flag_of(scope._replace(steady="an outcome" if at_end else WATCHED), test)


def whether(test: Formula, at_end: bool) -> Probes:
    def probes(scope: Scope) -> Iterator[Probe]:
        flag = holds(scope, test, at_end)
        yield (_now if at_end else _ever)("met", "", flag)

    return probes


def when(test: Formula) -> Probes:
    """The first moment at which the test is met."""

    def probes(scope: Scope) -> Iterator[Probe]:
        met = holds(scope, test)
        yield Probe("met", "", NEVER, lambda t: terms.select(met, terms.minimum(t, NOW), t))

    return probes


def verdicts(outputs: Mapping[Hashable, Slot]) -> list[Slot]:
    """The outputs that say whether, or when, the test was met."""
    return [slot for key, slot in outputs.items() if isinstance(key, Output) and key.kind == "met"]


class Survey(NamedTuple):
    probes: Probes
    who: Sequence[str]
    sheets: bool = False  # count the tracks and conditions too
    clocks: Sequence[int] = ()  # when to count, besides at the end
    since: int = 0  # the step of the plan from which to keep looking; -1 looks only at the end
    shared: Mapping[Hashable, Slot] = MappingProxyType({})  # outputs that are no one character's


@collected_later()
def surveyed(translation: Translation, survey: Survey) -> Program:
    """The program with the survey's outputs in place of its own."""
    base, build = translation.program, translation.build
    outputs = {**(base.outputs if survey.sheets else {}), **survey.shared}
    chosen = [character for character in build.party if character.name in survey.who]
    arms, looks = zip(*(_routines(build, c, survey.probes, outputs) for c in chosen), strict=True)
    build.facts.settle()
    added = {routine: build.bodies.pop(routine) for routine in (*arms, *looks)}

    begin, end = translation.starts[survey.since], translation.starts[-1]
    told = [s for step in base.steps[end:] for s in step] if survey.sheets else []
    counting = [*told, Observe(), Forget((*base.outputs.values(),))]
    steps = [*base.steps[:begin], [*map(Call, arms)]]
    steps += _interrupted(base.steps[begin:end], survey.clocks, counting)
    watchers = [Watcher(look, ir.state_read(added[look]), last=True) for look in looks]
    for character, look in zip(chosen, looks, strict=True):
        if glance := build.glances.get(character):
            added[glance] = [Call(look)]
    return replace(
        base,
        steps=[*steps, counting],
        bodies=base.bodies | added,
        watchers=base.watchers + watchers,
        outputs=outputs,
    )


def _routines(
    build: Build, character: Character, probes: Probes, outputs: dict[Hashable, Slot]
) -> tuple[Routine, Routine]:
    """One to begin looking, and one to look."""
    armed = Slot("armed", character.seat, False)

    def look(scope: Scope) -> None:
        for kind, name, initial, after in probes(scope):
            key = Output(character.name, kind, name)
            slot = outputs.setdefault(key, Slot(f"{kind} {name}", character.seat, initial))
            scope.emit(Assign(slot, after(slot)))

    return (
        build.routine(character, (armed, "arm"), lambda scope: scope.emit(Assign(armed, True))),
        build.routine(character, (armed, "look"), lambda scope: scope.when(armed, look)),
    )


def _interrupted(steps: list[Block], clocks: Sequence[int], counting: Block) -> Iterator[Block]:
    """Each count comes after all that happens at its moment."""
    pending = deque(clocks)
    for step in steps:
        wait = step[0]
        while isinstance(wait, Advance) and pending and pending[0] < wait.until:
            yield [Advance(pending.popleft()), *counting]
        yield step
