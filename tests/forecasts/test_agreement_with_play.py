"""A forecast from a saved game agrees with plays of that game, whatever knob is turned.

The table turns each knob by its own command. Its games differ only in their seeds, and nothing is
rolled before the forecast begins, so all of them stand alike at that moment.
"""

from contextlib import contextmanager
from math import sqrt
from random import Random

import pytest

import peril

PACK = """
settings:
  interval: 1 hour
  harshness: 0
  first-chill: 1
stats:
  vigour: {default: grit // 10, type: whole}
  charm: 3
rules:
  frost:
    params:
      depth: {default: 1, type: whole}
      bite: {default: 2 * depth, type: whole}
      shock: {default: 1, type: whole}
    on-start: {damage: {health: shock + first-chill}}
    every: interval
    do: {test: grit, fail: {damage: {health: "max(1, bite + harshness + 5 - vigour)"}}}
  stores:
    shared: true
    params: {fuel: {default: 2, type: whole}}
    every: 1 hour
    do:
      if: fuel > 0
      then: {add: {fuel: -1}}
      else: {each: one, in: party, do: {within: one, do: {damage: {health: 1}}}}
gear:
  tank:
    params: {air: {default: 3 hours, type: duration}}
    lasts: air
    then: {damage: {health: 1d2 + 4}}
"""
PARTY = """[
  {name: Mary-Ann, stats: {grit: 40, charm: 9}, gear: [tank: 2 hours]},
  {name: Mary Ann, gear: [tank]},
  Cy]"""
LIVING, AHEAD, PLAYS = ("Mary-Ann", "Mary Ann"), "3 hours", 5
OTHER_VALUES = {
    "depth": [2, 3],
    "bite": [0, 7],
    "fuel": [0, 9],
    "air": ["5 hours", "9 hours"],
    "grit": [10, 90],
    "vigour": [0, 1],
    "health": [3, 6],
    "max": [9, 40],
    "interval": ["30 minutes", "5 hours"],
    "harshness": [3, 5],
}


def history(random):
    """Steps without dice, which leave Cy dead."""
    optional = [
        {"set": {"grit": random.choice([30, 60])}, "who": "Mary Ann"},
        {"add": {"vigour": -1}, "who": "Mary-Ann"},
        {"damage": {"health": random.randint(1, 5)}, "who": "Mary-Ann"},
        {"change": "frost", "with": {"bite": 4}, "who": "Mary Ann"},
        {"add": {"health.max": 2}},
    ]
    opening = [{"start": "frost"}, {"start": "stores"}, {"wait": "3599 seconds"}]
    return [*opening, *random.sample(optional, 3), {"damage": {"health": 99}, "who": "Cy"}]


def turn(game, knob, value):
    if knob.rule:
        game.follow({"change": knob.rule, "with": {knob.name.partition(".")[2]: value}})
    elif knob.name in game.pack.settings:
        game.set_rulings({knob.name: value})
    else:
        name = knob.name.removeprefix(f"{knob.who}.")
        game.follow({"set": {name: value}, "who": [knob.who] if knob.who else LIVING})


@contextmanager
def and_back(game):
    """Undoes all that is done within."""
    revision = game.revision
    yield
    for _ in range(game.revision - revision):
        game.undo()


def healths(odds):
    return {who: fate.tracks["health"].chances for who, fate in odds.characters.items()}


def open_prompt(game):
    """The frost's first tests come up, and only one of the two players answers."""
    if len(game.wait("1 second").status["questions"]) == 2:  # after an undo, her number is kept
        game.answer({"Mary Ann": 100})
    assert [question["who"] for question in game.status()["questions"]] == ["Mary-Ann"]


def games_of(scenario, steps, is_asking):
    for seed in range(PLAYS):
        game = peril.Game.create(scenario.with_name(f"{seed}.peril"), scenario, seed)
        for step in steps:
            game.follow(step, stops=False)
        if is_asking:
            game.set_roller("player", LIVING)
        yield game


def played(game, knob, value, is_asking):
    """The table's forecast once it has turned the knob, and then what its dice give."""
    with and_back(game):
        turn(game, knob, value)
        if is_asking:
            open_prompt(game)
        ahead = game.scenario({"wait": AHEAD})
        if is_asking:
            game.answer({}, rest=True)
        cards = game.wait(AHEAD, through=True).status["characters"]
    return ahead, {who: cards[who]["tracks"]["health"] for who in LIVING}


@pytest.mark.parametrize("is_asking", [False, True], ids=["at rest", "half answered"])
def test_a_forecast_agrees_with_the_table_for_every_knob(write, is_asking):
    random = Random(is_asking)
    games = [*games_of(write(PACK, party=PARTY), history(random), is_asking)]
    with and_back(games[0]):
        if is_asking:
            open_prompt(games[0])
        ahead = games[0].scenario({"wait": AHEAD})
    knobs = [knob for knob in ahead.knobs if knob.name != "wait"]
    untouched, surprise, variance = healths(ahead.odds("exact")), 0, 0

    assert {knob.name.rpartition(".")[2] for knob in knobs} == {*OTHER_VALUES}
    assert {knob.who for knob in knobs} == {"", *LIVING}
    for knob in knobs:
        value = random.choice(OTHER_VALUES[knob.name.rpartition(".")[2]])
        odds = ahead.changed({knob.name: value}).odds("exact")
        assert healths(odds) != untouched, knob.name
        plays = [played(game, knob, value, is_asking) for game in games]
        at_the_table = healths(plays[0][0].odds("exact"))
        assert healths(odds) == {n: pytest.approx(at_the_table[n]) for n in LIVING}, knob.name
        for _, levels in plays:
            for who, level in levels.items():
                spread = odds.characters[who].tracks["health"]
                assert level in spread.chances, knob.name
                surprise += level - spread.mean
                variance += sum(p * (v - spread.mean) ** 2 for v, p in spread.chances.items())

    # Each game uses its dice again for every knob, so at worst the errors add up in step.
    assert abs(surprise) <= 3 * sqrt(variance * len(knobs))
