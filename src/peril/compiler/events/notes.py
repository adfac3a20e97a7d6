"""Notes for the story. Play turns each into a record; odds drop them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from peril.compiler.character import known_as
from peril.compiler.core import values
from peril.compiler.core.instances import NO_SOURCE, Character
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Amount, Flag, People, Value, Words
from peril.machine import terms
from peril.machine.ir import Note
from peril.machine.terms import Op, Term
from peril.state.words import SEAT_MARK


def tell(scope: Scope, kind: str, **details: Any) -> None:
    """Leaves a note. A detail is a value, some text, or a list or mapping of those.

    A number that is a sum of named parts is recorded with them, under "<key>_parts". Of what
    is `given`, only what is `named` is recorded, since the rest was given on other occasions.
    """
    who = name_unless(scope, scope.character, scope.build.world)
    told: dict[str, Any] = {"kind": kind, "who": who, "rule": scope.source.id, "for": ""}
    if kind in ("check", "prompt") and scope.occasion.patient:
        told["for"] = name_unless(scope, scope.occasion.patient, scope.character)
    if scope.instance and scope.instance.place:
        told["at"] = scope.instance.place
    if scope.build.live:
        details["known"] = known_as.of_source(scope)
    told |= details
    if (named := told.pop("named", None)) and named.flags:
        told["given"] = _Some({k: [Flag(named.has(k)), v] for k, v in details["given"].items()})
    for key, detail in details.items():
        if isinstance(detail, Amount) and len(detail.parts) > 1:
            told[f"{key}_parts"] = _Parts(detail.parts)
    positions: dict[Term, int] = {}
    template = _template(told, positions)
    scope.emit(Note(tuple(positions), partial(_filled, template), kind))


class _Some(Struct):
    """Each key has a test and a detail, and is left out of the record unless the test holds."""

    entries: Mapping[str, Sequence[Any]]


class _Parts(Struct):
    parts: Sequence[tuple[str, Any]]


class _Name(Struct):
    """A character's name in a note, which may turn out to be blank."""

    person: Any


def name_unless(scope: Scope, character: Character, other: Character) -> _Name | str:
    if (
        character.is_world
        or (differs := other.is_world or terms.differ(character.seat, other.seat)) is False
    ):
        return ""
    return _Name(Words({}, People(scope.build.party.names, differs, character.seat)))


class _Blank(Struct):
    """A value in a template, with where its terms are among the note's cells."""

    value: Value
    places: dict[Term, int]
    seen: dict[tuple[Any, ...], Any] = field(default_factory=dict)

    def filled(self, cells: Sequence[Any]) -> Any:
        if (key := tuple([cells[place] for place in self.places.values()])) not in self.seen:
            known = dict(zip(self.places, key, strict=True))
            value = values.mapped(self.value, lambda t: t if isinstance(t, int) else known[t])
            if people := values.several(value):
                names = values.named(*(SEAT_MARK + people.names[seat] for seat in key[-1]))
                value = Words({**values.as_words(value).flags, **names.flags})
            self.seen[key] = values.shown(value)
        return self.seen[key]


def _template(detail: Any, positions: dict[Term, int]) -> Any:
    """The detail with a blank for each of its values. It claims the cells that they need."""
    if isinstance(detail, str):
        return detail
    if isinstance(detail, dict):
        return {key: _template(item, positions) for key, item in detail.items()}
    if isinstance(detail, list):
        return [_template(item, positions) for item in detail]
    if isinstance(detail, _Some):
        return _Some(_template(detail.entries, positions))
    if isinstance(detail, _Parts):
        return _Parts([(label, _blank(part, positions)) for label, part in detail.parts])
    if isinstance(detail, _Name):
        return _Name(_blank(detail.person, positions))
    return values.shown(detail) if values.is_constant(detail) else _blank(detail, positions)


def _blank(value: Value, positions: dict[Term, int]) -> _Blank:
    blank = _Blank(value._replace(parts=()) if isinstance(value, Amount) else value, {})

    def claim(term: Term) -> Term:
        if not isinstance(term, int):
            blank.places[term] = positions.setdefault(term, len(positions))
        return term

    values.mapped(blank.value, claim)
    if people := values.several(blank.value):
        claim(Op("seats", (people.test,)))
    return blank


def _filled(template: Any, cells: Sequence[Any]) -> Any:
    kind = type(template)
    if kind is _Blank:
        return template.filled(cells)
    if kind is dict:
        return {
            k: item if type(item) is str else _filled(item, cells) for k, item in template.items()
        }
    if kind is _Some:
        return {k: item for k, (holds, item) in _filled(template.entries, cells).items() if holds}
    if kind is _Name:
        return template.person.filled(cells) or ""
    if kind is _Parts:
        return [[label, value] for label, part in template.parts if (value := part.filled(cells))]
    return [_filled(item, cells) for item in template] if kind is list else template


def refuse(scope: Scope, text: Sequence[Value | str]) -> None:
    """Tells why a step of the plan has not done what it says."""
    tell(replace(scope, source=NO_SOURCE), "refused", text=[*text])


def stop_for(scope: Scope, *reason: Value | str, **about: str) -> None:
    """At the table, a wait ends with this instant."""
    if scope.build.live:
        tell(scope, "pause", text=[*reason], **about)
