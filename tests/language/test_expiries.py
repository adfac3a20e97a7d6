"""The ways in which a GM types an ending or a bonus."""

import pytest

from peril import PerilError
from peril.errors import TYPED
from peril.language.bonuses import read_bonus
from peril.language.expiries import read_expiry
from peril.language.loader import find_pack, load_pack
from peril.syntax.documents import node_of


def ending(system, **keys):
    return read_expiry(load_pack(find_pack(system)), node_of(keys, TYPED).fields()).typed


def bonus(system, typed):
    return [tuple(line) for line in read_bonus(load_pack(find_pack(system)), node_of(typed, TYPED))]


@pytest.mark.parametrize(
    "typed",
    [
        "constitution save dc=13",
        "DC 13 con save",
        "a DC13 Constitution saving throw",
        "Con save (DC 13)",
        "con save, DC 13",
        "until they succeed on a DC 13 Constitution save",
        "DC 13 con save ends",
        "a successful DC 13 con save at the end of each of its turns",
    ],
)
def test_one_save_is_typed_in_many_ways(typed):
    assert ending("5e", until=typed) == {"until": "constitution save dc=13"}


@pytest.mark.parametrize(
    ("system", "typed", "meant"),
    [
        ("5e", "a long rest", "long-rest"),
        ("5e", "they finish a Long Rest", "long-rest"),
        ("5e", "the end of their next long rest", "long-rest"),
        ("5e", "a short or long rest", "short-rest or long-rest"),
        ("5e", "a rest", "short-rest"),
        ("5e-2014", "short rest", "short-rest"),
        ("5e", "end of its next turn", "the end of their next turn"),
        ("5e", "the beginning of her next turn", "the start of their next turn"),
        ("5e", "the end of the caster's next turn", "the end of the source's next turn"),
        ("5e", "2pm", "14:00"),
        ("5e", "long rest, or DC 15 athletics check", "athletics check dc=15 or long-rest"),
        ("5e", ["long rest", "death save"], "death-save or long-rest"),
        ("pf2e", "a night's rest", "rest"),
        ("wcrpg", "fort save penalty 20", "fortitude save penalty=20"),
        ("imperium", "toughness test modifier -10", "toughness test modifier=-10"),
        ("shadowrun", "a body test or a rest", "body test or rest"),
        ("endless-horizons", "toughness DC 12", "toughness dc=12"),
        ("armournaut", "endurance test DS 4", "endurance test ds=4"),
    ],
)
def test_an_ending_is_read_as_it_was_meant(system, typed, meant):
    assert ending(system, until=typed) == {"until": meant}


def test_a_save_may_say_how_often_it_is_made():
    expected = {"until": "wisdom save dc=12", "every": "1 day"}

    assert ending("5e", until="DC 12 wis save each day") == expected
    assert ending("5e", until="wisdom save dc=12", every="1d") == expected


@pytest.mark.parametrize(
    ("system", "keys", "told"),
    [
        ("5e", {"until": "lnog rest"}, "did you mean 'long rest'"),
        ("5e", {"until": "constitution saev"}, "did you mean 'constitution save'"),
        ("5e", {"until": "konstitution save"}, "did you mean 'constitution-save'"),
        ("5e", {"until": "DC 13 save"}, "say which save"),
        ("5e", {"until": "constitution"}, "'constitution save' or 'constitution check'"),
        ("5e", {"until": "con save dx=13"}, "unknown parameter of save 'dx'"),
        ("5e", {"until": "next turn"}, "did you mean 'the end of their next turn'"),
        ("5e", {"until": "teatime"}, "try 'strength save' or 'short rest' or 'long rest'"),
        ("5e", {"until": "con save or wis save"}, "only one save"),
        ("5e", {"until": "1 hour"}, "give it under 'for'"),
        ("5e", {"until": ""}, "unknown ending"),
        ("5e", {"for": "a long rest"}, "give it under 'until'"),
        ("5e", {"for": "10"}, "needs a unit"),
        ("5e", {"for": "0 rounds"}, "no time at all"),
        ("5e", {"for": "-1 hour"}, "cannot be negative"),
        ("5e", {"for": "1 hour", "every": "1 minute"}, "how often a save is made"),
        ("wcrpg", {"until": "long rest"}, "unknown rest 'long rest'; choose from rest"),
        ("armournaut", {"until": "a rest"}, "this game has no rest"),
    ],
)
def test_what_cannot_be_read_is_refused_with_what_could(system, keys, told):
    with pytest.raises(PerilError, match=told):
        ending(system, **keys)


@pytest.mark.parametrize(
    ("system", "typed", "meant"),
    [
        ("5e", "Advantage on Stealth", ("advantage", "stealth", "true")),
        ("5e", "advantage on stealth checks", ("advantage", "check and stealth", "true")),
        ("5e", "+2 to saving throws", ("bonuses", "save", "2")),
        ("5e", "a +2 bonus to all saves", ("bonuses", "save", "2")),
        ("5e", "-1d4 to attack rolls and saves", ("penalty-d4s", "attack, save", "1")),
        ("5e", "+d4 to checks", ("bonus-d4s", "check", "1")),
        ("5e", "+1 con saves", ("bonuses", "save and constitution", "1")),
        ("5e", "advantage on saves against poison", ("advantage", "save and poison", "true")),
        (
            "5e",
            "disadvantage on Strength and Dexterity saves",
            ("disadvantage", "save and strength, save and dexterity", "true"),
        ),
        ("5e", {"bonuses": {"save": 2}}, ("bonuses", "save", "2")),
        ("pf2e", "+1 status bonus to saves", ("status-bonus", "save", "1")),
        ("pf2e", "-2 circumstance to perception", ("circumstance-penalty", "perception", "2")),
        ("pf2e", "fortune on will saves", ("fortune", "will", "true")),
        ("wcrpg", "-10 to physical checks", ("penalties", "physical", "10")),
        ("wcrpg", "+5 to saves", ("bonuses", "save", "5")),
        ("imperium", "-10 to toughness tests", ("bonuses", "test and toughness", "-10")),
        ("shadowrun", "-2 to tests", ("penalties", "test", "2")),
        ("shadowrun", "+1 to all rolls", ("penalties", "all", "-1")),
        ("endless-horizons", "2 penalty to checks", ("penalties", "check", "2")),
    ],
)
def test_a_bonus_becomes_the_games_own_kind_of_effect(system, typed, meant):
    assert bonus(system, typed) == [meant]


@pytest.mark.parametrize(
    ("system", "typed", "told"),
    [
        ("5e", "advantge on stealth", "did you mean 'advantage'"),
        ("5e", "advantage on stelth", "did you mean 'stealth'"),
        ("5e", "advantage", "say what 'advantage' is for"),
        ("5e", "+2", "say what '\\+2' is for"),
        ("5e", "bonus to saves", "say how large"),
        ("5e", "+2 to speed", "to change a stat, use 'add'"),
        ("5e", "+1d6 to saves", "cannot roll a d6 afresh"),
        ("5e", [], "say what the bonus is"),
        ("wcrpg", "advantage on saves", "this game has '\\+2 to"),
    ],
)
def test_a_bonus_that_the_game_cannot_give_is_refused(system, typed, told):
    with pytest.raises(PerilError, match=told):
        bonus(system, typed)
