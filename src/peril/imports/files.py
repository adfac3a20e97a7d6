"""Files as their names and bytes, and what was made of them as YAML."""

import json
import os
import re
from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from pathlib import Path, PurePath
from typing import TypeAlias

from peril.documents import MOST_FILE_BYTES, read_bytes
from peril.errors import Location, PerilError
from peril.imports.foundry.documents import Document, exported
from peril.imports.grids import WORKBOOKS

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
        if PurePath(name).suffix.lower() not in WORKBOOKS:
            name, sheet = str(path), ""
        return cls(name, read_bytes(Path(name)), sheet)

    @property
    def where(self) -> Location:
        return Location(self.name, 0)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @cached_property
    def from_foundry(self) -> list[Document]:
        return exported(self.content, self.name) if self.suffix == ".json" else []


def as_yaml(data: object) -> str:
    from ruamel.yaml import YAML

    def typed(data: object) -> object:
        """Every scalar is text here, so numbers would come out in needless quotes."""
        if isinstance(data, dict):
            return {typed(key): typed(value) for key, value in data.items()}
        if isinstance(data, list):
            return [*map(typed, data)]
        is_number = re.fullmatch(
            r"0|-?[1-9][0-9]{0,8}|-?(0|[1-9][0-9]{0,8})\.[0-9]{0,3}[1-9]", str(data)
        )
        return json.loads(is_number[0]) if is_number else data

    yaml, text = YAML(), StringIO()
    yaml.default_flow_style, yaml.width = False, 4096
    yaml.indent(sequence=4, offset=2)
    yaml.dump(typed(data), text)
    return text.getvalue()
