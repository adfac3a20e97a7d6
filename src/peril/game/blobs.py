"""The blobs of a game's file: compressed JSON, which is checked as it is read."""

import json
import re
import zlib
from collections.abc import Callable, Set
from typing import Any

from peril.language.schedules import TIMED
from peril.state.migrations import current_facts
from peril.state.records import Record

# Each kind of blob has at least these keys.
SETUP = {"title", "seed", "party", "inline", "homebrew"}
COMMAND = {"steps", "unasked"}
STATUS = {"clock", "start_time", "characters", "shared", "due", "questions"}
STATE = {"clock", "turns", "dice", "rollers", "rulings", "places", "characters"}
PARTY = {"status", "state", "dice", "due"}
KEPT = {"ticked", "sent"}
_RECORD = {"n", "clock", "kind", "who", "rule"}
_MORE_THAN_DICE = re.compile(rb'"kind": "(?!check"|command")')


def blob_of(data: object) -> bytes:
    """Compression carries a checksum, so damage is noticed."""
    return zlib.compress(json.dumps(data).encode(), 1)


class Damage(Exception):
    """The file does not hold what Peril wrote there."""


def inflated(blob: bytes) -> bytes:
    try:
        return zlib.decompress(blob)
    except (zlib.error, TypeError):
        raise Damage from None


def data_in(blob: bytes, kind: type, keys: Set[str] = frozenset()) -> Any:
    return shaped(_parsed(inflated(blob)), kind, keys)


def _parsed(text: bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Damage from None


def shaped(data: Any, kind: type, keys: Set[str] = frozenset()) -> Any:
    if not isinstance(data, kind) or (isinstance(data, dict) and not keys <= data.keys()):
        raise Damage
    return data


def records_in(blob: bytes, worth_reading: Callable[[bytes], bool] | None = None) -> list[Record]:
    """None, if their text shows that they are not `worth_reading`, which is far quicker to tell.

    The checksum vouches for the rest, once the first shows that these are facts.
    """
    text = inflated(blob)
    if worth_reading and not worth_reading(text):
        return []
    records: list[Record] = shaped(_parsed(text), list)
    for record in records[:1]:
        shaped(record, dict, _RECORD)
    if TIMED.encode() in text:
        current_facts(records)
    return records


def naming(*words: str) -> Callable[[bytes], bool]:
    """A test of whether some facts have each of these words as a key or a value."""
    spelt = [json.dumps(word).encode() for word in words]
    return lambda text: all(word in text for word in spelt)


def has_more_than_dice(text: bytes) -> bool:
    """Whether some facts are more than a command and checks that Peril rolled to no effect."""
    return bool(_MORE_THAN_DICE.search(text)) or b'"asked"' in text
