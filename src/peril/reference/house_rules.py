"""What a GM's own file has changed in a rule that an earlier file described."""

from collections.abc import Iterator
from typing import NamedTuple

from peril.language.mentions import PROSE_KEYS
from peril.language.spelling import on_one_line
from peril.syntax.documents import SHIPPED, Node


class HouseRule(NamedTuple):
    path: tuple[str, ...]  # the keys that lead to the value
    value: str


def house_rules_in(written: Node) -> Iterator[HouseRule]:
    """The file that gave the rule its `about` is taken for the first."""
    if isinstance(written.value, dict) and (about := written.value.get("about")):
        yield from _within(written, (), about.where.file)


def _within(node: Node, path: tuple[str, ...], first_file: str) -> Iterator[HouseRule]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            if key not in PROSE_KEYS:
                is_implied = key == "default" or (key == "params" and not path)
                yield from _within(child, path if is_implied else (*path, key), first_file)
    elif isinstance(node.value, list) and any(isinstance(n.value, dict) for n in node.value):
        for child in node.value:
            yield from _within(child, path, first_file)
    elif node.where.file != first_file and not node.where.file.startswith(SHIPPED):
        yield HouseRule(path, on_one_line(node.plain()))
