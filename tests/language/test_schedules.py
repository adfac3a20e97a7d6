"""Places, routines and groups in scenario files."""

import pytest

import peril

PACK = """
rules:
  frost:
    params: {bite: 1}
    every: 1 hour
    do: {damage: {health: bite}}
  crowding: {every: 1 hour, do: {damage: {health: count(nearby)}}}
"""
PLACES = "\nplaces: {yard: [frost], Ice House: [{start: frost, with: {bite: 3}}], hut: []}"


def healths(scenario):
    played = [state.tracks["health"] for state in scenario.run().characters.values()]
    assert [odds.tracks["health"].mean for odds in scenario.odds().characters.values()] == played
    return played


def test_a_places_hazards_follow_who_is_there(scenario):
    party = "[{name: Ada, place: yard}, {name: Bo, place: hut}]"
    plan = "[wait: 2 hours, {move: hut, who: Ada}, {move: yard, who: Bo}, wait: 3 hours]"

    assert healths(scenario(PACK, plan + PLACES, party)) == [18, 17]


@pytest.mark.parametrize(
    ("first", "second", "left"), [("yard", "ice house", 16), ("ice house", "yard", 16)]
)
def test_a_hazard_that_two_places_share_keeps_its_timer(scenario, first, second, left):
    plan = f"[move: {first}, wait: 90 minutes, move: {second}, wait: 30 minutes]"

    assert healths(scenario(PACK, plan + PLACES)) == [left]


def test_a_places_hazard_can_be_stopped_and_started(scenario):
    plan = """[move: yard, {stop: frost, place: yard}, wait: 5 hours,
       {start: frost, with: {bite: 2}, place: yard}, wait: 1 hour]"""

    assert healths(scenario(PACK, plan + PLACES)) == [18]


def test_changing_a_places_hazard_keeps_its_timer(scenario):
    plan = """[move: yard, wait: 30 minutes,
       {start: frost, with: {bite: 2}, place: yard}, wait: 30 minutes, move: hut, wait: 1 day]"""

    assert healths(scenario(PACK, plan + PLACES)) == [18]


def test_a_routine_repeats_daily_until_cancelled(scenario):
    plan = """[{daily: "8:00", name: shift, then: [move: yard]},
       {daily: "11:30", then: [move: hut]}, wait: 2 days, cancel: shift, wait: 2 days]"""

    assert healths(scenario(PACK, plan + PLACES)) == [20 - 2 * 3]


def test_a_group_is_named_as_one_and_counts_as_many(scenario):
    party = "[{name: Ada, place: hut}, {name: Townsfolk, count: 3, place: hut}]"
    plan = "[start: crowding, wait: 1 hour, {move: yard, who: Townsfolk}, wait: 1 hour]"

    assert healths(scenario(PACK, plan + PLACES, party)) == [20 - 3, *[20 - 3 - 2 - 1] * 3]


def test_a_misspelt_place_is_an_error(scenario):
    with pytest.raises(peril.PerilError, match="did you mean 'yard'"):
        scenario(PACK, "[{after: 1 hour, then: [move: yrad]}]" + PLACES)
