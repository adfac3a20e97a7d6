"""How a step names characters: in full, by a first name, or by their group."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from peril.errors import located, unknown
from peril.language.party import Sheet
from peril.syntax.documents import Node


@lru_cache(maxsize=4)
def _by_small_letters(party: tuple[Sheet, ...]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The names, and the members of each group, by how they are spelt in small letters."""
    groups: dict[str, list[str]] = {}
    for sheet in (sheet for sheet in party if sheet.group):
        groups.setdefault(sheet.group.casefold(), []).append(sheet.name)
    return {sheet.name.casefold(): sheet.name for sheet in party}, groups


def read_who(party: tuple[Sheet, ...], fields: Mapping[str, Node]) -> tuple[str, ...]:
    """A group's name stands for all of its members."""
    known, groups = _by_small_letters(party)
    if "who" not in fields:
        return (*known.values(),)
    if not fields["who"].items():
        raise fields["who"].error("'who' names nobody; leave it out to mean everyone")
    names: list[str] = []
    for node in fields["who"].items():
        typed = node.text().casefold()
        names += groups.get(typed) or [known.get(typed) or read_character(party, node)]
    return tuple(dict.fromkeys(names))


def in_brief(party: tuple[Sheet, ...], who: Sequence[str]) -> list[str]:
    """The same characters, with a group's name in place of all of its members."""
    chosen, (_, groups) = {*who}, _by_small_letters(party)
    whole = {group for group, members in groups.items() if chosen.issuperset(members)}
    short = {sheet.name: sheet.group for sheet in party if sheet.group.casefold() in whole}
    return [*dict.fromkeys(short.get(name, name) for name in who)]


def read_character(party: tuple[Sheet, ...], node: Node) -> str:
    groups = (sheet.group for sheet in party if sheet.group)
    with located(node.where):
        return character_called(node.text(), (sheet.name for sheet in party), groups)


def character_called(typed: str, names: Iterable[str], hints: Iterable[str] = ()) -> str:
    """The name as the sheet spells it. `hints` are other words that a typo may have meant."""
    if (name := called(typed, names := [*names])) is None:
        raise unknown("character", typed, (*names, *hints))
    return name


def called(typed: str, names: Sequence[str]) -> str | None:
    """A first name will do, if only one has it."""
    word = typed.strip().casefold()
    whole = [name for name in names if name.casefold() == word]
    by_first = [name for name in names if name.casefold().split()[:1] == [word]]
    return whole[-1] if whole else by_first[0] if len(by_first) == 1 else None
