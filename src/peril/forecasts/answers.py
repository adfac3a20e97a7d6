"""What every answer can do: be data, a table and a chart, in a file or a notebook."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields, is_dataclass
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from peril.errors import Location, PerilError
from peril.forecasts.charts import Chart
from peril.odds.chances import Basis
from peril.spreadsheets import to_csv

Row: TypeAlias = tuple[str | float | None, ...]
_MOST_SHOWN = 60


def plain(value: Any) -> Any:
    """As JSON holds it."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if is_dataclass(value):
        return _fields_of(value)
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [*map(plain, value)] if isinstance(value, list | tuple) else value


def _fields_of(value: Any) -> dict[str, Any]:
    return {f.name: plain(getattr(value, f.name)) for f in fields(value) if f.repr}


@dataclass(frozen=True, kw_only=True)
class Answer(ABC):
    basis: Basis  # of an answer made of several forecasts, the roughest

    @abstractmethod
    def __str__(self) -> str:
        """The answer in a sentence or two."""

    @abstractmethod
    def table(self) -> list[Row]:
        """The first row is the heading. Chances are from 0 to 1, and times are in seconds."""

    @abstractmethod
    def chart(self) -> Chart: ...

    @property
    def method(self) -> str:
        return self.basis.method

    @property
    def trials(self) -> int | None:
        return self.basis.trials

    @property
    def seed(self) -> int | None:
        return self.basis.seed

    def to_dict(self) -> dict[str, Any]:
        own = _fields_of(self)
        return {**own.pop("basis"), "precision": self.basis.precision, **own}

    def save(self, path: str | PathLike[str]) -> None:
        """The table as .csv, or the chart as .png or .svg."""
        path, kind = Path(path), Path(path).suffix.lower().lstrip(".")
        check_format(path)
        content = to_csv(self.table()) if kind == "csv" else self.chart().image(kind)
        try:
            path.write_bytes(content)
        except OSError as error:
            cause = f"cannot be written: {error.strerror}"
            raise PerilError(cause, Location(str(path), 0)) from None

    def _repr_html_(self) -> str:
        def row(cells: Row, tag: str) -> str:
            texts = (f"{c:.4g}" if isinstance(c, float) else "" if c is None else c for c in cells)
            return f"<tr>{''.join(f'<{tag}>{escape(str(text))}</{tag}>' for text in texts)}</tr>"

        heading, *rows = self.table()
        table = row(heading, "th") + "".join(row(cells, "td") for cells in rows[:_MOST_SHOWN])
        svg = self.chart().image("svg").decode()
        return (
            f"<p><b>{escape(str(self))}</b><br>{self.basis}</p>{svg[svg.index('<svg') :]}"
            f"<details><summary>Table</summary><table>{table}</table></details>"
        )


def check_format(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".png", ".svg"):
        raise PerilError("a forecast is saved as .csv, .png or .svg", Location(str(path), 0))


def roughest(bases: list[Basis]) -> Basis:
    return max(bases, key=lambda basis: (basis.ended == "interrupted", basis.precision))
