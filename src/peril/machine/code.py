"""The machine's statements, and programs made of them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from peril.dice import Pool
from peril.errors import Location, PerilError
from peril.machine.terms import Slot, Term, slots_in

# The clock, in seconds. It is everyone's, so it ties no two seats together.
NOW = Slot("clock", seat=-1)
# A timer holds the moment at which it is due, or PAUSED plus the time it has left, or IDLE.
PAUSED = 2**50
IDLE = 2**51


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
    """A question that takes the place of a roll, with a face for each answer."""

    question: str
    answers: tuple[str, ...]
    default: int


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
class Compute:
    """Apply a Python function to each row. It is slow, so it is for what terms cannot say."""

    slot: Slot
    function: Callable[..., int]
    operands: tuple[Term, ...]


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


Statement: TypeAlias = (
    Assign | Roll | Chance | Compute | If | Repeat | Call | Note | Fail | Forget | Advance
)
Block: TypeAlias = Sequence[Statement]


@dataclass(slots=True)
class Timer:
    due: Slot
    routine: Routine


@dataclass(slots=True)
class Watcher:
    """A routine to run after anything writes the slots that it watches.

    It ends in an `If` that is taken when something has changed.
    """

    routine: Routine
    watched: frozenset[Slot]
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


def walk(block: Block) -> Iterator[Statement]:
    for statement in block:
        yield statement
        for inner in blocks_of(statement):
            yield from walk(inner)


def written(statement: Statement) -> Slot | None:
    return statement.slot if isinstance(statement, Assign | Roll | Chance | Compute) else None


def read(statement: Statement) -> list[Slot]:
    """The slots that the statement itself reads, leaving its blocks aside."""
    terms: tuple[Term, ...] = ()
    match statement:
        case Assign():
            terms = (statement.value,)
        case If():
            terms = (statement.test,)
        case Roll():
            terms = (statement.count, statement.mark)
        case Chance():
            terms = (statement.roll.count, statement.roll.mark, statement.limit, statement.times)
        case Compute():
            terms = statement.operands
        case Repeat():
            terms = (statement.count, statement.going)
        case Note():
            terms = statement.values
    return [slot for term in terms for slot in slots_in(term)]


def mentioned(statement: Statement) -> list[Slot]:
    slot = written(statement)
    return [slot, *read(statement)] if slot else read(statement)


def callees(block: Block) -> set[Routine]:
    return {statement.routine for statement in walk(block) if isinstance(statement, Call)}


def recursive(bodies: dict[Routine, Block]) -> set[Routine]:
    """The routines that lie on a cycle of calls, or between two."""
    calls = {routine: callees(body) for routine, body in bodies.items()}
    while True:
        called = set().union(*calls.values())
        kept = {r: out for r, out in calls.items() if r in called and not out.isdisjoint(calls)}
        if len(kept) == len(calls):
            return set(kept)
        calls = kept
