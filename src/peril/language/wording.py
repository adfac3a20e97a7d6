"""A pack's `wording`: how its ids read to people. None of it changes what a rule does."""

from typing import Any, NamedTuple

from peril.syntax.documents import Node


class Wording(NamedTuple):
    """How one id reads.

    Where a key has several texts, the first that has all its values is used.
    """

    title: str = ""
    also: tuple[str, ...] = ()
    group: str = ""
    reads: tuple[str, ...] = ()
    supposed: str = ""
    picks: str = ""
    begins: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    quiet: bool = False
    aloud: bool = False
    on_sheet: bool = False
    off_sheet: bool = False
    leaves: str = ""
    cause: str = ""
    rolled: str = ""
    passed: str = ""
    failed: str = ""
    daily: str = ""
    feels: str = ""
    stakes: str = ""
    in_a_fight: str = ""
    helps: tuple[str, ...] = ()
    skill: tuple[str, ...] = ()
    skilled_only: bool = False
    repeats: str = ""
    runs_out: str = ""


_FIELDS = {name.replace("_", "-"): name for name in Wording._fields}
KEYS = (*_FIELDS,)
# The pieces of a rule, stage or action that can be given words for its stat block.
PIECES = ("on-start", "effects", "do", "before", "after", "then", "on-end")


def read_wording(_: str, node: Node) -> Wording:
    """A lone text is a title."""
    if isinstance(node.value, str):
        return Wording(node.text())
    given: dict[str, Any] = {}
    for key, value in node.fields(KEYS).items():
        blank = Wording._field_defaults[name := _FIELDS[key]]
        if isinstance(blank, tuple):
            given[name] = tuple(item.text() for item in value.items())
        else:
            given[name] = value.flag() if isinstance(blank, bool) else value.text()
    return Wording(**given)
