"""Roll tables as a pack: each is a table of words, and a rule that rolls on it and reads it out."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from peril.errors import Location, PerilError, located
from peril.imports.files import File, FileName
from peril.imports.foundry.documents import is_table, plain_text
from peril.imports.foundry.inline_rolls import UNNAMED_LINK
from peril.imports.mapping.paths import Document, find, first
from peril.imports.notes import Note
from peril.imports.roll_tables import MOST_ROWS, id_for, in_plain_dice, reach, read_out, span_of
from peril.language.loader import COMMON, find_pack, load_pack
from peril.language.pack import Pack
from peril.syntax.documents import as_yaml
from peril.syntax.expressions.parser import parse

_NO_ROW = "No row has this number; roll again."


class ImportedTables(NamedTuple):
    pack: dict[str, Any]  # the sections of a pack's file
    notes: list[Note]

    def as_yaml(self) -> str:
        return as_yaml(self.pack)

    def to_dict(self) -> dict[str, Any]:
        return {"pack": self.pack, "notes": [note.to_dict() for note in self.notes]}


class _Row(NamedTuple):
    low: int
    high: int
    label: str
    text: str


def holds_tables(file: File) -> bool:
    return file.from_foundry is not None and all(map(is_table, file.from_foundry.documents))


def load_tables(path: FileName, *more: FileName, system: str | None = None) -> ImportedTables:
    """With a system, the pack extends it."""
    return tables_in([*map(File.read, (path, *more))], system)


def tables_in(files: list[File], system: str | None = None) -> ImportedTables:
    base = load_pack(find_pack(system) if system else COMMON)
    heading = {"extends": system} if system else {}
    imported = ImportedTables({**heading, "tables": {}, "rules": {}, "wording": {}}, [])
    for file in files:
        with located(file.where):
            if not (file.from_foundry and holds_tables(file)):
                raise PerilError("not a Foundry roll table; import it apart from those")
            imported.notes.extend(file.from_foundry.notes(file.where))
            for document in file.from_foundry.documents:
                _add(imported, base, document, file.where)
    return imported


def _add(imported: ImportedTables, base: Pack, document: Document, where: Location) -> None:
    title = plain_text(document.get("name"))
    if not 1 <= len(document["results"]) <= MOST_ROWS:
        raise PerilError(f"'{title}' should have from 1 to {MOST_ROWS:,} rows")
    rows = [_row(result, number) for number, result in enumerate(document["results"], 1)]
    formula = plain_text(document.get("formula")) or f"1d{max(row.high for row in rows)}"
    roll = in_plain_dice(formula, base)
    low, high = reach(parse(roll).tree, formula)
    remarks = [
        f"{formula} cannot give {span_of(row.low, row.high)}, so '{row.label}' never comes up"
        for row in rows
        if row.high < low or row.low > high
    ]
    remarks += [
        f"the file does not name what {span_of(row.low, row.high)} links to; give the link a label"
        for row in rows
        if UNNAMED_LINK in row.text
    ]
    if document.get("replacement") is False:
        remarks.append("a row that has been drawn can come up again")
    words: dict[str, str] = {}  # for each text
    taken: set[str] = set()
    keyed = {}
    for span, fitting in _stretches(rows, low, high):
        if not fitting:
            remarks.append(f"{formula} can give {span}, which no row covers")
        text = " / ".join(row.text for row in fitting) if fitting else _NO_ROW
        if text not in words:
            words[text] = id_for(fitting[0].label if fitting else "no row", "row", taken, 4)
            taken.add(words[text])
        keyed[span] = f"'{words[text]}'"
    # A rule with a name from the base would amend that one.
    name = id_for(title, "table", {*base.names, *imported.pack["rules"]}, 8)
    table = id_for(f"{name} rows", "table", {*base.names, *imported.pack["tables"]}, 12)
    about = plain_text(document.get("description")) or title or name
    steps = {word: read_out(text) for text, word in words.items()}
    imported.pack["tables"][table] = {"about": f"What {formula} gives on {name}.", "rows": keyed}
    imported.pack["rules"][name] = {
        "about": about,
        "on-start": [{"table": f"{table}({roll})", "rows": steps}, "end"],
    }
    imported.pack["wording"][name] = {"quiet": True}  # so that the story has only the row
    imported.notes.extend(Note("ignored", where, title, remark) for remark in remarks)


def _row(result: object, number: int) -> _Row:
    """Until version 13 a row had `text`; since then, a `name` and a `description`."""
    ends = [re.fullmatch(r"(-?\d{1,9})(\.0)?", str(end)) for end in find(result, "range.*")]
    match [end and int(end[1]) for end in ends]:
        case [int(low), int(high)] if low <= high:
            label, more = (plain_text(first(result, key)) for key in ("name", "description"))
            more = more or plain_text(first(result, "text"))
            text = ": ".join(dict.fromkeys(filter(None, (label, more)))) or f"Row {number}"
            return _Row(low, high, label or text, text)
    raise PerilError(f"row {number} should have a range of two whole numbers, the lower first")


def _stretches(rows: list[_Row], low: int, high: int) -> Iterator[tuple[str, list[_Row]]]:
    """Foundry gives every row that fits, and a table only the first, so overlaps are cut apart."""
    edges = {low, high + 1, *(edge for row in rows for edge in (row.low, row.high + 1))}
    for start, stop in pairwise(sorted(edges)):
        fitting = [row for row in rows if row.low <= start <= row.high]
        if fitting or low <= start <= high:
            yield span_of(start, stop - 1), fitting
