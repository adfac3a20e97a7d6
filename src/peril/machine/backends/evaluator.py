"""The evaluator: turns a linked program into closures, for play and for exact odds."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import cache
from itertools import count
from operator import attrgetter, itemgetter
from typing import assert_never

from msgspec.structs import replace

from peril.errors import Location, PerilError, located
from peril.machine import ir, limits, terms
from peril.machine.backends.world import Cell, Clockwork, World
from peril.machine.ir import Block, Program, Routine, Statement
from peril.machine.stopping import stop_if_wanted
from peril.machine.terms import EACH, EXTREMES, ME, OPERATORS, WORLD, Op, Place, Slot, Term

Action = Callable[[World], None]
Reader = Callable[[World], Cell]

# A branch with less work than this is charged to the block around it, whether it is taken or not.
_GRAIN = 40
_TURN_OF_A_LOOP = 30
_LONG_BRANCH = 3  # statements. It is translated only once it is taken.


class Evaluator:
    """Routines are translated when they are first called. One run at a time may use it."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.crowding = limits.crowding(len(program.names))
        self.timers = {timer.due: number for number, timer in enumerate(program.timers)}
        self._recursive = ir.recursive(program.bodies)
        self._actions: dict[tuple[Routine, int], Action] = {}
        self._stack: list[Routine] = []
        self._seats: list[tuple[Routine, int]] = []
        self.clockwork = Clockwork(program, [self.call(t.routine) for t in program.timers])
        self._steps = [*map(self._step, program.steps)]

    def _step(self, step: Block) -> tuple[Action, Location | None]:
        return _Translator(self, None).block(step), next((r.where for r in ir.callees(step)), None)

    def following(self, program: Program) -> "Evaluator":
        """For a program with the same routines, and other steps or first values."""
        other = copy(self)
        other.program, other._steps = program, [*map(self._step, program.steps)]
        return other

    def run(self, world: World, only: Iterable[int] | None = None) -> None:
        """All of the program's steps, or `only` those in certain places."""
        if not world:
            world.begin(self.program)
        for step, where in self._steps if only is None else map(self._steps.__getitem__, only):
            with located(where):
                step(world)
            world.merge()
            stop_if_wanted()

    def _action(self, routine: Routine, depth: int) -> Action:
        # A routine that is entered again gets scratch slots of its own at each depth.
        if (action := self._actions.get((routine, depth))) is None:
            translator = _Translator(self, routine, fresh=depth > 0)
            action = translator.block(self.program.bodies[routine], grain=0)
            self._actions[routine, depth] = action
        return action

    def call(self, routine: Routine) -> Action:
        action: Action | None = None
        stack, seats = self._stack, self._seats

        def call(world: World) -> None:
            nonlocal action
            try:
                if action is None:
                    action = self._action(routine, 0)
                action(world)
            except RecursionError:
                raise limits.too_deep(routine) from None

        def reenter(world: World) -> None:
            depth, own = stack.count(routine), (routine, world.me * (routine.seat == EACH))
            if (times := seats.count(own)) > limits.MOST_REENTRIES:
                raise limits.endless(stack[stack.index(routine) :])
            stack.append(routine)
            seats.append(own)
            try:
                self._action(routine, depth)(world)
            except RecursionError:
                raise (limits.endless(stack) if times else limits.too_deep(routine)) from None
            finally:
                del stack[-1], seats[-1]

        return reenter if routine in self._recursive else call


def _branch(test: Reader, then: Action, otherwise: Action | None) -> Action:
    def branch(world: World) -> None:
        if (is_taken := test(world)) is True:
            then(world)
        elif is_taken is not False:
            world.split(is_taken, then, otherwise)
        elif otherwise:
            otherwise(world)

    return branch


