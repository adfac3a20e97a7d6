"""The world and each character, as they are saved between commands."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from peril.documents import Fields, node_of, unpacked
from peril.errors import TYPED
from peril.expressions.durations import format_duration
from peril.language.pack import Pack
from peril.state.words import plain_word


def as_typed(saved: Any) -> str:
    """A saved value, as text that gives it again. None is blank."""
    if not isinstance(saved, dict):
        return "" if saved is None else str(saved).lower()
    if "words" in saved:
        return ", ".join(plain_word(word) for word, held in saved["words"].items() if held)
    if "text" in saved:
        return text if isinstance(text := unpacked(saved["text"]).value, str) else ""
    number = Fraction(saved["number"])
    if saved["unit"]:
        return format_duration(int(number))
    return short if Fraction(short := f"{float(number):.12g}") == number else str(number)


class InPlace(NamedTuple):
    place: str
    rule: str
    arguments: Fields


def in_places(world: Any, pack: Pack) -> Iterator[InPlace]:
    """Each rule that a place exposes people to, or runs itself."""
    for hazard in world["hazards"]:
        given = pack.rules[hazard["rule"]].arguments(unpacked(hazard["given"]))
        yield InPlace(hazard["place"], hazard["rule"], given)
    for entry in world["rules"]:
        if "place" in entry and entry["state"].get("active"):
            rule = pack.rules[plain_word(entry["id"])]
            values = {name: as_typed(entry["values"].get(name)) or None for name in rule.params}
            yield InPlace(entry["place"], rule.id, node_of(values, TYPED).fields())
