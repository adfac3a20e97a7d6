"""Expected totals are worked out from the fifth edition's rules."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from peril import PerilError


def item(kind, name, effects=(), **system):
    return {"_id": name, "name": name, "type": kind, "system": system, "effects": [*effects]}


def effect(name, path, mode, value, **more):
    change = {"key": f"system.{path}", "mode": mode, "value": value, "priority": None}
    return {"name": name, "transfer": True, "disabled": False, "changes": [change], **more}


def levels(*gains):
    return [{"type": "Trait"}, {"type": "HitPoints", "value": dict(enumerate(gains, 1))}]


def armour(name, kind, value, dex=None, equipped=True, **more):
    rating = {"value": value, "dex": dex}
    return item("equipment", name, type={"value": kind}, armor=rating, equipped=equipped, **more)


def orla(*items, effects=()):
    """A fifth-level dwarf, so her proficiency bonus is 3."""
    scores = {"str": 15, "dex": 16, "con": 14, "int": 8, "wis": 12, "cha": 18}
    abilities = {
        key: {"value": score, "proficient": int(key in ("str", "con")), "bonuses": {"save": ""}}
        for key, score in scores.items()
    }
    system = {
        "abilities": abilities,
        "attributes": {
            "hp": {"value": 47, "max": None, "temp": None, "bonuses": {"level": "", "overall": ""}},
            "ac": {"calc": "default", "flat": None, "formula": ""},
            "movement": {"walk": None, "swim": None, "units": None},
            "exhaustion": 0,
        },
        "skills": {"sur": {"value": 2, "ability": "wis"}, "ath": {"value": 0.5, "ability": "str"}},
        "traits": {"size": "med", "dr": {"value": ["poison"], "custom": ""}, "ci": {"value": []}},
        "bonuses": {"abilities": {"save": "", "check": "", "skill": ""}},
    }
    race = item("race", "Dwarf", type={"value": "humanoid"}, movement={"walk": 25, "units": "ft"})
    gains = levels("max", "avg", 7, "avg", 8)
    fighter = item("class", "Fighter", levels=5, hitDice="d10", advancement=gains)
    return {
        "name": "Orla",
        "type": "character",
        "system": system,
        "items": [race, fighter, *items],
        "effects": [*effects],
        "_stats": {"systemId": "dnd5e"},
    }


@pytest.fixture
def sheet(read):
    def sheet(actor):
        imported = read(json.dumps(actor), "actor.json")
        entry = imported.party.plain()[0]
        return entry["stats"] | {"gear": entry["gear"], "notes": [n.text for n in imported.notes]}

    return sheet


def test_totals_are_derived_and_shown(sheet):
    mail = armour("Scale", "medium", 14, 2, properties=["stealthDisadvantage"])
    spare = armour("Plate", "heavy", 18, equipped=False)

    got = sheet(orla(spare, mail, armour("Shield", "shield", 2)))

    expected = {
        "hp": "47",  # 10 + 6 + 7 + 6 + 8, and 2 for each of five levels
        "level": "5",
        "hit-die": "10",
        "constitution-save": "5",
        "intelligence-save": "-1",
        "survival": "7",  # 1, and twice her proficiency
        "athletics": "3",  # 2, and half of it rounded down
        "armor-class": "18",
        "speed": "25",
        "size": "medium",
        "gear": ["medium-armor", {"resistance": ["poison"]}, {"disadvantage-on": ["stealth"]}],
    }
    assert {key: got[key] for key in expected} == expected
    assert {
        "hp 47 = 37 hit dice + 10 constitution",
        "constitution-save 5 = 2 ability + 3 proficiency",
        "medium-armor, from Scale",
        "resistance (poison)",
    } <= {*got["notes"]}


def test_several_classes_in_the_newer_shape_and_at_least_1_hp_a_level(sheet):
    gains = {"abc": {"type": "HitPoints", "value": {"1": 1, "2": 2, "3": "avg", "4": 6}}}
    actor = orla(item("class", "Wizard", levels=4, hd={"denomination": "d6"}, advancement=gains))
    actor["system"]["abilities"]["con"]["value"] = 6
    actor["system"]["attributes"]["hp"]["bonuses"] = {"level": "1", "overall": "+2"}

    got = sheet(actor)

    assert int(got["hp"]) == (37 - 10) + (1 + 1 + 2 + 4) + 9 + 2
    assert (got["level"], got["hit-die"], got["strength-save"]) == ("9", "8", "6")


@pytest.mark.parametrize(
    ("ac", "worn", "total"),
    [
        ({}, [], 13),
        ({}, [armour("Leather", "light", 11)], 14),
        ({}, [armour("Plate", "heavy", 18, 0)], 18),
        ({"calc": "unarmoredBarb"}, [armour("Shield", "shield", 2)], 17),
        ({"calc": "flat", "flat": 9}, [armour("Shield", "shield", 2)], 9),
        ({"calc": "custom", "formula": "12 + @abilities.con.mod - 1"}, [], 13),
        ({"calc": None, "calcs": ["unarmored", "armored", "unarmoredBarb"]}, [], 15),
        ({"calc": None, "calcs": ["armored", "mage"]}, [armour("Leather", "light", 11)], 14),
        ({"calc": None, "calcs": ["natural"], "flat": 12}, [], 12),
        ({"calc": None, "calcs": ["armored"], "override": 21}, [], 21),
    ],
)
def test_each_way_to_an_armour_class(sheet, ac, worn, total):
    actor = orla(*worn)
    actor["system"]["attributes"]["ac"] |= ac

    assert sheet(actor)["armor-class"] == str(total)


def test_only_lasting_effects_that_are_in_force_count(sheet):
    def ring(name, **state):
        bonus = effect(name, "bonuses.abilities.save", 2, "+1")
        return item("equipment", name, [bonus], attunement="required", **state)

    effects = [
        effect("Aura", "bonuses.abilities.save", 2, "@abilities.cha.mod + 1d4"),
        effect("Amulet", "abilities.con.value", 4, "19"),
        effect("Boots", "attributes.movement.walk", 2, "10"),
        effect("Luck", "abilities.con.save.roll.mode", 2, "1"),
        effect("Fur", "traits.dr.value", 2, "cold"),
        effect("Rage", "traits.dr.value", 2, "slashing", disabled=True),
        effect("Potion", "abilities.str.value", 5, "25", duration={"seconds": 3600}),
    ]
    rings = [
        ring("Worn", equipped=True, attuned=True),
        ring("Pocketed", equipped=False, attuned=True),
        ring("Unattuned", equipped=True, attuned=False),
    ]

    got = sheet(orla(*rings, effects=effects))

    assert (got["hp"], got["strength"], got["speed"]) == (str(37 + 5 * 4), "15", "35")
    assert got["constitution-save"] == str(4 + 3 + 4 + 1)
    assert got["gear"] == [{"resistance": ["poison", "cold"]}]
    assert (
        "the effect Luck (add 1: system.abilities.con.save.roll.mode) is left out" in got["notes"]
    )
    assert "the passing effect 'Potion' is left out" in got["notes"]
    assert "the bonus '1d4' is not a fixed number, and is left out" in got["notes"]


def test_bonuses_speeds_and_effects_where_dnd5e_6_keeps_them(sheet):
    change = {"key": "system.attributes.movement.speeds.walk", "type": "add", "value": 5}
    actor = orla(effects=[{"name": "Boots", "system": {"changes": [change]}}])
    actor["items"][0]["system"]["movement"] = {"speeds": {"walk": 30}}
    actor["system"]["rolls"] = {"ability": {"save": {"bonus": "1"}}}
    actor["system"]["abilities"]["wis"]["save"] = {"roll": {"bonus": "2"}}

    got = sheet(actor)

    assert (got["speed"], got["wisdom-save"], got["strength-save"]) == ("35", "4", "6")


def test_traits_that_matter_to_hazards_become_gear(sheet):
    kit = item("tool", "Kit", type={"baseItem": "herb"})
    actor = orla(item("feat", "Dwarven Resilience"), kit, item("race", "Rock Gnome"))
    untrained = sheet(actor)["gear"]
    actor["system"]["tools"] = {"herb": {"value": 1}}

    assert untrained[1:] == [{"advantage-on": ["poison"]}, "gnome"]
    assert sheet(actor)["gear"] == [*untrained, "herbalism-kit"]


def test_an_items_effect_that_an_older_world_copied_to_the_actor_counts_once(sheet):
    bonus = effect("Cloak", "bonuses.abilities.save", 2, "1")
    cloak = item("equipment", "Cloak", [bonus], equipped=True)

    got = sheet(orla(cloak, effects=[bonus | {"origin": "Actor.a.Item.Cloak"}]))

    assert got["wisdom-save"] == "2"


def test_a_monster_has_its_own_hit_points_and_a_bonus_by_its_challenge(sheet):
    actor = orla() | {"type": "npc", "items": []}
    actor["system"]["details"] = {"cr": 9, "type": {"value": "giant"}}
    actor["system"]["attributes"] |= {"hp": {"max": 90}, "movement": {"walk": 12, "units": "m"}}
    actor["system"]["traits"]["ci"]["value"] = ["diseased", "charmed"]

    got = sheet(actor)

    assert (got["hp"], got["constitution-save"], got["speed"]) == ("90", "6", "40")
    assert got["gear"] == [{"resistance": ["poison"]}, {"immunity": ["contagion"]}, "monster"]
    assert "unknown immunity 'charmed' is left out" in got["notes"]


def test_what_cannot_be_derived_is_reported_and_never_becomes_0(sheet):
    actor = orla()
    del actor["system"]["abilities"]["con"]["value"]

    got = sheet(actor)

    assert {"hp", "constitution", "constitution-save"}.isdisjoint(got)
    assert "no value given for hp, constitution, constitution-save," in got["notes"][-1]


def test_wounds_and_free_text_are_reported(sheet):
    actor = orla()
    actor["system"]["attributes"]["hp"]["value"] = 20
    actor["system"]["traits"]["dr"]["custom"] = "Hail"

    assert sheet(actor)["notes"][-3:-1] == [
        "is at 20 of 47 hp in Foundry, but a sheet gives the maximum",
        "the resistance 'Hail' is free text, and is left out",
    ]


@pytest.mark.parametrize(
    ("change", "system", "message"),
    [
        ({"_stats": {"systemId": "pf2e"}}, "5e", "is from Foundry's 'pf2e'"),
        ({"type": "vehicle"}, "5e", "is a 'vehicle'"),
        ({}, "wcrpg", "'wcrpg' does not say how to read a Foundry actor"),
    ],
)
def test_an_actor_that_the_pack_cannot_read_is_refused(read, change, system, message):
    with pytest.raises(PerilError, match=rf"^a\.json: .*{message}"):
        read(json.dumps(orla() | change), "a.json", system)


def test_an_export_that_was_spoilt_by_hand_is_not_taken_for_a_typed_sheet(read):
    text = json.dumps(orla() | {"items": []}).removesuffix("}") + ",\n}"

    with pytest.raises(PerilError, match=r"a\.json:\d: not valid JSON"):
        read(text, "a.json")


def places_in(data):
    for key, child in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(child, dict | list):
            yield from places_in(child)


def test_any_damage_to_an_actor_gives_a_sheet_or_our_own_error(read):
    junk = st.sampled_from([None, "", "x'", "@", "1 +", -1, 1e300, 10**400, True, [], [[1]], {}])

    @settings(max_examples=100)
    @given(st.randoms(use_true_random=False), junk)
    def check(random, value):
        actor = orla(
            armour("Scale", "medium", 14, 2), effects=[effect("A", "abilities.con.value", 2, "1")]
        )
        holder, key = random.choice([*places_in(actor)])
        holder[key] = value
        with suppress(PerilError):
            assert len(read(json.dumps(actor), "a.json").party.items()) == 1

    check()
