"""What a rule leaves to the GM is asked at the table, and taken by default elsewhere."""

import pytest

import peril
from peril.story.phrases import cast_in
from peril.story.timeline import timeline

PACK = """
rules:
  glare:
    params:
      level: {default: 2, type: whole, min: 1, max: 9, basis: decision}
      harm: level * 2
      length: {default: 1 hour, basis: decision}
      colour: {default: red, choices: [red, green], basis: decision}
    on-start:
      - {decide: level, ask: "How bright?", together: true}
      - damage: {health: harm}
  flare:
    params: {length: {default: 1 hour, basis: decision}}
    on-start: {decide: length, ask: "How long?"}
    lasts: length
actions:
  shove:
    params: {hard: false}
    do: [{decide: hard, ask: "Hard?"}, {damage: {health: 5 if hard else 1}}]
"""


@pytest.fixture
def path(write):
    return write(PACK, "[start: glare]", "[{name: Ada}, {name: Bo}]")


@pytest.fixture
def game(path, tmp_path):
    return peril.Game.create(tmp_path / "game.peril", path, seed=1)


def healths(report):
    return [each["tracks"]["health"] for each in report.status["characters"].values()]


def test_a_parameter_that_was_left_out_is_asked_once_for_all(game):
    (question,) = game.follow({"start": "glare"}).status["questions"]

    report = game.answer({question["who"]: 4})

    assert (question["text"], question["default"]) == ("Glare: How bright?", "2")
    assert healths(report) == [20 - 4 * 2] * 2


def test_a_parameter_that_was_given_is_not_asked(game):
    assert healths(game.follow({"start": "glare", "with": {"level": 3}})) == [14, 14]


@pytest.mark.parametrize(("typed", "cause"), [("10", "at most 9"), ("bright", "whole number")])
def test_an_answer_that_the_parameter_cannot_take_leaves_the_question_open(game, typed, cause):
    game.follow({"start": "glare"})

    with pytest.raises(peril.PerilError, match=cause):
        game.answer({"Ada": typed})

    assert len(game.status()["questions"]) == 1


def test_a_length_of_time_can_be_asked(game):
    (question,) = game.follow({"start": "flare", "who": "Ada"}).status["questions"]

    report = game.answer({"Ada": "10 rounds"})

    assert question["default"] == "1 hour"
    assert [due["seconds"] for due in report.status["due"]] == [60]


def test_an_action_asks_for_its_parameter(game):
    game.follow({"do": "shove", "who": "Ada"})
    game.answer({"Ada": "Yes"})

    assert healths(game.follow({"do": "shove", "with": {"hard": False}})) == [14, 19]


def test_calls_that_are_not_asked_are_named(game):
    report = game.follow({"start": "glare", "with": {"level": 1, "colour": "green"}})

    (first, *_) = timeline(report.records, cast_in(report.status, game.names))
    assert "with length 1 hour by default" in first.text


def test_a_scenario_takes_the_default(path):
    assert peril.load_scenario(path).risk("everyone health == 16").chance == 1


def test_a_forecast_keeps_a_call_that_has_been_made(game):
    game.follow({"do": "shove"})
    game.answer({"Ada": "yes"})

    odds = game.scenario().odds()

    assert [odds.characters[who].tracks["health"].mean for who in ("Ada", "Bo")] == [15, 19]


def test_an_answer_out_of_range_is_refused_with_no_word_of_the_rules_file(write, tmp_path):
    game = peril.Game.create(tmp_path / "range.peril", write(PACK), seed=1)
    game.follow({"start": "glare"})

    with pytest.raises(peril.PerilError) as refused:
        game.answer({question["who"]: 10 for question in game.status()["questions"]})

    assert str(refused.value) == "'level' should be at most 9"
