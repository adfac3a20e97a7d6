"""No id, selector or internal name reaches what people read of any shipped rule or action."""

import shutil

import pytest

import peril
from peril.cli import logs, screens
from peril.compiler import keeping
from peril.story.phrases import cast_in


@pytest.fixture(scope="module")
def first_games():
    return {}


@pytest.fixture
def game(first_games, system, sheets, tmp_path, monkeypatch):
    """A copy of one new game for each system, and of that game's translation.

    A translation keeps every rule that has run in it, so one that all the tests added to would
    soon be many times slower than this.
    """
    if system not in first_games:
        written = {"system": system, "party": sheets}
        first_games[system] = peril.Game.create(tmp_path / "first.peril", written, seed=1)
        first_games[system].set_roller("player", [sheets[0]["name"]])
    monkeypatch.setattr(keeping, "keep", lambda file, translated: None)
    return peril.Game(shutil.copy(first_games[system].path, tmp_path / "game.peril"))


def test_a_rule_is_played_in_plain_words(game, sheets, start_of_a_rule, leaks, capsys):
    names, player = game.names, sheets[0]["name"]

    def show(report):
        screens.show_report(report, names, as_json=False)
        screens.show_status(names, report.status, game.changes())
        if report.status["questions"]:
            screens.show_report(game.answer({}, rest=True), names, as_json=False)

    show(game.follow(start_of_a_rule))
    show(game.wait("1 day"))
    show(game.wait("3 days", through=True))
    screens.show_status(names, game.status(player), game.changes(player))
    logs.show_log(game.log(as_player=player), cast_in(game.status(), names, player), 0, False)
    said = capsys.readouterr().out + game.recap() + game.recap([])

    assert player in said
    assert leaks(said, names) == set()
