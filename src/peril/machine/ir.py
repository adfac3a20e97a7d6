"""The machine's statements, and programs made of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from peril.errors import Location, PerilError
from peril.machine.terms import Slot, Term, slots_in
from peril.syntax.dice import Pool

# The clock, in seconds. It is everyone's, so it ties no two seats together.
NOW = Slot("clock", seat=-1)
# A timer holds the moment at which it is due, or PAUSED plus the time it has left, or IDLE.
PAUSED = 2**50
IDLE = 2**51
CERTAIN = 10**12


@dataclass(eq=False, slots=True)
class Routine:
    """A block that can be called. Its label is what a loop is reported by."""

    label: str
    seat: int
    where: Location | None = None
    mark: str = ""  # tells one step of a plan from another
    quiet: bool = False  # no watcher follows it


@dataclass(eq=False, slots=True)
class Assign:
    slot: Slot
    value: Term


class Decision(NamedTuple):
    """A question that takes the place of a roll, with a face for each answer.

    Without answers, it is for an amount, and the face is that many of its smallest parts.
    The roll's slot holds the default beforehand.
    """

    question: str
    answers: tuple[str, ...]
    bottom: int = 1  # the parts in a whole
    timed: bool = False  # a length of time, in seconds


@dataclass(eq=False, slots=True)
class Roll:
    slot: Slot
    pool: Pool
    count: Term
    mark: Term
    roller: tuple[str, ...]  # who rolls, and for what: each has a stream of dice to itself
    decision: "Decision | None" = None


@dataclass(eq=False, slots=True)
class Chance:
    """Whether a roll is at most `limit` (or over it), `times` times running."""

    slot: Slot
    roll: Roll
    limit: Term
    over: bool
    times: Term = 1


@dataclass(eq=False, slots=True)
class Share:
    """The chance, out of CERTAIN, that a roll would be at most `limit`. Nothing is rolled."""

    slot: Slot
    roll: Roll
    limit: Term


@dataclass(eq=False, slots=True)
class If:
    test: Term
    then: "Block"
    otherwise: "Block" = ()


@dataclass(eq=False, slots=True)
class Repeat:
    """Run the body `count` times, or until it clears `going`."""

    count: Term
    going: Slot
    body: "Block"


@dataclass(eq=False, slots=True)
class Call:
    routine: Routine


@dataclass(eq=False, slots=True)
class Note:
    """Something for the story. `describe` turns the values into a record."""

    values: tuple[Term, ...]
    describe: Callable[[Sequence[Any]], dict[str, Any]]
    kind: str


@dataclass(eq=False, slots=True)
class Fail:
    error: PerilError


@dataclass(eq=False, slots=True)
class Forget:
    """These scratch slots will not be read again."""

    slots: tuple[Slot, ...]


@dataclass(eq=False, slots=True)
class Advance:
    """Fire the program's timers, in order, up to and including a moment."""

    until: int


@dataclass(eq=False, slots=True)
class Observe:
    """The outputs are ready to be counted."""


Statement: TypeAlias = (
    Assign | Roll | Chance | Share | If | Repeat | Call | Note | Fail | Forget | Advance | Observe
)
Block: TypeAlias = Sequence[Statement]


@dataclass(slots=True)
class Timer:
    due: Slot
    routine: Routine


@dataclass(slots=True)
class Watcher:
    """A routine to run after anything writes the slots that it reads.

    It ends in an `If` that is taken when something has changed.
    """

    routine: Routine
    reads: frozenset[Slot]  # all that decides whether it has anything to do
    own: frozenset[Slot] = frozenset()  # those of them whose writers do not call for it
    last: bool = False  # runs once, after the others have come to rest


@dataclass(slots=True)
class Program:
    steps: list[Block]
    bodies: dict[Routine, Block]
    timers: list[Timer]  # simultaneous ones fire in this order
    watchers: list[Watcher]
    outputs: dict[Hashable, Slot]
    essential: set[Slot] = field(default_factory=set)  # kept even if no output needs them


def blocks_of(statement: Statement) -> tuple[Block, ...]:
    if isinstance(statement, If):
        return statement.then, statement.otherwise
    return (statement.body,) if isinstance(statement, Repeat) else ()


def with_blocks(statement: Statement, change: Callable[[Block], Block]) -> Statement:
    if isinstance(statement, If):
        return If(statement.test, change(statement.then), change(statement.otherwise))
    if isinstance(statement, Repeat):
        return Repeat(statement.count, statement.going, change(statement.body))
    return statement


def with_bodies(program: Program, change: Callable[[Block], Block]) -> Program:
    return replace(program, bodies={r: change(body) for r, body in program.bodies.items()})


def walk(block: Block) -> list[Statement]:
    """Every statement, the nested ones last."""
    found = [*block]
    for statement in found:
        if type(statement) is If:
            found += statement.then
            found += statement.otherwise
        elif type(statement) is Repeat:
            found += statement.body
    return found


def rolls_dice(block: Block) -> bool:
    return any(isinstance(statement, Roll) for statement in walk(block))


def statements_of(program: Program) -> list[Statement]:
    """Those of all its routines."""
    return [statement for body in program.bodies.values() for statement in walk(body)]


def written(statement: Statement) -> Slot | None:
    return getattr(statement, "slot", None)


def read(statement: Statement) -> list[Slot]:
    """The slots that the statement itself reads, leaving its blocks aside."""
    match statement:
        case Assign():
            return slots_in(statement.value)
        case If():
            return slots_in(statement.test)
        case Call():
            pass
        case Roll():
            return slots_in(statement.count, statement.mark)
        case Chance():
            return read(statement.roll) + slots_in(statement.limit, statement.times)
        case Share():
            return read(statement.roll) + slots_in(statement.limit)
        case Repeat():
            return slots_in(statement.count, statement.going)
        case Note():
            return slots_in(*statement.values)
    return []


def readers(statements: Iterable[Statement]) -> dict[Slot, list[Statement]]:
    """Those that read each slot; any other slot has an empty list."""
    found = defaultdict(list)
    for statement in statements:
        for slot in read(statement):
            found[slot].append(statement)
    return found


def mentioned(statement: Statement) -> list[Slot]:
    slot = written(statement)
    return [slot, *read(statement)] if slot else read(statement)


def state_read(block: Block) -> frozenset[Slot]:
    """Leaving aside the clock, and scratch."""
    slots = (slot for statement in walk(block) for slot in read(statement))
    return frozenset(slot for slot in slots if slot.seat is not None and slot is not NOW)


def callees(block: Block) -> set[Routine]:
    return {statement.routine for statement in walk(block) if isinstance(statement, Call)}


def recursive(bodies: dict[Routine, Block]) -> set[Routine]:
    """The routines that lie on a cycle of calls, or between two."""
    calls = {routine: callees(body) for routine, body in bodies.items()}
    while True:
        called = set().union(*calls.values())
        kept = {
            r: out for r, out in calls.items() if r in called and not calls.keys().isdisjoint(out)
        }
        if len(kept) == len(calls):
            return set(kept)
        calls = kept
