"""Find a pack's files and read them."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from math import inf
from pathlib import Path

from peril.errors import Location, PerilError, complain, is_gathering, passable, strictly, unknown
from peril.language import cache
from peril.language.amendments import amended
from peril.language.pack import HEADINGS, SECTIONS, Pack, read_pack
from peril.language.vocabulary import check_names
from peril.syntax.documents import (
    MOST_BYTES,
    Node,
    identifier,
    packed,
    parse_document,
    read_bytes,
    read_document,
    unpacked,
)

MOST_PACK_BYTES = 2 * MOST_BYTES
MOST_EXTENDED = 12
TEXT = "<homebrew>"  # the file of what is given as text

_SOURCE = Path(__file__).parents[1]
PACKS = _SOURCE / "packs"
COMMON = PACKS / "common.yaml"
SHARED_RULES = PACKS / "shared"  # each folder is for any game that `uses` it


def systems() -> list[str]:
    """The ids of the packs that ship with Peril."""
    return sorted(path.parent.name for path in PACKS.glob("*/pack.yaml"))


def lineage(system: str) -> list[str]:
    """A shipped pack's id, and then those of the shipped packs that it is an edition of."""
    base = read_document(PACKS / system / "pack.yaml").fields().text("extends")
    return [system, *(lineage(base) if base else ())]


def find_pack(name: str, folder: Path = Path(), where: Location | None = None) -> Path:
    """A shipped pack by its id, or else a path from `folder`."""
    if identifier(name) in systems():
        return PACKS / identifier(name)
    if name and os.path.exists(folder / name):  # noqa: PTH110, since Path.exists may raise
        return (folder / name).resolve()
    nearby = (path.name for path in folder.glob("*.y*ml") if path.suffix == Path(name).suffix)
    raise unknown("system", name, (*systems(), *nearby), where)


def load_pack(path: Path) -> Pack:
    def read(digests: dict[Path, bytes]) -> Pack:
        return _checked(path.stem, _document(path, digests))

    if is_gathering():  # a pack that is read in spite of its mistakes must not be kept
        return read({})
    if pack := _fetched(key := bytes(path)):
        return pack
    pack = _stored(key, read)
    return _fetched(key) or pack  # that copy is folded, and so far quicker to amend or to pickle


def extended(pack: Pack, homebrew: Node) -> Pack:
    """A pack with more sections on top, which come from no file of their own."""
    if not homebrew.pairs():
        return pack
    sections = homebrew.fields((*HEADINGS, *SECTIONS), "section")
    named = sections.pop("extends", None)
    if named and named.id() in systems() and not _plays_by(pack, named.id()):
        raise named.error(f"these rules are for {named.id()}, not for {system_of(pack)}")

    def read(_: dict[Path, bytes]) -> Pack:
        return _checked(pack.id, amended(pack.document, Node(dict(sections), homebrew.where)), pack)

    if is_gathering() or not pack.digest:
        return read({})
    return _cached(pack.digest + repr(homebrew).encode(), read)


def system_of(pack: Pack) -> str:
    """The game that this pack is or amends: the nearest shipped pack, or the first of its line."""
    return identifier(Path(pack.document.fields().text("extends", pack.id)).stem)


def _plays_by(pack: Pack, system: str) -> bool:
    """Rules that were written for a game suit its other editions, which have the same ids."""
    own = system_of(pack)
    return own == system or (own in systems() and system in lineage(own))


def pack_to_bytes(pack: Pack) -> bytes:
    """A pack as a saved game holds it. The cache is made ready for the game's first command."""
    document = packed(pack.document)

    def copy(_: dict[Path, bytes]) -> Pack:
        same = read_pack(pack.id, unpacked(document), outlines=pack.rules.outlines)
        same.words, same.names, same.reader.budget.most = pack.words, pack.names, inf
        return same

    _cached(content := json.dumps([pack.id, document]).encode(), copy)
    return content


def pack_from_bytes(content: bytes) -> Pack:
    def read(_: dict[Path, bytes]) -> Pack:
        try:
            name, document = json.loads(content)
            node = unpacked(document)
        except (ValueError, TypeError, LookupError):
            raise PerilError("this game is damaged: its copy of the rules cannot be read") from None
        return _checked(name, node)

    return _cached(content, read)


def _checked(name: str, document: Node, base: Pack | None = None) -> Pack:
    pack = read_pack(name, document, base)
    check_names(pack, base)
    pack.reader.budget.most = inf  # a game goes on reading parts for as long as it is played
    return pack


def _cached(key: bytes, read: Callable[[dict[Path, bytes]], Pack]) -> Pack:
    return _fetched(key) or _stored(key, read)