class _Translator:
    def __init__(self, evaluator: Evaluator, routine: Routine | None, fresh: bool = False) -> None:
        self._evaluator = evaluator
        self._routine = routine
        self._uncharged = 0  # the statements and terms whose work no block yet spends
        self._copies: dict[Slot, Slot] | None = {} if fresh else None

    def slot(self, slot: Slot) -> Slot:
        if self._copies is None or slot.seat is not None:
            return slot
        return self._copies.get(slot) or self._copies.setdefault(slot, replace(slot))

    def block(self, block: Block, grain: int = _GRAIN, extra: int = 0) -> Action:
        before, routine = self._uncharged, self._routine
        actions = [self.statement(statement) for statement in block]
        self._uncharged += len(actions)
        size = self._uncharged - before
        work = size / self._evaluator.crowding + extra

        def run(world: World) -> None:
            for action in actions:
                action(world)

        def spend_and_run(world: World) -> None:
            world.spend(work, routine)
            for action in actions:
                action(world)

        if size > grain:
            self._uncharged = before
            return spend_and_run
        return actions[0] if len(actions) == 1 else run

    def _side(self, block: Block) -> Action:
        if len(block) < _LONG_BRANCH:
            return self.block(block)
        action: Action | None = None

        def once_taken(world: World) -> None:
            nonlocal action
            action = action or self.block(block, grain=0)
            action(world)

        return once_taken

    def statement(self, statement: Statement) -> Action:
        match statement:
            case ir.Assign():
                return self._assign(statement.slot, self.term(statement.value))
            case ir.If():
                test, then = self.term(statement.test), self._side(statement.then)
                otherwise = self._side(statement.otherwise) if statement.otherwise else None
                return _branch(test, then, otherwise)
            case ir.Roll():
                return self._roll(statement)
            case ir.Chance():
                slot, roll = self.slot(statement.slot), statement.roll
                terms = [*map(self.term, (roll.count, roll.mark, statement.limit, statement.times))]
                return lambda world: world.flip(slot, statement, *[term(world) for term in terms])
            case ir.Share():
                slot, pool = self.slot(statement.slot), statement.roll.pool
                terms = [*map(self.term, (statement.roll.count, statement.roll.mark))]
                terms.append(self.term(statement.limit))
                return lambda world: world.share(slot, pool, *[term(world) for term in terms])
            case ir.Repeat():
                return self._repeat(statement)
            case ir.Each():
                return self._each(statement)
            case ir.Call():
                call = self._evaluator.call(statement.routine)
                return call if statement.seat is ME else _as(self.term(statement.seat), call)
            case ir.Note():
                terms = [*map(self.term, statement.values)]
                return lambda world: world.note(statement, [term(world) for term in terms])
            case ir.Fail():
                return lambda _: _raise(statement.error)
            case ir.Forget():
                slots = [*map(self.slot, statement.slots)]
                return lambda world: world.forget(slots)
            case ir.Advance():
                return lambda world: world.advance(self._evaluator.clockwork, statement.until)
            case ir.Observe():
                return lambda world: world.observe()
        assert_never(statement)

    def _cell(self, place: Place) -> Reader | None:
        """Where it is in its slot's list of cells, if the slot has a list."""
        slot, seat, item = terms.located(place)
        if slot.seat != EACH:
            return self.term(item) if slot.width else None
        seats = len(self._evaluator.program.names)
        return self.term(terms.add(terms.multiply(item, seats), seat))

    def _assign(self, place: Place, value: Reader) -> Action:
        slot, cell = self.slot(terms.located(place)[0]), self._cell(place)
        timer = self._evaluator.timers.get(slot)

        def write_own(world: World) -> None:
            world[slot][world.me] = value(world)

        def write(world: World) -> None:
            new, seat = value(world), cell(world) if cell else WORLD
            if cell:
                world[slot][seat] = new
            else:
                world.write(slot, new)
            if timer is not None:
                world.wound(timer, seat, new)

        if timer is not None or isinstance(place, Op):
            return write
        return write_own if cell else lambda world: world.write(slot, value(world))

    def _roll(self, roll: ir.Roll) -> Action:
        slot, names = self.slot(roll.slot), self._evaluator.program.names
        dice, mark, whose = map(self.term, (roll.count, roll.mark, roll.seat))

        @cache
        def made_by(seat: int) -> ir.Roll:
            return roll if seat == WORLD else replace(roll, roller=(names[seat], *roll.roller[1:]))

        if roll.topic:
            day = self.term(roll.day)
            return lambda world: world.roll(
                slot, replace(roll, day=day(world)), dice(world), mark(world)
            )
        return lambda world: world.roll(slot, made_by(whose(world)), dice(world), mark(world))

    def _each(self, loop: ir.Each) -> Action:
        slot, start, stop = self.slot(loop.seat), self.term(loop.start), self.term(loop.stop)
        body = self.block(loop.body, grain=0)

        def each(world: World) -> None:
            seat = start(world)
            while seat < stop(world):
                world[slot] = seat
                body(world)
                seat += 1

        return each

    def _survey(self, name: str, test: Term) -> Reader:
        slot, seats = Slot("seat"), range(len(self._evaluator.program.names))
        passes, slot = self.term(terms.for_seat(test, slot)), self.slot(slot)
        work = len(terms.parts_of(test)) * len(seats) / self._evaluator.crowding

        def passing(world: World) -> Iterable[int]:
            world.spend(work, self._routine)
            for world[slot] in seats:
                if passes(world):
                    yield world[slot]

        if name == "anyone":
            return lambda world: any(True for _ in passing(world))
        return lambda world: (*passing(world),) if name == "seats" else len([*passing(world)])

    def _repeat(self, loop: ir.Repeat) -> Action:
        times, going = self.term(loop.count), self.slot(loop.going)
        body = self.block(loop.body, grain=0, extra=_TURN_OF_A_LOOP)

        def repeat(world: World) -> None:
            done = count()
            world.loop(lambda rows: rows[going] & (times(rows) > next(done)), body)

        return repeat

    def term(self, term: Term) -> Reader:
        self._uncharged += 1
        if isinstance(term, int):
            return lambda _: term
        if term is ME:
            return attrgetter("me")
        if isinstance(term, Slot):
            if term.seat == EACH:
                return lambda world: world[term][world.me]
            return itemgetter(self.slot(term))
        if term.name == "at":
            slot, cell = self.slot(terms.located(term)[0]), self._cell(term)
            assert cell
            return lambda world: world[slot][cell(world)]
        if term.name in terms.SURVEYS:
            return self._survey(term.name, *term.operands)
        if term.name == "select":
            return _select(*map(self.term, term.operands))
        if term.name in ("both", "either"):
            return _connective(term.name, [*map(self.term, terms.joined_by(term.name, term))])
        first, second = map(self.term, term.operands)
        if term.name in EXTREMES:
            return _extreme(term.name, first, second)
        apply, constant = OPERATORS[term.name], term.operands[1]
        if isinstance(constant, int) and type(own := term.operands[0]) is Slot and own.seat == EACH:
            return lambda world: apply(world[own][world.me], constant)
        if isinstance(constant, int):
            return lambda world: apply(first(world), constant)
        return lambda world: apply(first(world), second(world))


def _as(seat: Reader, call: Action) -> Action:
    def call_for(world: World) -> None:
        caller, world.me = world.me, seat(world)
        call(world)
        world.me = caller

    return call_for


def _raise(error: PerilError) -> None:
    raise error


def _select(test: Reader, then: Reader, otherwise: Reader) -> Reader:
    def select(world: World) -> Cell:
        chosen = test(world)
        if type(chosen) is bool:
            return then(world) if chosen else otherwise(world)
        return world.select(chosen, then(world), otherwise(world))

    return select


def _extreme(name: str, first: Reader, second: Reader) -> Reader:
    pick = EXTREMES[name]

    def extreme(world: World) -> Cell:
        a, b = first(world), second(world)
        return pick(a, b) if type(a) is type(b) is int else world.extreme(name, a, b)

    return extreme


def _connective(name: str, parts: list[Reader]) -> Reader:
    apply, decisive, neutral = OPERATORS[name], name == "either", name == "both"

    def connect(world: World) -> Cell:
        found = neutral
        for part in parts:
            if (flag := part(world)) is decisive:
                return flag
            if flag is not neutral:
                found = flag if found is neutral else apply(found, flag)
        return found

    return connect
