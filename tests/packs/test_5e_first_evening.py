"""What a GM meets on a first evening of fifth edition, in both editions."""

import pytest

import peril
from peril import PerilError
from peril.game.helpers import Helpers
from peril.story.checks import bonus_of, dice_in_words
from peril.story.copies import to_copy
from peril.story.phrases import cast_in
from peril.story.timeline import timeline

USUAL = {"hp": 44, "level": 5}
PARTY = [
    {"name": "Tam", "stats": USUAL | {"constitution-save": 2}},
    {"name": "Borin", "stats": USUAL},
    {"name": "Oda", "stats": USUAL | {"spell-slots-1": 4, "spell-slots-2": 2}},
    {"name": "Lia", "stats": USUAL | {"paladin-level": 5}},
]


@pytest.fixture(params=["5e", "5e-2014"])
def game(request, tmp_path):
    return peril.Game.create(tmp_path / "g.peril", {"system": request.param, "party": PARTY}, 1)


def story(game, reader=None):
    status = game.status()
    cast = cast_in(status, game.names, reader or "")
    lines = timeline(game.log(200, reader), cast, status["start_time"])
    return " ".join(line.text for line in lines)


def sheet(game, who):
    return game.status()["characters"][who]


def hurt(game, who, amount):
    return game.follow({"damage": {"hp": amount}, "who": who})


def likeliest(game, action, *patients):
    return Helpers(action, game.status(), game.names, game.sheets).likeliest(patients)


def test_help_for_the_dying_is_from_whoever_has_what_it_draws_on(game):
    hurt(game, "Tam", 44)

    assert likeliest(game, "healing-word", "Tam") == "Oda"
    assert likeliest(game, "lay-on-hands", "Tam") == "Lia"
    assert likeliest(game, "first-aid", "Tam") == "Borin"
    assert likeliest(game, "healing-word", "Oda") == ""
    assert likeliest(game, "stand-up", "Tam") == ""
    game.follow({"start": "paralyzed", "who": "Oda"})
    assert likeliest(game, "healing-word", "Tam") == ""


def test_in_a_fight_help_is_from_whoever_has_the_turn_if_they_can_give_it(game):
    hurt(game, "Tam", 44)
    status = game.status() | {"fight": {"order": [], "round": 1, "whose": "Lia"}}

    assert Helpers("first-aid", status, game.names, game.sheets).likeliest(["Tam"]) == "Lia"
    assert Helpers("healing-word", status, game.names, game.sheets).likeliest(["Tam"]) == "Oda"


def test_a_spell_is_not_offered_when_the_only_caster_is_down(game):
    def offers(who):
        return {each["action"]: each["by"] for each in hurt(game, who, 44).status["remedies"]}

    assert offers("Tam")["healing-word"] == "Oda"
    assert offers("Oda").keys() == {"first-aid", "healing", "potion-of-healing"}


@pytest.mark.parametrize("action", ["healing-word", "lay-on-hands", "potion-of-healing"])
def test_the_dying_cannot_heal_themselves(game, action):
    hurt(game, "Tam", 44)

    game.follow({"do": action, "who": "Tam", "by": "themselves"})

    assert sheet(game, "Tam")["tracks"]["hp"] == 0


def test_help_from_outside_the_party_costs_nothing_and_is_told_as_such(game):
    hurt(game, "Oda", 20)
    hurt(game, "Tam", 44)

    game.follow({"do": "healing-word", "who": "Oda", "by": "outsider"})
    game.follow({"do": "healing-word", "who": "Tam"})

    assert sheet(game, "Oda")["gauges"]["level-1-slots"] == 4
    assert story(game).count("receives Healing Word from someone outside the party") == 2
    assert "You receive Healing Word from someone outside the party" in story(game, "Tam")
    with pytest.raises(PerilError, match="someone in the party"):
        game.follow({"do": "first-aid", "who": "Tam", "by": "outsider"})


def test_hit_dice_are_asked_of_a_player_who_rolls_and_are_told_and_shown(game):
    game.set_roller("player", ["Tam"])
    hurt(game, ["Tam", "Borin"], 43)
    game.follow({"start": "prone", "who": "Tam"}, {"start": "short-rest"})

    (asked,) = game.wait("1 hour").status["questions"]
    game.answer({asked["who"]: 2})

    assert asked["who"] == "Tam"
    assert "spent 2 of 5 Hit Dice, leaving 3" in story(game)
    assert game.status("Tam")["characters"]["Tam"]["gauges"] == {"hit-dice-left": 3}
    assert sheet(game, "Borin")["gauges"] == {"hit-dice-left": 0}  # 5d8 is under 43
    assert "hit-dice-left" not in sheet(game, "Oda")["gauges"]
    assert "prone" not in sheet(game, "Tam")["conditions"]


