"""Files that add rules to a game's pack, as a pasted stat block's does, and do not replace it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from peril.language.loader import extended
from peril.language.pack import ADDITION, Pack
from peril.syntax.documents import Node, node_of, read_document


def addition_at(path: str | PathLike[str]) -> Node | None:
    if not Path(path).is_file():
        return None
    document = read_document(Path(path))
    return document if document.fields().flag(ADDITION) else None


def joined(additions: Sequence[Node], new: Node) -> tuple[Node, ...]:
    """An earlier one is dropped once the new one has all of its rules."""
    return (*(old for old in additions if not _rules(old).keys() <= _rules(new).keys()), new)


def with_additions(pack: Pack, additions: Sequence[Node]) -> Pack:
    """Each rule stands alone, so nothing is left of an earlier one with its id."""
    for addition in additions:
        alone = {"replace": node_of(True, addition.where)}
        rules = {n: Node(rule.pairs() | alone, rule.where) for n, rule in _rules(addition).items()}
        sections = addition.pairs() | {"rules": Node(rules, addition.where)}
        del sections[ADDITION]
        pack = extended(pack, Node(sections, addition.where))
    return pack


def _rules(addition: Node) -> dict[str, Node]:
    return addition.fields().optional("rules").pairs()
