"""A tree of text that remembers its lines.

Scalars stay text, so the reader of each field decides what `on`, `1:30` or `007` means.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from peril.errors import Location, PerilError, complain, unknown

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


Plain: TypeAlias = "str | list[Plain] | dict[str, Plain] | None"


@lru_cache(maxsize=8192)
def identifier(text: str) -> str:
    """The id that someone means by "Heavy Coat" or "heavy_coat"."""
    return re.sub(r"[\s_]+", "-", re.sub("['\u2019]", "", text.strip().lower()))


def words_in(text: str) -> list[str]:
    """The words of a text, in small letters and without apostrophes."""
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.lower()))


class Node(Struct, frozen=True, eq=False):
    value: "str | list[Node] | dict[str, Node] | None"
    where: Location

    def error(self, cause: str) -> PerilError:
        return PerilError(cause, self.where)

    def _expected(self, wanted: str) -> PerilError:
        found: dict[type, str] = {
            list: "a list",
            dict: "'name: value' pairs",
            str: f"'{self.value}'",
        }
        return self.error(f"expected {wanted}, not {found.get(type(self.value), 'nothing')}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._expected("a single value")
        return self.value.strip()

    def id(self) -> str:
        return identifier(self.text())

    def flag(self) -> bool:
        if self.id() not in FLAGS:
            raise self._expected("true or false")
        return FLAGS[self.id()]

    def choice(self, what: str, known: Collection[str]) -> str:
        if self.id() not in known:
            raise unknown(what, self.text(), known, self.where)
        return self.id()

    def items(self) -> "list[Node]":
        """The entries of a list. A lone entry needs no brackets."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    def pairs(self) -> "dict[str, Node]":
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self._expected("'name: value' pairs")
        return self.value

    def fields(self, known: Collection[str] | None = None, what: str = "key") -> "Fields":
        """Pairs whose keys are ids, each of them among `known`."""
        fields = Fields(self.where)
        for key, node in self.pairs().items():
            name = identifier(key)
            if not name:
                complain(node.error("a name is missing before the colon"))
            elif known is not None and name not in known:
                name = corrected(unknown(what, key, known, node.where), self.pairs())
            if name in fields:
                complain(node.error(f"'{key}' is given twice"))
            elif name:
                fields[name] = node
        return fields

    def walk(self) -> "Iterator[Node]":
        """This node, and every node within it."""
        yield self
        if isinstance(self.value, dict | list):
            for node in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from node.walk()

    def plain(self) -> Plain:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def corrected(error: PerilError, taken: Collection[str]) -> str:
    """Complain of a misspelt key, and give one to read on with, so that a slip is one problem."""
    complain(error)
    return "" if error.meant in taken else error.meant


def node_of(data: object, where: Location) -> Node:
    """Python data as if it had been written at `where`. Nodes within it stay as they are."""
    if isinstance(data, Node):
        return data
    if isinstance(data, Mapping):
        return Node({str(key): node_of(item, where) for key, item in data.items()}, where)
    if isinstance(data, list | tuple):
        return Node([node_of(item, where) for item in data], where)
    text = str(data).lower() if isinstance(data, bool) else str(data)
    return Node(None if data is None else text, where)


class Fields(dict[str, Node]):
    def __init__(self, where: Location) -> None:
        super().__init__()
        self.where = where

    def __missing__(self, key: str) -> Node:
        raise PerilError(f"'{key}' is missing", self.where)

    def optional(self, key: str) -> Node:
        return self.get(key) or Node(None, self.where)

    def text(self, key: str, default: str = "") -> str:
        return default if self.optional(key).value is None else self[key].text()

    def flag(self, key: str) -> bool:
        return key in self and self[key].flag()

    def ids(self, key: str) -> tuple[str, ...]:
        return tuple(node.id() for node in self.optional(key).items())
