"""What a GM is told in a game of Pathfinder."""

import pytest

import peril
from peril.language.loader import find_pack, load_pack
from peril.pasting import paste
from peril.reference import Rulebook
from peril.story.phrases import cast_in
from peril.story.timeline import timeline

PARTY = [{"name": name, "stats": {"fortitude": 0}} for name in ("Ezren", "Kyra")]


@pytest.fixture
def game(tmp_path):
    return peril.Game.create(tmp_path / "game.peril", {"system": "pf2e", "party": PARTY}, seed=1)


def story(game):
    return " ".join(line.text for line in timeline(game.log(), cast_in(game.status(), game.names)))


def test_whoever_is_knocked_out_in_a_fight_has_a_new_place_in_the_order(game):
    game.follow({"damage": {"hp": 15}, "who": "Kyra"})
    game.initiative({"the ogre": 20, "Ezren": 10, "Kyra": 5})

    game.follow({"damage": {"hp": 15}, "who": "Ezren"})
    game.follow({"do": "heroic-recovery", "who": "Ezren"})

    assert story(game).count("change their initiative") == 1
    assert "Ezren is knocked out, so change their initiative to just before the ogre's turn" in (
        story(game)
    )


def test_a_second_treatment_is_refused_and_not_told_as_given(game):
    game.follow({"start": "cacodaemonia", "stage": 1, "who": "Ezren"})

    for _ in range(2):
        game.follow({"do": "treat-disease", "who": "Ezren", "by": "Kyra"})

    assert story(game).count("for eight hours") == 1
    assert "Ezren has been treated already" in story(game)


def test_the_dead_are_not_said_to_lose_hit_points(game):
    game.follow({"start": "dead", "who": "Ezren"})

    assert "Ezren dies." in story(game)


def test_a_first_success_against_a_virulent_disease_is_explained(game):
    game.follow({"set": {"fortitude": 10}})
    game.set_roller("player", ["Ezren"])
    game.follow({"start": "infernal-filth", "stage": 2, "who": "Ezren"})
    game.wait("1 day")

    game.answer({"Ezren": 10})

    assert "as it is virulent, so stage 2 begins again" in story(game)


def test_a_trap_does_not_run_its_course(tmp_path):
    text = "Blade Hazard 4\nIt deals 2 slashing damage (DC 40 basic Reflex save)."
    (pack := tmp_path / "blade.yaml").write_text(
        paste(text, load_pack(find_pack("pf2e"))).as_yaml()
    )
    game = peril.Game.create(tmp_path / "game.peril", {"system": str(pack), "party": PARTY}, seed=1)

    game.follow({"start": "blade"})

    assert "4 HP" in story(game) and "course" not in story(game)


def test_a_search_for_a_critical_hit_finds_damage():
    assert Rulebook("pf2e").search("critical hit")[0].id == "take-damage"


@pytest.mark.parametrize(
    ("running", "offered"), [({"arsenic", "cacodaemonia", "prone"}, [["arsenic"]]), ({"prone"}, [])]
)
def test_treat_poison_offers_only_the_poisons_that_the_patient_has(running, offered):
    book = Rulebook(load_pack(find_pack("pf2e")))

    params = book.narrowed(book.parameters(book.pack.actions["treat-poison"]), running)

    assert [book.choices(param) for param in params] == offered


def test_a_poisons_save_falls_at_the_end_of_the_victims_turn(game):
    game.initiative({"the ogre": 20, "Ezren": 10, "Kyra": 5})

    game.follow({"start": "giant-centipede-venom", "stage": 1, "who": "Ezren"})

    falls = [each["falls"] for each in game.status()["due"] if "centipede" in each["rule"]]
    assert falls == [{"whose": "Ezren", "edge": "end"}] * 2  # the save, and the maximum duration
