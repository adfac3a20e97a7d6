"""A workbook's sheets as grids."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from math import prod

from peril.errors import Location, PerilError, unknown
from peril.imports.grids import MOST_CELLS, TOO_MANY, Grid
from peril.syntax.documents import Node

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_UNPACKED = 100_000_000
_DAMAGED_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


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
                raise PerilError(TOO_MANY, Location(name, 0))
            values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            grids.append(Grid(title, [*_filled(values, name)]))
    except (CalamineError, *_DAMAGED_ARCHIVE) as error:
        raise PerilError(f"cannot be read as a workbook: {error}", Location(file, 0)) from None
    return grids


def _filled(rows: Iterable[Iterable[object]], file: str) -> Iterator[list[Node]]:
    for number, row in enumerate(rows, 1):
        if any(cells := [*map(_shown, row)]):
            yield [Node(cell, Location(file, number)) for cell in cells]


def _shown(cell: object) -> str:
    """A cell as a spreadsheet shows it, which is without the last digits' rounding errors."""
    from python_calamine import CellError

    if isinstance(cell, CellError):
        return cell.value
    if not isinstance(cell, float):
        return str(cell).strip()
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{cell:.12g}")  # the text 1.250 may mean thousands


def _refuse_bulk(content: bytes, file: str) -> None:
    """Refuses a workbook that spans too many cells.

    The library would find room for every cell up to a stray one before it could be asked.
    """
    if not zipfile.is_zipfile(stream := io.BytesIO(content)):
        spans = [_xls_span(content)]
    else:
        with zipfile.ZipFile(stream) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise PerilError(f"unpacks to more than {MOST_UNPACKED:,} bytes", Location(file, 0))
            names = archive.namelist()
            spans = [_xlsx_span(archive.read(n)) for n in names if n.startswith("xl/worksheets/")]
            spans += [_ods_span(archive.read(n)) for n in names if n == "content.xml"]
    if max(spans, default=0) > 10 * MOST_CELLS:
        raise PerilError(TOO_MANY, Location(file, 0))


def _xlsx_span(sheet: bytes) -> int:
    height = width = 0
    for cell in re.finditer(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>', sheet):
        column = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(cell[1])))
        height, width = max(height, int(cell[2])), max(width, column)
    return height * width


def _xls_span(book: bytes) -> int:
    """Each sheet's DIMENSIONS record gives the end of its rows and of its columns."""
    records = re.findall(rb"(?s)\0\x02\x0e\0..\0\0(..[\0\x01]\0).\0(.[\0\x01])\0\0", book)
    return sum(prod(struct.unpack("<IH", b"".join(ends))) for ends in records)


def _ods_span(book: bytes) -> int:
    """Runs of empty rows and cells are written as counts."""
    total = 0
    for sheet in book.split(b"<table:table "):
        row = column = height = width = 0
        for kind, attributes in re.findall(rb"<table:table-(row|cell)\b([^<>]*)>", sheet):
            count = int(found[1]) if (found := re.search(rb'repeated="(\d+)', attributes)) else 1
            row, column = (row + count, 0) if kind == b"row" else (row, column + count)
            if b"value-type" in attributes:
                height, width = row, max(width, column)
        total += height * width
    return total
