"""Arithmetic and logic on expressions, as far as their operands are known."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from peril.syntax.expressions.durations import SECONDS
from peril.syntax.expressions.syntax import (
    Binary,
    Call,
    Dice,
    Listing,
    Name,
    Number,
    Quoted,
    Timed,
    Tree,
    Unary,
    walk,
)

TRUE, FALSE, NONE = Name("true"), Name("false"), Name("none")
ZERO, ONE = Number(Fraction(0)), Number(Fraction(1))
OPPOSITES = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "=="}

_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_LARGEST = 10**15
_BOTTOMLESS = -9_999  # a floor as low as this only keeps a track finite
_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_ROUNDINGS: dict[str, Callable[[Fraction], int | Fraction]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": abs,
}


class Unknown(Name, frozen=True):
    """A value that only play can settle."""

    title: str


def whole(value: int) -> Tree:
    return Number(Fraction(value))


def flag(value: object) -> Tree:
    return TRUE if value else FALSE


def size_of(tree: Tree) -> Fraction | None:
    """A known number, or a known length of time in seconds."""
    match tree:
        case Number(value):
            return value
        case Timed(Number(value), unit) if unit in SECONDS or not value:
            return value * SECONDS.get(unit, 0)
    return {TRUE: Fraction(1), FALSE: Fraction(0)}.get(tree) if isinstance(tree, Name) else None


def words_of(tree: Tree) -> list[str] | None:
    """A known word or list of words."""
    items = tree.items if isinstance(tree, Listing) else () if tree == NONE else (tree,)
    words = [item.word for item in items if isinstance(item, Quoted)]
    return words if len(words) == len(items) else None


def as_word(tree: Tree) -> str:
    """A name, a number or a quoted word, as a stage or a column would be called by it."""
    return tree.word if isinstance(tree, Quoted) else str(tree)


def truth_of(tree: Tree) -> bool | None:
    known = size_of(tree.amount if isinstance(tree, Timed) else tree), words_of(tree)
    return next((bool(value) for value in known if value is not None), None)


def is_rolled(tree: Tree) -> bool:
    return any(
        isinstance(part, Dice) or (isinstance(part, Call) and part.id in ("die", "pick"))
        for part in walk(tree)
    )


def is_plain(tree: Tree) -> bool:
    """Whether it is only numbers and dice, which read well as they are written."""
    signs = (part.operator for part in walk(tree) if isinstance(part, Binary | Unary))
    parts = all(isinstance(part, Number | Dice | Binary | Unary) for part in walk(tree))
    return parts and {*signs} <= {"+", "-"}


def operands(tree: Tree, joined_by: str) -> Iterator[Tree]:
    if isinstance(tree, Binary) and tree.operator == joined_by:
        yield from (*operands(tree.left, joined_by), *operands(tree.right, joined_by))
    else:
        yield tree


def opposite(test: Tree) -> Tree:
    match test:
        case _ if (truth := truth_of(test)) is not None:
            return flag(not truth)
        case Unary("not", operand):
            return operand
        case Binary(comparison, left, right) if comparison in OPPOSITES:
            return Binary(OPPOSITES[comparison], left, right)
    return Unary("not", test)


def minus(tree: Tree) -> Tree:
    match tree:
        case Number(value):
            return Number(-value)
        case Unary("-", operand):
            return operand
    return Unary("-", tree)


def combined(sign: str, left: Tree, right: Tree) -> Tree:
    if sign in ("and", "or"):
        return _joined(sign, left, right)
    if sign in ("+", "-") and isinstance(right, Timed) and is_plain(left):
        return Timed(combined(sign, left, right.amount), right.unit)  # as in "2+1d5 days"
    if sign == "*":
        left, right = (ONE if side == TRUE else side for side in (left, right))
    if (answer := _of_words(sign, left, right) or _of_sizes(sign, left, right)) is not None:
        return answer
    if sign == ">" and isinstance(right, Number) and right.value <= _BOTTOMLESS:
        return TRUE
    if sign in _MIRRORED and size_of(left) is not None:
        return Binary(_MIRRORED[sign], right, left)
    if sign in ("+", "-") and isinstance(right, Number) and right.value < 0:
        return Binary("+" if sign == "-" else "-", left, minus(right))
    if (sign in ("+", "-") and size_of(right) == 0) or (sign in ("*", "/", "//") and right == ONE):
        return left
    if (sign == "+" and size_of(left) == 0) or (sign == "*" and left == ONE):
        return right
    if sign == "*" and isinstance(left, Number):
        left, right = right, left
    if sign == "*" and isinstance(right, Number) and right.value < 0:
        return minus(combined(sign, left, minus(right)))
    if sign == "*" and 0 in (size_of(left), size_of(right)):
        return ZERO
    return minus(right) if (sign, left) == ("-", ZERO) else Binary(sign, left, right)


def _joined(sign: str, left: Tree, right: Tree) -> Tree:
    deciding = sign == "or"
    if deciding in (truth_of(left), truth_of(right)):
        return flag(deciding)
    match left, right:
        case Binary("==", a, Number() as x), Binary("==", b, Number() as y) if deciding and a == b:
            return Binary("in", a, Listing((x, y)))
    unsettled = [side for side in dict.fromkeys((left, right)) if truth_of(side) is None]
    return Binary(sign, left, right) if unsettled[1:] else next(iter(unsettled), flag(not deciding))


def _of_words(sign: str, left: Tree, right: Tree) -> Tree | None:
    ours, theirs = words_of(left), words_of(right)
    if sign == "in" and [] in (ours, theirs):
        return FALSE
    if ours is None or theirs is None:
        is_given = NONE in (left, right) and any(
            isinstance(side, Number | Timed | Dice) or side in (TRUE, FALSE)
            for side in (left, right)
        )
        return flag(sign == "!=") if is_given and sign in ("==", "!=") else None
    if sign in ("+", "-"):
        kept = [*ours, *theirs] if sign == "+" else [w for w in ours if w not in theirs]
        return Listing((*map(Quoted, dict.fromkeys(kept)),))
    are_same = {*ours} == {*theirs}
    answers = {"in": not {*ours}.isdisjoint(theirs), "==": are_same, "!=": not are_same}
    return flag(answers[sign]) if sign in answers else None


def _of_sizes(sign: str, left: Tree, right: Tree) -> Tree | None:
    if sign == "in" and isinstance(left, Number) and isinstance(right, Listing):
        return flag(left in right.items) if all(map(size_of, right.items)) else None
    a, b = size_of(left), size_of(right)
    if a is None or b is None or sign not in _OPERATIONS or (not b and sign in ("/", "//", "%")):
        return None
    result = _OPERATIONS[sign](a, b)
    if isinstance(result, bool):
        return flag(result)
    if max(abs(result), result.denominator) > _LARGEST:
        return None
    are_times = [isinstance(side, Timed) for side in (left, right)]
    is_ratio = all(are_times) and sign in ("/", "//")
    number = Number(Fraction(result))
    return Timed(number, "second") if any(are_times) and not is_ratio else number


def applied(function: str, arguments: Sequence[Tree]) -> Tree:
    """What one of the language's own functions comes to, as far as its arguments are known."""
    sizes = [size for size in map(size_of, arguments) if size is not None]
    match function, arguments:
        case "min" | "max", _ if sizes and len(sizes) == len(arguments):
            return arguments[sizes.index(min(sizes) if function == "min" else max(sizes))]
        case _, [Number(value)] if function in _ROUNDINGS:
            return Number(Fraction(_ROUNDINGS[function](value)))
        case "die", [Number(sides)]:
            return Dice(ONE, str(sides), False, 0)
        case "together", [rolled]:
            return rolled
        case "score", [Quoted(stat)]:
            return Name(stat)
        case "count", [items] if (words := words_of(items)) is not None:
            return Number(Fraction(len(words)))
    return Call(function, (*arguments,))
