"""Pure expressions over slots. Each builder folds whatever is already known."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

from peril.errors import PerilError


@dataclass(eq=False, slots=True)
class Slot:
    """A place for one whole number or flag."""

    name: str
    seat: int | None = None  # whose state it is; None for scratch that lives within one event
    initial: int = 0
    guard: "Term" = True  # while this is false, nothing will read the slot

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Op(NamedTuple):
    name: str
    operands: "tuple[Term, ...]"


Term: TypeAlias = int | Slot | Op

# A longer run of choices is halved, since each link of a chain takes a level of Python's stack.
LONGEST_CHAIN = 16
LARGEST_PRODUCT = 2**62
LARGEST_KEPT = 2**55  # so that a sum of a hundred is still a 64-bit number
TOO_LARGE = "a number has grown too large"


def _bounded(number: Any, limit: int) -> Any:
    """Python's numbers would grow until they filled the memory, and NumPy's would wrap round."""
    if (abs(number) if isinstance(number, int) else abs(number).max()) > limit:
        raise PerilError(TOO_LARGE)
    return number


def _product(a: Any, b: Any) -> Any:
    _bounded(a * b if isinstance(a, int) and isinstance(b, int) else 1.0 * a * b, LARGEST_PRODUCT)
    return a * b


# These work alike on Python numbers and on NumPy columns.
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": _product,
    "bounded": _bounded,
    "divide": operator.floordiv,
    "remainder": operator.mod,
    "less": operator.lt,
    "at_most": operator.le,
    "equal": operator.eq,
    "differ": operator.ne,
    "both": operator.and_,
    "either": operator.or_,
}
TESTS = ("less", "at_most", "equal", "differ", "both", "either")
# These need the world's help when an operand is a column.
EXTREMES: dict[str, Callable[[Any, Any], Any]] = {"minimum": min, "maximum": max}


def _apply(name: str, a: Term, b: Term) -> Term:
    if isinstance(a, int) and isinstance(b, int):
        folded: int = (OPERATORS.get(name) or EXTREMES[name])(a, b)
        return folded
    if (left := _arms(a)) and (right := _arms(b)):
        test = right[0] if left[0] is True else left[0]
        if right[0] is True or right[0] == test:
            choose = select_flag if name in TESTS else select
            return choose(test, _apply(name, left[1], right[1]), _apply(name, left[2], right[2]))
    return Op(name, (a, b))


def _arms(term: Term) -> tuple[Term, ...]:
    """For a choice between two constants, or for one constant, its test and both values."""
    if isinstance(term, int):
        return True, term, term
    if isinstance(term, Slot) or term.name != "select":
        return ()
    return term.operands if type(term.operands[1]) is type(term.operands[2]) is int else ()


def add(a: Term, b: Term) -> Term:
    if isinstance(a, int):
        a, b = b, a
    if isinstance(a, Op) and a.name == "add" and isinstance(b, int):
        inner, constant = a.operands
        if isinstance(constant, int):
            return add(inner, constant + b)
    return a if b == 0 else _apply("add", a, b)


def subtract(a: Term, b: Term) -> Term:
    if isinstance(b, int):
        return add(a, -b)
    return 0 if a == b else _apply("subtract", a, b)


def multiply(a: Term, b: Term) -> Term:
    if a == 0 or b == 0:
        return 0
    return b if a == 1 else a if b == 1 else _apply("multiply", a, b)


def bounded(a: Term) -> Term:
    """The same number, or an error if it is too large to keep."""
    return _apply("bounded", a, LARGEST_KEPT)


def divide(a: Term, b: Term) -> Term:
    """Rounds down."""
    if isinstance(a, Op) and a.name == "multiply" and isinstance(b, int) and a.operands[1] == b:
        return a.operands[0]
    return a if b == 1 else _apply("divide", a, b)


def remainder(a: Term, b: Term) -> Term:
    return 0 if b == 1 else _apply("remainder", a, b)


def minimum(a: Term, b: Term) -> Term:
    return a if a == b else _apply("minimum", a, b)


def maximum(a: Term, b: Term) -> Term:
    return a if a == b else _apply("maximum", a, b)


def less(a: Term, b: Term) -> Term:
    return _apply("less", a, b)


def at_most(a: Term, b: Term) -> Term:
    return _apply("at_most", a, b)


def equal(a: Term, b: Term) -> Term:
    return True if a == b else _apply("equal", a, b)


def differ(a: Term, b: Term) -> Term:
    return False if a == b else _apply("differ", a, b)


def both(a: Term, b: Term) -> Term:
    if a is False or b is False:
        return False
    if a is True or b is True or a == b:
        return b if a is True else a
    if isinstance(b, Op) and b.name == "both" and b.operands[0] == a:
        return b
    return False if _opposed(a, b) else Op("both", (a, b))


def either(a: Term, b: Term) -> Term:
    if a is True or b is True:
        return True
    if a is False or b is False or a == b:
        return b if a is False else a
    return True if _opposed(a, b) else Op("either", (a, b))


def _opposed(a: Term, b: Term) -> bool:
    return negate(a) == b


def negate(a: Term) -> Term:
    if isinstance(a, Op) and a.name in ("less", "at_most"):
        return Op("less" if a.name == "at_most" else "at_most", a.operands[::-1])
    if isinstance(a, Op) and a.name == "differ" and a.operands[1] is True:
        return a.operands[0]
    return not a if isinstance(a, int) else Op("differ", (a, True))


def any_of(flags: Iterable[Term]) -> Term:
    start: Term = False
    if len(flags := [*flags]) > LONGEST_CHAIN:
        return either(any_of(flags[: len(flags) // 2]), any_of(flags[len(flags) // 2 :]))
    return reduce(either, flags, start)


def total(numbers: Iterable[Term]) -> Term:
    start: Term = 0
    return reduce(add, numbers, start)


def select(test: Term, then: Term, otherwise: Term) -> Term:
    """Choose between numbers."""
    if isinstance(test, int) or then == otherwise:
        return otherwise if test is False else then
    if isinstance(then, Op) and then.name == "select" and then.operands[0] == test:
        return select(test, then.operands[1], otherwise)
    return Op("select", (test, then, otherwise))


def select_flag(test: Term, then: Term, otherwise: Term) -> Term:
    if then is True:
        return either(test, otherwise)
    if otherwise is True:
        return either(negate(test), then)
    return either(both(test, then), both(negate(test), otherwise))


def is_short(term: Term) -> bool:
    return not isinstance(term, Op) or not any(isinstance(part, Op) for part in term.operands)


def slots_in(*terms: Term) -> list[Slot]:
    found, pending = [], [*terms]
    for term in pending:
        if type(term) is Op:
            pending += term.operands
        elif type(term) is Slot:
            found.append(term)
    return found
