"""Find a pack's files and read them, keeping the result so that the next command starts sooner."""

import json
import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from peril.documents import Node, identifier, packed, parse_document, read_bytes, unpacked
from peril.errors import Location, PerilError, unknown
from peril.language.pack import HEADINGS, SECTIONS, Pack, read_pack
from peril.language.templates import merged
from peril.language.vocabulary import check_names

_SOURCE = Path(__file__).parents[1]
PACKS = _SOURCE / "packs"
COMMON = PACKS / "common.yaml"


class _Kept(NamedTuple):
    pack: Pack
    digests: dict[Path, bytes]  # of each pack that went into it


def systems() -> list[str]:
    """The ids of the packs that ship with Peril."""
    return sorted(path.parent.name for path in PACKS.glob("*/pack.yaml"))


def find_pack(name: str, folder: Path = Path(), where: Location | None = None) -> Path:
    """A shipped pack by its id, or else a path from `folder`."""
    if identifier(name) in systems():
        return PACKS / identifier(name)
    if name and os.path.exists(folder / name):  # noqa: PTH110, since Path.exists may raise
        return (folder / name).resolve()
    raise unknown("system", name, systems(), where)


def load_pack(path: Path) -> Pack:
    return _cached(bytes(path), lambda digests: _checked(path.stem, _document(path, digests)))


def pack_to_bytes(pack: Pack) -> bytes:
    return json.dumps([pack.id, packed(pack.document)]).encode()


def pack_from_bytes(content: bytes) -> Pack:
    def read(_: dict[Path, bytes]) -> Pack:
        name, document = json.loads(content)
        return _checked(name, unpacked(document))

    return _cached(content, read)


def _checked(name: str, document: Node) -> Pack:
    pack = read_pack(name, document)
    check_names(pack)
    return pack


def _cached(key: bytes, read: Callable[[dict[Path, bytes]], Pack]) -> Pack:
    store = user_cache_path("peril") / f"{blake2b(key, digest_size=16).hexdigest()}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError), store.open("rb") as file:
        if pickle.load(file) == _code_stamp():
            kept: _Kept = pickle.load(file)
            if all(_digest(part) == digest for part, digest in kept.digests.items()):
                return kept.pack
    digests: dict[Path, bytes] = {}
    pack = read(digests)
    with suppress(OSError):
        store.parent.mkdir(parents=True, exist_ok=True)
        draft = store.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(_code_stamp()) + pickle.dumps(_Kept(pack, digests)))
        draft.replace(store)
    return pack


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    others = (file for file in path.glob("[!.]*.y*ml") if file.name != "pack.yaml")
    return [path / "pack.yaml", *sorted(others)]


def _shown(file: Path) -> str:
    """Where Peril is installed is no business of a message or a saved game."""
    return file.relative_to(_SOURCE.parent).as_posix() if PACKS in file.parents else str(file)


def _digest(path: Path) -> bytes:
    contents = (bytes(file) + file.read_bytes() for file in _files(path))
    return blake2b(b"\0".join(contents)).digest()


@cache
def _code_stamp() -> list[int]:
    return [file.stat().st_mtime_ns for file in sorted(_SOURCE.glob("**/*.py"))]


def _document(path: Path, digests: dict[Path, bytes]) -> Node:
    """All of a pack's files as one, on top of the pack that it extends."""
    whole = Node({}, Location(str(path), 0))
    for file in _files(path):
        whole = _joined(whole, parse_document(read_bytes(file), _shown(file)))
    digests[path] = _digest(path)
    if path == COMMON:
        return whole
    base = COMMON
    if extends := whole.pairs().get("extends"):
        base = find_pack(extends.text(), Path(extends.where.file).parent, extends.where)
        if base in digests:
            raise extends.error(f"'{extends.text()}' extends this pack in turn")
    return _joined(_document(base, digests), whole, amends=True)


def _joined(whole: Node, document: Node, amends: bool = False) -> Node:
    sections = dict(whole.pairs())
    for name, section in document.fields((*HEADINGS, *SECTIONS), "section").items():
        known = sections.get(name)
        if known and name == "tags":
            section = Node([*known.items(), *section.items()], section.where)
        elif known and name in SECTIONS and not amends:
            for key, entry in section.pairs().items():
                if first := known.pairs().get(key):
                    raise PerilError(f"'{key}' is already defined at {first.where}", entry.where)
        if section.value is not None:
            sections[name] = merged(known, section)
    return Node(sections, document.where)
