"""The small things that rules are written with: formulas, selectors and the keys of tables."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Generic, TypeVar
from zlib import crc32

from msgspec import Struct

from peril.errors import Location, PerilError, complain
from peril.syntax.documents import Fields, Node, identifier
from peril.syntax.expressions.durations import UNITS
from peril.syntax.expressions.parser import MOST_LENGTH, MOST_OPERATORS, parse, parse_duration
from peril.syntax.expressions.syntax import Binary, Formula, Listing, Name, Quoted, Tree

# What a row's test calls the value that is being looked up. No pack can spell it.
KEY = "the key"

_NUMBER = r"-?\d+(?:\.\d+)?"
_WORD = re.compile(r"[^\W\d_][^\W_]*(?:-[^\W_]+)*")
_Result = TypeVar("_Result")


class Row(Struct, Generic[_Result], frozen=True):
    test: Formula
    result: _Result


def _or_none(read: Callable[[Node], Formula]) -> Callable[[Node], Formula]:
    """While errors are being gathered, what cannot be read counts as `none`."""

    @wraps(read)
    def reader(node: Node) -> Formula:
        try:
            return read(node)
        except PerilError as error:
            complain(error)
            return parse("none", node.where)

    return reader


@_or_none
def formula(node: Node) -> Formula:
    """An expression. A YAML list is a list of them."""
    if isinstance(node.value, list):
        return _listing([formula(item) for item in node.value], node.where)
    return parse(node.text(), node.where)


def optional(fields: Fields, key: str) -> Formula | None:
    return formula(fields[key]) if key in fields else None


@_or_none
def duration(node: Node) -> Formula:
    """An expression that may also be an everyday phrase, such as "half an hour"."""
    text = node.text()
    is_name = (
        text.replace("-", "").isalpha()
        and text.islower()
        and text not in (*UNITS, "sec", "min", "hr")
    )
    if is_name or re.search(r"[(<>=]|\bif\b|[a-z]\.[a-z]", text):
        return formula(node)
    return parse_duration(text, node.where)


@_or_none
def words(node: Node) -> Formula:
    """An expression that names things. "Heavy Coat" is one word, and "a, b" are two."""
    if isinstance(node.value, str):
        return selector(node.value, node.where)
    if isinstance(node.value, dict):
        raise node.error("expected a word or a list of words, not 'name: value' pairs")
    return _listing([words(item) for item in node.items()], node.where)


def selector(text: str, where: Location) -> Formula:
    if re.fullmatch(r"[^\W\d][\w\s'\u2019-]*", text) and not re.search(
        r"(^|\s)(and|or|not|if|in|is|-)\s", text
    ):
        return Formula(Name(identifier(text)), text, where)
    if "," in text:
        return Formula(parse(f"[{text}]", where).tree, text, where)
    return parse(text, where)


def keyed(node: Node) -> tuple[tuple[Formula, Formula], ...]:
    """Pairs of a selector and a value. A list of selectors gives each the value true."""
    if not isinstance(node.value, dict):
        return tuple((words(item), parse("true", item.where)) for item in node.items())
    for key, value in node.value.items():
        if value.value is None:
            raise value.error(
                f"'{key}' has no value; inside {{ }}, quote anything that has a comma"
            )
    return tuple((selector(key, value.where), formula(value)) for key, value in node.value.items())


def row_test(key: str, where: Location) -> Formula:
    """The test meant by 7, 1-5, 1..5, 30+, "< 3", "a, b" or else."""
    if key.count(",") > MOST_OPERATORS or len(key) > MOST_LENGTH:
        raise PerilError(f"'{key[:30]}...' is too long for the key of one row", where)
    tests = [_one_test(part.strip().lower(), where) for part in key.split(",")]
    tree = tests[0]
    for test in tests[1:]:
        tree = Binary("or", tree, test)
    return Formula(tree, key, where)


def _one_test(key: str, where: Location) -> Tree:
    def compared(operator: str, bound: str) -> Tree:
        return Binary(operator, Name(KEY), parse(bound, where).tree)

    if key == "else":
        return Name("true")
    if span := re.fullmatch(rf"({_NUMBER})\s*(?:-|\u2013|\.\.)\s*({_NUMBER})", key):
        return Binary("and", compared(">=", span[1]), compared("<=", span[2]))
    if key.endswith("+"):
        return compared(">=", key[:-1])
    if bound := re.fullmatch(r"([<>]=?)(.+)", key):
        return compared(*bound.groups())
    if re.fullmatch(rf"{_NUMBER}|true|false|none", key):
        return compared("==", key)
    return Binary("in", Name(KEY), Quoted(identifier(key)))


def mentions(node: Node) -> list[str]:
    """Every word in a piece of YAML that could be a name."""
    return [*dict.fromkeys(_WORD.findall(str(node.plain()).lower()))]


@lru_cache(maxsize=4096)
def fingerprint(node: Node) -> int:
    return crc32(str(node.plain()).encode())


def _listing(items: list[Formula], where: Location) -> Formula:
    text = f"[{', '.join(item.text for item in items)}]"
    return Formula(Listing(tuple(item.tree for item in items)), text, where)
