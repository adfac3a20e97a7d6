"""What a translation took for granted, so that no number of ours passes for the book's."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from peril.compiler.build import Build

_NOT_THE_BOOKS = ("assumed", "decision")


@dataclass(frozen=True)
class Assumptions:
    settings: dict[str, str]  # with parameters, as "rule.parameter"; all left at their defaults
    tables: list[str]
    stats: dict[str, dict[str, str]]  # for each character, what stood in for a missing stat

    def to_dict(self) -> dict[str, Any]:
        return {"settings": self.settings, "tables": self.tables, "stats": self.stats}


def assumptions(build: "Build") -> Assumptions:
    pack = build.pack
    settings = {
        name: str(param.read(param.default))
        for name, param in build.defaults_read.items()
        if param.basis in _NOT_THE_BOOKS and param.default
    }
    tables = [name for name in build.tables_read if pack.tables[name].basis in _NOT_THE_BOOKS]
    stats: dict[str, dict[str, str]] = {}
    for (who, stat), text in build.defaulted.items():
        stats.setdefault(who, {})[stat] = text
    return Assumptions(settings, tables, stats)
