"""What a check finds."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from peril.errors import Location, PerilError


class Problem(NamedTuple):
    file: str
    line: int  # 0 for the file as a whole
    cause: str  # with a suggestion, where there is one
    is_error: bool = True  # otherwise it can be played, but is unlikely to be what was meant
    meant: str = ""  # the word that a typo is nearest to

    @classmethod
    def of(cls, error: PerilError, otherwise: Location) -> "Problem":
        where = error.where if error.where and error.where.file else otherwise
        return cls(*where, error.cause, True, error.meant)

    @classmethod
    def at(cls, where: Location | None, cause: str, is_error: bool = False) -> "Problem":
        return cls(*where or ("", 0), cause, is_error)

    @property
    def where(self) -> Location:
        return Location(self.file, self.line)

    def __str__(self) -> str:
        return f"{self.where}: {'error' if self.is_error else 'warning'}: {self.cause}"

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """A template's mistake is met in each rule that is built on it, but told once."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.where)
