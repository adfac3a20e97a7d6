"""What an Imperium table is asked and told, which a pack test cannot show."""

import pytest

import peril

PARTY = [
    {"name": "Ada", "stats": {"hp": 200}},
    {"name": "Doc", "stats": {"sagacity": 50, "medic": True}},
]
RIGHT, WRONG = 10, 99  # the mistake is by 49, and so is believed for five days
NAMES = ("anthrax-contact", "anthrax-ingested", "anthrax-airborne", "cholera", "influenza")
NAMES += ("malaria", "bubonic-plague", "typhoid")


@pytest.fixture
def begin(tmp_path):
    def begin(name, roller):
        scenario = {"system": "imperium", "party": PARTY, "plan": []}
        game = peril.Game.create(tmp_path / f"{name}.peril", scenario, seed=1)
        game.set_roller(roller)
        return game

    return begin


def seen(game):
    """All that both players see, with any disease's name as the same word."""
    text = str((game.status("Ada"), game.status("Doc"), game.recap([])))
    for name in NAMES:
        text = text.replace(name, "disease")
    return text


@pytest.mark.parametrize(
    ("roller", "treatment"), [("player", 45), ("player", 55), ("player-all", 11)]
)
def test_a_false_diagnosis_asks_and_shows_just_what_a_true_one_does(begin, roller, treatment):
    def views(name, diagnosis):
        game, rolls, asked = begin(name, roller), iter([diagnosis, treatment, 51]), []
        for step in (
            {"start": "typhoid", "stage": "ill", "with": {"failed-by": 0}, "who": "Ada"},
            *[{"do": "diagnose", "who": "Ada", "by": "Doc"}] * 2,
            {"start": "daily-rounds", "who": "Doc"},
            {"wait": "40 hours"},
        ):
            game.follow(step)
            while questions := game.status()["questions"]:
                asked.append((questions[0]["who"], questions[0]["dice"], seen(game)))
                game.answer({questions[0]["who"]: next(rolls) if asked[-1][1] == "1d100" else 2})
        return asked, seen(game)

    true, false = views("true", RIGHT), views("false", WRONG)

    tests = [who for who, dice, _ in false[0] if dice == "1d100"]
    assert tests == ["Doc"] * (2 if treatment == 11 else 3)  # a cure needs no second day
    assert false == true


def test_a_medic_is_not_asked_to_resist_what_is_in_a_patients_blood(begin):
    game = begin("game", "player")
    game.follow({"start": "malaria", "stage": "incubating", "who": "Ada"})
    game.follow({"start": "cholera", "stage": "ill", "who": "Ada"})
    game.follow({"set": {"bleeding": 1}, "who": "Ada"})

    report = game.follow({"do": "handle", "who": "Ada", "by": "Doc"})

    assert report.status["questions"] == []
    assert [r["who"] for r in report.records if r["kind"] == "check"] == ["Doc"]


@pytest.mark.parametrize("inflicted", [True, False])
def test_the_ordinary_margin_is_reported_only_where_no_test_gave_one(inflicted):
    plan = f"[{{start: typhoid, with: {{inflicted: {inflicted}}}}}, wait: 30 days]"
    scenario = peril.parse_scenario(f"{{system: imperium, party: [Ada], plan: {plan}}}")

    assert ("ordinary-margin" in scenario.assumed.settings) == inflicted
