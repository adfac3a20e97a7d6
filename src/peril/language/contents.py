"""A walk through all that is written in a pack, a rule or some steps, however deep it lies."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from peril.errors import Location, PerilError, passable, unknown
from peril.language import steps
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.procedures import OPTIONS, Verb
from peril.language.rules import Given, Rule
from peril.syntax.documents import Node, identifier
from peril.syntax.expressions.syntax import Formula, Name

_SECTIONS = (
    *("settings", "dice", "stats", "tracks", "effects", "formulas", "tables", "verbs"),
    *("rests", "rules"),
)
_PLAIN = (str, bool, Location, Node, tuple[str, ...], dict[str, str], frozenset[str])


def everything(pack: Pack, beyond: Pack | None = None) -> list[object]:
    """All that is written in a pack, templates included, or what it adds to another pack."""

    def added(section: str) -> dict[str, Any]:
        had = attrgetter(section)(beyond) if beyond else ()
        entries = attrgetter(section)(pack)
        return {name: entries[name] for name in entries if name not in had}

    templates = []
    for name, node in added("reader.templates").items():
        with passable():
            templates.append(pack.reader.entry(name, node, "part"))
    return contents(pack, [[*map(added, _SECTIONS)], templates])


def declared_in(pack: Pack, *sections: str) -> set[str]:
    """The ids in some sections.

    Entries that could not be read count, so their uses raise no more errors.
    """
    entries = (pack.document.fields().optional(section).value for section in sections)
    return {identifier(key) for pairs in entries if isinstance(pairs, dict) for key in pairs}


def contents(pack: Pack, thing: object) -> list[object]:
    """The thing and all that is written in it, with arguments read according to their types."""
    found: list[object] = []
    waiting, seen = [thing], set[int]()
    while waiting:
        thing = waiting.pop()
        kind: type = type(thing)
        if kind is Formula:
            found.append(thing)
        elif isinstance(thing, dict):
            waiting += reversed(thing.values())
        elif isinstance(thing, (list, tuple)):
            waiting += reversed(thing)
        elif id(thing) not in seen and (names := _fields_of(kind)) is not None:
            seen.add(id(thing))  # a part may hold another like itself
            found.append(thing)
            if isinstance(thing, Param | Given | steps.Step):
                with passable():
                    waiting.append(_read_late(pack, thing))
            waiting += filter(None, [getattr(thing, name) for name in names])
    return found


def names_changed_by(pack: Pack, body: Iterable[steps.Step]) -> set[str]:
    """The names that some steps `set` or `add` to."""
    changes = (step for step in contents(pack, [*body]) if isinstance(step, steps.Change))
    keys = (key for step in changes if step.verb in ("set", "add") for key, _ in step.amounts)
    return {key.text for key in keys}


def pieces_of(rule: Rule) -> list[object]:
    """A rule's own parameters, formulas, effects, handlers, steps, parts and stages."""
    pieces: list[object] = []
    for value in filter(None, [getattr(rule, name) for name in _fields_of(Rule) or ()]):
        held = value.values() if isinstance(value, dict) else value
        pieces += held if isinstance(value, (dict, tuple)) else [value]
    return pieces


@cache
def _fields_of(kind: type) -> list[str] | None:
    """The fields of a struct that may have more written in them, last first."""
    if issubclass(kind, Node) or not issubclass(kind, Struct):
        return None
    return [field.name for field in reversed(fields(kind)) if field.type not in _PLAIN]


def _read_late(pack: Pack, thing: object) -> object:
    match thing:
        case Param(default=Node() as default):
            return thing.read(default)
        case steps.Hold():
            return pack.reader.inline(thing.name, thing.rule)
        case steps.Start(rule=Formula(tree=Name(name))) if rule := pack.rules.get(name):
            return [
                rule.params[key].read(node) for key, node in rule.arguments(thing.given).items()
            ]
        case Given(condition=Formula(tree=Name(name))) if rule := pack.rules.get(name):
            given = thing.to(rule)
            if given and not (rule.is_valued or "lingers" in rule.switches):
                cause = f"'{name}' takes nothing from a holder unless it has a value, or lingers"
                raise thing.arguments.error(cause)
            return [rule.params[key].read(node) for key, node in given.items()]
        case steps.Invoke():
            if not (verb := pack.verbs.get(thing.verb)):
                if thing.verb in declared_in(pack, "checks", "procedures", "actions"):
                    return None
                raise _no_such_step(pack, thing)
            return [verb.param(key).read(node) for key, node in verb.arguments(thing.given).items()]
    return None


def _no_such_step(pack: Pack, step: steps.Invoke) -> PerilError:
    options = (name for verb in pack.verbs.values() for name in verb.options)
    if step.verb in (*OPTIONS, *options, "then", "else"):
        return PerilError(f"'{step.verb}' belongs to the step above; remove its '- '", step.where)
    if step.verb in pack.rules:
        return PerilError(f"'{step.verb}' is no step; write 'start: {step.verb}'", step.where)
    return unknown("step", step.verb, (*steps.VERBS, *pack.verbs, "if"), step.where)


def calls_asked(pack: Pack, thing: Rule | Verb) -> set[str]:
    """The names whose values it may stop to ask the GM for."""
    decided = [step for step in contents(pack, thing) if isinstance(step, steps.Decide)]
    return {name for step in decided for name in (step.name, str(step.default))}