def test_what_is_to_be_copied_is_what_a_player_writes_down(game):
    def listed(who):
        return to_copy(game.names, game.changes(who)[who])

    game.follow({"start": "ghoul-claw", "who": "Tam", "with": {"damage": 30, "dc": 40}})
    assert listed("Tam")[1:] == ["Write down: incapacitated, paralyzed"]

    game.follow({"do": "lay-on-hands", "who": "Tam", "by": "Lia", "with": {"amount": 3}})
    game.follow({"do": "healing-word", "who": "Tam", "by": "Oda"})
    game.follow({"do": "finish-short-rest", "who": "Tam", "with": {"hit-dice": 1}})

    assert listed("Oda") == ["Level 1 slots 3, down 1 from 4"]
    assert listed("Lia") == ["Lay on Hands 22, down 3 from 25"]
    assert "Hit Dice left 4" in listed("Tam")
    game.tick_off()
    assert listed("Oda") == listed("Tam") == []


def test_a_copy_that_was_ticked_off_with_no_gauges_still_serves(game):
    old = {"numbers": game.changes("Oda")["Oda"]["sheet"]["numbers"], "conditions": [], "gear": []}
    game.tick_off("Oda", seen=old)

    game.follow({"do": "bless", "who": "Oda", "by": "Oda"})

    assert game.changes("Oda")["Oda"]["numbers"] == {"level-1-slots": [4, 3]}
    assert "Oda casts Bless on themselves" in story(game)
    assert "You cast Bless on yourself" in story(game, "Oda")


def test_a_player_is_told_of_the_die_that_peril_has_rolled_for_bless(game):
    game.set_roller("player")
    game.follow({"do": "bless", "who": "Tam", "by": "Oda"})

    game.follow({"start": "serpent-venom", "who": "Tam"})
    (asked,) = game.status("Tam")["questions"]

    assert asked["plus"] - 2 in (1, 2, 3, 4)
    assert bonus_of(asked) == f"+{asked['plus']} (+2, and {asked['plus'] - 2} from Bless)"


def test_a_roll_with_disadvantage_is_asked_for_in_words(game):
    game.set_roller("player")
    game.follow({"start": "poisoned", "who": "Tam"})

    (asked,) = game.follow({"do": "search-for-traps", "who": "Tam"}).status["questions"]

    assert "Disadvantage" in asked["text"]
    assert dice_in_words(asked["dice"]) == "two d20, and keep the lower"


@pytest.mark.parametrize("deed", ["spot-trap", "spring-trap"])
def test_players_hear_of_a_trap_once_it_is_spotted_or_sprung(game, deed):
    game.follow({"start": "poisoned-darts", "place": "hall"}, {"move": "hall"})
    assert "darts" not in story(game, "Borin")

    game.follow({"do": deed, "who": "Tam"})

    assert "darts" in story(game, "Borin")
    assert "in the way" not in story(game)


def test_a_cure_is_chosen_among_what_the_target_has(game):
    game.follow({"start": "poisoned", "who": "Tam"}, {"start": "deafened", "who": "Tam"})

    report = game.follow({"do": "lesser-restoration", "who": "Tam", "by": "Oda"})

    assert report.status["questions"][0]["choices"] == ["deafened", "poisoned"]
    game.answer({"Tam": "deafened"})
    assert sheet(game, "Tam")["conditions"] == ["poisoned"]


def test_the_story_can_be_read_aloud(game):
    game.follow({"do": "healing-word", "who": "Borin", "by": "Oda"})
    game.follow({"do": "remove-curse", "who": "Borin", "by": "Oda"})
    game.follow({"start": "drain", "who": "Borin", "with": {"amount": 4}})
    game.follow({"start": "malice", "who": ["Oda", "Lia"], "with": {"dc": 40}})
    game.follow({"start": "ghoul-claw", "who": "Tam", "with": {"damage": 5, "dc": 40}})
    game.follow({"end": "ghoul-claw", "who": "Tam"})
    game.follow({"do": "finish-long-rest"}, {"start": "long-rest"})

    told = story(game)
    assert "Borin is at full HP already." in told
    assert "Oda does not cast Remove Curse on Borin, as it would change nothing" in told
    assert "drops to 40 HP (the limit set by the drain)" in told
    assert "in the grip of the poison" in told
    assert "The party sleeps and will not begin a new Long Rest for 16 hours" in told
    assert "paralyzed. You can move again" in story(game, "Tam")