def _stored(key: bytes, read: Callable[[dict[Path, bytes]], Pack]) -> Pack:
    digests: dict[Path, bytes] = {}
    pack = read(digests)
    pack.digest = blake2b(b"".join((key, *digests.values()))).digest()
    cache.store(key, cache.Kept(pack, digests))
    return pack


def _fetched(key: bytes) -> Pack | None:
    with suppress(PerilError):
        kept = cache.fetch(key)
        if kept and all(_digest(_contents(part)) == was for part, was in kept.digests.items()):
            return kept.pack
    return None


def folder_of(pack: Path) -> Path:
    return pack if pack.is_dir() else pack.parent


def kept_within(folder: Path, path: Path, where: Location | None = None) -> Path:
    """A stranger's pack must not reach other files, by `..` or by a link."""
    if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        cause = "a pack can read only what is in its own folder; move or copy this there"
        raise PerilError(cause, where or Location(str(path), 0))
    return path


def _contents(path: Path) -> dict[Path, bytes]:
    if not path.is_dir():
        return {path: read_bytes(path)}
    others = (file for file in path.glob("[!.]*.y*ml") if file.name != "pack.yaml")
    contents, size = {}, 0
    for file in (path / "pack.yaml", *sorted(others)):
        contents[file] = read_bytes(kept_within(path, file) if file.is_symlink() else file)
        if (size := size + len(contents[file])) > MOST_PACK_BYTES:
            raise PerilError(f"more than {MOST_PACK_BYTES:,} bytes in all", Location(str(path), 0))
    return contents


def _digest(contents: dict[Path, bytes]) -> bytes:
    return blake2b(b"\0".join(bytes(file) + text for file, text in contents.items())).digest()


def shown(file: Path) -> str:
    """A file's name for a message or a saved game, which leaves out where Peril is installed."""
    return file.relative_to(_SOURCE.parent).as_posix() if PACKS in file.parents else str(file)


def _document(path: Path, digests: dict[Path, bytes]) -> Node:
    """All of a pack's files as one, on top of the pack that it extends."""
    contents = _contents(path)
    digests[path] = _digest(contents)
    documents = [parse_document(text, shown(file)) for file, text in contents.items()]
    for document in documents:
        if not any(section.value for section in document.pairs().values()):
            raise document.error("this file is empty; 'peril init' writes one to start from")
    whole = _joined(documents)
    if path == COMMON:
        return whole
    extends = whole.pairs().get("extends")
    if extends and "uses" in whole.pairs():
        raise extends.error("a pack that extends another uses what that one uses")
    base = _base(path, extends, digests) if extends else _used(whole)
    if extends and path.parent == PACKS:  # a shipped edition is a game in its own right
        own = {name: section for name, section in whole.pairs().items() if name != "extends"}
        return amended(_document(base, digests), Node(own, whole.where))
    if base.parent != PACKS:
        return amended(_document(base, digests), whole)
    line = [PACKS / name for name in lineage(base.name)] if extends else [base]
    for part in (*line, *filter(Path.is_dir, SHARED_RULES.iterdir() if extends else ())):
        digests[part] = _digest(_contents(part))
    with strictly():
        beneath = load_pack(base).document
    return amended(beneath, whole)


def _used(document: Node) -> Path:
    if not (uses := document.pairs().get("uses")):
        return COMMON
    known = [path.parent.name for path in SHARED_RULES.glob("*/pack.yaml")]
    return SHARED_RULES / uses.choice("set of shared rules", known)


def _base(path: Path, extends: Node, digests: dict[Path, bytes]) -> Path:
    folder, name = folder_of(path), extends.text()
    if identifier(name) not in systems():
        kept_within(folder, folder / name, extends.where)
    base = find_pack(name, folder, extends.where)
    if base in digests:
        raise extends.error(f"'{name}' extends this pack in turn")
    if len(digests) > MOST_EXTENDED:
        raise extends.error(f"packs extend one another more than {MOST_EXTENDED} deep")
    return base


def _joined(documents: list[Node]) -> Node:
    sections: dict[str, Node] = {}
    for document in documents:
        for name, section in document.fields((*HEADINGS, *SECTIONS), "section").items():
            if section.value is not None:
                with passable():
                    known = sections.get(name)
                    sections[name] = _together(name, known, section) if known else section
    return Node(sections, documents[0].where)


def _together(name: str, known: Node, more: Node) -> Node:
    if name == "tags":
        return Node([*known.items(), *more.items()], more.where)
    if name in HEADINGS:
        raise more.error(f"'{name}' is already given at {known.where}")
    for key, entry in more.pairs().items():
        if first := known.pairs().get(key):
            complain(entry.error(f"'{key}' is already defined at {first.where}"))
    return Node(known.pairs() | more.pairs(), more.where)
