"""Files in the user's cache folder. Each begins with a digest, so a damaged one is not used.

The digest also covers the file's name, which stands for all that the content was made from.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from platformdirs import user_cache_path

MOST_KEPT = 50  # of each kind
_DIGEST_SIZE = 16


def file_for(kind: str, key: bytes) -> Path:
    return user_cache_path("peril") / f"{blake2b(key, digest_size=16).hexdigest()}.{kind}"


def read_entry(file: Path) -> bytes | None:
    """An entry's content, or None if it is missing, damaged, half written or out of date."""
    with suppress(OSError):
        whole = file.read_bytes()
        if whole[:_DIGEST_SIZE] == _digest(file, content := whole[_DIGEST_SIZE:]):
            return content
    return None


def write_entry(file: Path, content: bytes) -> None:
    """Writes an entry, and drops the oldest of its kind.

    Nothing depends on it, so a failure is passed over.
    """
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_digest(file, content) + content)
        for old in sorted(file.parent.glob(f"*{file.suffix}"), key=os.path.getmtime)[:-MOST_KEPT]:
            old.unlink()


@cache
def code_stamp() -> str:
    """What is pickled names Peril's own classes, so it is good only for this very code."""
    return f"{sys.version} {sorted(_times_written(Path(__file__).parent))}"


def _times_written(folder: Path | os.DirEntry[str]) -> Iterator[int]:
    for entry in os.scandir(folder):
        if entry.name.endswith(".py"):
            yield entry.stat().st_mtime_ns
        elif entry.is_dir() and entry.name not in ("__pycache__", "packs"):
            yield from _times_written(entry)


def _digest(file: Path, content: bytes) -> bytes:
    stamp = f"{file.name} {code_stamp()}".encode()
    return blake2b(stamp + content, digest_size=_DIGEST_SIZE).digest()
