"""Rolls whose results are known already, as when some players have answered an open prompt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from peril.machine import ir, terms
from peril.machine.ir import Assign, Block, If, Program, Roll, Statement
from peril.machine.terms import Slot
from peril.syntax.dice import Pool


class Made(NamedTuple):
    pool: Pool
    dice: int
    total: int


# The first rolls of each of some rollers' streams.
Settled: TypeAlias = Mapping[tuple[str, ...], Sequence[Made]]


def with_rolls_made(program: Program, settled: Settled, seats: Mapping[str, int]) -> Program:
    """A result stands if the same dice come up. Any other decision keeps its default."""
    used = {stream: Slot("rolls made", seats[stream[0]]) for stream in settled}

    def taken(roll: Roll) -> Block:
        block: Block = [] if roll.decision else [roll]
        if roll.roller not in settled:
            return block
        made, so_far = settled[roll.roller], used[roll.roller]
        for place, (pool, dice, total) in enumerate(made):
            fits = terms.both(terms.equal(so_far, place), terms.equal(roll.count, dice))
            block = [If(fits, [Assign(roll.slot, total)], block)] if pool == roll.pool else block
        more = terms.add(so_far, terms.select(terms.less(0, roll.count), 1, 0))
        return [*block, Assign(so_far, terms.minimum(more, len(made)))]

    def rewritten(block: Block) -> Block:
        result: list[Statement] = []
        for statement in block:
            if isinstance(statement, Roll):
                result += taken(statement)
            else:
                result.append(ir.with_blocks(statement, rewritten))
        return result

    return ir.with_bodies(program, rewritten) if settled else program
