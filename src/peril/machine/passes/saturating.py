"""A number that moves only one way, and is only compared, need not pass the last of its marks.

Held there, it gives the same answers, and the rows that differed only in it can merge.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, If, Program, Statement
from peril.machine.terms import COMPARISONS, OPERATORS, Op, Slot, Term


class _Move(NamedTuple):
    way: int  # 1 or -1
    assignment: Assign
    working: Statement | None  # the one before it, if that only works out how far


def saturated(program: Program) -> Program:
    statements = ir.statements_of(program)
    readers = ir.readers(statements)
    moves: dict[Slot, list[_Move]] = defaultdict(list)
    for before, statement in zip([None, *statements], statements, strict=False):
        if isinstance(statement, Assign) and (move := _move(statement, before, readers)):
            moves[terms.located(statement.slot)[0]].append(move)
    observed = {*program.outputs.values(), *(timer.due for timer in program.timers)}
    clamped: dict[Statement, Statement] = {}
    for slot in moves.keys() - observed:
        clamped.update(_clamps(slot, moves[slot], readers[slot]))

    def rewritten(block: Block) -> Block:
        return [clamped.get(s) or ir.with_blocks(s, rewritten) for s in block]

    return ir.with_bodies(program, rewritten) if clamped else program


def _move(
    statement: Assign, before: Statement | None, readers: dict[Slot, list[Statement]]
) -> _Move | None:
    match statement.value:
        case Op("bounded", (Op(name, (slot, amount)), _)) | Op(name, (slot, amount)) if (
            slot is statement.slot and name in ("add", "subtract")
        ):
            way, working = 1 if name == "add" else -1, None
        case _:
            return None
    is_scratch = isinstance(amount, Slot) and amount.seat is None
    if isinstance(before, Assign) and before.slot is amount and is_scratch:
        is_its_own = readers[terms.located(before.slot)[0]] == [statement]
        amount, working = before.value, before if is_its_own else None
    match amount:
        case int():
            return _Move(way if amount > 0 else -way, statement, working)
        case Op("maximum", (_, 0)):
            return _Move(way, statement, working)
    return None


def _clamps(
    slot: Slot, moves: list[_Move], readers: list[Statement]
) -> Iterator[tuple[Statement, Statement]]:
    way, *other_ways = {move.way for move in moves}
    looking = {*readers} - {statement for _, *own in moves for statement in own}
    marks = {mark for statement in looking for mark in _marks(slot, _looked_at(statement), way)}
    if marks and None not in marks and not other_ways:
        last = way * max(way * mark for mark in marks if mark is not None)
        clamp = terms.minimum if way > 0 else terms.maximum
        for _, assignment, _ in moves:
            yield assignment, Assign(slot, clamp(assignment.value, last))


def _looked_at(statement: Statement) -> Term | None:
    if isinstance(statement, Assign):
        return statement.value
    return statement.test if isinstance(statement, If) else None


def _marks(slot: Slot, term: Term | None, way: int) -> Iterator[int | None]:
    """For each comparison, the value from which on it stays the same. None for any other use."""
    if term is None or term is slot:
        yield None
    elif isinstance(term, Op):
        fixed = [operand for operand in term.operands if operand is not slot]
        if term.name in COMPARISONS and len(fixed) == 1 and isinstance(mark := fixed[0], int):
            at, past = (
                OPERATORS[term.name](*(value if o is slot else o for o in term.operands))
                for value in (mark, mark + way)
            )
            yield mark if at == past else mark + way
        else:
            for operand in term.operands:
                yield from _marks(slot, operand, way)
