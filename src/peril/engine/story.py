"""Notes for the story. Play turns each into a record; odds drop them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from peril.engine import knowledge, values
from peril.engine.instances import plain_word
from peril.engine.scope import Scope
from peril.engine.values import Amount, Flag, Value, Words
from peril.expressions.durations import format_duration
from peril.machine.code import Note
from peril.machine.terms import Term


def tell(scope: Scope, kind: str, **details: Value | str | Mapping[str, Value] | list[Any]) -> None:
    """A number that is a sum of named parts is recorded with them, under "<key>_parts"."""
    about = {"kind": kind, "who": scope.character.name, "rule": scope.source.id, "for": ""}
    if kind == "check" and scope.patient and scope.patient is not scope.character:
        about["for"] = scope.patient.name
    if scope.build.live:
        details["known"] = knowledge.of_source(scope)
    positions: dict[Term, int] = {}

    def note_down(term: Term) -> Term:
        if not isinstance(term, int):
            positions.setdefault(term, len(positions))
        return term

    for value in _values_in(details):
        values.mapped(value, note_down)

    def describe(cells: Sequence[Any]) -> dict[str, Any]:
        def look_up(term: Term) -> Term:
            return term if isinstance(term, int) else cells[positions[term]]

        def plain(detail: Any) -> Any:
            if isinstance(detail, Mapping):
                return {key: plain(item) for key, item in detail.items()}
            if isinstance(detail, list):
                return [*map(plain, detail)]
            return detail if isinstance(detail, str) else shown(values.mapped(detail, look_up))

        record: dict[str, Any] = about | plain(details)
        for key, detail in details.items():
            if isinstance(detail, Amount) and len(detail.parts) > 1:
                parts = [[label, plain(part)] for label, part in detail.parts]
                record[f"{key}_parts"] = [part for part in parts if part[1]]
        return record

    scope.emit(Note(tuple(positions), describe, kind))


def stop_for(scope: Scope, *reason: Value | str) -> None:
    """At the table, a wait ends with this instant."""
    if scope.build.live:
        tell(scope, "pause", text=[*reason])


def _values_in(detail: Any) -> list[Value]:
    if isinstance(detail, Mapping | list):
        items = detail.values() if isinstance(detail, Mapping) else detail
        return [value for item in items for value in _values_in(item)]
    return [] if isinstance(detail, str) else [detail]


def shown(value: Value) -> Any:
    """A value that no longer depends on anything, as plain data."""
    if isinstance(value, Flag):
        return value.term
    if isinstance(value, Words):
        return ", ".join(plain_word(word) for word, flag in value.flags.items() if flag) or None
    if not isinstance(value, Amount) or not value.given:
        return None
    number = value.constant or Fraction(0)
    if value.unit:
        return format_duration(int(number))
    return int(number) if number.denominator == 1 else float(number)
