"""The names that a rule's YAML mentions, directly or through what it is built on."""

from collections.abc import Iterator

from peril.language import formulas
from peril.language.pack import Pack
from peril.syntax.documents import Node

PROSE_KEYS = ("about", "rulings", "note", "refuse")


def reached_from(pack: Pack, node: Node) -> set[str]:
    """The names in a rule, and in the templates, procedures, formulas and dice that it uses."""
    reached: set[str] = set()
    pending = [*written_names(node)]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            verb, formula = pack.verbs.get(name), pack.formulas.get(name)
            for written in (pack.reader.templates.get(name), verb and verb.written):
                pending += written_names(written) if written else []
            pending += formula.body.names() if formula else []
            pending += pack.dice[name].names() if name in pack.dice else []
            pending += pack.effects[name].combine.names() if name in pack.effects else []
    return reached


def written_names(node: Node) -> Iterator[str]:
    """Every word in a piece of YAML that could be a name, leaving out its prose."""
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            if key not in PROSE_KEYS:
                yield from (*formulas.mentions(Node(key, node.where)), *written_names(child))
    elif isinstance(node.value, list):
        yield from (name for child in node.value for name in written_names(child))
    elif node.value:
        yield from formulas.mentions(node)
