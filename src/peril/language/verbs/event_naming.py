"""The names by which events, reactions and changes for a time are replaced and cancelled."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count

from peril.language import timed_effects
from peril.language.expiries import ENDING_KEYS
from peril.language.spelling import spelt
from peril.language.verbs.written import PUT_OFF, verbs_in
from peril.syntax.documents import Fields, Node, identifier, node_of

_SHORT = 32  # characters, of a detail that is worth having in an event's name


def event_names(nodes: Iterable[Node]) -> Iterator[str]:
    """The names that are given to events anywhere in some steps, however deep."""
    for node in (inner for outer in nodes for inner in outer.walk()):
        if isinstance(node.value, dict) and "name" in node.value and _is_event(node.value):
            yield node.value["name"].id()


def with_names(nodes: Iterable[Node], taken: Iterable[str] = ()) -> list[Node]:
    """An event that nobody has named gets a name of its own, so that it replaces no other.

    The same bonus is the exception: given again, it is renewed.
    """
    nodes = [*nodes]
    used = {*taken, *event_names(nodes)}

    def named(node: Node) -> Node:
        if not _is_event(fields := node.fields()):
            return node
        more: dict[str, object] = {}
        if "name" not in fields:
            plain = _event_name(fields)
            names = chain([plain], (f"{plain} ({_ordinal(n)})" for n in count(2)))
            free = (name for name in names if identifier(name) not in used or "bonus" in fields)
            more["name"] = name = next(free)
            used.add(identifier(name))
        if "then" in fields:
            more["then"] = Node([*map(named, fields["then"].items())], fields["then"].where)
        return node_of({**fields, **more}, node.where)

    return [*map(named, nodes)]


def _is_event(fields: Mapping[str, Node]) -> bool:
    is_put_off = "then" in fields and not fields.keys().isdisjoint(PUT_OFF)
    is_timed = "add" in fields and not fields.keys().isdisjoint(ENDING_KEYS)
    return is_put_off or is_timed or "bonus" in fields


def _event_name(fields: Fields) -> str:
    """A name made from what an event does, such as "at 17:00 start wind kph 90 in ice"."""
    endings = [f"{key} {spelt(fields[key], ' or ')}" for key in ENDING_KEYS if key in fields]
    if "bonus" in fields:
        said = ["bonus", spelt(fields["bonus"], " and "), *endings]
    elif "add" in fields:
        amounts = (f"{key} +{spelt(node)}" for key, node in fields["add"].pairs().items())
        said = [re.sub(r"\+([-+])", r"\1", " and ".join(amounts)), *endings]
    else:
        said = [f"{key} {spelt(fields[key])}" for key in PUT_OFF if key in fields]
        for first in fields["then"].items()[:1]:
            said += _in_brief({**fields, **first.fields()}.get("who"), first.fields())
    return timed_effects.as_a_name(" ".join(said))


def _in_brief(who: Node | None, step: Fields) -> list[str]:
    verbs = verbs_in(step)[:1]
    details = [("", step[verb]) for verb in verbs] + [("", step.optional("with"))]
    details += [("in ", step.optional("place")), *([("for ", who)] if who else [])]
    texts = ((word, spelt(node, " and ")) for word, node in details)
    return verbs + [word + text for word, text in texts if 0 < len(text) <= _SHORT]


def _ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}"
