"""A scenario's party, rulings and plan, checked by the readers that play them.

Those stop at the first mistake. So the piece that holds it is taken out, and they start again.
"""

from collections.abc import Iterator
from pathlib import Path

from peril.errors import MOST_PROBLEMS, PerilError
from peril.homebrew.lint.dry_runs import DryRun
from peril.homebrew.problems import Problem
from peril.language.pack import Pack
from peril.language.party import ENTRY_KEYS
from peril.scripts import party_of, script_of
from peril.syntax.documents import Fields, Node, identifier

# The pieces that can be taken out, smallest first. None stands for any key or item.
_PIECES = (
    ("party", None, "stats", None),
    ("party", None, "gear", None),
    ("party", None, None),
    ("party", None),
    ("rulings", None),
    ("places", None, None),
    ("plan", None, "with", None),
    ("plan", None, "who"),
    ("plan", None),
    ("options", None, None),
)
_Route = tuple[str | None, ...]


def problems_in(pack: Pack, top: Fields, folder: Path, in_use: bool) -> Iterator[Problem]:
    """Unless `in_use`, it is only read: the pack's own mistakes would get in the way."""
    document, trimmed = Node(dict(top), top.where), set[int]()
    for _ in range(MOST_PROBLEMS):
        try:
            top = document.fields()
            top["party"], ignored = party_of(pack, top["party"], folder)
            yield from (
                Problem.at(n.where, ": ".join(filter(None, (n.who, n.text)))) for n in ignored
            )
            document = Node(dict(top), top.where)
            script = script_of(pack, top)
            if in_use:
                for steps in ((), *script.options.values()):
                    DryRun(script.then(steps)).play()
            return
        except PerilError as error:
            routes = ((route, piece) for route in _PIECES for piece in _along(document, route))
            holders = [(route, piece) for route, piece in routes if _holds(piece, error)]
            # Taking out a parameter may leave its step short of one, which is no new problem.
            if not (holders and id(holders[0][1].where) in trimmed):
                yield Problem.of(error, top.where)
            if not holders:
                return
            if "with" in holders[0][0]:
                trimmed.update(id(piece.where) for _, piece in holders[1:])
            document = _mended(document, holders[0][1], error)


def _along(node: Node, route: _Route) -> Iterator[Node]:
    if not route:
        yield node
    elif isinstance(node.value, dict):
        for key, child in node.value.items():
            if route[0] in (None, identifier(key)):
                yield from _along(child, route[1:])
    elif isinstance(node.value, list) and route[0] is None:
        for child in node.value:
            yield from _along(child, route[1:])


def _holds(piece: Node, error: PerilError) -> bool:
    """Each node has a location of its own, so two pieces on one line are told apart."""
    return any(node.where is error.where for node in piece.walk())


def _mended(node: Node, piece: Node, error: PerilError) -> Node:
    """Without the piece. If only its key is misspelt, that is put right instead."""
    if isinstance(node.value, list):
        return Node([_mended(n, piece, error) for n in node.value if n is not piece], node.where)
    if not isinstance(node.value, dict):
        return node
    pairs = {}
    for key, child in node.value.items():
        if child is not piece:
            pairs[key] = _mended(child, piece, error)
        elif error.meant in ENTRY_KEYS and f"'{key}';" in error.cause:
            pairs.setdefault(error.meant, child)
    return Node(pairs, node.where)
