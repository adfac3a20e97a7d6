"""What every answer can do: be data, a table and a chart, in a file or a notebook."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from peril.errors import Location, PerilError
from peril.forecasts.charts import Chart
from peril.odds.chances import Basis, Chance
from peril.spreadsheets import to_csv
from peril.writing import IN_THE_WAY, write_whole

Row: TypeAlias = tuple[str | float | None, ...]
_MOST_SHOWN, _MOST_NAMED = 60, 6
# Marks a field that is left out of the data when it is empty.
OPTIONAL = {"optional": True}


def with_interval(chance: Chance) -> tuple[float, float, float]:
    """The three cells that a chance takes in a table."""
    return chance.chance, chance.low, chance.high


def plain(value: Any) -> Any:
    """Any part of an answer as data that JSON can hold."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if is_dataclass(value):
        return _fields_of(value)
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [*map(plain, value)] if isinstance(value, list | tuple) else value


def _fields_of(value: Any) -> dict[str, Any]:
    given = ((f, getattr(value, f.name)) for f in fields(value) if f.repr)
    return {f.name: plain(item) for f, item in given if item or f.metadata != OPTIONAL}


@dataclass(frozen=True, kw_only=True)
class Answer(ABC):
    basis: Basis  # of an answer made of several forecasts, the roughest
    already_dead: tuple[str, ...] = ()  # as the forecast began, and so left out of it

    def __str__(self) -> str:
        return f"{self.finding} {self.about_the_living}".strip()

    @property
    @abstractmethod
    def finding(self) -> str:
        """The answer in a sentence or two."""

    @property
    def about_the_living(self) -> str:
        """Says who is left out, if anyone is."""
        if not self.already_dead:
            return ""
        *others, last = self.already_dead
        names = f"{', '.join(others)} and {last} are" if others else f"{last} is"
        who = names if len(others) < _MOST_NAMED else f"{len(others) + 1:,} are"
        return f"This is about the living: {who} dead already."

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

    def save(self, path: str | PathLike[str], replace: bool = True) -> None:
        """The table as .csv, or the chart as .png or .svg."""
        path, kind = Path(path), Path(path).suffix.lower().lstrip(".")
        check_destination(path, replace)
        content = to_csv(self.table()) if kind == "csv" else self.chart().image(kind)
        write_whole(path, content, replace=replace)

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


def check_destination(path: Path, replace: bool) -> None:
    """Refuses a path beforehand, so that no forecast is worked out only to be lost."""
    where = Location(str(path), 0)
    if path.suffix.lower() not in (".csv", ".png", ".svg"):
        raise PerilError("a forecast is saved as .csv, .png or .svg", where)
    with suppress(OSError):  # writing will say what is wrong with such a name
        if path.is_file() and not replace:
            raise PerilError(IN_THE_WAY, where)
        if not path.parent.is_dir():
            raise PerilError("cannot be written: there is no such folder", where)


def roughest(bases: list[Basis]) -> Basis:
    return max(bases, key=lambda basis: (basis.ended == "interrupted", basis.precision))
