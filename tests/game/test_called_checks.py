import pytest

from peril import Game, PerilError


@pytest.fixture
def game(tmp_path):
    party = [{"name": "Ada", "stats": {"constitution": 14}}, "Bo"]
    return Game.create(tmp_path / "g.peril", {"system": "5e", "party": party}, seed=1)


def checks(game):
    return [record for record in game.log() if record["kind"] == "check"]


@pytest.mark.parametrize("words", ["constitution save", "Save Constitution"])
def test_everyone_makes_a_check_that_is_called_for(game, words):
    game.call(words, dc=15)

    made = [(check["who"], check["plus"], check["target"]) for check in checks(game)]
    assert made == [("Ada", 2, 15), ("Bo", 0, 15)]


@pytest.mark.parametrize("words", ["perception", "death save"])
def test_a_stat_or_a_kind_of_check_may_stand_alone(game, words):
    game.call(words, ["Bo"])

    assert [check["who"] for check in checks(game)] == ["Bo"]


def test_a_player_who_rolls_is_asked(game):
    game.set_roller("player", ["Ada"])

    game.call("constitution save", dc=15)
    assert [question["who"] for question in game.status()["questions"]] == ["Ada"]
    game.answer({"Ada": 13})

    assert [check["passed"] for check in checks(game) if check["who"] == "Ada"] == [True]


@pytest.mark.parametrize(
    ("words", "given", "cause"),
    [
        ("constitution", {}, "'constitution save' or 'constitution check'"),
        ("save", {}, "say which save"),
        ("percepton", {}, "perception"),
        ("perception", {"cd": 3}, "unknown parameter"),
    ],
)
def test_an_unclear_call_is_refused(game, words, given, cause):
    with pytest.raises(PerilError, match=cause):
        game.call(words, **given)


def test_the_command_calls_for_a_check(game, command):
    outcome = command("call", "constitution", "save", "dc=30", "--who", "Ada", "--game", game.path)

    assert "Ada fails" in outcome.out and "Bo fails" not in outcome.out


def test_a_value_or_a_check_is_explained_when_asked_for_in_plain_words(game):
    assert game.ask("Constitution save", ["Ada"])[0]["answer"] == 2
    assert game.ask("passive perception", ["Ada"])[0]["answer"] == 10
    assert game.ask("constitution check", ["Ada"])[0]["plus"] == 2
    assert game.ask("not dead", ["Ada"])[0]["answer"] is True
    assert game.ask("con save", ["Ada"])[0]["answer"] == 2
    assert game.ask("AC", ["Ada"])[0]["answer"] == 10
    game.follow({"damage": {"hp": 3}})
    assert [game.ask(each, ["Ada"])[0]["answer"] for each in ("hit points", "max HP")] == [7, 10]


def test_a_word_that_is_no_value_is_not_said_to_be_itself(game):
    with pytest.raises(PerilError, match="unknown check or value 'initiative'"):
        game.ask("initiative", ["Ada"])
