"""The characters of a scenario, and how its steps name them."""

from msgspec import Struct

from peril.errors import Location, PerilError
from peril.language import steps
from peril.language.pack import Pack
from peril.language.params import Param
from peril.syntax.documents import Fields, Node, identifier, node_of
from peril.syntax.expressions.syntax import Formula, Name

MOST_CHARACTERS = 1_000  # that are played, or told of one by one
LARGEST_CROWD = 100_000
NOW = "now"
ENTRY_KEYS = ("name", "count", "stats", "gear", "only-gear", "place", NOW)


class Sheet(Struct, frozen=True, eq=False):
    name: str
    where: Location
    stats: dict[str, Node]
    gear: tuple[steps.Start, ...]
    group: str = ""


def read_party(pack: Pack, node: Node) -> tuple[Sheet, ...]:
    party: dict[str, Sheet] = {}
    for entry in node.items():
        fields = entry.fields(ENTRY_KEYS)
        fields.optional(NOW).fields(pack.tracks, "track")
        for sheet in _copies(read_sheet(pack, fields["name"].text(), fields), fields.get("count")):
            if party.setdefault(sheet.name.casefold(), sheet) is not sheet:
                raise entry.error(f"two characters are called '{sheet.name}'")
        if len(party) > LARGEST_CROWD:
            break
    if not 1 <= len(party) <= LARGEST_CROWD:
        raise node.error(f"a party has from 1 to {LARGEST_CROWD:,} characters")
    if len(node.items()) > MOST_CHARACTERS:
        raise node.error(f"a party lists at most {MOST_CHARACTERS:,} entries; use 'count' for more")
    return tuple(party.values())


def _copies(sheet: Sheet, count: Node | None) -> list[Sheet]:
    if count is None:
        return [sheet]
    if not (count.text().isdecimal() and 1 <= float(count.text()) <= LARGEST_CROWD):
        raise count.error(f"'count' should be a whole number from 1 to {LARGEST_CROWD:,}")
    numbers = range(1, int(count.text()) + 1)
    return [
        Sheet(f"{sheet.name} {n}", sheet.where, sheet.stats, sheet.gear, sheet.name)
        for n in numbers
    ]


def present_steps(party: Node) -> list[Node]:
    """The steps of a plan that put each character's tracks where their entry says they are now."""
    return [
        node_of({"set": fields[NOW], "who": fields["name"]}, fields.where)
        for fields in (entry.fields() for entry in party.items())
        if fields.optional(NOW).value
    ]


def bare_sheets(party: Node) -> Node:
    """The party without its `now` values, which are soon out of date and so not kept in a game."""
    entries = [
        Node({key: node for key, node in entry.pairs().items() if key != NOW}, entry.where)
        for entry in party.items()
    ]
    return Node(entries, party.where)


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


def _read_gear(pack: Pack, item: Node) -> list[steps.Start]:
    """A lone value beside a piece of gear, its rating, is for its first parameter."""
    pieces = (
        item
        if isinstance(item.value, dict)
        else Node({item.text(): Node(None, item.where)}, item.where)
    )
    starts: list[steps.Start] = []
    pieces = Node({gear_called(pack, n): given for n, given in pieces.pairs().items()}, item.where)
    for name, given in pieces.fields(pack.rules.of_kind("gear"), "gear").items():
        if isinstance(given.value, str | list):
            if not pack.rules[name].params:
                raise given.error(f"'{name}' has no rating")
            given = Node({next(iter(pack.rules[name].params)): given}, given.where)
        starts.append(steps.Start("start", given.where, naming(name, given), given, None))
    return starts


def gear_called(pack: Pack, typed: str) -> str:
    """Another word for a piece of gear will do, if no other piece goes by it."""
    gear, word = pack.rules.of_kind("gear"), identifier(typed)
    if word in gear:
        return typed
    worded = ((name, pack.wording[name]) for name in gear if name in pack.wording)
    meant = [name for name, own in worded if word in map(identifier, (own.title, *own.also))]
    return meant[0] if len(meant) == 1 else typed


def naming(name: str, node: Node) -> Formula:
    return Formula(Name(name), name, node.where)
