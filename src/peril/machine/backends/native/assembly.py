"""Lowered routines as LLVM's text. Writing it directly is ten times as quick as llvmlite.ir."""

from itertools import count
from typing import assert_never

from peril.errors import PerilError
from peril.machine import ir, limits, terms
from peril.machine.backends.native import tables
from peril.machine.backends.native.calls import Calls
from peril.machine.backends.native.lowering import FAULT, OVERWORKED, WORK_LEFT, Lowered
from peril.machine.ir import Block, Roll, Routine, Statement
from peril.machine.terms import EACH, ME, Op, Place, Slot, Term
from peril.syntax.dice import Pool

HEADER = 7  # the cells of a state that runtime.ll keeps for itself
# A branch with fewer lines than this is charged to the block around it, whether it is taken or not.
_GRAIN = 200
_TURN_OF_A_LOOP = 200
_TURN_OF_A_SERIES = 20
_LONG_TEST = 25  # parts. A shorter one is worked out whole, which costs less than its jumps would.

_ARITHMETIC = {
    "add": "add",
    "subtract": "sub",
    "shift": "shl",
    "unshift": "lshr",
    "bits_and": "and",
    "bits_or": "or",
}
_COMPARISONS = {"less": "slt", "at_most": "sle", "equal": "eq", "differ": "ne"}
_CONNECTIVES = {"both": "and", "either": "or"}
_EXTREMES = {"minimum": "slt", "maximum": "sgt"}


class Assembly:
    """A program's text, and what the numbers in it stand for.

    A slot's cells lie together, so a sweep through a crowd reads its memory in order.
    """

    def __init__(self, lowered: Lowered) -> None:
        self.program = lowered.program
        self.cells: dict[Slot, int] = {FAULT: 0}
        self.size = HEADER
        self.pools: dict[Pool, int] = {}
        # A fault is a place in this list, from 1. The runtime knows of the first.
        self.errors = [PerilError(terms.TOO_LARGE)]
        self._names: dict[Routine, str] = {lowered.main: "trial"}
        self._pending = [lowered.main]
        calls = Calls(lowered.bodies)
        self.branching = calls.branching()
        for slot in (WORK_LEFT, *self.program.outputs.values()):
            self.cell(slot)
        codes = {r: _Function(self, r).code(lowered.bodies[r]) for r in self._pending}
        inlined = calls.worth_inlining({r: code.count("\n") for r, code in codes.items()})
        self.text = "".join(
            f"define {'internal' * (r is not lowered.main)} void @{self._names[r]}"
            f"(ptr noalias %s, i64 %me) {'alwaysinline' * (r in inlined)} {{\n{code}\n}}\n"
            for r, code in codes.items()
        )

    def cell(self, slot: Slot) -> int:
        """Its first."""
        if slot not in self.cells:
            self.cells[slot], self.size = self.size, self.size + self.program.size_of(slot)
            if self.size > limits.MOST_CELLS:
                raise PerilError("these rules keep too much about each character for so many")
        return self.cells[slot]

    def name(self, routine: Routine) -> str:
        if routine not in self._names:
            self._names[routine] = f"routine.{len(self._names)}"
            self._pending.append(routine)
        return self._names[routine]


