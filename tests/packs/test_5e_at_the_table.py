"""What the fifth edition pack asks of the players and the GM, which its own tests cannot see."""

import pytest

import peril
from peril.language.loader import find_pack, load_pack
from peril.story.checks import prospect
from peril.story.names import names_in

POISONS = [name for name, rule in load_pack(find_pack("5e")).rules.items() if "poison" in rule.tags]


@pytest.fixture
def game(tmp_path):
    party = [{"name": name, "stats": {"hp": 90, "constitution": 14}} for name in ("Ada", "Bo")]
    game = peril.Game.create(tmp_path / "game.peril", {"system": "5e", "party": party}, seed=1)
    game.set_roller("player")
    return game


def asked(report):
    return [question["who"] for question in report.status["questions"]]


def conditions(game, name):
    return set(game.status()["characters"][name]["conditions"])


def test_the_save_against_each_poison_that_acts_at_once_is_asked_for(game):
    assert len(POISONS) == 14
    for poison in sorted({*POISONS} - {"midnight-tears"}):
        assert asked(game.follow({"start": poison, "who": ["Ada"]})) == ["Ada"], poison
        game.undo()


def test_midnight_tears_is_a_secret_until_its_save_is_asked_for_at_midnight(game):
    game.follow({"start": "midnight-tears", "who": ["Ada"]})
    game.wait("23 hours")
    assert game.log(as_player="Ada") == []

    assert asked(game.wait("2 hours")) == ["Ada"]
    assert game.answer({"Ada": 20}).status["clock"] == 24 * 3600


def test_a_poison_that_takes_hold_stops_a_wait(game):
    game.set_roller("peril")
    game.follow({"after": "1 hour", "then": [{"start": "malice", "with": {"dc": 30}}]})

    assert game.wait("5 hours").status["clock"] == 3600


def test_the_save_against_sight_rot_is_asked_for_since_it_blinds_at_once(game):
    assert asked(game.follow({"start": "sight-rot", "who": ["Ada"]})) == ["Ada"]
    game.answer({"Ada": 1})

    assert asked(game.follow({"do": "touch", "by": "Ada", "who": ["Bo"]})) == ["Bo"]


def test_no_save_is_asked_for_against_a_fever_that_would_incubate(game):
    game.follow({"start": "sight-rot", "with": {"infected": True}, "who": ["Bo"]})
    game.follow({"start": "cackle-fever", "who": ["Ada"]})

    assert asked(game.follow({"do": "come-near", "by": "Ada", "who": ["Bo"]})) == []


def test_the_save_for_recuperation_is_asked_for_once_the_illness_is_known(game):
    game.follow({"start": "sight-rot", "with": {"infected": True}, "who": ["Ada"]})
    game.follow({"start": "recuperation"})

    assert asked(game.wait("3 days")) == ["Ada"]


def test_the_gm_is_asked_which_condition_to_end_only_if_there_are_several(game):
    for condition in ("blinded", "paralyzed"):
        game.follow({"start": condition, "who": ["Ada"]})
    spell = {"do": "lesser-restoration", "by": "Bo", "who": ["Ada"]}

    assert asked(game.follow(spell)) == ["Ada"]
    game.answer({"Ada": "blinded"})
    assert conditions(game, "Ada") == {"paralyzed", "incapacitated"}
    assert asked(game.follow(spell)) == []
    assert conditions(game, "Ada") == set()


def test_the_height_of_a_fall_is_asked_once_unless_it_is_given(game):
    assert asked(game.follow({"start": "falling", "with": {"metres": 2}})) == []

    assert asked(game.follow({"start": "falling"})) == ["Ada"]
    game.answer({"Ada": 9})
    assert [sheet["tracks"]["hp"] for sheet in game.status()["characters"].values()] == [90, 90]


def test_someone_who_joins_later_eats_from_the_stores(game):
    game.follow({"start": "provisions", "with": {"water": 10, "food": 10}})
    game.take_up(sheets=[{"name": "Cy"}])

    assert game.wait("2 days").status["shared"]["gauges"]["pounds-of-food"] == 10 - 2 * 3


