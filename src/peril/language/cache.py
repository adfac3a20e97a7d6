"""Packs that have been read, kept on disk so that the next command starts sooner.

Nothing depends on it: whatever cannot be fetched or stored is read afresh.
"""

import os
import pickle
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from peril.cache_entries import code_stamp, read_entry, write_entry
from peril.language.pack import Pack

MOST_KEPT = 50


class Kept(NamedTuple):
    pack: Pack
    digests: dict[Path, bytes]  # of each pack that went into it


def fetch(key: bytes) -> Kept | None:
    with suppress(OSError):
        file = _file(key)
        return _unpickled(file, file.stat().st_mtime_ns)
    return None


def store(key: bytes, kept: Kept) -> None:
    """The oldest make room, since each edit that a game takes up is another pack."""
    file = _file(key)
    with suppress(OSError, RecursionError):
        write_entry(file, _stamp(file), pickle.dumps(kept))
        for old in sorted(file.parent.glob("*.pickle"), key=os.path.getmtime)[:-MOST_KEPT]:
            old.unlink()


def _file(key: bytes) -> Path:
    return user_cache_path("peril") / f"{blake2b(key, digest_size=16).hexdigest()}.pickle"


@lru_cache(maxsize=8)
def _unpickled(file: Path, written: int) -> Kept | None:
    content = read_entry(file, _stamp(file))
    return pickle.loads(content) if content else None


def _stamp(file: Path) -> bytes:
    """The name is part of it, so that one pack's entry never passes for another's."""
    return repr((file.name, code_stamp())).encode()
