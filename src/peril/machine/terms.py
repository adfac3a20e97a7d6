"""Pure expressions over slots. Each builder folds whatever is already known."""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import Any, TypeAlias

from msgspec import Struct

from peril.errors import PerilError

# Besides a character's number, the seat of a slot or a routine may be one of these.
WORLD = -1
EACH = 10**9  # every character has one


class Slot(Struct, eq=False):
    """A place for a whole number or a flag. One for EACH stands for the character in hand's."""

    name: str
    seat: int | None = None  # whose state it is; None for scratch that lives within one event
    initial: int = 0
    guard: "Term" = True  # while this is false, nothing will read the slot
    width: int = 0  # a row has so many items
    column: Sequence[int] = ()  # if it never changes, its value for each seat
    copy_of: "Term | None" = None  # for scratch that is written only once
    sources: "Callable[[], Iterable[Term]] | None" = None  # all that it is given, if that is known

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Op(Struct, frozen=True, cache_hash=True):
    name: str
    operands: "tuple[Term, ...]"


Term: TypeAlias = int | Slot | Op
# What can be written: a slot, or what `at` makes of one.
Place: TypeAlias = Slot | Op

# The seat that the routine in hand was called for.
_A_SEAT = Op("seat", ())
ME = Slot("me", copy_of=_A_SEAT)
# Each seat in turn, within the test of one of the SURVEYS. Only a note may ask which "seats" pass.
ANYONE = Slot("anyone")
SURVEYS = ("anyone", "count", "seats")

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
COMPARISONS = ("less", "at_most", "equal", "differ")
TESTS = (*COMPARISONS, "both", "either", "anyone")
MOST_OUTCOMES = 4_096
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


def joined_by(name: str, term: Term) -> list[Term]:
    """The tests that a chain of "both", or of "either", is made of, from left to right."""
    if type(term) is not Op or term.name != name:
        return [term]
    return [part for operand in term.operands for part in joined_by(name, operand)]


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


def all_of(flags: Iterable[Term]) -> Term:
    start: Term = True
    return reduce(both, flags, start)


def choice(test: Term, then: Term, otherwise: Term) -> Term:
    """Choose between numbers, or between flags."""
    return (select_flag if is_flag(then) else select)(test, then, otherwise)


def at(slot: Slot, seat: Term, item: Term = 0) -> Place:
    """The slot of the character at a seat, or an item of a row."""
    seat = seat if slot.seat == EACH else ME
    return slot if seat is ME and not slot.width else Op("at", (slot, seat, item))


def located(place: Place) -> tuple[Slot, Term, Term]:
    """What `at` made it from."""
    if isinstance(place, Slot):
        return place, ME, 0
    slot, seat, item = place.operands
    assert isinstance(slot, Slot)
    return slot, seat, item


def seat_slot() -> Slot:
    """For a loop over the characters."""
    return Slot("seat", copy_of=_A_SEAT)


def is_seat(term: Term) -> bool:
    return type(term) is Slot and term.copy_of == _A_SEAT


def anyone(test: Term) -> Term:
    return Op("anyone", (test,)) if depends_on(test, ANYONE) else test


def count(test: Term, seats: int) -> Term:
    return Op("count", (test,)) if depends_on(test, ANYONE) else select(test, seats, 0)


def is_flag(term: Term) -> bool:
    if isinstance(term, Op):
        return is_flag(term.operands[0]) if term.name == "at" else term.name in TESTS
    return isinstance(term.initial if isinstance(term, Slot) else term, bool)


def is_short(term: Term) -> bool:
    if not isinstance(term, Op):
        return True
    return not any(isinstance(part, Op) and part.name != "at" for part in term.operands)


def depends_on(term: Term, slot: Slot) -> bool:
    """Each survey has an ANYONE of its own."""
    if type(term) is not Op or (slot is ANYONE and term.name in SURVEYS):
        return term is slot
    return any(depends_on(operand, slot) for operand in term.operands)


