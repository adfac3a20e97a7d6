"""YAML as a tree of text that remembers its lines, and back again."""

from peril.syntax.documents.nodes import (
    FLAGS,
    Fields,
    Node,
    Plain,
    corrected,
    identifier,
    node_of,
    words_in,
)
from peril.syntax.documents.packing import SHIPPED, packed, unpacked
from peril.syntax.documents.reading import (
    MOST_BYTES,
    MOST_FILE_BYTES,
    parse_document,
    parse_text,
    read_bytes,
    read_document,
)
from peril.syntax.documents.writing import as_yaml

__all__ = [
    "FLAGS",
    "MOST_BYTES",
    "MOST_FILE_BYTES",
    "SHIPPED",
    "Fields",
    "Node",
    "Plain",
    "as_yaml",
    "corrected",
    "identifier",
    "node_of",
    "packed",
    "parse_document",
    "parse_text",
    "read_bytes",
    "read_document",
    "unpacked",
    "words_in",
]
