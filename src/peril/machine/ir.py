"""The machine's statements, and programs made of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from peril.errors import Location, PerilError
from peril.machine.terms import EACH, ME, WORLD, Op, Place, Slot, Term, located, parts_of, slots_in
from peril.syntax.dice import Pool

# The clock, in seconds. It is everyone's, so it ties no two seats together.
NOW = Slot("clock", WORLD)
# A wait goes no further than this moment, which may be changed while it lasts.
END = Slot("end of the wait", WORLD, 2**51)
# A timer holds the moment at which it is due, or PAUSED plus the time it has left, or IDLE.
PAUSED = 2**50
IDLE = 2**51
CERTAIN = 10**12


class Routine(Struct, eq=False):
    """A block that can be called. Its label is what a loop is reported by."""

    label: str
    seat: int
    where: Location | None = None
    mark: str = ""  # tells one step of a plan from another
    quiet: bool = False  # no watcher follows it
    surveying: tuple[object, bool] = (None, False)  # a body of its, and whether that has a survey


class Assign(Struct, eq=False):
    slot: Place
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


class Roll(Struct, eq=False):
    slot: Slot
    pool: Pool
    count: Term
    mark: Term
    roller: tuple[str, ...]  # who rolls, and for what: each has a stream of dice to itself
    decision: "Decision | None" = None
    seat: Term = WORLD  # play puts this character's name in place of the roller's blank one
    topic: str = ""  # in play, dice with a topic depend only on it, the seed and the day
    day: Term = 0


class Chance(Struct, eq=False):
    """Whether a roll is at most `limit` (or over it), `times` times running."""

    slot: Slot
    roll: Roll
    limit: Term
    over: bool
    times: Term = 1


class Share(Struct, eq=False):
    """The chance, out of CERTAIN, that a roll would be at most `limit`. Nothing is rolled."""

    slot: Slot
    roll: Roll
    limit: Term


class If(Struct, eq=False):
    test: Term
    then: "Block"
    otherwise: "Block" = ()


class Repeat(Struct, eq=False):
    """Run the body `count` times, or until it clears `going`."""

    count: Term
    going: Slot
    body: "Block"


class Each(Struct, eq=False):
    """Run the body for each seat from `start`, for as long as that is under `stop`."""

    seat: Slot
    start: Term
    stop: Term
    body: "Block"


class Call(Struct, eq=False):
    routine: Routine
    seat: Term = field(default_factory=lambda: ME)  # for a routine of EACH character's


class Note(Struct, eq=False):
    """Something for the story. `describe` turns the values into a record."""

    values: tuple[Term, ...]
    describe: Callable[[Sequence[Any]], dict[str, Any]]
    kind: str


class Fail(Struct, eq=False):
    error: PerilError


class Forget(Struct, eq=False):
    """These scratch slots will not be read again."""

    slots: tuple[Slot, ...]


class Advance(Struct, eq=False):
    """Fire the program's timers, in order, up to and including a moment, or END if sooner."""

    until: int


class Observe(Struct, eq=False):
    """The outputs are ready to be counted."""


Statement: TypeAlias = (
    Assign
    | Roll
    | Chance
    | Share
    | If
    | Repeat
    | Each
    | Call
    | Note
    | Fail
    | Forget
    | Advance
    | Observe
)
Block: TypeAlias = Sequence[Statement]


class Timer(Struct):
    due: Slot
    routine: Routine
    phase: int = 0


class Watcher(Struct):
    """A routine to run after anything writes the slots that it reads.

    It ends in an `If` that is taken when something has changed.
    """

    routine: Routine
    also: tuple[Term, ...]  # it answers these too, though it does not read them
    own: frozenset[Slot]  # their writers do not call for it
    last: bool  # it runs once, after the others have come to rest
    reads: frozenset[Slot]  # its owner's and the world's, that decide whether it has work to do
    afar: frozenset[Slot]  # those that it reads of other characters

    def anew(self, body: Block) -> "Watcher":
        return watcher(self.routine, body, self.also, self.own, self.last)


def looked_at(body: Block, also: tuple[Term, ...], last: bool) -> list[Term]:
    """The terms by which a watcher decides whether it has work to do."""
    if body and not last and isinstance(change := body[-1], If):
        body = [*body[:-1], If(change.test, ())]
    return [*also, *(term for statement in walk(body) for term in terms_of(statement))]


def watcher(
    routine: Routine,
    body: Block,
    also: tuple[Term, ...] = (),
    own: frozenset[Slot] = frozenset(),
    last: bool = False,
) -> Watcher:
    looks = parts_of(*looked_at(body, also, last))
    rows = [located(term) for term in looks if type(term) is Op and term.name == "at"]
    afar = frozenset(slot for slot, seat, _ in rows if seat is not ME and not slot.column)
    state = (t for t in looks if type(t) is Slot and t.seat is not None and not t.column)
    return Watcher(routine, also, own, last, frozenset(state) - {NOW}, afar)


class Output(NamedTuple):
    """What a result is called. `who` is blank for the world's, and for one that EACH has."""

    who: str
    kind: str
    id: str


