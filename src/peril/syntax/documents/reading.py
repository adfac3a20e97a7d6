"""From files to nodes, within limits. The parser's events are read as they come, so a file that is
too deep or too large is refused before it is all in memory.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from peril.errors import Location, PerilError, complain
from peril.syntax.documents.nodes import Node

MOST_FILE_BYTES = 20_000_000
MOST_BYTES = 3_000_000  # of YAML
MOST_NODES = 300_000
MOST_DEPTH = 60
NULLS = ("", "~", "null", "Null", "NULL")

_ENDS = ("SequenceEndEvent", "MappingEndEvent")
_SURROGATES = re.compile(rb"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
# For the parser's complaints, a pattern of the line at fault and the slip that it shows.
_SLIPS = (
    (r"^ *\t", "YAML does not allow tabs here; indent with spaces"),
    (r"^ *```", "this is a Markdown fence; remove the lines of backticks"),
    (r"^[ -]*[\w-]+: +[^\s\[{'\"].*:( |$)", "put quotes around text that holds a colon"),
    (r"^[ -]*[\w-]+: +[*@`%]", "put quotes around text that begins with a symbol"),
)


def first_bytes(path: Path, count: int) -> bytes:
    """A named pipe or a device might keep us waiting for ever. A shell's own pipe, as behind
    /dev/stdin, has no name on the disk, and may be read.
    """
    where = Location(str(path), 0)
    try:
        real = Path(os.path.realpath(path))
        if real.is_fifo() or real.is_char_device():
            raise PerilError("cannot be read: this is a pipe or a device, not a file", where)
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise PerilError(f"cannot be read: {error.strerror}", where) from None


def read_bytes(path: Path) -> bytes:
    if len(content := first_bytes(path, MOST_FILE_BYTES + 1)) > MOST_FILE_BYTES:
        raise PerilError(f"larger than {MOST_FILE_BYTES:,} bytes", Location(str(path), 0))
    return content


def read_document(path: Path) -> Node:
    return parse_document(read_bytes(path), str(path))


def parse_text(text: str, file: str) -> Node:
    return parse_document(text.encode(errors="replace"), file)


def parse_document(content: bytes, file: str) -> Node:
    import yaml  # type: ignore[import-untyped]

    if len(content) > MOST_BYTES:
        raise PerilError(f"larger than {MOST_BYTES:,} bytes of YAML", Location(file, 0))
    # Text pasted from a web page has no-break spaces, and JSON spells an emoji as two escapes.
    content = content.replace("\xa0".encode(), b" ")
    content = _SURROGATES.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), content)
    try:
        return _Composer(file, yaml.parse(content, yaml.CBaseLoader)).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, content, file) from None
    except yaml.reader.ReaderError as error:
        where = Location(file, content.count(b"\n", 0, error.position) + 1)
        raise PerilError(f"not UTF-8 text ({error.reason}); save it as UTF-8", where) from None
    except UnicodeDecodeError:
        raise PerilError(
            "not valid YAML: a tag has an impossible escape", Location(file, 0)
        ) from None


def _explained(error: Any, content: bytes, file: str) -> PerilError:
    lines, begun = content.splitlines(), error.context_mark
    line = min(error.problem_mark.line, len(lines) - 1)
    text = lines[line].decode(errors="replace")
    cause = f"not valid YAML: {error.problem}"
    if begun and begun.line != line:
        cause += f" ({error.context} from line {begun.line + 1})"
    if error.problem == "found unexpected ':'":
        cause = "a value is missing after a colon"
    elif "flow" in (error.context or ""):
        cause += "; close each bracket, and quote any text in it that holds a bracket or a #"
    elif slip := next((slip for shape, slip in _SLIPS if re.match(shape, text[:1000])), None):
        cause = slip
    elif "block" in cause or "mapping values" in cause:
        cause += "; see that this line is indented like its neighbours"
    return PerilError(cause, Location(file, line + 1))


class _Composer(Struct):
    file: str
    events: Iterator[Any]
    anchors: dict[str, Node] = field(default_factory=dict)
    nodes: int = 0
    letters: int = 0

    def document(self) -> Node:
        root = Node(None, Location(self.file, 1))
        for event in self.events:
            if type(event).__name__ == "DocumentStartEvent":
                node = self._node(next(self.events), 0)
                if node.value is not None and root.value is not None:
                    where = Location(self.file, event.start_mark.line + 1)
                    raise PerilError("'---' begins a second document here; remove it", where)
                root = root if node.value is None else node
        return root

    def _node(self, event: Any, depth: int, line: int = 0) -> Node:
        """The value of a pair is at the `line` of its key."""
        where, kind = Location(self.file, line or event.start_mark.line + 1), type(event).__name__
        if kind == "AliasEvent":
            if event.anchor not in self.anchors:
                cause = f"no '&{event.anchor}' is complete above; quote text that begins with *"
                raise PerilError(cause, where)
            return self._copy(Node(self.anchors[event.anchor].value, where), depth)
        self._count(getattr(event, "value", ""), depth, where)
        if kind == "ScalarEvent":
            node = Node(None if event.implicit[0] and event.value in NULLS else event.value, where)
        elif kind == "SequenceStartEvent":
            node = Node([*self._inside(depth)], where)
        else:
            node = Node(self._pairs(depth), where)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _inside(self, depth: int) -> Iterator[Node]:
        while type(event := next(self.events)).__name__ not in _ENDS:
            yield self._node(event, depth + 1)

    def _pairs(self, depth: int) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        for key in self._inside(depth):
            if (name := key.text()) in pairs:
                complain(key.error(f"'{name}' is given twice"))
            pairs[name] = self._node(next(self.events), depth + 1, key.where.line)
        for base in pairs.pop("<<").items() if "<<" in pairs else ():
            pairs = base.pairs() | pairs
        return pairs

    def _copy(self, node: Node, depth: int) -> Node:
        """An alias counts as all that it stands for."""
        value, where = node.value, Location(*node.where)
        self._count(value if isinstance(value, str) else "", depth, where, ", counting aliases")
        if isinstance(value, dict):
            self.letters += sum(map(len, value))
            value = {key: self._copy(child, depth + 1) for key, child in value.items()}
        elif isinstance(value, list):
            value = [self._copy(child, depth + 1) for child in value]
        return Node(value, where)

    def _count(self, text: str, depth: int, where: Location, how: str = "") -> None:
        self.nodes += 1
        self.letters += len(text)
        if depth > MOST_DEPTH:
            raise PerilError(f"nested more than {MOST_DEPTH} deep", where)
        if self.nodes > MOST_NODES:
            raise PerilError(f"more than {MOST_NODES:,} values{how}", where)
        if self.letters > MOST_BYTES:
            raise PerilError(f"more than {MOST_BYTES:,} characters{how}", where)
        if "\0" in text:
            raise PerilError("text cannot hold a null character", where)
