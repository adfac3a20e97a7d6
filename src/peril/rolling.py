"""Dice outside any scenario."""

from dataclasses import dataclass
from typing import Any

from peril.compiler.core.values import Amount, as_amount, shown
from peril.errors import PerilError
from peril.language.loader import COMMON, find_pack, load_pack
from peril.language.pack import Pack
from peril.machine.backends.evaluator import Evaluator
from peril.machine.backends.play import One, SeededHand
from peril.machine.backends.traces import Rolled
from peril.machine.ir import Assign, Call, Observe, Output, Program
from peril.machine.terms import Slot
from peril.odds.effort import fresh_seed
from peril.syntax.expressions.parser import parse

_RESULT = Output("", "roll", "")


@dataclass(frozen=True)
class RollResult:
    expression: str
    total: Any  # a number, or a duration in words
    dice: list[dict[str, Any]]
    seed: int

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


@dataclass(frozen=True)
class RollOdds:
    """The exact chance of each result. Durations are in seconds."""

    expression: str
    is_duration: bool
    chances: dict[int | float, float]

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances.items())

    def to_dict(self) -> dict[str, Any]:
        distribution = {str(value): chance for value, chance in self.chances.items()}
        return {"expression": self.expression, "mean": self.mean, "distribution": distribution}


def _program(expression: str, system: str | Pack | None) -> tuple[Program, Slot, Amount]:
    from peril.compiler.core import reading
    from peril.compiler.meanings import pack_scope

    if not isinstance(system, Pack):
        system = load_pack(find_pack(system) if system else COMMON)
    scope = pack_scope(system)
    amount = as_amount(reading.value_of(scope, parse(expression)))
    result = Slot("result", scope.routine.seat)
    scope.emit(Assign(result, amount.top))
    program = Program(
        [[Call(scope.routine)]], {scope.routine: scope.block}, [], [], {_RESULT: result}
    )
    return program, result, amount


def roll(expression: str, system: str | None = None, seed: int | None = None) -> RollResult:
    """Roll an expression such as "2d6 + 3". With a system, its dice are that game's."""
    program, result, amount = _program(expression, system)
    seed = fresh_seed() if seed is None else seed
    world = One(SeededHand(seed))
    Evaluator(program).run(world)
    dice = [entry.to_dict() for entry in world.trace if isinstance(entry, Rolled)]
    total = shown(Amount(world[result], amount.bottom, amount.unit))
    return RollResult(expression, total, dice, seed)


def roll_odds(expression: str, system: str | Pack | None = None) -> RollOdds:
    from peril.machine.backends.exact import Budget, OverBudget
    from peril.odds.exact import EXACT_BUDGET, solved
    from peril.odds.tallies import Counting

    program, _, amount = _program(expression, system)
    program.steps.append([Observe()])
    try:
        spread = solved(program, Counting(), Budget(EXACT_BUDGET))[0][_RESULT]
    except OverBudget:
        raise PerilError(f"'{expression}' has too many outcomes to work out") from None
    chances = {
        shown(Amount(top, amount.bottom)): float(chance) for top, chance in sorted(spread.items())
    }
    return RollOdds(expression, bool(amount.unit), chances)
