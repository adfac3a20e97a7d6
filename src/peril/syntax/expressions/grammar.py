"""The grammar of expressions, read from left to right. Text is lower-cased before it gets here.

    expression = operation ["if" operation "else" expression]
    operation  = operands joined by the operators of `_INFIXES`, each after any "not" or sign
    operand    = rolled [UNIT {NUMBER UNIT}]
    rolled     = atom | [atom] DIE
    atom       = (NUMBER ["(" expression ")"] | named | QUOTED | "(" expression ")" | list)
                 {"." named}
    named      = NAME ["(" expressions ")"]
    list       = "[" expressions "]"

What a word is depends on its place: "d" and "x" are names, except after a value.
"""

import re
from fractions import Fraction

from peril.errors import PerilError
from peril.syntax.expressions import syntax
from peril.syntax.expressions.durations import unit_named
from peril.syntax.expressions.syntax import Tree

MOST_DOTS = 5

# Loosest binding first.
_EITHER, _BOTH, _NEGATION, _COMPARISON, _SUM, _PRODUCT, _SIGNED = range(7)
_INFIXES = {
    "or": _EITHER,
    "and": _BOTH,
    **dict.fromkeys(("<=", ">=", "==", "!=", "<", ">", "in", "is"), _COMPARISON),
    **dict.fromkeys(("+", "-"), _SUM),
    **dict.fromkeys(("*", "/", "//", "%"), _PRODUCT),
}
_SYNONYMS = {"x": "*", "=": "=="}

_SPACE = re.compile(r"\s*")
_INFIX = re.compile(r"(or|and|in|is)(?![\w-])|[<>=!]=|//|[-+*/%<>=]|x(?![a-z])")
_NOT = re.compile(r"not(?![\w-])")
_DIE = re.compile(r"d(\d+|%|\(-?\d+\.\.-?\d+\))(!(?!=))?(?:(k[hl]?|d[hl]|d(?=\d))(\d*))?")
_UNIT = re.compile(
    r"(s(ec(ond)?s?)?|r(ou)?nds?|mo(nth)?s?|m(in(ute)?s?)?|h((ou)?rs?)?|d(ays?)?|w((ee)?ks?)?"
    r"|y((ea)?rs?)?)(?![a-z])"
)
_NUMBER = re.compile(r"\d+(\.\d+)?|\.\d+")
_NAME = re.compile(r"[^\W\d_][^\W_]*(-[^\W_]+)*")
_QUOTED = re.compile(r"'([^']+)'")