class Program(Struct):
    steps: list[Block]
    bodies: dict[Routine, Block]
    timers: list[Timer]  # simultaneous ones fire by phase, then seat, then in this order
    watchers: list[Watcher]
    outputs: dict[Output, Slot]
    essential: set[Slot] = field(default_factory=set)  # kept even if no output needs them
    names: Sequence[str] = ()  # of the characters, by seat
    ready: Term = True  # whether a character has been set up, and so may answer the others
    start: Mapping[Slot, Sequence[int]] = field(default_factory=dict)  # in place of `initial`
    is_turned: bool = False  # it is for one of a knob's values, and others are likely to follow
    has_dials: bool = False  # the knob is in `start`, so they will have the same code

    @property
    def is_generic(self) -> bool:
        """Whether its characters share their routines, as they do unless there is only one."""
        return any(routine.seat == EACH for routine in self.bodies)

    @property
    def has_open_waits(self) -> bool:
        """Whether what happens to one character may end a wait for all."""
        return END in self.essential

    def size_of(self, slot: Slot) -> int:
        """Its cells. A row for each character is laid out item by item."""
        return (len(self.names) if slot.seat == EACH else 1) * (slot.width or 1)

    def first_cells(self, slot: Slot) -> Sequence[int]:
        return self.start.get(slot) or slot.column or [slot.initial] * self.size_of(slot)


def blocks_of(statement: Statement) -> tuple[Block, ...]:
    if isinstance(statement, If):
        return statement.then, statement.otherwise
    return (statement.body,) if isinstance(statement, Repeat | Each) else ()


def with_blocks(statement: Statement, change: Callable[[Block], Block]) -> Statement:
    if isinstance(statement, If):
        return If(statement.test, change(statement.then), change(statement.otherwise))
    if isinstance(statement, Repeat):
        return Repeat(statement.count, statement.going, change(statement.body))
    if isinstance(statement, Each):
        return Each(statement.seat, statement.start, statement.stop, change(statement.body))
    return statement


def expanded(block: Block, change: Callable[[Statement], Iterable[Statement]]) -> Block:
    """With what `change` gives in place of each statement, the innermost first."""
    return [
        new
        for statement in block
        for new in change(with_blocks(statement, lambda inner: expanded(inner, change)))
    ]


def with_bodies(program: Program, change: Callable[[Block], Block]) -> Program:
    return replace(program, bodies={r: change(body) for r, body in program.bodies.items()})


def following_writes(
    bodies: Mapping[Routine, Block], slots: Set[Slot], change: Callable[[Statement], Block]
) -> dict[Routine, Block]:
    """The bodies, with those that write any of the slots `expanded`."""
    return {
        routine: body if slots.isdisjoint(map(written, walk(body))) else expanded(body, change)
        for routine, body in bodies.items()
    }


def walk(block: Block) -> list[Statement]:
    """Every statement, the nested ones last."""
    found = [*block]
    for statement in found:
        if type(statement) is If:
            found += statement.then
            found += statement.otherwise
        elif type(statement) is Repeat or type(statement) is Each:
            found += statement.body
    return found


def rolls_dice(block: Block) -> bool:
    return any(isinstance(statement, Roll) for statement in walk(block))


def statements_of(program: Program) -> list[Statement]:
    """Those of all its routines."""
    return [statement for body in program.bodies.values() for statement in walk(body)]


def written(statement: Statement) -> Slot | None:
    if type(statement) is Each:
        return statement.seat
    place: Place | None = getattr(statement, "slot", None)
    return located(place)[0] if type(place) is Op else place  # type: ignore[return-value]


def seat_written(statement: Statement) -> Term:
    """Whose slot it writes, or whose routine it calls, if that is EACH character's."""
    if type(statement) is Call:
        return statement.seat
    return located(statement.slot)[1] if type(statement) is Assign else ME


def terms_of(statement: Statement) -> tuple[Term, ...]:
    """What the statement itself works out, leaving its blocks aside."""
    match statement:
        case Assign():
            place = statement.slot
            return (
                (statement.value, *place.operands[1:]) if type(place) is Op else (statement.value,)
            )
        case If():
            return (statement.test,)
        case Call():
            return () if statement.seat is ME else (statement.seat,)
        case Roll() if statement.topic:
            return statement.count, statement.mark, statement.day
        case Roll():
            return statement.count, statement.mark
        case Chance():
            return *terms_of(statement.roll), statement.limit, statement.times
        case Share():
            return *terms_of(statement.roll), statement.limit
        case Repeat():
            return statement.count, statement.going
        case Each():
            return statement.start, statement.stop
        case Note():
            return statement.values
    return ()


def with_terms(statement: Statement, change: Callable[[Term], Term]) -> Statement:
    """With each value that it works out changed. What it writes and calls stays as it is."""
    match statement:
        case Assign():
            return Assign(statement.slot, change(statement.value))
        case If():
            return If(change(statement.test), statement.then, statement.otherwise)
        case Roll():
            count, mark, day = map(change, (statement.count, statement.mark, statement.day))
            return replace(statement, count=count, mark=mark, day=day)
        case Share():
            roll = with_terms(statement.roll, change)
            assert isinstance(roll, Roll)
            return Share(statement.slot, roll, change(statement.limit))
        case Repeat():
            return Repeat(change(statement.count), statement.going, statement.body)
    return statement


def read(statement: Statement) -> list[Slot]:
    return slots_in(*terms_of(statement))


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
