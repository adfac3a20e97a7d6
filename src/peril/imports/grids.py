"""Delimited text and workbooks as rows of cells, each of which knows its line."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from peril.documents import MOST_FILE_BYTES, Node
from peril.errors import Location, PerilError, unknown

SEPARATORS = ",;\t|"
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_CELLS = 500_000
MOST_UNPACKED = 100_000_000
WESTERN = "Windows-1252"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", WESTERN)
_DAMAGED_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_TOO_MANY = f"spans more than {MOST_CELLS:,} cells"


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
                raise PerilError(_TOO_MANY, Location(file, 0))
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


def worksheets(content: bytes, file: str, wanted: str = "") -> list[Grid]:
    """The sheet that is wanted, or else all that are not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _refuse_bulk(content, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        titles = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if wanted:
            titles = [sheet.name for sheet in sheets if sheet.name.casefold() == wanted.casefold()]
            if not titles:
                raise unknown("sheet", wanted, book.sheet_names, Location(file, 0))
        grids = []
        for title in titles:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            name = f"{file}#{title}" if sheets[1:] else file
            if (sheet.total_height + 1) * (sheet.total_width + 1) > MOST_CELLS:
                raise PerilError(_TOO_MANY, Location(name, 0))
            values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            grids.append(Grid(title, [*_filled(values, name)]))
    except (CalamineError, *_DAMAGED_ARCHIVE) as error:
        raise PerilError(f"cannot be read as a workbook: {error}", Location(file, 0)) from None
    return grids


def _filled(rows: Iterable[Iterable[object]], file: str) -> Iterator[list[Node]]:
    for number, row in enumerate(rows, 1):
        if any(cells := [*map(_shown, row)]):
            yield [Node(cell, Location(file, number)) for cell in cells]


def _refuse_bulk(content: bytes, file: str) -> None:
    if zipfile.is_zipfile(stream := io.BytesIO(content)):
        with zipfile.ZipFile(stream) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise PerilError(f"unpacks to more than {MOST_UNPACKED:,} bytes", Location(file, 0))
            sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
            if any(_span(archive.read(name)) > 10 * MOST_CELLS for name in sheets):
                raise PerilError(_TOO_MANY, Location(file, 0))


def _span(sheet: bytes) -> int:
    """The library would find room for every cell up to a stray one before it could be asked."""
    height = width = 0
    for cell in re.finditer(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>', sheet):
        column = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(cell[1])))
        height, width = max(height, int(cell[2])), max(width, column)
    return height * width


def _shown(cell: object) -> str:
    """As a spreadsheet shows it, which is without the last digits' rounding errors."""
    from python_calamine import CellError

    if isinstance(cell, CellError):
        return cell.value
    if not isinstance(cell, float):
        return str(cell).strip()
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{cell:.12g}")  # the text 1.250 may mean thousands
