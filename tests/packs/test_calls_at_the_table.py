"""What the tables of Armournaut, Endless Horizons and Shadowrun are asked."""

import pytest

import peril


@pytest.fixture
def begin(tmp_path):
    def begin(system, *plan):
        scenario = {"system": system, "party": ["Ada", "Bo"], "plan": []}
        game = peril.Game.create(tmp_path / "game.peril", scenario, seed=1)
        for step in plan:
            game.follow(step)
        return game

    return begin


def questions(game):
    return game.status()["questions"]


def value(game, expression):
    return game.ask(expression)[0]["answer"]


def on_ada(rule, **given):
    return {"start": rule, "with": given, "who": ["Ada"]}


@pytest.mark.parametrize(
    ("answers", "severities"),
    [
        (["arm-injury"], [2, 1, 1]),
        (["another", "leg-injury"], [1, 2, 1]),
        (["another"] * 2, [1, 1, 2]),
    ],
)
def test_the_gm_says_which_injury_a_critical_hit_of_66_worsens(begin, answers, severities):
    injuries = ("arm-injury", "leg-injury", "eye-damage")
    game = begin("armournaut", *map(on_ada, injuries), on_ada("critical-hit", rolled=66))

    for answer, offered in zip(answers, injuries, strict=False):
        assert [q["choices"] for q in questions(game)] == [[offered, "another", "random"]]
        game.answer({"Ada": answer})

    assert questions(game) == []
    assert [value(game, f"{injury}.severity") for injury in injuries] == severities


def test_a_critical_hit_of_66_asks_nothing_where_only_one_injury_can_worsen(begin):
    hurts = on_ada("arm-injury", severity=2), on_ada("leg-injury")

    game = begin("armournaut", *hurts, on_ada("critical-hit", rolled=66))

    assert questions(game) == []
    assert value(game, "leg-injury.severity") == 2


def test_a_player_rolls_to_clear_a_status_that_has_no_ailment_behind_it(begin):
    game = begin("armournaut", on_ada("dazed"))
    game.set_roller("player")

    game.follow({"do": "clear-statuses", "by": "Bo", "who": ["Ada"]})

    assert [(q["who"], q["dice"][:3]) for q in questions(game)] == [("Bo", "5d6")]  # 3 + 2 dice


@pytest.mark.parametrize(
    ("system", "rule", "given", "call", "answer", "held"),
    [
        ("endless-horizons", "radiation", {}, "level", "7", 7),
        ("endless-horizons", "cold", {}, "celsius", "-25", -25),
        ("endless-horizons", "smoke", {}, "toxic", "no", False),
        ("endless-horizons", "fog", {"payload": "radiation"}, "level", "3", 3),
        ("endless-horizons", "storm", {"sand": True}, "wind", "600", 600),
        ("shadowrun", "toxic-area", {}, "rating", "3", 3),
        ("shadowrun", "constant-toxin", {"level": "serious"}, "power", "9", 9),
    ],
)
def test_a_hazard_asks_once_for_the_call_left_out(begin, system, rule, given, call, answer, held):
    game = begin(system, {"start": rule, "with": given})

    [question] = questions(game)
    game.answer({question["who"]: answer})

    assert questions(game) == []
    assert [record["answer"] for record in game.ask(f"{rule}.{call}")] == [held, held]


@pytest.mark.parametrize(
    ("rule", "given"),
    [("radiation", {"level": 1}), ("storm", {}), ("falling", {"metres": 4, "surface": "soft"})],
)
def test_a_call_that_was_given_or_cannot_matter_is_not_asked(begin, rule, given):
    assert questions(begin("endless-horizons", on_ada(rule, **given))) == []


def test_the_background_count_is_asked_for_when_magic_first_meets_it(begin):
    game = begin("shadowrun", {"start": "toxic-area", "with": {"rating": 1}}, {"do": "hurt"})
    assert questions(game) == []

    game.follow({"do": "magical-healing", "by": "Bo", "who": ["Ada"]})
    game.answer({"Bo": "4"})

    assert game.ask("toxic-area.background-count")[1]["answer"] == 4


def test_someone_who_joins_later_lives_on_the_stores(begin):
    game = begin("endless-horizons", {"start": "provisions", "with": {"water": 20, "food": 9}})
    game.take_up(sheets=[{"name": "Cy"}])

    game.wait("2 days")

    assert value(game, "provisions.water") == 20 - 2 * 3 * 2
    assert value(game, "provisions.food") == 9 - 2 * 3
