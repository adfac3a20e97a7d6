"""What an expression says. The compiler gives it meaning."""

from collections.abc import Iterator
from fractions import Fraction
from types import UnionType
from typing import TypeAlias

from msgspec import Struct

from peril.errors import Location


class Number(Struct, frozen=True):
    value: Fraction

    def __str__(self) -> str:
        return str(self.value if self.value.denominator == 1 else float(self.value))


class Name(Struct, frozen=True):
    id: str

    def __str__(self) -> str:
        return self.id


class Quoted(Struct, frozen=True):
    word: str

    def __str__(self) -> str:
        return f"'{self.word}'"


class Dice(Struct, frozen=True):
    count: "Tree"
    sides: str
    explodes: bool
    keep: int

    def __str__(self) -> str:
        count = self.count if isinstance(self.count, Number) else f"({self.count})"
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{count}d{self.sides}{'!' * self.explodes}{keep}"


class Timed(Struct, frozen=True):
    amount: "Tree"
    unit: str

    def __str__(self) -> str:
        amount = _operand(self.amount, Unary | Timed)
        return f"{amount} {self.unit}{'s' * (amount != '1')}"


class Unary(Struct, frozen=True):
    operator: str
    operand: "Tree"

    def __str__(self) -> str:
        return f"{self.operator}{' ' * self.operator.isalpha()}{_operand(self.operand)}"


class Binary(Struct, frozen=True):
    operator: str
    left: "Tree"
    right: "Tree"

    def __str__(self) -> str:
        return f"{_operand(self.left)} {self.operator} {_operand(self.right)}"


class Choice(Struct, frozen=True):
    then: "Tree"
    test: "Tree"
    otherwise: "Tree"

    def __str__(self) -> str:
        then, test = _bracketed(self.then, Choice), _bracketed(self.test, Choice)
        return f"{then} if {test} else {self.otherwise}"


class Call(Struct, frozen=True):
    id: str
    arguments: "tuple[Tree, ...]"

    def __str__(self) -> str:
        return f"{self.id}({', '.join(map(str, self.arguments))})"


class Member(Struct, frozen=True):
    owner: "Tree"
    part: Name | Call

    def __str__(self) -> str:
        return f"{_operand(self.owner, Unary | Timed | Dice)}.{self.part}"


class Listing(Struct, frozen=True):
    items: "tuple[Tree, ...]"

    def __str__(self) -> str:
        return f"[{', '.join(map(str, self.items))}]"


Tree: TypeAlias = (
    Number | Name | Quoted | Dice | Timed | Unary | Binary | Choice | Call | Member | Listing
)


class Formula(Struct, frozen=True):
    """An expression as someone wrote it."""

    tree: Tree
    text: str
    where: Location | None = None

    def __str__(self) -> str:
        return self.text

    def contains(self, kind: type) -> bool:
        return any(isinstance(tree, kind) for tree in walk(self.tree))

    def names(self) -> list[str]:
        return [tree.id for tree in walk(self.tree) if isinstance(tree, Name | Call)]

    def dice_alone(self) -> "Formula":
        """The formula without whatever is added to its dice, or taken from them."""
        tree = _dice_alone(self.tree)
        return Formula(tree, str(tree), self.where)


def _dice_alone(tree: Tree) -> Tree:
    match tree:
        case Binary("+" | "-" as operator, left, right):
            return Binary(operator, _dice_alone(left), _dice_alone(right))
        case Choice(then, test, otherwise):
            return Choice(_dice_alone(then), test, _dice_alone(otherwise))
    return tree if any(isinstance(each, Dice) for each in walk(tree)) else Number(Fraction(0))


def _bracketed(tree: Tree, loose: type | UnionType) -> str:
    return f"({tree})" if isinstance(tree, loose) else str(tree)


def _operand(tree: Tree, also: type | UnionType = Choice) -> str:
    is_negation = isinstance(tree, Unary) and tree.operator == "not"
    return _bracketed(tree, Unary if is_negation else Binary | Choice | also)


def walk(tree: Tree) -> Iterator[Tree]:
    """The tree and everything in it, from left to right."""
    yield tree
    match tree:
        case Dice(count=child) | Timed(amount=child) | Unary(operand=child):
            yield from walk(child)
        case Binary(left=first, right=second) | Member(owner=first, part=second):
            yield from (*walk(first), *walk(second))
        case Choice():
            yield from (*walk(tree.then), *walk(tree.test), *walk(tree.otherwise))
        case Call(arguments=children) | Listing(items=children):
            for child in children:
                yield from walk(child)
