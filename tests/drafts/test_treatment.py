"""An affliction from the form is reached by its game's own diagnoses and treatments."""

import json
from functools import cache

import pytest

import peril
from peril import Game
from peril.drafts import Affliction, Check, Effect, Repeat, Stage, menu_of, write
from peril.homebrew.own import Filling, put_in
from peril.homebrew.own.trials import Trial
from peril.language.loader import find_pack, load_pack

ACHE = Effect("damage", amount="1", every="12 hours")
FORMS = ("staged", "delayed", "bare")


@cache
def menu_for(system):
    return menu_of(load_pack(find_pack(system)))


def incurable(form, shape, dc):
    """At that difficulty, nobody passes its checks."""
    check, stages = Check(dc=dc), [Stage([ACHE], "1 day"), Stage([ACHE])]
    return {
        "staged": Affliction("Rust", shape, check=check, stages=stages, course="end-or-worsen"),
        "delayed": Affliction(
            "Rust", shape, check=check, onset="1 hour", failure=[ACHE], repeat=Repeat("1 day")
        ),
        "bare": Affliction("Rust", shape, failure=[ACHE]),
    }[form]


def chance_of(name, system, draft, steps, **stats):
    """That Ada has it after those steps, which begin two hours after the exposure."""
    rules = write([draft], menu_for(system)).pack["rules"]
    plan = [{"start": "rust"}, {"wait": "2 hours"}, *steps]
    scenario = {"system": system, "party": [{"name": "Ada", "stats": stats}], "plan": plan}
    odds = peril.parse_scenario(json.dumps(scenario | {"rules": rules})).odds(method="exact")
    found = odds.characters["Ada"].conditions.get(name)
    return found.chance if found else 0


@pytest.mark.parametrize("form", FORMS)
def test_an_imperial_medic_cures_it_on_a_matched_success(form):
    steps = [{"do": "diagnose"}, {"do": "treat"}, {"wait": "3 days"}]
    draft = incurable(form, "disease", -200)

    ill = chance_of("rust", "imperium", draft, steps, sagacity=100, medic=True)

    assert ill == pytest.approx(1 - 10 / 100)  # 11, 22 and so on to 99, and 100


def test_a_cured_imperial_disease_does_not_go_on_to_kill():
    stages = [Stage([ACHE], "3 hours"), Stage([Effect("death")])]
    draft = Affliction("Rust", "disease", stages=stages, course="in-order")
    steps = [{"do": "diagnose"}, {"do": "treat"}, {"wait": "3 days"}]

    assert chance_of("dead", "imperium", draft, steps, sagacity=100, medic=True) == pytest.approx(
        0.9
    )


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("system", "shape", "step", "stats"),
    [
        ("wcrpg", "poison", {"do": "treat-poison"}, {"specialized-medicine": 300}),
        ("wcrpg", "disease", {"do": "antibiotics"}, {"treatment": 300}),
        ("5e-2014", "poison", {"do": "protection-from-poison"}, {}),
        ("5e-2014", "disease", {"do": "lesser-restoration"}, {}),
        ("5e", "curse", {"do": "remove-curse"}, {}),
        *(
            ("armournaut", shape, {"do": "treat", "with": {"waive": ["check", "diagnosis"]}}, cash)
            for shape, cash in (("poison", {"credits": 5000}), ("disease", {"credits": 5000}))
        ),
    ],
)
def test_the_games_own_cure_ends_it(system, shape, step, stats, form):
    draft, wait = incurable(form, shape, 300), {"wait": "74 hours"}

    assert chance_of("rust", system, draft, [wait], **stats) == 1
    assert chance_of("rust", system, draft, [step, wait], **stats) == 0


@pytest.mark.parametrize("times", [None, 3])
def test_care_secures_the_saves_at_the_end_of_the_stage(times):
    draft, steps = incurable("staged", "disease", 300), [{"do": "care"}, {"wait": "1 day"}]
    draft.check.times = times

    assert chance_of("rust", "wcrpg", draft, steps, **{"specialized-medicine": 300}) == 0


def test_curing_the_poisoned_condition_ends_a_poison_whose_stage_gives_it():
    stages = [Stage([Effect("condition", "poisoned")], "1 day")]
    draft = Affliction("Rust", "poison", stages=stages, course="in-order")

    assert chance_of("rust", "5e", draft, [{"do": "lesser-restoration"}]) == 0


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("shape", ["poison", "disease"])
def test_pathfinder_treats_and_counteracts_one_that_runs_its_own_way(shape, form):
    counter = {"do": "counteract", "with": {"bonus": 100}}
    steps = [{"do": f"treat-{shape}"}, {"do": "cleanse-affliction"}, counter]

    assert chance_of("rust", "pf2e", incurable(form, shape, 60), steps, hp=50) == 0


def game_of(system, folder, **stats):
    party = [{"name": "Ada", "stats": stats}]
    return Game.create(folder / "game.peril", {"system": system, "party": party}, seed=1)


@pytest.mark.parametrize(("system", "dc"), [("imperium", 200), ("5e", -20), ("armournaut", -20)])
def test_the_players_hear_nothing_of_a_disease_that_was_resisted(system, dc, tmp_path):
    game = game_of(system, tmp_path)

    game.follow({"start": put_in(game, incurable("staged", "disease", dc))})

    assert "exposed to Rust" in game.recap()
    assert "Ada" not in game.recap([]).partition("## As of")[0]


def test_the_difficulty_goes_by_the_games_name_and_a_last_stage_begins_again(tmp_path):
    draft = Affliction("Rust", "disease", check=Check(dc=0), stages=[Stage([ACHE], "1 day")])

    block = Trial(game_of("imperium", tmp_path), draft).stat_blocks()[0]

    assert "title='Modifier'" in str(block)
    assert "On a failure, stage 1 begins again." in str(block)


def test_wounds_do_not_raise_the_target_of_a_shadowrun_resistance_test(tmp_path):
    game = game_of("shadowrun", tmp_path, allergy="severe")
    game.follow({"do": "hurt", "with": {"amount": 6}})

    game.follow({"start": put_in(game, incurable("staged", "disease", 6))})

    assert [record["target"] for record in game.log() if record["kind"] == "check"] == [6]


def test_a_blank_modifier_is_none():
    spelt = Filling.blank(menu_for("imperium"), "Rust").spelt()

    assert (spelt.draft.check.dc, spelt.missing) == (0, [])


def test_a_wound_level_and_percentile_dice_may_be_typed():
    filling = Filling.blank(menu_for("shadowrun"), "Rust")

    filling.update({"failure.0.kind": "stun", "failure.0.amount": "Moderate", "onset": "d% min"})

    draft, faults, _ = filling.spelt()
    assert (draft.failure[0].amount, draft.onset, faults) == ("3", "d% minutes", {})
