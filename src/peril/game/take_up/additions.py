"""Files that add rules to a game's pack, as a pasted stat block's does, and do not replace it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from peril.language.loader import extended
from peril.language.pack import ADDITION, HEADINGS, Pack
from peril.syntax.documents import Node, node_of, read_document


def addition_at(path: str | PathLike[str]) -> Node | None:
    if not Path(path).is_file():
        return None
    document = read_document(Path(path))
    return document if document.fields().flag(ADDITION) else None


def joined(additions: Sequence[Node], new: Node) -> tuple[Node, ...]:
    """An earlier one is dropped once the new one has everything that it defines."""
    return (*(old for old in additions if not _defined(old) <= _defined(new)), new)


def with_additions(pack: Pack, additions: Sequence[Node]) -> Pack:
    """Each rule stands alone, so nothing is left of an earlier one with its id."""
    for addition in additions:
        alone = {"replace": node_of(True, addition.where)}
        rules = {n: Node(rule.pairs() | alone, rule.where) for n, rule in _rules(addition).items()}
        sections = addition.pairs() | {"rules": Node(rules, addition.where)}
        del sections[ADDITION]
        pack = extended(pack, Node(sections, addition.where))
    return pack


def _defined(addition: Node) -> set[tuple[str, object]]:
    """Each id with its section. A section that has no ids, such as `tags`, counts as a whole."""
    sections = ((name, node) for name, node in addition.fields().items() if name not in HEADINGS)
    return {
        (name, entry)
        for name, node in sections
        for entry in (node.value if isinstance(node.value, dict) else [repr(node.plain())])
    }


def _rules(addition: Node) -> dict[str, Node]:
    return addition.fields().optional("rules").pairs()
