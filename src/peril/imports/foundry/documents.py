"""Foundry's JSON, and the text in it."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from peril.errors import Location, PerilError, located
from peril.imports.cells import one_line
from peril.imports.foundry.inline_rolls import without_inline_rolls
from peril.imports.html_text import text_of
from peril.imports.mapping.paths import Document
from peril.imports.notes import Note

_OWN_KEYS = (b'"results"', b'"items"')
_OWN_PARTS = re.compile(rb'"(_id|range)"|"system"\s*:\s*\{')
_MOST_WRAPPED = 4


class Export(NamedTuple):
    documents: list[Document]
    wrapper: str = ""  # the key that they were found under, if other things lie around them

    def notes(self, where: Location) -> list[Note]:
        text = f"only what is under '{one_line(self.wrapper)}' is read"
        return [Note("ignored", where, "", text)] if self.wrapper else []


def exported(content: bytes, file: str) -> Export | None:
    """The actors or roll tables in a file, unless it is some other JSON."""
    if not any(key in content for key in _OWN_KEYS):
        return None
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        if not _OWN_PARTS.search(content):  # typed by hand, and so to be read more kindly
            return None
        raise PerilError(f"not valid JSON: {error.msg}", Location(file, error.lineno)) from None
    except (ValueError, RecursionError):
        return None
    with located(Location(file, 0)):
        return _within(data, is_actor) or _within(data, is_table)


def _within(data: object, is_wanted: Callable[[object], bool]) -> Export | None:
    """A backup or a module may wrap them in keys of its own. The outermost are taken."""
    level: list[tuple[str, object]] = [("", data)]
    for _ in range(_MOST_WRAPPED):
        members = [(k, m) for k, v in level for m in (v if isinstance(v, list) else [v])]
        if found := [(key, m) for key, m in members if isinstance(m, dict) and is_wanted(m)]:
            if len(found) < len(members) and level[0][0] == "":
                raise PerilError("this list mixes Foundry's actors or tables with other things")
            keys = dict.fromkeys(key for key, _ in found)
            return Export([document for _, document in found], "', '".join(keys))
        level = [pair for _, m in members if isinstance(m, dict) for pair in m.items()]
    return None


def is_actor(data: object) -> bool:
    return (
        isinstance(data, dict)
        and {"type", "items"} <= {*data}
        and bool({"system", "data"} & {*data})
    )


def is_table(data: object) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def plain_text(html: object) -> str:
    """On one line, without tags, and with links and inline rolls reduced to their labels."""
    text = text_of("" if html is None else str(html), gap=" ")
    return one_line(without_inline_rolls(text))
