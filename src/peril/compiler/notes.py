"""Notes for the story. Play turns each into a record; odds drop them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from peril.compiler import known_as, values
from peril.compiler.instances import NO_SOURCE
from peril.compiler.scope import Scope
from peril.compiler.values import Amount, Value
from peril.machine.ir import Note
from peril.machine.terms import Term


def tell(scope: Scope, kind: str, **details: Value | str | Mapping[str, Value] | list[Any]) -> None:
    """A number that is a sum of named parts is recorded with them, under "<key>_parts"."""
    about = {"kind": kind, "who": scope.character.name, "rule": scope.source.id, "for": ""}
    if kind in ("check", "prompt") and scope.patient and scope.patient is not scope.character:
        about["for"] = scope.patient.name
    if scope.instance and scope.instance.place:
        about["at"] = scope.instance.place
    if scope.build.live:
        details["known"] = known_as.of_source(scope)
    told: dict[str, Any] = {**about, **details}
    for key, detail in details.items():
        if isinstance(detail, Amount) and len(detail.parts) > 1:
            told[f"{key}_parts"] = _Parts(detail.parts)
    positions: dict[Term, int] = {}
    readers = {
        key: _reader(item, positions) for key, item in told.items() if not isinstance(item, str)
    }

    def describe(cells: Sequence[Any]) -> dict[str, Any]:
        record = told | {key: read(cells) for key, read in readers.items()}
        if "named" in record:  # what was given on other occasions is no part of this one
            named = (record.pop("named") or "").split(", ")
            record["given"] = {k: value for k, value in record["given"].items() if k in named}
        return record

    scope.emit(Note(tuple(positions), describe, kind))


class _Parts(NamedTuple):
    parts: Sequence[tuple[str, Amount]]


def _reader(detail: Any, positions: dict[Term, int]) -> Callable[[Sequence[Any]], Any]:
    """A function from a note's cells to the detail as plain data. It claims the cells it needs."""
    if isinstance(detail, str):
        return lambda _: detail
    if isinstance(detail, Mapping):
        fields = {key: _reader(item, positions) for key, item in detail.items()}
        return lambda cells: {key: read(cells) for key, read in fields.items()}
    if isinstance(detail, list):
        items = [_reader(item, positions) for item in detail]
        return lambda cells: [read(cells) for read in items]
    if isinstance(detail, _Parts):
        parts = [(label, _reader(part, positions)) for label, part in detail.parts]
        return lambda cells: [[label, value] for label, read in parts if (value := read(cells))]
    value = detail._replace(parts=()) if isinstance(detail, Amount) else detail
    own: dict[Term, int] = {}

    def claim(term: Term) -> Term:
        if not isinstance(term, int):
            own[term] = positions.setdefault(term, len(positions))
        return term

    values.mapped(value, claim)
    places = [*own.values()]
    seen: dict[tuple[Any, ...], Any] = {}

    def read_value(cells: Sequence[Any]) -> Any:
        if (key := tuple([cells[place] for place in places])) not in seen:
            known = values.mapped(value, lambda t: t if isinstance(t, int) else cells[own[t]])
            seen[key] = values.shown(known)
        return seen[key]

    return read_value


def refuse(scope: Scope, text: Sequence[Value | str]) -> None:
    """Why a step of the plan has not done what it says."""
    tell(scope._replace(source=NO_SOURCE), "refused", text=[*text])


def stop_for(scope: Scope, *reason: Value | str) -> None:
    """At the table, a wait ends with this instant."""
    if scope.build.live:
        tell(scope, "pause", text=[*reason])