class _Function:
    def __init__(self, assembly: Assembly, routine: Routine) -> None:
        self._assembly = assembly
        self._routine = routine
        self._charged = 0  # the lines whose work some block spends
        self._overworked = ""  # where to go once there is no work left to spend
        self._lines: list[str] = []
        self._places: dict[Slot, str] = {}
        self._prologue = ["%own = getelementptr i64, ptr %s, i64 %me"]
        self._numbers = count()

    def code(self, body: Block) -> str:
        self._block(body, grain=0 if self._routine in self._assembly.branching else _GRAIN)
        if self._overworked:
            self._lines.append(f"ret void\n{self._overworked}:")
            self._fail(limits.overworked(self._routine) if self._routine.where else OVERWORKED)
        return "\n".join([*self._prologue, *self._lines, "ret void"])

    def _value(self, instruction: str) -> str:
        name = f"%v{next(self._numbers)}"
        self._lines.append(f"{name} = {instruction}")
        return name

    def _place(self, place: Place) -> str:
        slot, seat, item = terms.located(place)
        if slot.seat is None:
            own = self._scratch(slot)
            return self._moved(own, item, "i8") if slot.width else own
        if slot.seat != EACH:
            return self._moved("%s", terms.add(item, self._assembly.cell(slot)))
        base = "%own" if seat is ME else self._moved("%s", seat)
        rows = terms.multiply(item, len(self._assembly.program.names))
        return self._moved(base, terms.add(rows, self._assembly.cell(slot)))

    def _moved(self, pointer: str, cells: Term, kind: str = "i64") -> str:
        return self._value(f"getelementptr {kind}, ptr {pointer}, i64 {self._number(cells)}")

    def _scratch(self, slot: Slot) -> str:
        """A row of scratch is of flags, a byte each, and is filled before it is read."""
        if slot not in self._places:
            place = self._places[slot] = f"%t{len(self._places)}"
            single = f"alloca i64\nstore i64 {slot.initial:d}, ptr {place}"
            self._prologue.append(
                f"{place} = {f'alloca [{slot.width} x i8]' if slot.width else single}"
            )
        return self._places[slot]

    def _store(self, place: Place, number: str) -> None:
        if _is_byte(place):
            byte = self._value(f"trunc i64 {number} to i8")
            self._lines.append(f"store i8 {byte}, ptr {self._place(place)}")
        else:
            self._lines.append(f"store i64 {number}, ptr {self._place(place)}")

    def _load(self, place: Place) -> str:
        if _is_byte(place):
            return self._value(
                f"zext i8 {self._value(f'load i8, ptr {self._place(place)}')} to i64"
            )
        # Another thread sets the fault to call a trial off.
        return self._value(f"load {'volatile' * (place is FAULT)} i64, ptr {self._place(place)}")

    def _count(self, test: Term) -> Slot:
        total, seat = Slot("count"), Slot("seat")
        self._store(total, "0")
        one = terms.select(terms.for_seat(test, seat), 1, 0)
        adding = [ir.Assign(total, terms.add(total, one))]
        self._each(ir.Each(seat, 0, len(self._assembly.program.names), adding))
        return total

    def _number(self, term: Term) -> str:
        if isinstance(term, int) or term is ME:
            return "%me" if term is ME else f"{term:d}"
        if isinstance(term, Slot) or term.name == "at":
            return self._load(term)
        if term.name == "count":
            return self._load(self._count(*term.operands))
        if term.name in terms.TESTS:
            return self._value(f"zext i1 {self._flag(term)} to i64")
        *test, a, b = term.operands
        x, y = self._number(a), self._number(b)
        if term.name in _ARITHMETIC:
            return self._value(f"{_ARITHMETIC[term.name]} i64 {x}, {y}")
        if term.name in ("multiply", "bounded"):
            return self._value(f"call i64 @{term.name}(ptr %s, i64 {x}, i64 {y})")
        if term.name in _EXTREMES:
            first = self._value(f"icmp {_EXTREMES[term.name]} i64 {x}, {y}")
        elif test:
            first = self._flag(test[0])
        else:
            return self._value(f"call i64 @{term.name}(i64 {x}, i64 {y})")
        return self._value(f"select i1 {first}, i64 {x}, i64 {y}")

    def _flag(self, term: Term) -> str:
        if not (isinstance(term, Op) and term.name in terms.TESTS):
            return self._value(f"icmp ne i64 {self._number(term)}, 0")
        if term.name == "anyone":
            return self._flag(terms.less(0, self._count(*term.operands)))
        a, b = term.operands
        if term.name in _CONNECTIVES and len(terms.parts_of(term)) > _LONG_TEST:
            return self._flag(self._as_far_as_needed(term))
        if term.name in _CONNECTIVES:
            return self._value(f"{_CONNECTIVES[term.name]} i1 {self._flag(a)}, {self._flag(b)}")
        if term.name == "differ" and b is True and isinstance(a, Op):
            return self._value(f"xor i1 {self._flag(a)}, true")
        comparison = _COMPARISONS[term.name]
        return self._value(f"icmp {comparison} i64 {self._number(a)}, {self._number(b)}")

    def _as_far_as_needed(self, chain: Op) -> Slot:
        """Its tests are tried in turn, until one settles it."""
        found, end = Slot("found", initial=False), f"end{next(self._numbers)}"
        for test in terms.joined_by(chain.name, chain):
            self._store(found, self._value(f"zext i1 {(holds := self._flag(test))} to i64"))
            onward = f"onward{next(self._numbers)}"
            yes, no = (onward, end) if chain.name == "both" else (end, onward)
            self._lines.append(f"br i1 {holds}, label %{yes}, label %{no}\n{onward}:")
        self._lines.append(f"br label %{end}\n{end}:")
        return found

    def _dice(self, roll: Roll) -> str:
        """The arguments by which the runtime finds a roll's table."""
        pool = self._assembly.pools.setdefault(roll.pool, len(self._assembly.pools))
        return f"ptr %s, i64 {self._number(tables.key(pool, roll.count, roll.mark))}"

    def _throw(self, faces: range) -> str:
        return self._value(f"call i64 @die(ptr %s, i64 {faces.start}, i64 {len(faces)})")

    def _block(self, block: Block, grain: int = _GRAIN, extra: int = 0) -> None:
        """The work is spent first, so that a trial that has run out calls nothing further."""
        start, charged = len(self._lines), self._charged
        for statement in block:
            self._statement(statement)
        work = len(self._lines) - start - (self._charged - charged) + extra
        if work > grain:
            rest, self._lines[start:] = self._lines[start:], []
            self._spend(str(work))
            self._lines += rest
            self._charged = charged + len(self._lines) - start

    def _spend(self, work: str) -> None:
        place, n = self._place(WORK_LEFT), next(self._numbers)
        left = self._value(f"sub i64 {self._value(f'load i64, ptr {place}')}, {work}")
        spent, self._overworked = self._value(f"icmp slt i64 {left}, 0"), "overworked"
        self._lines.append(f"store i64 {left}, ptr {place}")
        self._lines.append(f"br i1 {spent}, label %{self._overworked}, label %paid{n}\npaid{n}:")

    def _fail(self, error: PerilError) -> None:
        self._assembly.errors.append(error)
        self._lines.append(f"call void @fail(ptr %s, i64 {len(self._assembly.errors)})")

    def _statement(self, statement: Statement) -> None:
        match statement:
            case ir.Assign():
                self._store(statement.slot, self._number(statement.value))
            case ir.Call():
                name, seat = self._assembly.name(statement.routine), self._number(statement.seat)
                self._lines.append(f"call void @{name}(ptr %s, i64 {seat})")
            case ir.Each():
                self._each(statement)
            case ir.If():
                self._branch(statement)
            case ir.Roll() if faces := _one_die(statement):
                self._store(statement.slot, self._throw(faces))
            case ir.Chance(times=1) if faces := _one_die(statement.roll):
                shown, limit = self._throw(faces), self._number(statement.limit)
                holds = self._value(
                    f"icmp {'sgt' if statement.over else 'sle'} i64 {shown}, {limit}"
                )
                self._store(statement.slot, self._value(f"zext i1 {holds} to i64"))
            case ir.Roll():
                self._store(statement.slot, self._value(f"call i64 @roll({self._dice(statement)})"))
            case ir.Chance():
                dice, limit = self._dice(statement.roll), self._number(statement.limit)
                series = f"i1 {statement.over:d}, i64 {self._number(statement.times)}"
                if statement.times != 1:
                    times = terms.maximum(statement.times, 0)
                    self._spend(self._number(terms.multiply(times, _TURN_OF_A_SERIES)))
                holds = self._value(f"call i1 @flip({dice}, i64 {limit}, {series})")
                self._store(statement.slot, self._value(f"zext i1 {holds} to i64"))
            case ir.Share():
                dice, limit = self._dice(statement.roll), self._number(statement.limit)
                share = self._value(f"call i64 @share({dice}, i64 {limit}, i64 {ir.CERTAIN})")
                self._store(statement.slot, share)
            case ir.Repeat():
                self._repeat(statement)
            case ir.Fail():
                self._fail(statement.error)
                self._lines += ["ret void", f"after{next(self._numbers)}:"]
            case ir.Observe():
                self._lines.append("call void @observe(ptr %s)")
            case ir.Note() | ir.Forget() | ir.Advance():
                pass
            case _:
                assert_never(statement)

    def _branch(self, branch: ir.If) -> None:
        test, n = self._flag(branch.test), next(self._numbers)
        otherwise = f"else{n}" if branch.otherwise else f"end{n}"
        self._lines.append(f"br i1 {test}, label %then{n}, label %{otherwise}\nthen{n}:")
        self._block(branch.then)
        if branch.otherwise:
            self._lines.append(f"br label %end{n}\nelse{n}:")
            self._block(branch.otherwise)
        self._lines.append(f"br label %end{n}\nend{n}:")

    def _repeat(self, loop: ir.Repeat) -> None:
        done = Slot("done")
        wanted = terms.both(loop.going, terms.less(done, loop.count))
        self._loop(done, 0, terms.both(wanted, terms.equal(FAULT, 0)), loop.body, _TURN_OF_A_LOOP)

    def _each(self, loop: ir.Each) -> None:
        self._loop(loop.seat, loop.start, terms.less(loop.seat, loop.stop), loop.body, 0)

    def _loop(self, counter: Slot, start: Term, test: Term, body: Block, work: int) -> None:
        n = next(self._numbers)
        self._store(counter, self._number(start))
        self._lines.append(f"br label %test{n}\ntest{n}:")
        self._lines.append(f"br i1 {self._flag(test)}, label %body{n}, label %end{n}\nbody{n}:")
        turn = [*body, ir.Assign(counter, terms.add(counter, 1))]
        self._block(turn, grain=0 if work else _GRAIN, extra=work)
        self._lines.append(f"br label %test{n}\nend{n}:")


def _one_die(roll: Roll) -> range | None:
    """Its faces, if it is one plain die, which needs no table."""
    faces = roll.pool.die.faces
    is_plain = roll.count == 1 and roll.pool == Pool(roll.pool.die)
    return faces if is_plain and isinstance(faces, range) else None


def _is_byte(place: Place) -> bool:
    slot = terms.located(place)[0]
    return slot.seat is None and slot.width > 0
