"""Games saved by a released Peril still open, whole. These files are never made again."""

import shutil
from pathlib import Path

import pytest

import peril

HOUR, DAY = 3600, 86_400


@pytest.fixture
def saved(tmp_path):
    return lambda name: peril.Game(shutil.copy(Path(__file__).parent / "saved" / name, tmp_path))


def test_format_2_with_an_open_question(saved):
    """Wick failed the first of three hourly saves, and is being asked for the second."""
    game = saved("format-2-open-question.peril")

    (question,) = game.status()["questions"]
    game.answer({"Wick": 11})  # less 2 for one level of exhaustion, against 10
    status = game.answer({"Wick": 14}).status

    assert (question["who"], question["clock"]) == ("Wick", 2 * HOUR)
    assert (status["clock"], status["characters"]["Wick"]["tracks"]["exhaustion"]) == (3 * HOUR, 2)


def test_format_2_with_places_routines_diseases_and_an_undone_day(saved):
    """Six days into the plague town. The seventh was played, then undone."""
    game = saved("format-2-plague-town.peril")
    recorded = game.redo().status
    game.undo()

    on_shift = game.wait("10 hours", through=True).status
    replayed = game.wait("14 hours", through=True).status

    assert {character["place"] for character in on_shift["characters"].values()} == {"ward"}
    assert replayed["clock"] == recorded["clock"] == 7 * DAY
    for name, character in recorded["characters"].items():
        again = replayed["characters"][name]
        assert (again["tracks"], again["conditions"]) == (
            character["tracks"],
            character["conditions"],
        )
        assert again["known"].items() >= character["known"].items()


def test_format_2_with_homebrew_and_a_newcomer_taken_up(saved):
    """Wick, of 22 hp, has had one hour of midges at 1 an hour. The homebrew makes that 3."""
    game = saved("format-2-homebrew.peril")

    edited = game.wait("1 hour").status["characters"]
    game.undo()
    game.undo()
    as_before = game.wait("1 hour").status["characters"]

    assert {name: c["tracks"]["hp"] for name, c in edited.items()} == {"Wick": 18, "Brenna": 10}
    assert {name: c["tracks"]["hp"] for name, c in as_before.items()} == {"Wick": 20}


def test_format_2_takes_up_homebrew(saved):
    game = saved("format-2-plague-town.peril")
    before = game.set_roller("peril").status["characters"]  # as the present Peril words it

    game.take_up(text="rules: {drizzle: {}}")

    assert game.status()["characters"] == before
    assert "drizzle" in game.pack.rules


def test_a_game_with_rules_since_corrected_offers_them_and_plays_on_with_them(saved):
    game = saved("format-2-plague-town.peril")
    before, offer = game.status()["characters"], game.corrections

    preview = game.preview(offer.system)
    after = game.take_up(offer.system).status["characters"]

    assert "corrected" in offer.text and 0 < len(preview.changes) <= 40
    assert game.corrections is None
    for name, character in before.items():
        for key in ("tracks", "conditions", "place"):
            assert after[name][key] == character[key]
    assert game.wait("1 week", through=True).status["clock"] == 13 * DAY


def test_corrected_rules_keep_the_homebrew_on_top_and_can_be_undone(saved):
    game = saved("format-2-homebrew.peril")
    text = game.homebrew

    game.take_up(game.corrections.system)
    hurt = game.wait("1 hour").status["characters"]["Wick"]["tracks"]["hp"]
    game.undo()
    game.undo()

    assert (hurt, game.homebrew) == (18, text)
    assert game.corrections is not None


def test_a_new_game_is_offered_nothing(tmp_path):
    (tmp_path / "house.yaml").write_text("extends: 5e\nrules: {extreme-cold: {params: {dc: 12}}}")
    for system in ("5e", "house.yaml"):
        scenario = {"system": system, "party": ["Wick"], "rules": {"drizzle": {"lasts": "1 hour"}}}
        game = peril.Game.create(tmp_path / f"{system}.peril", scenario, folder=tmp_path)

        assert game.corrections is None


def test_format_3_with_things_given_for_a_time(saved):
    """Wick was dazed for an hour, and given 10 speed for 10 minutes. Twenty minutes passed."""
    recap = saved("format-3-for-a-time.peril").recap()

    assert "dazed for 1 hour" in recap and "+10 to Speed for 10 minutes" in recap
