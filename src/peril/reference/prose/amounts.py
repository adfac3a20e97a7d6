"""Expressions as amounts in words, once `Scope` has worked out what it can."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from peril.language.procedures import Check, Lookup
from peril.reference.prose import constants
from peril.reference.prose.constants import NONE, ONE, ZERO, Unknown, is_plain
from peril.story.grammar import listed
from peril.story.names import Names, number
from peril.syntax.expressions.durations import format_duration, format_time
from peril.syntax.expressions.syntax import (
    Binary,
    Call,
    Choice,
    Dice,
    Listing,
    Member,
    Name,
    Number,
    Quoted,
    Timed,
    Tree,
    Unary,
)

AT_FIRST = "at first"  # marks the first value of a variable, and no pack can spell it

_BUILT_IN = {
    "true": "yes",
    "false": "no",
    "clock": "the time since play began",
    "time-of-day": "the time of day",
    "elapsed": "the time so far",
    "remaining": "the time left",
    "nth": "the number of times so far",
    "me": "the character",
    "actor": "whoever does it",
    "whom": "all for whom it is done",
    "actor-named": "anyone is named to do it",
    "from-outside": "someone outside the party does it",
    "nearby": "the others there",
    "dealt": "the damage dealt",
    "self": "it",
    **{n: f"the {n}" for n in ("party", "roll", "margin", "target", "amount", "excess", "result")},
    **{n: f"the {n}" for n in ("source", "stage", "track")},
}
COMPARISONS = {
    "<": "is under {}",
    "<=": "is {} or less",
    ">": "is over {}",
    ">=": "is {} or more",
    "==": "is {}",
    "!=": "is not {}",
}
_SHARES = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 10: "a tenth", 100: "a hundredth"}
_SIGNS = {"+": "+", "-": "-", "*": "times", "/": "divided by"}
_ROUNDED = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded"}
_OF_A_SCORE = {
    "max": "maximum {}",
    "base": "unmodified {}",
    "lost": "{} lost",
    "change": "the change in {}",
}
_DETERMINED = re.compile(r"(?:the|an?|their|its?|how|what|wh\w+)\b")


class Amounts(ABC):
    """Words amounts. An amount may have a test or a selector in it, and `Phrases` words those."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.mentioned: set[str] = set()  # the names that have been put into words

    def amount(self, tree: Tree) -> str:
        match tree:
            case Number(value):
                return _figure(value)
            case Name(name):
                self.mentioned.add(name)
                return self._title(tree)
            case Quoted(word):
                return self.names.title(word)
            case Listing(items):
                return listed([*map(self.amount, items)]) or "none"
            case Dice():
                return self._dice(tree)
            case Timed(amount, unit):
                return self._time(amount, unit)
            case Unary("-", Name("margin")):
                return "how far the roll falls short"
            case Unary("-", operand):
                said = self.amount(operand)
                return f"-({said})" if " " in said else f"-{said}"
            case Binary("+" | "-" | "*" | "/" | "//" | "%" as sign, left, right):
                return self._arithmetic(sign, left, right)
            case Choice(then, test, otherwise):
                said = f"{self.operand(then, loosely=True)} if {self.test(test)}"
                return (
                    said
                    if otherwise in (ZERO, NONE)
                    else f"{said}, or else {self.amount(otherwise)}"
                )
            case Call(function, arguments):
                return self._call(function, arguments)
            case Member(owner, part):
                return self._member(owner, part)
        return f"whether {self.test(tree)}"

    def operand(self, tree: Tree, loosely: bool = False) -> str:
        """An amount in words, with brackets unless it can be read in only one way."""
        said = self.amount(tree)
        is_loose = isinstance(tree, Binary) and tree.operator in "+-" and not loosely
        has_pause = "," in re.sub(r"\([^()]*\)|\d,\d", "", said)
        if isinstance(tree, Binary | Unary) and is_test(tree):
            return f"(1 if {self.test(tree)})"
        return f"({said})" if is_loose or has_pause or isinstance(tree, Choice) else said

    def _title(self, name: Name) -> str:
        if isinstance(name, Unknown):
            return name.title if _DETERMINED.match(name.title) else f"the {name.title}"
        return _BUILT_IN.get(name.id) or self.names.title(name.id)

    def _dice(self, dice: Dice) -> str:
        die = f"d{dice.sides}".replace("..", " to ")
        kept = f" (keeping the {'highest' if dice.keep > 0 else 'lowest'} {abs(dice.keep)})"
        extras = kept.replace(" 1)", ")") * bool(dice.keep) + " (exploding)" * dice.explodes
        if isinstance(dice.count, Number):
            return f"{'' if (dice.count, die) == (ONE, 'd%') else dice.count}{die}{extras}"
        match dice.count:
            case Call("min", (times, Number() as most) | (Number() as most, times)):
                return f"{self._dice(replace(dice, count=times))}, up to {most}{die}"
            case Binary("//", size, Number() as step):
                return f"1{die}{extras} for every full {step} of {self.operand(size)}"
        return f"1{die}{extras} for each point of {self.operand(dice.count)}"

    def _time(self, amount: Tree, unit: str) -> str:
        if isinstance(amount, Number) and unit == "second" and amount.value.denominator == 1:
            return format_duration(int(amount.value))
        said = self.amount(amount) if is_plain(amount) else f"({self.amount(amount)})"
        return f"{said} {unit}{'s' * (amount != ONE)}"

    def _arithmetic(self, sign: str, left: Tree, right: Tree) -> str:
        if sign == "*" and isinstance(right, Number) and 0 < right.value < 1:
            return f"{_share(right.value)} of {self.operand(left)}"
        if sign == "//":
            return f"{self._arithmetic('/', left, right)}, rounded down"
        if sign == "/" and isinstance(right, Number) and right.value in _SHARES:
            return f"{_SHARES[int(right.value)]} of {self.operand(left)}"
        if sign == "/" and isinstance(right, Timed) and right.amount == ONE:
            return f"{self.operand(left)} in {right.unit}s"
        first, second = self.operand(left, sign in "+-"), self.operand(right, sign == "+")
        if sign == "%":
            return f"the remainder of {first} divided by {second}"
        is_compact = is_plain(Binary(sign, left, right))
        return f"{first}{sign}{second}" if is_compact else f"{first} {_SIGNS[sign]} {second}"

    def _call(self, function: str, arguments: Sequence[Tree]) -> str:
        match function, arguments:
            case "min" | "max", [a, b] if {None} < {constants.size_of(a), constants.size_of(b)}:
                value, limit = (a, b) if constants.size_of(a) is None else (b, a)
                bound = "at most" if function == "min" else "at least"
                return f"{self.amount(value)}, but {bound} {self.amount(limit)}"
            case "min" | "max", _:
                extreme = "lowest" if function == "min" else "highest"
                return f"the {extreme} of {listed([self.operand(a, True) for a in arguments])}"
            case "floor" | "ceil" | "round", [value]:
                return f"{self.amount(value)}, {_ROUNDED[function]}"
            case "average", [value]:
                return f"the party's average {self.operand(value)}"
            case "abs", [value]:
                return f"the size of {self.operand(value)}"
            case "count", [Binary(sign, dice, mark)] if sign in COMPARISONS:
                showing = COMPARISONS[sign].format(self.amount(mark)).removeprefix("is ")
                return f"{self.amount(dice)}, counting the dice that show {showing}"
            case "count", [items]:
                return f"the number of {self.amount(items)}"
            case "total", [dice, faces]:
                return f"{self.amount(dice)}, with faces worth {self.amount(faces)}"
            case "die", [sides]:
                return f"a roll from 1 to {self.operand(sides)}"
            case "pick", [items]:
                return f"one of {self.amount(items)}, at random"
            case "score", [stat]:
                return f"the {self.amount(stat).removeprefix('the ')} score"
            case "running" | "rules" | "stats", [selector]:
                return f"any {self.picked(selector)}{' that they have' * (function == 'running')}"
            case "those", [among, test]:
                return f"{self.amount(among)} (if {self.test(test)})"
            case "harm", [track, selector]:
                return f"the harm to {self.picked(track)} from {self.picked(_itself(selector))}"
            case _, [value] if function == AT_FIRST:
                return f"{self.amount(value)} at first"
            case "today", [part]:
                return f"the present {str(part).replace('-', ' ')}"
            case "until", [time, *_]:
                return f"the time until {self.hour(time)}"
            case "chance", [Call() as check]:
                return self.amount(check).replace("the target of", "the chance of passing", 1)
            case "has" | "tagged", _:
                return f"1 if {self.test(Call(function, (*arguments,)))}"
        title, given = self.names.title(function), [*map(self.amount, arguments)]
        if isinstance(self.names.pack.verbs.get(function), Check):
            return " ".join(("the target of the", *given[:1], title))
        if function in self.names.pack.effects:
            given = [*map(self.picked, arguments)]
        self.mentioned.add(function)
        if table := self.names.pack.tables.get(function):
            return _looked_up(table, title, arguments, given)
        if called := self.names.pack.formulas.get(function) or self.names.pack.verbs.get(function):
            values = dict(zip(called.params, given, strict=False))
            if said := self.names.filled(self.names.wording(function).reads, values):
                return said
        return f"{title} for {listed(given)}" if given else title

    def hour(self, time: Tree) -> str:
        seconds = constants.size_of(time)
        if seconds is None:
            return self.amount(time)
        return format_time(int(seconds))

    def _member(self, owner: Tree, part: Name | Call) -> str:
        whose = self.amount(owner)
        if part.id in _OF_A_SCORE and isinstance(part, Name):
            return _OF_A_SCORE[part.id].format(whose)
        if part.id == "id":
            return whose
        of = owner.word if isinstance(owner, Quoted) else ""
        is_own = of and isinstance(part, Name) and part.id not in _BUILT_IN
        what = self.names.title(part.id, of) if is_own else self.amount(part)
        return f"the {what.removeprefix('the ')} of {whose}"

    @abstractmethod
    def test(self, tree: Tree, is_denied: bool = False) -> str: ...

    @abstractmethod
    def picked(self, selector: Tree) -> str: ...


def _looked_up(table: Lookup, title: str, arguments: Sequence[Tree], given: list[str]) -> str:
    key = "".join(given[:1])
    has_columns = given[1:] and any(len(row.result) > 1 for row in table.rows)
    what = f"the {given[1]} in " if has_columns else ""
    title = title.removeprefix("the ")
    if any(map(constants.is_rolled, arguments[:1])):
        return f"{what}what {key} gives on the table of {title}"
    return f"{what}the {title} for {key}"


def is_test(tree: Tree) -> bool:
    if isinstance(tree, Binary | Unary):
        return tree.operator in ("not", "and", "or", "in", "is", *COMPARISONS)
    return isinstance(tree, Call) and tree.id in ("has", "tagged")


def _itself(selector: Tree) -> Tree:
    return Unknown("it", "it") if selector == Name("own") else selector


def _figure(value: Fraction) -> str:
    if 100 % value.denominator == 0:
        return number(float(value))
    return f"{float(value):.10g}" if 10_000 % value.denominator == 0 else str(value)


def _share(value: Fraction) -> str:
    named = _SHARES.get(value.denominator) if value.numerator == 1 else None
    return named or (f"{value * 100}%" if 100 % value.denominator == 0 else str(value))
