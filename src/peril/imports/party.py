"""A party from any kind of file, checked against its pack, with an account of what was done."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from peril.documents import Node, parse_document, read_bytes
from peril.errors import Location, PerilError, unknown
from peril.imports import grids, spreadsheets, typed
from peril.imports.entries import EntryReader
from peril.imports.notes import Note
from peril.language.pack import Pack
from peril.language.party import Sheet, read_party, sheet_values
from peril.language.plans import Script

MOST_BYTES = 20_000_000
DELIMITED = (".csv", ".tsv", ".tab", ".txt")
DOCUMENTS = (".yaml", ".yml", ".json")
SUFFIXES = (*DELIMITED, *grids.WORKBOOKS, *DOCUMENTS)


class ImportedParty(NamedTuple):
    party: Node  # what a scenario's `party` holds
    notes: list[Note]

    def to_dict(self) -> dict[str, Any]:
        return {"party": self.party.plain(), "notes": [note.to_dict() for note in self.notes]}


def parse_party(pack: Pack, name: str, content: bytes, sheet: str = "") -> ImportedParty:
    """From a file's name and bytes. `sheet` chooses among those of a workbook."""
    return _checked(pack, [_read(pack, name, content, sheet)])


def load_party(
    pack: Pack, path: str | os.PathLike[str], *more: str | os.PathLike[str]
) -> ImportedParty:
    """One party from one or more files. `book.xlsx#Crew` names a sheet."""
    parts = []
    for each in map(str, (path, *more)):
        file, _, sheet = each.rpartition("#")
        if PurePath(file).suffix.lower() not in grids.WORKBOOKS:
            file, sheet = each, ""
        parts.append(_read(pack, file, read_bytes(Path(file)), sheet))
    return _checked(pack, parts)


def _read(pack: Pack, file: str, content: bytes, sheet: str) -> ImportedParty:
    where, suffix = Location(file, 0), PurePath(file).suffix.lower()
    if len(content) > MOST_BYTES:
        raise PerilError(f"larger than {MOST_BYTES:,} bytes", where)
    reader = EntryReader(pack)
    if suffix in DELIMITED:
        entries = spreadsheets.from_text(reader, content, file)
    elif suffix in grids.WORKBOOKS:
        entries = spreadsheets.from_workbook(reader, content, file, sheet)
    elif suffix in DOCUMENTS:
        # JSON may be indented with tabs, and holds none in its strings.
        spaced = content.replace(b"\t", b" ") if suffix == ".json" else content
        entries = typed.from_document(reader, parse_document(spaced, file))
    else:
        raise unknown("kind of file", suffix, SUFFIXES, where)
    if not entries:
        raise PerilError("there are no characters in this file", where)
    return ImportedParty(Node(entries, where), reader.notes)


def _checked(pack: Pack, parts: list[ImportedParty]) -> ImportedParty:
    from peril.engine.plan import translate

    party = Node([entry for part in parts for entry in part.party.items()], parts[0].party.where)
    translate(Script(pack, "", {}, read_party(pack, party)))  # which refuses values out of range
    notes = [note for part in parts for note in (*part.notes, *_missing(pack, part))]
    return ImportedParty(party, notes)


def _missing(pack: Pack, part: ImportedParty) -> Iterator[Note]:
    """What nobody in the file has is said once. Tracks come first, since they matter most."""
    sheets: dict[str, Sheet] = {s.group or s.name: s for s in read_party(pack, part.party)}
    pools = [name for name, track in pack.tracks.items() if track.high and not track.rises]
    wanted = [*pools, *(name for name in sheet_values(pack) if name not in pack.tracks)]
    given = {name for sheet in sheets.values() for name in sheet.stats}
    gaps = [
        (sheet.where, who, [n for n in wanted if n in given and n not in sheet.stats])
        for who, sheet in sheets.items()
    ]
    for where, who, names in (*gaps, (part.party.where, "", [n for n in wanted if n not in given])):
        if names:
            yield Note("missing", where, who, f"not given, so left to the pack: {', '.join(names)}")
