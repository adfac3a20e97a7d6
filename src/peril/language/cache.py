"""Packs that have been read, kept on disk so that the next command starts sooner.

Nothing depends on it: whatever cannot be fetched or stored is read afresh.
"""

import pickle
import zlib
from contextlib import suppress
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import astuple

from peril.cache_entries import file_for, read_entry, write_entry
from peril.language.pack import Pack
from peril.language.rules import RuleReader
from peril.syntax.documents import Node


class Kept(NamedTuple):
    pack: Pack
    digests: dict[Path, bytes]  # of each pack that went into it


class _Folded(Node, frozen=True, dict=True):
    """An entry of a pack. It is made with its pickle for a value, and unpickled when first read."""

    @cached_property  # type: ignore[misc]
    def value(self) -> Any:
        return pickle.loads(zlib.decompress(astuple(self)[0]))


class _Folding(pickle.Pickler):
    def __init__(self, file: BytesIO, document: Node) -> None:
        super().__init__(file)
        sections = (section.value for section in document.pairs().values())
        self._entries = {e for pairs in sections if isinstance(pairs, dict) for e in pairs.values()}

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, RuleReader):
            return thing.__reduce__()[:2]  # without the rules that it has read
        if type(thing) is Node and thing in self._entries:
            return _Folded, (zlib.compress(pickle.dumps(thing.value), 1), thing.where)
        return NotImplemented


def fetch(key: bytes) -> Kept | None:
    with suppress(OSError):
        file = file_for("pickle", key)
        return _unpickled(file, file.stat().st_mtime_ns)
    return None


def store(key: bytes, kept: Kept) -> None:
    with suppress(RecursionError):
        _Folding(content := BytesIO(), kept.pack.document).dump(kept)
        write_entry(file_for("pickle", key), content.getvalue())


@lru_cache(maxsize=8)
def _unpickled(file: Path, written: int) -> Kept | None:
    content = read_entry(file)
    return pickle.loads(content) if content else None
