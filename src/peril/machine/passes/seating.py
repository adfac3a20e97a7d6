"""A shared program written out seat by seat, as exact odds need it, with each sheet folded in."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, Call, Each, If, Program, Routine, Statement
from peril.machine.passes.reach import Reach
from peril.machine.terms import ANYONE, EACH, ME, WORLD, Op, Place, Slot, Term

Cell: TypeAlias = tuple[Slot, int, int]  # a slot, its seat and its item


def seated(
    program: Program, reach: Reach, seats: Sequence[int], spend: Callable[[int], None]
) -> Program:
    """Characters who are not among the `seats` are left out. `spend` is told what loops add."""
    return _Seating(program, reach, seats, spend).written_out()


def kinds_of_loner(program: Program, seats: Sequence[int]) -> list[list[int]] | None:
    """The seats, by those who will fare alike. None if any might touch another or share luck."""
    if program.has_open_waits:
        return None
    marks: dict[object, Sequence[object]] = {}
    for routine, body in program.bodies.items():
        for statement in ir.walk(body):
            if not _keeps_apart(statement, routine.seat == EACH, len(program.names)):
                return None
            marks |= {slot: slot.column for slot in ir.read(statement) if slot.column}
    marks |= {slot: cells for slot, cells in program.start.items() if slot.seat == EACH}
    for statement in (s for step in program.steps for s in step if isinstance(s, Each)):
        assert isinstance(statement.start, int) and isinstance(statement.stop, int)
        run = range(statement.start, statement.stop)
        marks[run] = [seat in run for seat in range(len(program.names))]
    kinds: dict[tuple[object, ...], list[int]] = {}
    for seat in seats:
        kinds.setdefault(tuple(cells[seat] for cells in marks.values()), []).append(seat)
    return [*kinds.values()]


def _keeps_apart(statement: Statement, is_a_characters: bool, seats: int) -> bool:
    """The world may do the same to everyone, but it may not roll, nor look at anyone."""
    looks, slot = terms.parts_of(*ir.terms_of(statement)), ir.written(statement)
    places = [terms.located(t) for t in looks if type(t) is Op and t.name == "at"]
    if ANYONE in looks or any(row.width for row, _, _ in places) or (slot and slot.width):
        return False
    if is_a_characters:
        is_own = not (slot and slot.seat == WORLD) and ir.seat_written(statement) is ME
        calls_the_world = isinstance(statement, Call) and statement.routine.seat != EACH
        return is_own and not (places or ME in looks or calls_the_world)
    if isinstance(statement, Each):
        return (statement.start, statement.stop) == (0, seats)
    whom = [ir.seat_written(statement), *(seat for _, seat, _ in places)]
    picks = sum(map(terms.is_seat, looks)) > sum(seat is not ME for seat in whom)
    sees_nobody = all(row.column for row, _, _ in places)
    is_to_all = all(map(terms.is_seat, whom)) and not picks
    return is_to_all and sees_nobody and not isinstance(statement, ir.Roll)


class _Seating:
    def __init__(
        self, program: Program, reach: Reach, seats: Sequence[int], spend: Callable[[int], None]
    ) -> None:
        self.program, self.seats, self.spend = program, seats, spend
        self.reach = reach
        self._slots: dict[Cell, Slot] = {}
        self._routines: dict[tuple[Routine, int], Routine] = {}
        self._waiting: list[tuple[Routine, int]] = []

    def written_out(self) -> Program:
        program = self.program
        steps = [_View(self, WORLD).block(step) for step in program.steps]
        timers = [
            ir.Timer(self.slot(timer.due, seat), self.routine(timer.routine, seat), timer.phase)
            for timer in program.timers
            for seat in self.running(timer.routine)
        ]
        timers.sort(key=lambda timer: (timer.phase, timer.routine.seat))
        watching = [(w, seat) for w in program.watchers for seat in self.running(w.routine)]
        watching.sort(key=lambda pair: pair[1])
        routines = [self.routine(watcher.routine, seat) for watcher, seat in watching]
        bodies = {
            self._routines[routine, seat]: _View(self, seat).block(program.bodies[routine])
            for routine, seat in self._waiting
        }
        watchers = []
        for (watcher, seat), routine in zip(watching, routines, strict=True):
            if body := bodies[routine]:
                also = tuple(map(_View(self, seat).term, watcher.also))
                own = frozenset(self.slot(slot, seat) for slot in watcher.own)
                watchers.append(ir.watcher(routine, body, also, own, watcher.last))
        outputs = {
            key._replace(who=program.names[seat] if seat >= 0 else ""): self.slot(slot, seat)
            for key, slot in program.outputs.items()
            for seat in (self.seats if slot.seat == EACH else [WORLD])
        }
        essential = {
            slot for (shared, _, _), slot in self._slots.items() if shared in program.essential
        }
        essential |= program.essential & {ir.END}
        return Program(steps, bodies, timers, watchers, outputs, essential, program.names)

    def running(self, routine: Routine) -> list[int]:
        bits = self.reach.running(routine)
        if routine.seat != EACH:
            return [WORLD] * bool(bits)
        return [seat for seat in self.seats if bits >> seat & 1]

    def routine(self, routine: Routine, seat: int) -> Routine:
        if (key := (routine, seat if routine.seat == EACH else WORLD)) not in self._routines:
            self._routines[key] = replace(routine, seat=key[1])
            self._waiting.append(key)
        return self._routines[key]

    def slot(self, slot: Slot, seat: int, item: int = 0) -> Slot:
        if slot is ir.NOW or slot is ir.END:
            return slot
        seat, seats = (seat, len(self.program.names)) if slot.seat == EACH else (WORLD, 1)
        if (found := self._slots.get(cell := (slot, seat, item))) is None:
            cells = self.program.start.get(slot)
            first = cells[item * seats + max(seat, 0)] if cells else slot.initial
            found = self._slots[cell] = Slot(slot.name, seat, first)
            if isinstance(slot.guard, Slot) and not slot.width:
                found.guard = self.slot(slot.guard, seat)
        return found


class _View:
    """One routine, as it is for one seat."""

    def __init__(self, seating: _Seating, seat: int) -> None:
        self._seating, self._seat = seating, seat
        self._scratch: dict[Slot, Term] = {ME: seat}
        self._rows: dict[tuple[Slot, int], Slot] = {}

    def block(self, block: Block) -> Block:
        return [new for statement in block for new in self._statement(statement)]

    def _statement(self, statement: Statement) -> Iterator[Statement]:
        match statement:
            case Assign(place, value):
                value = self.term(value)
                if isinstance(place, Slot) and place.copy_of is not None and isinstance(value, int):
                    self._scratch[place] = value
                    return
                for test, cell in self._cells(place):
                    yield from _when(test, [Assign(self._slot(cell), value)])
            case If(test, then, otherwise):
                if isinstance(test := self.term(test), int):
                    yield from self.block(then if test else otherwise)
                else:
                    yield If(test, self.block(then), self.block(otherwise))
            case Each():
                yield from self._each(statement)
            case Call(routine, seat):
                whose = self._choices(seat) if routine.seat == EACH else [(True, WORLD)]
                for test, number in whose:
                    yield from _when(test, [Call(self._seating.routine(routine, number))])
            case ir.Roll() | ir.Share():
                changed = ir.with_terms(statement, self.term)
                assert isinstance(changed, ir.Roll | ir.Share)
                yield replace(changed, slot=self._slot((statement.slot, WORLD, 0)))
            case ir.Repeat(times, going, body):
                yield ir.Repeat(self.term(times), self._slot((going, WORLD, 0)), self.block(body))
            case ir.Forget(slots):
                seats = self._seating.seats
                yield ir.Forget(tuple(self._seating.slot(s, seat) for s in slots for seat in seats))
            case _:  # passes tell statements apart by their identity
                yield replace(statement)

    def _each(self, loop: Each) -> Iterator[Statement]:
        """Each time round has scratch of its own."""
        assert isinstance(loop.start, int) and isinstance(loop.stop, int)
        outer = self._scratch
        for seat in (seat for seat in self._seating.seats if loop.start <= seat < loop.stop):
            self._seating.spend(len(ir.walk(loop.body)))
            self._scratch = outer | {loop.seat: seat}
            yield from self.block(loop.body)
        self._scratch = outer

    def _choices(self, seat: Term) -> list[tuple[Term, int]]:
        if isinstance(seat := self.term(seat), int):
            return [(True, seat)]
        return [(terms.equal(seat, number), number) for number in self._seating.seats]

    def _cells(self, place: Place) -> list[tuple[Term, Cell]]:
        """Those that it might be, each with its test. The items of a row are seats too."""
        slot, seat, item = terms.located(place)
        seats = self._choices(seat) if slot.seat == EACH else [(True, WORLD)]
        items = self._choices(item)
        return [(terms.both(a, b), (slot, s, i)) for a, s in seats for b, i in items]

    def _slot(self, cell: Cell) -> Slot:
        slot, _, item = cell
        if slot.seat is not None:
            return self._seating.slot(*cell)
        if slot.width:
            return self._rows.setdefault((slot, item), Slot(slot.name, None, slot.initial))
        if not isinstance(own := self._scratch.get(slot), Slot):
            own = self._scratch[slot] = Slot(slot.name, None, slot.initial)
        return own

    def _value(self, cell: Cell) -> Term:
        slot, seat, _ = cell
        if slot.column:
            return slot.column[seat]
        if slot.seat is None:
            return self._scratch[slot] if slot in self._scratch else self._slot(cell)
        is_never = terms.is_flag(slot) and not self._seating.reach.holding(slot) >> max(seat, 0) & 1
        return False if is_never else self._slot(cell)

    def term(self, term: Term) -> Term:
        return terms.rewritten(term, self._changed)

    def _changed(self, term: Term) -> Term | None:
        if isinstance(term, int):
            return term
        if isinstance(term, Slot):
            return self._value((term, self._seat, 0))
        if term.name == "at":
            (_, last), *others = reversed(self._cells(term))
            value = self._value(last)
            for test, cell in others:
                value = terms.choice(test, self._value(cell), value)
            return value
        if term.name not in terms.SURVEYS:
            return None
        self._seating.spend(len(self._seating.seats))
        flags = [self.term(terms.for_seat(term.operands[0], s)) for s in self._seating.seats]
        if term.name == "anyone":
            return terms.any_of(flags)
        return terms.total(terms.select(flag, 1, 0) for flag in flags)


def _when(test: Term, block: Block) -> Block:
    return block if test is True else [If(test, block)]
