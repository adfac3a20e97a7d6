"""Nodes as JSON data and back again, which is how a saved game keeps them with their lines."""

from pathlib import PurePath
from typing import Any

from peril.errors import Location
from peril.syntax.documents.nodes import Node

# How the name of each file of a shipped pack begins.
SHIPPED = "peril/packs/"


def packed(node: Node, file: str = "") -> Any:
    """A node as JSON data, lines and all: [value, line], and the file's name where that changes.

    The folders that a file lay in are left out, since the data may be passed on.
    """
    value: Any = node.value
    if isinstance(value, dict):
        value = {key: packed(child, node.where.file) for key, child in value.items()}
    elif isinstance(value, list):
        value = [packed(child, node.where.file) for child in value]
    return [
        value,
        node.where.line,
        *([] if node.where.file == file else [_without_folders(node.where.file)]),
    ]


def _without_folders(file: str) -> str:
    return file if file.startswith(SHIPPED) else PurePath(file).name


def unpacked(data: Any, file: str = "") -> Node:
    value, line, file = data[0], data[1], data[2] if len(data) > 2 else file
    if isinstance(value, dict):
        value = {key: unpacked(child, file) for key, child in value.items()}
    elif isinstance(value, list):
        value = [unpacked(child, file) for child in value]
    return Node(value, Location(file, line))
