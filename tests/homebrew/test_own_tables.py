"""Tables of encounters that a GM types into a game."""

import pytest

from peril import Game, PerilError
from peril.game import encounters
from peril.game.travel import encounter_tables
from peril.homebrew.own import drafts_in
from peril.homebrew.own.tables import put_table_in, tables_in, take_table_out

TRIP = {
    "system": "5e",
    "party": ["Ada", "Bo"],
    "rulings": {"weather": "fair"},
    "route": [{"terrain": "forest", "miles": 200, "road": True}],
    "rules": {"a-mishap": {"on-start": "end"}},
}


@pytest.fixture
def game(tmp_path):
    return Game.create(tmp_path / "g.peril", TRIP, 1)


def use(game, table, terrain="forest"):
    terms = {"terrain": terrain, "events": table, "by-day": 100, "by-night": 0}
    game.follow({"start": "encounters", "with": terms})


def met(game):
    records = game.next_day(through=True).records
    return " ".join(str(record["text"]) for record in records if record["kind"] == "note")


def test_a_typed_table_is_met_on_the_road_and_can_be_changed_and_deleted(game):
    table = put_table_in(game, "Harrow's Wood", "1-6 wolves {hungry}")
    use(game, table)
    game.set_journey()
    assert "Wolves (hungry)" in met(game)

    assert put_table_in(game, "The Wood", "An owlbear", instead_of=table) == table
    assert "An owlbear" in met(game)
    assert tables_in(Game(game.path)) == {table: ("The Wood", "An owlbear")}
    assert drafts_in(game) == {}

    use(game, "none", "hill")
    with pytest.raises(PerilError, match="The Wood is still the table for forest"):
        take_table_out(game, table)
    hill = encounters.in_use(game)["hill"]
    encounters.stop_in(game, "forest")
    assert encounters.in_use(game) == {"hill": hill}
    take_table_out(game, table)
    assert "owlbear" not in met(game)
    assert not tables_in(game)


def test_tables_are_offered_first_by_name_and_never_take_the_place_of_another_rule(game):
    put_table_in(game, "Torch", "Elk")
    put_table_in(game, "Bog", "Eels")
    assert encounter_tables(game.pack) == ["bog", "torch-2", "a-mishap"]
    with pytest.raises(PerilError, match="called bog already"):
        put_table_in(game, "bog", "Frogs")
