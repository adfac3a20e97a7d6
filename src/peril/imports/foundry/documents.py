"""Foundry's JSON, and paths into it."""

import json
import re
from collections.abc import Iterable
from html.parser import HTMLParser
from typing import Any, TypeAlias

from peril.errors import Location, PerilError
from peril.imports.cells import one_line

Document: TypeAlias = dict[str, Any]
_OWN_KEYS = (b'"results"', b'"items"')
_OWN_PARTS = re.compile(rb'"(_id|range)"|"system"\s*:\s*\{')


def exported(content: bytes, file: str) -> list[Document]:
    """The actors or roll tables in a file; none, if it is some other JSON."""
    if not any(key in content for key in _OWN_KEYS):
        return []
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        if not _OWN_PARTS.search(content):  # typed by hand, and so to be read more kindly
            return []
        raise PerilError(f"not valid JSON: {error.msg}", Location(file, error.lineno)) from None
    except (ValueError, RecursionError):
        return []
    documents = data if isinstance(data, list) else [data]
    return documents if all(is_actor(each) or is_table(each) for each in documents) else []


def is_actor(data: object) -> bool:
    return (
        isinstance(data, dict)
        and {"type", "items"} <= {*data}
        and bool({"system", "data"} & {*data})
    )


def is_table(data: object) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def find(data: object, path: str) -> list[Any]:
    """All that is at a path, leaving out what is null or empty text.

    A step is a key; or `*` for everything; or else it picks the documents of that `type`.
    """
    found = [data]
    for step in filter(None, path.split(".")):
        found = [child for each in found for child in _children(each, step)]
    return [each for each in found if each is not None and each != ""]


def first(data: object, *paths: str) -> Any:
    return next((each for path in paths for each in find(data, path)), None)


def _children(data: object, step: str) -> Iterable[Any]:
    if isinstance(data, dict) and step in data:
        return [data[step]]
    members = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return (m for m in members if step == "*" or (isinstance(m, dict) and m.get("type") == step))


def plain_text(html: object) -> str:
    """On one line, without tags, and with links and inline rolls reduced to their labels."""
    reader = _TextReader()
    reader.feed("" if html is None else str(html))
    reader.close()
    text = "".join(reader.pieces)
    text = re.sub(r"(?:[@&]\w{1,30}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}", r"\1", text)
    text = re.sub(
        r"\[\[(?:/(?:r|roll|gmr|br) |/)?([^\[\]]*)\]\]|&\w{1,30}\[([^\[\]]*)\]", r"\1\2", text
    )
    return one_line(text)


class _TextReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in ("a", "b", "em", "i", "span", "strong", "sub", "sup", "u"):
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)
