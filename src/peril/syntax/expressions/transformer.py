"""The Lark side of parsing, imported only when some text is not a bare name or number."""

import re
from fractions import Fraction
from functools import cache, reduce
from io import BytesIO
from pathlib import Path
from typing import Any, cast

import lark
from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, v_args
from platformdirs import user_cache_path

from peril.cache_entries import code_stamp, read_entry, write_entry
from peril.errors import PerilError
from peril.syntax.expressions import syntax
from peril.syntax.expressions.durations import unit_named
from peril.syntax.expressions.syntax import Tree

MOST_DOTS = 5
_SYNONYMS = {"x": "*", "=": "=="}


@v_args(inline=True)
class _ToSyntax(Transformer[Token, Tree]):
    def number(self, digits: str) -> Tree:
        return syntax.Number(Fraction(digits))

    def name(self, name: str) -> Tree:
        return syntax.Name(str(name))

    def quoted(self, word: str) -> Tree:
        return syntax.Quoted(word.strip("'"))

    def dice(self, count: Tree | None, die: str) -> Tree:
        parts = re.fullmatch(r"d(.+?)(!?)(?:([kd][hl]?)(\d*))?", die)
        assert parts
        sides, explodes, choice, number = parts.groups()
        count = count or syntax.Number(Fraction(1))
        keep = _kept(count, choice, int(number or 1)) if choice else 0
        return syntax.Dice(count, sides, bool(explodes), keep)

    def timed(self, *parts: Any) -> Tree:
        spans: list[Tree] = [*map(syntax.Timed, parts[::2], map(unit_named, parts[1::2]))]
        return reduce(lambda left, right: syntax.Binary("+", left, right), spans)

    def averaged(self, average: Tree, dice: Tree) -> Tree:
        """Stat blocks print "10 (3d6)": an average, then the dice to roll."""
        if not any(isinstance(tree, syntax.Dice) for tree in syntax.walk(dice)):
            raise PerilError(f"put * between {average} and ({dice}) to multiply them")
        return dice

    def unary(self, operator: str, operand: Tree) -> Tree:
        return operand if operator == "+" else syntax.Unary(str(operator), operand)

    def binary(self, left: Tree, operator: str, right: Tree) -> Tree:
        return syntax.Binary(_SYNONYMS.get(operator, str(operator)), left, right)

    def choice(self, then: Tree, test: Tree, otherwise: Tree) -> Tree:
        return syntax.Choice(then, test, otherwise)

    def call(self, name: str, *arguments: Tree | None) -> Tree:
        return syntax.Call(str(name), tuple(filter(None, arguments)))

    def member(self, owner: Tree, part: syntax.Name | syntax.Call) -> Tree:
        if sum(isinstance(tree, syntax.Member) for tree in syntax.walk(owner)) >= MOST_DOTS:
            raise PerilError(f"more than {MOST_DOTS} dots in a chain of names")
        return syntax.Member(owner, part)

    def listing(self, *items: Tree | None) -> Tree:
        return syntax.Listing(tuple(filter(None, items)))


def _kept(count: Tree, choice: str, number: int) -> int:
    """So many of the highest, or if negative of the lowest. Unless told otherwise, `k` keeps the
    highest and `d` drops the lowest.
    """
    if choice.startswith("d"):
        if not isinstance(count, syntax.Number):
            raise PerilError("with a number of dice that varies, say how many to keep, as in kh3")
        number = int(count.value) - number
    if number < 1:
        raise PerilError("that would leave no dice to count")
    return -number if choice in ("kl", "dh") else number


@cache
def _parser() -> Lark:
    """Lark's own cache would not notice damage."""
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    file = user_cache_path("peril") / "grammar"
    stamp = f"{lark.__version__} {code_stamp()} {grammar}".encode()
    if content := read_entry(file, stamp):
        return Lark.load(BytesIO(content))
    parser = Lark(grammar, parser="lalr", transformer=_ToSyntax())
    parser.save(saved := BytesIO())
    write_entry(file, stamp, saved.getvalue())
    return parser


def to_tree(text: str) -> Tree:
    try:
        return cast(Tree, _parser().parse(text))
    except UnexpectedInput as error:
        ended = not isinstance(error, UnexpectedCharacters) and not getattr(error, "token", "")
        if not ended:
            cause = f"unexpected '{text[error.pos_in_stream :].split()[0]}'"
        elif text.count("(") > text.count(")"):
            cause = "a bracket is left open (inside [ ] or { }, quote anything that has a comma)"
        else:
            cause = "it ends too soon"
        raise PerilError(f"cannot read '{text}': {cause}") from None
