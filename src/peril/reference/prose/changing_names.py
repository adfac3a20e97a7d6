"""The parameters and variables of a rule that steps change, which a stat block must leave open."""

from collections.abc import Iterator
from functools import lru_cache

from peril.language.mentions import reached_from
from peril.language.pack import Pack
from peril.language.procedures import Check, Verb
from peril.language.rules import Rule
from peril.syntax.documents import Node

_RETUNING = ("on-change", "on-restart")


def changed_by_steps(pack: Pack, thing: Rule | Verb) -> set[str]:
    """A rule's variables that any step changes, and its parameters that its own steps change."""
    reached, anywhere = reached_from(pack, thing.written), _changed_anywhere(pack)
    shared = {**pack.reader.templates, **{name: v.written for name, v in pack.verbs.items()}}
    nodes = (thing.written, *(node for name, node in shared.items() if name in reached))
    own = {name for node in nodes for name in _changed_in(pack, node)}
    from_outside = {name for name in thing.params if f"{thing.id}.{name}" in anywhere}
    variables = {name for node in nodes for name in _keys_under(node, ("vars",))}
    return own | from_outside | variables & {name.rpartition(".")[2] for name in anywhere}


@lru_cache(maxsize=8)
def _changed_anywhere(pack: Pack) -> set[str]:
    return {*_keys_under(pack.document, ("set", "add"))}


def _changed_in(pack: Pack, node: Node) -> Iterator[str]:
    """What a handler sets before a check belongs to that check, and not to the rule."""
    checks = {name for name, verb in pack.verbs.items() if isinstance(verb, Check)}
    on_checks = (key for key in _keys_under(node, ("before",)) if key.split()[0] in checks)
    return _keys_under(node, ("set", "add", "decide"), leaving_out=(*_RETUNING, *on_checks))


def _keys_under(
    node: Node, headings: tuple[str, ...], leaving_out: tuple[str, ...] = ()
) -> Iterator[str]:
    if isinstance(node.value, list):
        yield from (key for item in node.value for key in _keys_under(item, headings, leaving_out))
    elif isinstance(node.value, dict):
        for heading, child in node.value.items():
            if heading in headings and isinstance(child.value, dict):
                yield from child.value
            elif heading in headings and isinstance(child.value, str):
                yield child.id()
            elif heading not in leaving_out:
                yield from _keys_under(child, headings, leaving_out)
