"""The characters of a scenario, and how its steps name them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from peril.errors import Location, PerilError, located, unknown
from peril.language import steps
from peril.language.pack import Pack
from peril.language.params import Param
from peril.syntax.documents import Fields, Node
from peril.syntax.expressions.syntax import Formula, Name

MOST_CHARACTERS = 1_000
ENTRY_KEYS = ("name", "count", "stats", "gear", "only-gear", "place")


@dataclass(frozen=True)
class Sheet:
    name: str
    where: Location
    stats: dict[str, Node]
    gear: steps.Steps
    group: str = ""


def read_party(pack: Pack, node: Node) -> tuple[Sheet, ...]:
    party: dict[str, Sheet] = {}
    for entry in node.items():
        fields = entry.fields(ENTRY_KEYS)
        for sheet in _copies(read_sheet(pack, fields["name"].text(), fields), fields.get("count")):
            if party.setdefault(sheet.name.casefold(), sheet) is not sheet:
                raise entry.error(f"two characters are called '{sheet.name}'")
        if len(party) > MOST_CHARACTERS:
            break
    if not 1 <= len(party) <= MOST_CHARACTERS:
        raise node.error(f"a party has from 1 to {MOST_CHARACTERS:,} characters")
    return tuple(party.values())


def _copies(sheet: Sheet, count: Node | None) -> list[Sheet]:
    if count is None:
        return [sheet]
    if not (count.text().isdecimal() and 1 <= float(count.text()) <= MOST_CHARACTERS):
        raise count.error(f"'count' should be a whole number from 1 to {MOST_CHARACTERS:,}")
    numbers = range(1, int(count.text()) + 1)
    return [replace(sheet, name=f"{sheet.name} {n}", group=sheet.name) for n in numbers]


def sheet_values(pack: Pack) -> dict[str, Param]:
    """What a sheet may give under `stats`."""
    stats = {name: stat.param for name, stat in pack.stats.items() if stat.on_sheet}
    return {name: Param(name, track.where, "whole") for name, track in pack.tracks.items()} | stats


def read_sheet(pack: Pack, name: str, fields: Fields) -> Sheet:
    if not name:
        raise PerilError("a character needs a name", fields.where)
    stats = fields.optional("stats").fields(sheet_values(pack), "stat")
    gear = [step for item in fields.optional("gear").items() for step in _read_gear(pack, item)]
    return Sheet(name, fields.where, {k: v for k, v in stats.items() if v.value}, tuple(gear))


def _read_gear(pack: Pack, item: Node) -> list[steps.Step]:
    """A lone value beside a piece of gear, its rating, is for its first parameter."""
    gear = {name: rule for name, rule in pack.rules.items() if rule.kind == "gear"}
    pieces = (
        item
        if isinstance(item.value, dict)
        else Node({item.text(): Node(None, item.where)}, item.where)
    )
    starts: list[steps.Step] = []
    for name, given in pieces.fields(gear, "gear").items():
        if isinstance(given.value, str | list):
            if not gear[name].params:
                raise given.error(f"'{name}' has no rating")
            given = Node({next(iter(gear[name].params)): given}, given.where)
        starts.append(steps.Start("start", given.where, naming(name, given), given, None))
    return starts


def naming(name: str, node: Node) -> Formula:
    return Formula(Name(name), name, node.where)


def read_who(party: tuple[Sheet, ...], fields: Mapping[str, Node]) -> tuple[str, ...]:
    """A group's name stands for all of its members."""
    if "who" not in fields:
        return tuple(sheet.name for sheet in party)
    if not fields["who"].items():
        raise fields["who"].error("'who' names nobody; leave it out to mean everyone")
    names: list[str] = []
    for node in fields["who"].items():
        group = [s.name for s in party if s.group and s.group.casefold() == node.text().casefold()]
        names += group or [read_character(party, node)]
    return tuple(dict.fromkeys(names))


def read_character(party: tuple[Sheet, ...], node: Node) -> str:
    groups = (sheet.group for sheet in party if sheet.group)
    with located(node.where):
        return character_called(node.text(), (sheet.name for sheet in party), groups)


def character_called(typed: str, names: Iterable[str], hints: Iterable[str] = ()) -> str:
    """The name as the sheet spells it. `hints` are other words that a typo may have meant."""
    spellings = {name.casefold(): name for name in names}
    if (name := spellings.get(typed.strip().casefold())) is None:
        raise unknown("character", typed, (*spellings.values(), *hints))
    return name
