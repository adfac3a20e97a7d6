"""Tables of encounters that a GM types into a game."""

import pytest

from peril import Game, PerilError
from peril.game import encounters
from peril.game.travel import encounter_tables
from peril.homebrew.own import drafts_in
from peril.homebrew.own.tables import put_table_in, tables_in, take_table_out
from peril.story.travel_days import latest_day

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


def test_a_table_is_kept_from_the_players_and_marked_in_what_is_read_aloud(game):
    use(game, put_table_in(game, "Hag's Mire", "A cursed idol"))
    game.set_journey()
    game.next_day(through=True)

    day = latest_day(game.log(), game.story().cast, 0, 8 * 3600)

    assert [line.text for line in day if line.is_secret] == ["A cursed idol."]
    assert any(line.text.startswith("Something comes") for line in day)
    assert "hag" in str(game.log())
    for who in ("Ada", "Bo"):
        assert "hag" not in str(game.log(1000, who)).lower()


def test_whoever_has_the_watch_at_night_is_on_their_feet(game):
    terms = {"terrain": "forest", "events": "a-mishap", "by-day": 0, "by-night": 100}
    game.follow({"start": "encounters", "with": terms})
    game.set_journey()

    party = game.next_day().status["characters"].values()

    awake = [sheet for sheet in party if "unconscious" not in sheet["conditions"]]
    assert ["prone" in sheet["conditions"] for sheet in awake] == [False]


def test_a_d66_table_is_rolled_with_a_die_of_tens_and_a_die_of_ones(game):
    table = put_table_in(game, "Moor", "d66\n11-16 Elk\n21-66 Boar")
    for _ in range(30):
        records = game.follow({"start": table, "who": "Ada"}).records
        [(tens, ones)] = (divmod(roll["total"], 10) for each in records for roll in each["dice"])
        [said] = (str(record["text"]) for record in records if record["kind"] == "note")
        assert {tens, ones} <= {1, 2, 3, 4, 5, 6}
        assert ("Elk" if tens == 1 else "Boar") in said


def test_the_recap_has_both_of_a_days_encounters_though_they_read_alike(game):
    terms = {"events": put_table_in(game, "Wood", "Six stirges"), "by-day": 100, "by-night": 100}
    game.follow({"start": "encounters", "with": terms})
    game.set_journey()
    for _ in range(4):
        game.next_day(through=True)
    recap = game.recap()
    for words in ("Something comes the party's way.", ". Six stirges"):
        assert recap.count(words) + recap.count("(twice)") == 4 * 2
