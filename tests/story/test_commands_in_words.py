import pytest

import peril
from peril.reference import Rulebook
from peril.reference.stat_blocks import as_running
from peril.story.phrases import Cast
from peril.story.timeline import timeline

PACK = """
actions:
  bind-up: {params: {splint: false}, do: {heal: {health: 1}}}
rules:
  ague: {params: {severe: false}}
"""


@pytest.fixture
def game(write, tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", write(PACK, party="[Ada, Bo]"))
    game.follow({"move": "hut", "who": "Ada"}, {"move": "ice", "who": "Bo"})
    return game


def told(game):
    return [line.text for line in timeline(game.log(), Cast(game.names))]


def test_an_action_is_logged_in_words_and_reported_as_it_was_typed(game):
    step = {"do": "bind-up", "by": "Bo", "from-afar": True, "with": {"splint": True}, "who": "Ada"}

    report = game.follow(step)

    assert report.title.startswith("do bind-up by Bo")
    assert "Bind up (splint) for Ada, by Bo from afar" in told(game)


def test_a_start_with_a_flag_is_logged_without_the_word_true(game):
    game.follow({"start": "ague", "with": {"severe": True}, "who": "Ada"})

    assert "Start ague (severe) for Ada" in told(game)


def test_an_action_from_too_far_away_is_refused_in_words(game):
    game.follow({"do": "bind-up", "by": "Bo", "who": "Ada"})

    assert told(game)[-1].endswith("in another place. Move one of them, or allow it from afar.")


def test_a_flag_that_differs_between_characters_is_not_called_true(game):
    running = {"Ada": {"severe": "false"}, "Bo": {"severe": "true"}}

    assert "For Bo: severe." in str(as_running(Rulebook(game.pack), "ague", running))
