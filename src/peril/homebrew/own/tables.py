"""The roll tables that a GM has typed into a game."""

from typing import NamedTuple

from peril.errors import PerilError, unknown
from peril.game.encounters import places_using
from peril.game.game import Game
from peril.game.own_rules import OwnRule
from peril.imports.roll_tables import id_for
from peril.imports.typed_tables import read_table
from peril.story.grammar import listed, without_braces
from peril.syntax.documents import identifier


class OwnTable(NamedTuple):
    name: str
    results: str  # as they were typed


def tables_in(game: Game) -> dict[str, OwnTable]:
    """By their rules' ids, in the order of their names."""
    own = {n: OwnTable(**r["draft"]) for n, r in game.own_rules.items() if r.get("is_table")}
    return dict(sorted(own.items(), key=lambda pair: pair[1].name.casefold()))


def put_table_in(game: Game, name: str, results: str, instead_of: str = "") -> str:
    """Gives its id. With the id of a table that it is `instead_of`, it serves wherever that did."""
    if not (name := " ".join(name.split())):
        raise PerilError("give the table a name")
    others = (table.name for rule, table in tables_in(game).items() if rule != instead_of)
    if identifier(name) in map(identifier, others):
        raise PerilError(f"you have a table called {name} already; choose another name")
    rule = instead_of or id_for(name, "table", game.pack.names, 8)
    made = OwnRule(
        draft=OwnTable(name, results)._asdict(),
        rules={rule: read_table(results).as_rule(game.pack)},
        wording={rule: {"title": without_braces(name), "quiet": True}},
        is_table=True,
    )
    if made != game.own_rules.get(rule):
        game.take_up(own=game.own_rules | {rule: made})
    return rule


def take_table_out(game: Game, rule: str) -> None:
    if rule not in (tables := tables_in(game)):
        raise unknown("table of your own", rule, tables)
    if places := places_using(game, rule):
        raise PerilError(f"{tables[rule].name} is still the table for {listed(places)}")
    game.take_up(own={name: own for name, own in game.own_rules.items() if name != rule})