def rebuilt(name: str, operands: Sequence[Term]) -> Term:
    """An operation, folded as far as its operands allow."""
    if name == "differ" and operands[1] is True:
        return negate(operands[0])
    if name in _BUILDERS:
        return _BUILDERS[name](*operands)
    if name == "at":
        slot, seat, item = operands
        assert isinstance(slot, Slot)
        return slot.column[seat] if slot.column and isinstance(seat, int) else at(slot, seat, item)
    return _apply(name, *operands) if len(operands) == 2 else Op(name, (*operands,))


_BUILDERS: dict[str, Callable[..., Term]] = {
    builder.__name__: builder
    for builder in (add, subtract, multiply, equal, differ, both, either, select, anyone)
}


def rewritten(term: Term, change: Callable[[Term], Term | None]) -> Term:
    """From the outside in. Where `change` gives nothing, the operands are tried."""
    if (changed := change(term)) is not None:
        return changed
    if type(term) is not Op:
        return term
    is_row = term.name == "at"  # its slot is no value by itself
    operands = [rewritten(operand, change) for operand in term.operands[is_row:]]
    if all(map(operator.is_, operands, term.operands[is_row:])):
        return term
    return rebuilt(term.name, [*term.operands[:is_row], *operands])


def for_seat(test: Term, seat: Term) -> Term:
    """What a survey's test comes to for one character."""

    def change(term: Term) -> Term | None:
        if term is ANYONE:
            return seat
        return term if type(term) is Op and term.name in SURVEYS else None

    return rewritten(test, change)


def is_fixed(term: Term) -> bool:
    """Whether it is made of nothing but the columns of the character in hand."""
    if type(term) is Op:
        return term.name not in ("at", *SURVEYS) and all(map(is_fixed, term.operands))
    return type(term) is not Slot or bool(term.column)


def decided(test: Term) -> Term:
    """True or false, if the columns alone make it so for everyone."""
    if isinstance(test, int) or not is_fixed(test):
        return test
    slots = [*dict.fromkeys(slots_in(test))]
    found: set[Term] = set()
    for cells in {*zip(*(slot.column for slot in slots), strict=True)}:
        found.add(rewritten(test, dict[Term, Term](zip(slots, cells, strict=True)).get))
        if len(found) > 1:
            return test
    return found.pop()


def outcomes(term: Term, within: tuple[Slot, ...] = ()) -> set[int] | None:
    """All the numbers that it might come to, if they are few and known."""
    if isinstance(term, int) or is_flag(term):
        return {term} if isinstance(term, int) else {False, True}
    sources: Iterable[Term]
    if isinstance(term, Op) and term.name not in ("at", "select"):
        return _combinations(term, within)
    if isinstance(term, Op):
        sources = term.operands[:1] if term.name == "at" else term.operands[1:]
    elif term.column:
        return {*term.column}
    elif term.copy_of is not None:
        sources = [term.copy_of]
    elif term.sources and term not in within:
        sources, within = term.sources(), (*within, term)
    else:
        return None
    found: set[int] = set()
    for source in sources:
        if (more := outcomes(source, within)) is None:
            return None
        found |= more
    return found


def _combinations(term: Op, within: tuple[Slot, ...]) -> set[int] | None:
    apply = OPERATORS.get(term.name) or EXTREMES.get(term.name)
    sides = [side for operand in term.operands if apply and (side := outcomes(operand, within))]
    if not apply or len(sides) < 2 or prod(map(len, sides)) > MOST_OUTCOMES:
        return None
    is_division = term.name in ("divide", "remainder")
    return {apply(a, b) for a, b in product(*sides) if b or not is_division}


def parts_of(*terms: Term) -> list[Term]:
    """The terms, and all the terms within them."""
    found = [*terms]
    for term in found:
        if type(term) is Op:
            found += term.operands
    return found


def slots_in(*terms: Term) -> list[Slot]:
    return [term for term in parts_of(*terms) if type(term) is Slot]
