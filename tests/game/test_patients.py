"""Whom an action is offered for, before the GM has said."""

import pytest

import peril


@pytest.fixture
def game(tmp_path):
    party = [{"name": name, "stats": {"hp": 90}} for name in ("Oda", "Wick", "Sefa")]
    return peril.Game.create(tmp_path / "g.peril", {"system": "5e", "party": party}, 1)


def test_a_cure_is_for_those_whom_it_could_help_even_if_they_cannot_act(game):
    assert game.patients("lesser-restoration") == []
    game.follow({"start": "paralyzed", "who": "Wick"})
    before = game.status()

    assert game.patients("lesser-restoration") == ["Wick"]
    assert game.status() == before


def test_a_search_is_for_everyone_and_help_that_anyone_could_take_is_for_nobody(game):
    assert game.patients("search-for-traps") == ["Oda", "Wick", "Sefa"]
    assert game.patients("protection-from-poison") == []
