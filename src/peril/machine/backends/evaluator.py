"""The one evaluator: turns a linked program into closures that run in any world."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from operator import itemgetter
from typing import assert_never

from peril.errors import PerilError, located
from peril.machine import ir, limits
from peril.machine.backends.world import Cell, World
from peril.machine.ir import NOW, Block, Program, Routine, Statement
from peril.machine.stopping import stop_if_wanted
from peril.machine.terms import EXTREMES, OPERATORS, Slot, Term

Action = Callable[[World], None]
Reader = Callable[[World], Cell]

# A branch with less work than this is charged to the block around it, whether it is taken or not.
_GRAIN = 40
_TURN_OF_A_LOOP = 30


class Evaluator:
    """Routines are translated when they are first called. One run at a time may use it."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._crowding = limits.crowding(len({routine.seat for routine in program.bodies}))
        self._recursive = ir.recursive(program.bodies)
        self._actions: dict[tuple[Routine, int], Action] = {}
        self._stack: list[Routine] = []
        self._timers = [(t.due, t.routine, self._call(t.routine)) for t in program.timers]
        self._steps = [
            (_Translator(self, None).block(step), next((r.where for r in ir.callees(step)), None))
            for step in program.steps
        ]

    def run(self, world: World, only: Iterable[int] | None = None) -> None:
        """All of the program's steps, or `only` those in certain places."""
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

    def _call(self, routine: Routine) -> Action:
        action: Action | None = None
        stack = self._stack

        def call(world: World) -> None:
            nonlocal action
            try:
                if action is None:
                    action = self._action(routine, 0)
                action(world)
            except RecursionError:
                raise limits.too_deep(routine) from None

        def reenter(world: World) -> None:
            depth = stack.count(routine)
            if depth > limits.MOST_REENTRIES:
                raise limits.endless(stack[stack.index(routine) :])
            stack.append(routine)
            try:
                self._action(routine, depth)(world)
            except RecursionError:
                raise (limits.endless(stack) if depth else limits.too_deep(routine)) from None
            finally:
                stack.pop()

        return reenter if routine in self._recursive else call

    def _advance(self, until: int) -> Action:
        """Each row keeps its own clock. A sweep fires, in order, all that is due at a row's next
        moment; whatever the sweep sets for that same moment fires in it or in the next.
        """
        dues = [due for due, _, _ in self._timers]
        work = len(dues) / self._crowding

        def advance(world: World) -> None:
            sweeps = count(1)
            fired: dict[Routine, None] = {}
            checked_at = -1

            def sweep(rows: World) -> None:
                nonlocal checked_at
                rows.spend(work, None)
                rows.begin_sweep(dues)
                if (done := next(sweeps)) % limits.MOST_SWEEPS_AT_ONCE == 0:
                    if (now := rows.lowest(rows[NOW])) == checked_at:
                        raise limits.endless([*fired])
                    if done >= limits.MOST_SWEEPS:
                        raise limits.restless([*fired])
                    checked_at = now
                    fired.clear()
                for due, routine, fire in self._timers:
                    when = rows[due]
                    if type(when) is int and when > until:
                        continue
                    is_due = when == rows[NOW]
                    if is_due is True or (is_due is not False and is_due.any()):
                        fired[routine] = None
                        _branch(rows, is_due, fire, None)

            if dues:
                world.loop(lambda rows: rows.move_on(dues, until), sweep)
            world.write(NOW, world.horizon(until))

        return advance


def _branch(world: World, test: Cell, then: Action, otherwise: Action | None) -> None:
    if test is True:
        then(world)
    elif test is not False:
        world.split(test, then, otherwise)
    elif otherwise:
        otherwise(world)


class _Translator:
    def __init__(self, evaluator: Evaluator, routine: Routine | None, fresh: bool = False) -> None:
        self._evaluator = evaluator
        self._routine = routine
        self._uncharged = 0  # the statements and terms whose work no block yet spends
        self._copies: dict[Slot, Slot] | None = {} if fresh else None

    def slot(self, slot: Slot) -> Slot:
        if self._copies is None or slot.seat is not None:
            return slot
        return self._copies.setdefault(slot, replace(slot))

    def block(self, block: Block, grain: int = _GRAIN, extra: int = 0) -> Action:
        before, routine = self._uncharged, self._routine
        actions = [self.statement(statement) for statement in block]
        self._uncharged += len(actions)
        size = self._uncharged - before
        work = size / self._evaluator._crowding + extra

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

    def statement(self, statement: Statement) -> Action:
        match statement:
            case ir.Assign():
                slot, value = self.slot(statement.slot), self.term(statement.value)
                return lambda world: world.write(slot, value(world))
            case ir.If():
                test, then = self.term(statement.test), self.block(statement.then)
                otherwise = self.block(statement.otherwise) if statement.otherwise else None
                return lambda world: _branch(world, test(world), then, otherwise)
            case ir.Roll():
                slot = self.slot(statement.slot)
                dice, mark = self.term(statement.count), self.term(statement.mark)
                return lambda world: world.roll(slot, statement, dice(world), mark(world))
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
            case ir.Call():
                return self._evaluator._call(statement.routine)
            case ir.Note():
                terms = [*map(self.term, statement.values)]
                return lambda world: world.note(statement, [term(world) for term in terms])
            case ir.Fail():
                return lambda _: _raise(statement.error)
            case ir.Forget():
                slots = [*map(self.slot, statement.slots)]
                return lambda world: world.forget(slots)
            case ir.Advance():
                return self._evaluator._advance(statement.until)
            case ir.Observe():
                return lambda world: world.observe()
        assert_never(statement)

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
        if isinstance(term, Slot):
            return itemgetter(self.slot(term))
        if term.name == "select":
            return _select(*map(self.term, term.operands))
        first, second = map(self.term, term.operands)
        if term.name in EXTREMES:
            return _extreme(term.name, first, second)
        if term.name in ("both", "either"):
            return _connective(term.name, first, second)
        apply, constant = OPERATORS[term.name], term.operands[1]
        if isinstance(constant, int):
            return lambda world: apply(first(world), constant)
        return lambda world: apply(first(world), second(world))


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


def _connective(name: str, first: Reader, second: Reader) -> Reader:
    apply, decisive = OPERATORS[name], name == "either"

    def connect(world: World) -> Cell:
        a = first(world)
        if a is decisive:
            return a
        b = second(world)
        if type(a) is bool or b is decisive:
            return b
        return a if type(b) is bool else apply(a, b)

    return connect
