"""All that players may see. Nothing passes unless it is named here."""

from collections.abc import Iterable, Iterator
from typing import Any

from peril.compiler.instances import NO_SOURCE
from peril.errors import PerilError
from peril.game.questions import Misread
from peril.run import Record

_CHANGES = ("damage", "heal", "capped")
_OF_A_QUESTION = ("who", "dice", "plus", "wants")


def status_for(status: dict[str, Any], *names: str) -> dict[str, Any]:
    asked = [question for question in status["questions"] if question["who"] in names]
    return {
        "clock": status["clock"],
        "start_time": status["start_time"],
        "characters": {name: _sheet(status["characters"][name]) for name in names},
        "shared": {"gauges": status["shared"]["known"]["gauges"]},
        "questions": [{key: q[key] for key in _OF_A_QUESTION} for q in asked if q["dice"]],
    }


def _sheet(character: dict[str, Any]) -> dict[str, Any]:
    return {k: character[k] for k in ("tracks", "maxima", "place", "gear")} | {**character["known"]}


def refusal_for(error: PerilError) -> str:
    """Any other error may name a hidden rule."""
    return str(error) if isinstance(error, Misread) else "That was not taken. Please tell your GM."


def records_for(records: Iterable[Record], names: Iterable[str]) -> Iterator[Record]:
    """Under the names that the players know things by, and without dice or targets."""
    seen_by = {*names}
    for record in records:
        if record["who"] in seen_by and (details := _known(record)) is not None:
            about = {"clock": record["clock"], "kind": record["kind"], "who": record["who"]}
            yield about | {"rule": record["known"] or NO_SOURCE.id, "for": "", "dice": []} | details


def _known(record: Record) -> dict[str, Any] | None:
    kind, known = record["kind"], record["known"]
    if kind in _CHANGES and record["change"]:
        return {key: record[key] for key in ("track", "change", "now")} | {"by": None}
    if kind in ("start", "end") and known:
        return {"name": known, "of": record["of"], "given": {}}
    if kind == "shows":
        return {"kind": "start", "name": known, "of": "rule", "given": {}}
    if kind == "move":
        return {"place": record["place"]}
    # Whether there was anything to treat may be a secret, so a skipped action looks like any other.
    if kind in ("action", "skipped") and not record.get("secret"):
        return {
            "kind": "action",
            "action": record["action"],
            "actor": record["actor"],
            "banned_by": None,
        }
    return None
