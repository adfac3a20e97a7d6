"""What someone means by the text in a cell.

A number is read strictly, since as an expression "12/20" or "16 (+3)" would be some other number.
"""

import re
import unicodedata
from decimal import Decimal

from peril.language.params import Param
from peril.syntax.documents import FLAGS, Node, identifier, node_of

_BLANKS = ("", "-", "--", "\u2013", "\u2014", "?", "n/a", "na", "null")
_NONE = ("none", "nothing", "no-gear", "no")
_TICKS = FLAGS | dict.fromkeys(("y", "x", "1", "\u2713", "\u2714"), True) | {"n": False, "0": False}
_SIGNS = str.maketrans("\u2212\u2013\u2019", "--'")


def one_line(text: str) -> str:
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # colours, copied from a terminal
    printable = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]", " ", text)
    return " ".join(unicodedata.normalize("NFC", printable).split())


def is_blank(cell: Node) -> bool:
    return not cell.value or (isinstance(cell.value, str) and cell.id() in _BLANKS)


def says_none(cell: Node) -> bool:
    return cell.value == [] or (isinstance(cell.value, str) and cell.id() in _NONE)


def tick(cell: Node) -> bool | None:
    return _TICKS.get(cell.id()) if isinstance(cell.value, str) else None


def value(param: Param, cell: Node, decimal_comma: bool = False) -> Node:
    """What a cell gives for a stat or a rating, as a scenario would spell it."""
    if param.type in ("number", "whole", "any"):
        return Node(_number(param.id, cell, decimal_comma), cell.where)
    if param.type == "flag":
        if tick(cell) is None:
            raise cell.error(f"'{param.id}' should be yes or no, not '{cell.text()}'")
        return node_of(tick(cell), cell.where)
    if param.type == "list":
        texts = (text for item in cell.items() for text in re.split(r"[,;/|\n]", item.text()))
        return node_of([identifier(text) for text in texts if text.strip()], cell.where)
    return Node(cell.choice(param.id, param.choices), cell.where) if param.choices else cell


def _number(name: str, cell: Node, decimal_comma: bool) -> str:
    text = unicodedata.normalize("NFKC", cell.text()).translate(_SIGNS)
    text = re.sub(r"(?<=\d) ?\([+-]\d+\)$", "", text.lstrip("'"))  # a score and its modifier
    text = re.sub(r"^([+-]) ", r"\1", text)
    if found := re.fullmatch(r"[+-]?[1-9]\d{0,2}([.,])(\d{3})", text):
        if found[1] == "," or decimal_comma or found[2] == "000":
            whole = text.replace(found[1], "")
            fraction = f"{Decimal(text.replace(',', '.')):.4f}"
            raise cell.error(f"'{text}' is ambiguous for {name}; write {whole} or {fraction}")
    elif found := re.fullmatch(r"[+-]?[1-9]\d{0,2}([ ',.])\d{3}(\1\d{3})*(?!\1)([.,]\d+)?", text):
        text = text.replace(found[1], "")
    if not re.fullmatch(r"[+-]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][+-]?0?[0-9])?", text):
        raise cell.error(f"'{name}' should be a plain number, not '{cell.text()}'")
    return f"{Decimal(text.replace(',', '.')).normalize() + 0:f}"
