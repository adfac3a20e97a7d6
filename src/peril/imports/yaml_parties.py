"""A party typed in YAML or JSON, in any of the shapes that come naturally."""

import re
from collections.abc import Iterator

from peril.imports.entries import NAME, EntryReader
from peril.imports.files import File
from peril.syntax.documents import Node, identifier, parse_document

_LISTS = ("party", "characters")


def from_file(reader: EntryReader, file: File) -> list[Node]:
    content = file.content
    if file.suffix == ".json":  # which is YAML, but for its tabs and lines of comment
        content = re.sub(rb"(?m)^ *//.*", b"", content.replace(b"\t", b" "))
    return _party(reader, parse_document(content, file.name))


def _party(reader: EntryReader, document: Node) -> list[Node]:
    """A list of characters, one alone, or each under their name; perhaps under `party`."""
    if isinstance(document.value, dict):
        keys = {identifier(key): node for key, node in document.value.items()}
        if lists := [keys[key] for key in _LISTS if key in keys]:
            return _party(reader, lists[0])
        if NAME not in map(reader.meaning, keys) and "stats" not in keys:
            return [_entry(reader, node, name) for name, node in document.value.items()]
    elif isinstance(document.value, str):
        raise document.error("expected a list of characters, each with a name")
    return [_entry(reader, node) for node in document.items() if node.value is not None]


def _entry(reader: EntryReader, node: Node, name: str = "") -> Node:
    if isinstance(node.value, str) and not name:
        node = Node({NAME: node}, node.where)
    if not name and len(pairs := node.pairs()) == 1:
        ((key, inner),) = pairs.items()
        if not reader.meaning(key) and identifier(key) != "stats" and isinstance(inner.value, dict):
            name, node = key, inner
    if name and not isinstance(node.value, dict | None):
        raise node.error(f"expected a character, with a 'name', but found '{name}'")
    cells = [*_cells(node)]
    if name and NAME not in (reader.meaning(key.text()) for key, _ in cells):
        cells.insert(0, (Node(NAME, node.where), Node(name, node.where)))
    return reader.entry(cells, node.where, "key")


def _cells(node: Node) -> Iterator[tuple[Node, Node]]:
    """Stats may stand beside the name, or under `stats`."""
    for key, value in node.pairs().items():
        if identifier(key) == "stats":
            for group in value.items():
                yield from _cells(group)
        else:
            yield Node(key, value.where), value
