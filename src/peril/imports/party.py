"""A party from any kind of file, checked against its pack, with an account of what was done."""

import json
import re
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from peril.errors import PerilError, unknown
from peril.imports import builders, other_tools, spreadsheets, workbooks, yaml_parties
from peril.imports.entries import EntryReader
from peril.imports.files import File, FileName
from peril.imports.notes import Note
from peril.language.pack import Pack
from peril.language.party import NOW, Sheet, read_party, sheet_values
from peril.language.plans import Script
from peril.language.spelling import spelt
from peril.story.grammar import some_of
from peril.story.names import Names, names_in
from peril.syntax.documents import Fields, Node, Plain, as_yaml, node_of

DELIMITED = (".csv", ".tsv", ".tab", ".txt")
DOCUMENTS = (".yaml", ".yml", ".json")
SUFFIXES = (*DELIMITED, *workbooks.SUFFIXES, *DOCUMENTS)
_FEW_STATS = 20
_NAMES = ("name", "place")  # which are text, even if they look like numbers
_NUMBER_OR_FLAG = re.compile(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?|true|false")


class ImportedParty(NamedTuple):
    party: Node  # what a scenario's `party` holds
    notes: list[Note]
    # The tracks of each character as they now stand, if the file tells. They are only on offer.
    present: Mapping[str, Mapping[str, int]] = MappingProxyType({})

    def with_present(self) -> "ImportedParty":
        """The same party, with each character's entry saying how they stand `now`."""
        entries = [
            node_of({**entry.pairs(), NOW: now}, entry.where)
            if (now := self.present.get(entry.fields().text("name")))
            else entry
            for entry in self.party.items()
        ]
        return ImportedParty(Node(entries, self.party.where), self.notes)

    def on_offer(self, names: Names) -> list[tuple[str, str]]:
        """Each character with their present values, in words."""
        entries = {entry.fields().text("name"): entry.fields() for entry in self.party.items()}
        return [(who, _standing(names, entries[who], now)) for who, now in self.present.items()]

    def as_yaml(self) -> str:
        return as_yaml({"party": self.party.plain()})

    def as_read(self, names: Names) -> list[tuple[str, str]]:
        """Each character or group, with the numbers and gear that were read for it."""
        return [_as_read(names, entry.fields()) for entry in self.party.items()]

    def to_dict(self) -> dict[str, Any]:
        party = [
            {key: node.plain() if key in _NAMES else _for_json(node.plain()) for key, node in pairs}
            for pairs in (entry.pairs().items() for entry in self.party.items())
        ]
        offered = {"present": dict(self.present)} if self.present else {}
        return {"party": party, **offered, "notes": [note.to_dict() for note in self.notes]}


def _standing(names: Names, entry: Fields, now: Mapping[str, object]) -> str:
    stats, tracks = entry.optional("stats").fields(), names.pack.tracks
    return ", ".join(
        f"{names.title(track)} {value}"
        + (f" of {stats.text(track)}" if tracks[track].is_pool and track in stats else "")
        for track, value in now.items()
    )


def _as_read(names: Names, entry: Fields) -> tuple[str, str]:
    stats = entry.optional("stats").fields()
    numbers = [
        f"{names.title(stat)} {names.text(spelt(value))}"
        for stat, value in stats.items()
        if len(stats) <= _FEW_STATS or not _is_usual_zero(names.pack, stat, value)
    ]
    gear = [names.formula(spelt(piece)) for piece in entry.optional("gear").items()]
    others = [f"{key} {entry.text(key)}" for key in ("count", "place") if key in entry]
    if now := {track: node.text() for track, node in entry.optional(NOW).fields().items()}:
        others.append(f"now at {_standing(names, entry, now)}")
    said = (", ".join(numbers), gear and f"gear: {', '.join(gear)}", *others)
    return entry.text("name"), "; ".join(part for part in said if part) or "no numbers were read"


def _is_usual_zero(pack: Pack, stat: str, value: Node) -> bool:
    """Whether a stat is 0 and its default is too, which goes without saying on a long sheet."""
    usual = pack.stats[stat].param.default if stat in pack.stats else None
    return usual is not None and usual.value == value.value == "0"


def _for_json(data: Plain) -> object:
    """A sheet holds only text, and JSON has numbers and flags of its own."""
    if isinstance(data, dict):
        return {key: _for_json(value) for key, value in data.items()}
    if isinstance(data, list):
        return [*map(_for_json, data)]
    return json.loads(data) if data and _NUMBER_OR_FLAG.fullmatch(data) else data


def parse_party(pack: Pack, name: str, content: bytes, sheet: str = "") -> ImportedParty:
    """A party from a file's name and bytes. `sheet` chooses among those of a workbook."""
    return party_in(pack, [File(name, content, sheet)])


def load_party(pack: Pack, path: FileName, *more: FileName) -> ImportedParty:
    """One party from one or more files. `book.xlsx#Crew` names a sheet."""
    return party_in(pack, [*map(File.read, (path, *more))])


def _read(pack: Pack, file: File) -> ImportedParty:
    reader = EntryReader(pack)
    if file.from_foundry:
        from peril.imports.foundry.actors import from_actors

        reader.notes += file.from_foundry.notes(file.where)
        entries = from_actors(reader, file.from_foundry.documents, file.where)
    elif build := builders.build_in(pack, file):
        entries = builders.from_build(reader, build, file)
    else:
        other_tools.refuse_if_known(file.where, file.suffix, file.text, is_unreadable=False)
        try:
            entries = _written_by_hand(reader, file)
        except PerilError:
            other_tools.refuse_if_known(file.where, file.suffix, file.text, is_unreadable=True)
            raise
    if not entries:
        raise PerilError("there are no characters in this file", file.where)
    return ImportedParty(Node(entries, file.where), reader.notes, reader.present)


def _written_by_hand(reader: EntryReader, file: File) -> list[Node]:
    if file.suffix in DELIMITED:
        return spreadsheets.from_text(reader, file.content, file.name)
    if file.suffix in workbooks.SUFFIXES:
        return spreadsheets.from_workbook(reader, file.content, file.name, file.sheet)
    if file.suffix in DOCUMENTS:
        return yaml_parties.from_file(reader, file)
    raise unknown("kind of file", file.suffix, SUFFIXES, file.where)


def _read_one_of(pack: Pack, file: File, count: int) -> ImportedParty:
    try:
        return _read(pack, file)
    except PerilError as error:
        if count == 1:
            raise
        cause = f"{error.cause}; so all {count} files are left out"
        raise PerilError(cause, error.where or file.where) from None


def party_in(pack: Pack, files: list[File]) -> ImportedParty:
    from peril.compiler.translation import translate

    parts = [_read_one_of(pack, file, len(files)) for file in files]
    party = Node([entry for part in parts for entry in part.party.items()], parts[0].party.where)
    translate(Script(pack, "", {}, read_party(pack, party)))  # which refuses values out of range
    notes = [note for part in parts for note in (*part.notes, *_missing(pack, part))]
    notes.sort(key=lambda note: note.kind != "mismatch")
    present = {who: now for part in parts for who, now in part.present.items()}
    return ImportedParty(party, notes, present)


def _missing(pack: Pack, part: ImportedParty) -> Iterator[Note]:
    """What nobody in the file has is said once. Tracks come first, since they matter most."""
    sheets: dict[str, Sheet] = {s.group or s.name: s for s in read_party(pack, part.party)}
    pools = [name for name, track in pack.tracks.items() if track.is_pool]
    wanted = [*pools, *(name for name in sheet_values(pack) if name not in pack.tracks)]
    given = {name for sheet in sheets.values() for name in sheet.stats}
    gaps = [
        (sheet.where, who, [n for n in wanted if n in given and n not in sheet.stats])
        for who, sheet in sheets.items()
    ]
    for where, who, names in (*gaps, (part.party.where, "", [n for n in wanted if n not in given])):
        if names:
            titles = some_of([*map(names_in(pack).title, names)])
            yield Note("missing", where, who, f"no value given for {titles}")
