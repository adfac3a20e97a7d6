"""A knob's new number is answered from the translation that was made for its last."""

import pytest

import peril
from peril import PerilError
from peril.forecasts import translations

PACK = """
settings: {chill: {default: 0, type: whole}}
rules:
  frost:
    params: {bite: {default: 2, type: whole, max: 9}}
    penalties: {test: chill}
    every: 1 hour
    do: {test: grit, fail: {damage: {health: bite}}}
  ague:
    params: {level: {default: 1, type: whole}}
    on-start: {go: level}
    stages: [{on-start: {damage: {health: 1}}}, {on-start: {damage: {health: 5}}}]
  leech:
    params: {ways: {default: 1, type: whole}}
    on-start: {damage: {health: floor(1 / ways * ways)}}
"""
PAIR = "[{name: Ada}, {name: Bo, stats: {grit: 80}}]"


def lost(scenario, who="Ada"):
    return 20 - scenario.odds("exact").characters[who].tracks["health"].mean


@pytest.fixture
def translated(monkeypatch):
    calls, translate = [], translations.translate
    monkeypatch.setattr(translations, "translate", lambda *a: calls.append(a) or translate(*a))
    return calls


@pytest.mark.parametrize(
    ("knob", "means"),
    [
        ("frost.bite", {1: 4 * 0.5 * 1, 3: 4 * 0.5 * 3, 0: 0}),
        ("Ada.grit", {10: 4 * 0.9 * 2, 75: 4 * 0.25 * 2, 100: 0}),
        ("chill", {20: 4 * 0.7 * 2, -30: 4 * 0.2 * 2, 5: 4 * 0.55 * 2}),
        ("wait", {"2 hours": 2 * 0.5 * 2, "4 hours": 4 * 0.5 * 2, "200 minutes": 3 * 0.5 * 2}),
    ],
)
def test_every_value_of_a_knob_shares_one_translation(scenario, translated, knob, means):
    frosty = scenario(PACK, "[start: frost, wait: 4 hours]", PAIR)
    translated.clear()

    found = {value: lost(frosty.changed({knob: value})) for value in means}

    assert found == pytest.approx(means)
    assert len(translated) == 1


def test_knobs_that_are_turned_one_after_another_all_count(scenario):
    frosty = scenario(PACK, "[start: frost, wait: 4 hours]", PAIR)

    turned = frosty.changed({"bite": 1}).changed({"chill": 10}).changed({"bite": 3})

    assert lost(turned.then({"wait": "1 hour"}), "Bo") == pytest.approx(5 * 0.3 * 3)


def test_a_value_out_of_range_is_refused_with_that_value(scenario):
    frosty = scenario(PACK, "[start: frost, wait: 1 hour]", PAIR)
    assert lost(frosty.changed({"bite": 9})) == pytest.approx(4.5)

    with pytest.raises(PerilError, match="'bite' should be at most 9, not 10"):
        lost(frosty.changed({"bite": 10}))


def test_a_knob_that_names_a_stage_still_works(scenario):
    ill = scenario(PACK, "[start: ague]", PAIR)

    assert [lost(ill.changed({"level": level})) for level in (1, 2)] == [1, 5]


def test_a_division_by_a_knob_stays_exact(scenario):
    drained = scenario(PACK, "[start: leech]", PAIR)

    assert [lost(drained.changed({"ways": ways})) for ways in (11, 13)] == [1, 1]


def test_a_knob_reaches_the_copies_that_another_rule_starts(write, tmp_path):
    pack = """
    rules:
      pox: {params: {bite: 1}, lasts: 1 hour, then: [{damage: {health: bite}}, end]}
      crowding: {lasts: 1 hour, then: [{start: pox}, end]}
    """
    game = peril.Game.create(tmp_path / "game.peril", write(pack, party="[Ada, Bo]"))
    game.follow({"start": "pox", "who": "Ada"}, {"start": "crowding", "who": "Bo"})
    ahead = game.scenario().then({"wait": "3 hours"})

    for bite in (3, 7):
        fates = ahead.changed({"pox.bite": bite}).odds().characters
        assert [fate.tracks["health"].mean for fate in fates.values()] == [20 - bite] * 2


UNITS = """
conditions:
  shaken: {params: {value: 1}, on-start: {damage: {health: value}}}
rules:
  fall:
    params:
      inches: {type: number, default: none, instead-of: feet}
      feet: {type: number, default: 3 if inches == none else inches / 12, instead-of: yards}
      yards: {type: number, default: feet / 3}
    lasts: 1 hour
    then: [{damage: {health: yards}}, end]
  ledge: {lasts: 2 hours, then: [{start: fall}, end]}
  pit: {lasts: 2 hours, then: [{start: fall, with: {feet: 6}}, end]}
  shaft: {lasts: 2 hours, then: [{start: fall, with: {yards: 5}}, end]}
  bounce:
    params: {yards: 8}
    lasts: 1 hour
    then: [{damage: {health: yards}}, {if: yards > 1, hold: {lasts: 1 minute,
      then: {start: bounce, with: {yards: yards // 2}}}, ends-with: nothing}, end]
  scream: {on-start: [{start: shaken, with: {value: 2}}, end]}
"""


@pytest.mark.parametrize("starter", ["ledge", "pit", "shaft"])
@pytest.mark.parametrize("knob", [{"yards": 4}, {"feet": 12}, {"inches": 144}])
def test_a_knob_prevails_over_what_a_starter_gives_in_any_unit(scenario, starter, knob):
    plan = f"[{{start: fall, who: Ada}}, {{start: {starter}, who: Bo}}, wait: 4 hours]"
    turned = scenario(UNITS, plan, PAIR).changed(knob)

    assert [lost(turned, who) for who in ("Ada", "Bo")] == [4, 4]


def test_a_later_change_in_another_unit_prevails_over_a_knob(scenario):
    plan = "[start: fall, {change: fall, with: {inches: 72}}, wait: 2 hours]"

    assert lost(scenario(UNITS, plan).changed({"yards": 9})) == 2


def test_a_rule_that_starts_itself_passes_on_what_it_made_of_the_knob(scenario):
    bouncing = scenario(UNITS, "[start: bounce, wait: 1 day]")

    assert lost(bouncing.changed({"yards": 4})) == 4 + 2 + 1


def test_the_value_that_a_rule_gives_a_condition_is_not_the_knobs(scenario):
    plan = "[{start: shaken, who: Ada}, {start: scream, who: Bo}]"
    turned = scenario(UNITS, plan, PAIR).changed({"shaken.value": 5})

    assert [lost(turned, who) for who in ("Ada", "Bo")] == [5, 2]
