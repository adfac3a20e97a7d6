import pytest

import peril

PACK = """
tags: [illness]
settings:
  bite: 2
conditions:
  down: {while: health <= 5, alert: true}
rules:
  frost:
    every: 1 hour
    do: {test: grit, fail: {damage: {health: bite}}}
  grinding:
    every: 1 hour
    do: {test: grit, fail: {damage: {health: margin // -25}}}
  tally:
    on-start: [{test: grit}, {damage: {health: roll // 10}}, end]
  rockfall: {on-start: [damage: {health: 2d6}, end]}
  sapping: {every: 1 minute, do: {damage: {health: 7}}}
  ague:
    affliction: true
    known-as: illness if stage == 2 else none
    on-start: {test: grit, pass: end}
    stages:
      - {lasts: 3 days, every: 1 day, do: {test: grit}}
      - {lasts: 5 days, has: [weary]}
  tank:
    gauges: {air: remaining}
    lasts: 12 minutes
    then: [alert: The tank is empty., start: sapping, end]
  gust:
    lasts: 1 hour
    then:
      - {decide: lifted, ask: "Lifted?", default: false}
      - {if: lifted, damage: {health: 3}}
      - end
actions:
  dose: {needs: ague, do: {test: grit, by: actor}}
"""


@pytest.fixture
def new_game(write, tmp_path):
    def new_game(name="game.peril", party="[{name: Ada}, {name: Bo}]", seed=1):
        return peril.Game.create(tmp_path / name, write(PACK, party=party), seed)

    return new_game


@pytest.fixture
def game(new_game):
    return new_game()


@pytest.fixture
def frail(new_game):
    """Ada fails every test."""
    return new_game(party="[{name: Ada, stats: {grit: 0}}]")
