"""A game that stays open adds to its last translation. That must never show."""

from pathlib import Path

import pytest

import peril

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("evening", "place", "short", "long"),
    [
        ("derelict", "bridge", "1 round", "13 minutes"),
        ("plague-town", "ward", "1 hour", "9 days"),
        ("arctic-march", "hut", "1 hour", "30 hours"),
    ],
)
def test_an_open_game_plays_as_one_reopened_for_each_command(tmp_path, evening, place, short, long):
    kept, reopened = (
        peril.Game.create(tmp_path / name, EXAMPLES / f"evening-{evening}.yaml", 3, prepared=True)
        for name in ("kept.peril", "reopened.peril")
    )
    commands = [
        lambda game: game.wait(short),
        lambda game: game.follow({"move": place}),
        lambda game: game.wait(long, through=True),
        lambda game: game.undo(),
        lambda game: game.follow({"damage": {"hp": 3}}, stops=False),
        lambda game: game.wait(long, through=True),
        lambda game: game.wait(long),
    ]

    kept.get_ready()
    for command in commands:
        reopened = peril.Game(tmp_path / "reopened.peril")
        assert command(kept) == command(reopened)
