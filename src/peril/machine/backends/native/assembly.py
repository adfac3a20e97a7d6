"""Lowered routines as LLVM's text. Writing it directly is ten times as quick as llvmlite.ir."""

import re
from collections.abc import Sequence
from itertools import count
from sys import intern
from typing import assert_never

from peril.errors import PerilError
from peril.machine import ir, limits, terms
from peril.machine.backends.native import tables
from peril.machine.backends.native.lowering import FAULT, WORK_LEFT, Lowered
from peril.machine.ir import Block, Roll, Routine, Statement
from peril.machine.terms import Op, Slot, Term
from peril.syntax.dice import Pool

HEADER = 6  # the cells of a state that runtime.ll keeps for itself
# A branch with fewer lines than this is charged to the block around it, whether it is taken or not.
_GRAIN = 200
_TURN_OF_A_LOOP = 200
_TURN_OF_A_SERIES = 20

_ARITHMETIC = {
    "add": "add",
    "subtract": "sub",
    "shift": "shl",
    "bits_and": "and",
    "bits_or": "or",
}
_COMPARISONS = {"less": "slt", "at_most": "sle", "equal": "eq", "differ": "ne"}
_CONNECTIVES = {"both": "and", "either": "or"}
_EXTREMES = {"minimum": "slt", "maximum": "sgt"}


class Assembly:
    """One program's text, and what the numbers in it stand for.

    Characters who differ only in their stats have the same `shape`, and share their code. In it,
    `$` stands for a prefix, and `#3` for the fourth of the constants.
    """

    def __init__(self, lowered: Lowered) -> None:
        self.cells: dict[Slot, int] = {FAULT: 0}
        self.pools: dict[Pool, int] = {}
        self.constants: list[int] = []  # a state ends with them
        # A fault is a place in this list, from 1. The runtime knows of the first.
        self.errors = [PerilError(terms.TOO_LARGE)]
        self._names: dict[Routine, str] = {}
        self._pending: list[Routine] = []
        self.outputs = [*map(self.cell, lowered.program.outputs.values())]
        self.cell(WORK_LEFT)
        self.name(lowered.main)
        self.shape = tuple(
            intern(_Function(self, r).define(self._names[r], lowered.bodies[r], r is lowered.main))
            for r in self._pending
        )
        self.shape += (f"; {len(self.cells)} cells\n",)

    def cell(self, slot: Slot) -> int:
        return self.cells.setdefault(slot, len(self.cells) + HEADER - 1)

    def name(self, routine: Routine) -> str:
        if routine not in self._names:
            self._names[routine] = f"$.{len(self._names)}"
            self._pending.append(routine)
        return self._names[routine]


def shared_text(alike: Sequence[Assembly], prefix: str) -> str:
    """The constants on which they differ are read from the state."""
    first = alike[0]
    columns = enumerate(zip(*(assembly.constants for assembly in alike), strict=True))
    operands = [f"%c{n}" if len({*column}) > 1 else f"{column[0]:d}" for n, column in columns]
    start = HEADER + len(first.cells) - 1

    def written(function: str) -> str:
        head, _, body = function.partition("\n")
        loads = (
            f"%p{n} = getelementptr i64, ptr %s, i64 {start + n}\n%c{n} = load i64, ptr %p{n}"
            for n in sorted({*map(int, re.findall(r"#(\d+)", body))})
            if operands[n][0] == "%"
        )
        return "\n".join([head, *loads, re.sub(r"#(\d+)", lambda n: operands[int(n[1])], body)])

    return "".join(map(written, first.shape)).replace("$", prefix)


class _Function:
    def __init__(self, assembly: Assembly, routine: Routine) -> None:
        self._assembly = assembly
        self._routine = routine
        self._charged = 0  # the lines whose work some block spends
        self._overworked = ""  # where to go once there is no work left to spend
        self._lines: list[str] = []
        self._places: dict[Slot, str] = {}
        self._prologue: list[str] = []
        self._numbers = count()

    def define(self, name: str, body: Block, public: bool) -> str:
        calls = any(isinstance(statement, ir.Call) for statement in ir.walk(body))
        self._block(body, grain=0 if calls else _GRAIN)
        if self._overworked:
            self._lines.append(f"ret void\n{self._overworked}:")
            self._fail(limits.overworked(self._routine if self._routine.where else None))
        head = f"define {'' if public else 'internal'} void @{name}(ptr noalias %s) {{"
        return "\n".join([head, *self._prologue, *self._lines, "ret void\n}\n"])

    def _value(self, instruction: str) -> str:
        name = f"%v{next(self._numbers)}"
        self._lines.append(f"{name} = {instruction}")
        return name

    def _place(self, slot: Slot) -> str:
        if slot.seat is not None:
            return self._value(f"getelementptr i64, ptr %s, i64 {self._assembly.cell(slot)}")
        if slot not in self._places:
            place = self._places[slot] = f"%t{len(self._places)}"
            self._prologue.append(f"{place} = alloca i64\nstore i64 {slot.initial:d}, ptr {place}")
        return self._places[slot]

    def _store(self, slot: Slot, number: str) -> None:
        self._lines.append(f"store i64 {number}, ptr {self._place(slot)}")

    def _number(self, term: Term) -> str:
        if isinstance(term, int):
            self._assembly.constants.append(term)
            return f"#{len(self._assembly.constants) - 1}"
        if isinstance(term, Slot):
            # Another thread sets the fault to call a trial off.
            return self._value(f"load {'volatile' * (term is FAULT)} i64, ptr {self._place(term)}")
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
        a, b = term.operands
        if term.name in _CONNECTIVES:
            return self._value(f"{_CONNECTIVES[term.name]} i1 {self._flag(a)}, {self._flag(b)}")
        if term.name == "differ" and b is True and isinstance(a, Op):
            return self._value(f"xor i1 {self._flag(a)}, true")
        comparison = _COMPARISONS[term.name]
        return self._value(f"icmp {comparison} i64 {self._number(a)}, {self._number(b)}")

    def _dice(self, roll: Roll) -> str:
        """The arguments by which the runtime finds a roll's table."""
        pool = self._assembly.pools.setdefault(roll.pool, len(self._assembly.pools))
        return f"ptr %s, i64 {self._number(tables.key(pool, roll.count, roll.mark))}"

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
                self._lines.append(f"call void @{self._assembly.name(statement.routine)}(ptr %s)")
            case ir.If():
                self._branch(statement)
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
        done, n = Slot("done"), next(self._numbers)
        self._store(done, "0")
        self._lines.append(f"br label %test{n}\ntest{n}:")
        wanted = terms.both(loop.going, terms.less(done, loop.count))
        again = self._flag(terms.both(wanted, terms.equal(FAULT, 0)))
        self._lines.append(f"br i1 {again}, label %body{n}, label %end{n}\nbody{n}:")
        turn = [*loop.body, ir.Assign(done, terms.add(done, 1))]
        self._block(turn, grain=0, extra=_TURN_OF_A_LOOP)
        self._lines.append(f"br label %test{n}\nend{n}:")
