"""Rewrites that leave the odds alone and save the columns work."""

from collections import Counter

from msgspec.structs import replace

from peril.machine import ir
from peril.machine.ir import Assign, Block, Chance, Forget, If, Program, Repeat, Roll, Statement
from peril.machine.terms import Op, Slot, Term, subtract


def tune(program: Program) -> Program:
    return ir.with_bodies(program, lambda body: _fuse(body, _reads(body)))


def forgetful(program: Program) -> Program:
    """Rows that differ only in scratch can merge once it is forgotten."""
    return ir.with_bodies(program, lambda body: _forgetting(body, _scratch(body))[0])


def _reads(body: Block) -> Counter[Slot]:
    statements = ir.walk(body)
    rolls = any(type(statement) is Roll for statement in statements)
    return Counter(slot for s in statements for slot in ir.read(s)) if rolls else Counter()


def _fuse(block: Block, reads: Counter[Slot]) -> Block:
    """A roll that is only compared becomes a coin flip, and so does a series of them."""
    fused: list[Statement] = []
    for original in block:
        statement = ir.with_blocks(original, lambda inner: _fuse(inner, reads))
        last = fused[-1] if fused else None
        if isinstance(last, Roll) and reads[last.slot] == 1:
            if isinstance(statement, Assign) and (flip := _flip(last, statement.value)):
                if isinstance(to := statement.slot, Slot):
                    fused[-1] = replace(flip, slot=to)
                    continue
                fused[-1], statement = flip, Assign(to, flip.slot)
            elif isinstance(statement, If) and (flip := _flip(last, statement.test)):
                fused[-1] = flip
                statement = replace(statement, test=flip.slot)
        fused += _series(statement) if isinstance(statement, Repeat) else [statement]
    return fused


def _flip(roll: Roll, test: Term) -> Chance | None:
    if not isinstance(test, Op) or test.name not in ("less", "at_most"):
        return None
    left, right = test.operands
    flag = Slot("chance", initial=False)
    if left is roll.slot:
        return Chance(flag, roll, subtract(right, int(test.name == "less")), over=False)
    if right is roll.slot:
        return Chance(flag, roll, subtract(left, int(test.name == "at_most")), over=True)
    return None


def _series(loop: Repeat) -> Block:
    """Flips that change nothing else have the same chance every time round."""
    *setup, last = loop.body or [loop]
    if not (isinstance(last, Chance) and last.slot is loop.going and last.times == 1):
        return [loop]
    unset = {loop.going, *map(ir.written, setup)}
    for statement in setup:
        slot = ir.written(statement)
        if not (isinstance(statement, Assign) and slot and slot.seat is None):
            return [loop]
        if not unset.isdisjoint(ir.read(statement)):
            return [loop]
        unset.discard(slot)
    return [*setup, replace(last, times=loop.count)]


def _scratch(block: Block) -> Counter[Slot]:
    slots = (slot for statement in ir.walk(block) for slot in ir.mentioned(statement))
    return Counter(slot for slot in slots if slot.seat is None)


def _forgetting(block: Block, mentions: Counter[Slot]) -> tuple[Block, Counter[Slot]]:
    """Forget each scratch slot after its last mention, in the innermost block that has them all.

    Also returns the mentions of the slots that outlive the block.
    """
    result: list[Statement] = []
    seen: Counter[Slot] = Counter()

    def inner(nested: Block) -> Block:
        rewritten, outliving = _forgetting(nested, mentions)
        seen.update(outliving)
        return rewritten

    for statement in block:
        result.append(ir.with_blocks(statement, inner))
        seen.update(slot for slot in ir.mentioned(statement) if slot.seat is None)
        if done := tuple(slot for slot, count in seen.items() if count == mentions[slot]):
            result.append(Forget(done))
            for slot in done:
                del seen[slot]
    return result, seen
