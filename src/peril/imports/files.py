"""Files as their names and bytes."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import TypeAlias

from peril.errors import Location, PerilError
from peril.imports import workbooks
from peril.imports.foundry.documents import Export, exported
from peril.syntax.documents import MOST_FILE_BYTES, read_bytes

FileName: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    sheet: str = ""  # of a workbook

    def __post_init__(self) -> None:
        if len(self.content) > MOST_FILE_BYTES:
            raise PerilError(f"more than {MOST_FILE_BYTES:,} bytes; split it up", self.where)

    @classmethod
    def read(cls, path: FileName) -> "File":
        """`book.xlsx#Crew` names a sheet."""
        name, _, sheet = str(path).rpartition("#")
        if PurePath(name).suffix.lower() not in workbooks.SUFFIXES:
            name, sheet = str(path), ""
        return cls(name, read_bytes(Path(name)), sheet)

    @property
    def where(self) -> Location:
        return Location(self.name, 0)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @cached_property
    def from_foundry(self) -> Export | None:
        return exported(self.content, self.name) if self.suffix == ".json" else None