def to_tree(text: str) -> Tree:
    reader = _Reader(text.strip())
    tree = reader.expression()
    if reader.at < len(reader.text):
        raise reader.stuck()
    return tree


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def expression(self) -> Tree:
        then = self._operation(_EITHER)
        if not self._skips("if"):
            return then
        test = self._operation(_EITHER)
        self._needs("else")
        return syntax.Choice(then, test, self.expression())

    def _operation(self, loosest: int) -> Tree:
        """Reads as far as the first operator that binds more loosely than `loosest`."""
        tree: Tree
        tightest = _PRODUCT
        if loosest <= _NEGATION and self._takes(_NOT):
            tree, tightest = syntax.Unary("not", self._operation(_NEGATION)), _BOTH
        elif self._skips("-"):
            tree = syntax.Unary("-", self._operation(_SIGNED))
        else:
            tree = self._operation(_SIGNED) if self._skips("+") else self._timed(self._rolled())
        while found := _INFIX.match(self.text, self.at):
            binding = _INFIXES[operator := _SYNONYMS.get(found[0], found[0])]
            if not loosest <= binding <= tightest:
                break
            self._go_to(found.end())
            tree = syntax.Binary(operator, tree, self._operation(binding + 1))
            tightest = _BOTH if binding == _COMPARISON else binding  # comparisons do not chain
        return tree

    def _timed(self, amount: Tree) -> Tree:
        if not (unit := self._takes(_UNIT)):
            return amount
        tree: Tree = syntax.Timed(amount, unit_named(unit[0]))
        while number := self._takes(_NUMBER):
            amount = syntax.Number(Fraction(number[0]))
            tree = syntax.Binary("+", tree, syntax.Timed(amount, unit_named(self._a(_UNIT)[0])))
        return tree

    def _rolled(self) -> Tree:
        count = syntax.Number(Fraction(1)) if _DIE.match(self.text, self.at) else self._atom()
        if not (die := self._takes(_DIE)):
            return count
        sides, explodes, choice, number = die.groups()
        keep = _kept(count, choice, int(number or 1)) if choice else 0
        return syntax.Dice(count, sides, bool(explodes), keep)

    def _atom(self) -> Tree:
        tree: Tree
        if number := self._takes(_NUMBER):
            tree = syntax.Number(Fraction(number[0]))
            if self._skips("("):
                tree = _averaged(tree, self._bracketed())
        elif quoted := self._takes(_QUOTED):
            tree = syntax.Quoted(quoted[1])
        elif self._skips("("):
            tree = self._bracketed()
        else:
            tree = syntax.Listing(self._expressions("]")) if self._skips("[") else self._named()
        while not _NUMBER.match(self.text, self.at) and self._skips("."):
            tree = _member(tree, self._named())
        return tree

    def _named(self) -> syntax.Name | syntax.Call:
        name = self._a(_NAME)[0]
        return syntax.Call(name, self._expressions(")")) if self._skips("(") else syntax.Name(name)

    def _bracketed(self) -> Tree:
        tree = self.expression()
        self._needs(")")
        return tree

    def _expressions(self, closing: str) -> tuple[Tree, ...]:
        if self._skips(closing):
            return ()
        trees = [self.expression()]
        while self._skips(","):
            trees.append(self.expression())
        self._needs(closing)
        return tuple(trees)

    def _go_to(self, position: int) -> None:
        self.at = spaces.end() if (spaces := _SPACE.match(self.text, position)) else position

    def _skips(self, mark: str) -> bool:
        if is_next := self.text.startswith(mark, self.at):
            self._go_to(self.at + len(mark))
        return is_next

    def _needs(self, mark: str) -> None:
        if not self._skips(mark):
            raise self.stuck()

    def _takes(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self._go_to(found.end())
        return found

    def _a(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if not (found := self._takes(pattern)):
            raise self.stuck()
        return found

    def stuck(self) -> PerilError:
        if rest := self.text[self.at :].split():
            cause = f"unexpected '{rest[0]}'"
        elif self.text.count("(") > self.text.count(")"):
            cause = "a bracket is left open (inside [ ] or { }, quote anything that has a comma)"
        else:
            cause = "it ends too soon"
        return PerilError(f"cannot read '{self.text}': {cause}")


def _averaged(average: Tree, dice: Tree) -> Tree:
    """Stat blocks print "10 (3d6)": an average, then the dice to roll."""
    if not any(isinstance(tree, syntax.Dice) for tree in syntax.walk(dice)):
        raise PerilError(f"put * between {average} and ({dice}) to multiply them")
    return dice


def _member(owner: Tree, part: syntax.Name | syntax.Call) -> Tree:
    if sum(isinstance(tree, syntax.Member) for tree in syntax.walk(owner)) >= MOST_DOTS:
        raise PerilError(f"more than {MOST_DOTS} dots in a chain of names")
    return syntax.Member(owner, part)


def _kept(count: Tree, choice: str, number: int) -> int:
    """How many of the highest dice are kept, or if negative of the lowest.

    Unless told otherwise, `k` keeps the highest and `d` drops the lowest.
    """
    if choice.startswith("d"):
        if not isinstance(count, syntax.Number):
            raise PerilError("with a number of dice that varies, say how many to keep, as in kh3")
        number = int(count.value) - number
    if number < 1:
        raise PerilError("that would leave no dice to count")
    return -number if choice in ("kl", "dh") else number
