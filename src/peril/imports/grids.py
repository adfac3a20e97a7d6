"""Delimited text as rows of cells, each of which knows its line."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from peril.errors import Location, PerilError
from peril.syntax.documents import MOST_FILE_BYTES, Node

SEPARATORS = ",;\t|"
MOST_CELLS = 500_000
WESTERN = "Windows-1252"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", WESTERN)
TOO_MANY = f"spans more than {MOST_CELLS:,} cells; delete whatever lies far from the party"


class Grid(NamedTuple):
    title: str  # of a workbook's sheet
    rows: list[list[Node]]  # those that are not empty; an empty cell holds ""
    separator: str = ""


def decoded(content: bytes, file: str) -> tuple[str, str]:
    """The text and its encoding. A party is too few words to tell one code page from another."""
    import chardet

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=MOST_FILE_BYTES)
    encoding = found["encoding"] or "utf-8"
    text = content.decode(encoding, "replace")
    # No Western name is all accents: that is another alphabet's code page.
    if "\ufffd" in text or (encoding == WESTERN and re.search(r"[^\0-\x7f]{4}", text)):
        cause = "some letters cannot be read; save it as 'CSV UTF-8' or a workbook"
        raise PerilError(cause, Location(file, 0))
    return text, encoding


def delimited(text: str, file: str, separator: str) -> Iterator[list[Node]]:
    """The rows that are not empty. They are read as they are wanted."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    where, so_far = Location(file, 1), 0
    try:
        for row in reader:
            if (so_far := so_far + len(row)) > MOST_CELLS:
                raise PerilError(TOO_MANY, Location(file, 0))
            if any(re.search(r"[\r\n]", cell) for cell in row):
                _refuse_open_quote(text, where, reader.line_num, separator)
            if any(cells := [cell.strip() for cell in row]):
                yield [Node(cell, where) for cell in cells]
            where = Location(file, reader.line_num + 1)
    except csv.Error as error:
        raise PerilError(f"cannot be read as a table: {error}", where) from None


def _refuse_open_quote(text: str, where: Location, last: int, separator: str) -> None:
    """A quote that is never closed would swallow the characters below it."""
    lines = io.StringIO(text, newline="").readlines()[where.line - 1 : last]
    try:
        next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise PerilError("a quotation mark on this line is never closed", where) from None