def test_only_a_casters_card_shows_slots_and_only_a_paladins_the_pool(game):
    game.follow({"set": {"spell-slots-2": 2, "paladin-level": 1}, "who": ["Ada"]})
    game.follow({"do": "aid", "by": "Ada"})

    cards = game.status()["characters"]
    assert cards["Ada"]["gauges"] == {"level-2-slots": 1, "lay-on-hands-points": 5}
    assert cards["Bo"]["gauges"] == {}


def test_a_spell_that_finds_no_slot_is_not_told_to_the_players_as_cast(game):
    game.follow({"set": {"spell-slots-1": 1}, "who": ["Ada"]})
    game.follow({"start": "poisoned", "who": ["Bo"]})

    report = game.follow({"do": "lesser-restoration", "by": "Ada", "who": ["Bo"]})

    assert {"action", "skipped"}.isdisjoint(record["kind"] for record in report.records)
    assert conditions(game, "Bo") == {"poisoned"}


def test_slots_that_nobody_lists_are_not_reported_as_missing_from_the_sheets():
    plan = "[do: aid, start: long-rest, wait: 8 hours]"
    played = peril.parse_scenario(f"{{system: 5e, party: [Ada], plan: {plan}}}").run(seed=1)

    missing = played.to_dict()["assumed"]["stats"]["Ada"]
    assert "hp" in missing
    assert [stat for stat in missing if "slots" in stat or "paladin" in stat] == []


def test_a_spell_that_might_help_is_offered_from_someone_with_slots(tmp_path):
    party = [{"name": "Wick"}, {"name": "Brenna"}, {"name": "Oda", "stats": {"spell-slots-1": 2}}]
    game = peril.Game.create(tmp_path / "a.peril", {"system": "5e", "party": party}, seed=1)

    remedies = game.follow({"damage": {"hp": 10}, "who": "Wick"}).status["remedies"]

    assert {each["action"]: each["by"] for each in remedies}["healing-word"] == "Oda"


def test_first_names_and_everyday_words_for_gear_will_do(tmp_path):
    party = [
        {"name": "Thora Ironfist", "gear": ["Dwarf"]},
        {"name": "Tam Reed"},
        {"name": "Tam Oak"},
    ]
    game = peril.Game.create(tmp_path / "a.peril", {"system": "5e", "party": party}, seed=1)

    status = game.initiative({"thora": 30}).status

    assert (status["fight"]["whose"], len(status["fight"]["order"])) == ("Thora Ironfist", 3)
    assert "dwarven-resilience" in status["characters"]["Thora Ironfist"]["gear"]
    with pytest.raises(peril.PerilError, match="unknown character 'Tam'"):
        game.follow({"start": "prone", "who": "Tam"})


def test_a_recap_tells_each_casting_when_it_was_made(tmp_path):
    party = ["Oda", "Tam", "Borin"]
    game = peril.Game.create(tmp_path / "a.peril", {"system": "5e", "party": party}, seed=1)
    for patient in party[1:]:
        game.follow({"start": "poisoned", "who": patient})
        game.follow({"do": "lesser-restoration", "by": "Oda", "who": patient})
        game.wait("8 hours")

    recap = game.recap()

    assert recap.index("Restoration on Tam") < recap.index("Restoration on Borin")


def test_asking_about_a_check_allows_for_every_fall_of_its_extra_dice(game):
    """A d20 reaches 10 on 11 faces, and a d4 is worth 2.5 more on average."""
    game.follow({"bonus": "+1d4 to checks", "who": ["Ada"]})
    ada, bo = game.ask("check(stealth)")

    assert (ada["chance"], ada["plus"], ada["dice"], bo["chance"]) == (67.5, 0, [], 55)
    assert prospect(ada, names_in(load_pack(find_pack("5e")))) == (
        "need 10 on the Stealth check, with +1 to +4 from dice (67.5% to pass)"
    )


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_a_chance_allows_for_dice_that_are_added_and_dice_that_are_taken_off(method):
    """To reach 25 takes 5, 6 or 7 more, which 2d4 - 1d4 gives 6, 3 and 1 times in 64."""
    plan = [{"bonus": "+2d4 to saves"}, {"bonus": "-1d4 to saves"}]
    scenario = peril.parse_scenario(str({"system": "5e", "party": ["Ada"], "plan": plan}))
    expected = round((6 * 5 + 3 * 10 + 1 * 15) / 64, 2)

    met = scenario.risk(f"anyone chance(save(wisdom, 25)) == {expected}", method=method, trials=10)
    assert met.chance == 1
