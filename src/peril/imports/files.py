"""Files as their names and bytes."""

import json
import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import TypeAlias

from peril.errors import TYPED, Location, PerilError
from peril.imports import other_tools, workbooks
from peril.imports.foundry.documents import Export, exported
from peril.syntax.documents import MOST_FILE_BYTES, read_bytes

FileName: TypeAlias = str | os.PathLike[str]
_FENCE_OR_COMMENT = re.compile(r"(?m)^[ \t]*(```|//).*")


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
        if link := re.search(r"https?:[/\\].*", str(path)):
            other_tools.refuse_if_known(TYPED, "", link[0], is_unreadable=True)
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
    def text(self) -> str:
        """The content decoded as JSON would be, which is enough to tell what any other file is."""
        return self.content.decode(json.detect_encoding(self.content), "replace")

    @cached_property
    def json(self) -> object:
        """The content as JSON data, or else None.

        The name is ignored, as a browser may save JSON as text.
        """
        try:
            return json.loads(_FENCE_OR_COMMENT.sub("", self.text), strict=False)
        except (ValueError, RecursionError):
            return None

    @cached_property
    def from_foundry(self) -> Export | None:
        return exported(self.content, self.name) if self.suffix == ".json" else None
