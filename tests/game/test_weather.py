"""The weather is the world's: the party cannot change it, and only the GM sees ahead."""

import json
import re
from itertools import count
from pathlib import Path
from statistics import correlation, fmean

import pytest

from peril import Game, PerilError, parse_scenario
from peril.cli import main

GUIDE = Path(__file__).parents[2] / "docs" / "weather.md"


@pytest.fixture
def begin(tmp_path):
    numbers = count()

    def begun(seed=1, party=("Ada", "Bo"), **more):
        scenario = {"system": "shadowrun", "party": [*party], **more}
        return Game.create(tmp_path / f"{next(numbers)}.peril", scenario, seed=seed)

    return begun


def under(game, climate="temperate", **more):
    game.follow({"start": "the-weather", "with": {"climate": climate}, **more})
    return game


def test_there_is_no_weather_until_it_is_started(begin):
    assert (begin().weather(), begin().weather_ahead()) == (None, [])


def test_the_week_ahead_comes_true_and_looking_changes_nothing(begin):
    game = under(begin(calendar="gregorian", date="27 February 1204"))
    revision, week = game.revision, game.weather_ahead()
    assert (game.weather_ahead(), game.revision) == (week, revision)
    assert (len(week), week[3]["date"]) == (8, "Monday 1 March 1204")
    for day in week[1:]:
        game.wait("1 day")
        assert game.weather() | {"overruled": False} == day
    game.undo()
    game.wait("30 hours")
    assert game.weather_ahead(0) == week[-1:]


@pytest.mark.parametrize("seed", range(3))
def test_a_day_is_the_same_however_the_party_came_to_it(begin, seed):
    expected = under(begin(seed)).weather_ahead(12)[5:]
    late = begin(seed, party=["Cy"])
    late.wait("5 days 7 hours")
    assert under(late).weather_ahead() == expected
    roundabout = under(begin(seed), "desert")
    roundabout.wait("5 days")
    assert under(roundabout).weather_ahead() == expected


def test_those_who_split_up_in_one_climate_have_the_same_weather(begin):
    party = [{"name": "Ada", "place": "hill"}, {"name": "Bo", "place": "dale"}]
    game = under(begin(party=party, places={"hill": [], "dale": []}), place="hill")
    game.wait("3 days")
    assert game.weather("Bo") is None
    assert under(game, place="dale").weather_ahead(who="Bo") == game.weather_ahead(who="Ada")


def test_played_weather_comes_in_spells(begin):
    """Warmth keeps two of yesterday's three rolls, and the sky stays on 40% of days."""
    calm = {"tables": {"climates": {"rows": {"temperate": {"high": 20, "wet-days": 15.2}}}}}
    years = [under(begin(seed, **calm)).weather_ahead(366) for seed in range(3)]
    highs = [day["high"] for year in years for day in year]
    wet = [int(day["millimetres"] > 0) for year in years for day in year]
    assert correlation(highs[1:], highs[:-1]) == pytest.approx(2 / 3, abs=0.1)
    assert correlation(wet[1:], wet[:-1]) == pytest.approx(0.4, abs=0.12)
    assert fmean(wet) == pytest.approx(0.5, abs=0.1)


def test_overruling_changes_only_what_is_said_of_that_day(begin):
    game = under(begin())
    rolled = game.weather_ahead()
    game.overrule_weather("tomorrow", sky="heavy-snow", high=-5)
    game.overrule_weather(2, kph=70)
    today, day, *rest = game.weather_ahead()
    assert (day["sky"], day["high"], day["kph"], day["overruled"]) == ("heavy-snow", -5, 70, True)
    assert day["high"] - day["low"] == rolled[1]["high"] - rolled[1]["low"]
    assert [today, *rest] == [rolled[0], *rolled[2:]]
    game.overrule_weather(2, as_rolled=True)
    assert game.weather_ahead() == rolled
    game.overrule_weather(sky="clear", low=0, high=10, kph=0)
    assert game.weather()["words"] == "Clear, little wind, 0 to 10 °C (32 to 50 °F)."


@pytest.mark.parametrize(
    ("said", "refusal"),
    [
        ({"day": 1, "kph": 5}, "is over"),
        ({"high": 0, "low": 5}, "below its low"),
        ({"sky": "frogs"}, "unknown sky"),
        ({}, "say what"),
    ],
)
def test_a_bad_overruling_is_refused(begin, said, refusal):
    game = under(begin())
    game.wait("1 day")
    with pytest.raises(PerilError, match=refusal):
        game.overrule_weather(**said)


def test_players_see_today_and_nothing_ahead(begin):
    game = under(begin())
    before = game.status("Ada"), game.log(as_player="Ada")
    game.overrule_weather(3, sky="heavy-snow")
    assert (game.status("Ada"), game.log(as_player="Ada")) == before
    assert before[0]["shared"]["gauges"]["wind"] == game.weather()["kph"]
    assert "overruled" not in json.dumps(game.weather())


def test_the_weather_is_read_apart_from_other_rules_notes_and_tables(begin):
    rules = {
        "omen": {
            "every": "1 hour",
            "do": [{"note": "sneezes"}, {"table": "1d2", "rows": {"else": []}}],
        }
    }
    game = under(begin(rules=rules))
    week = game.weather_ahead()
    game.follow({"start": "omen"})
    game.wait("1 hour")
    assert game.weather_ahead() == week


def test_each_day_is_told_in_one_line(begin):
    game = under(begin())
    game.wait("4 days 23 hours")
    assert [r["clock"] // 3600 for r in game.log() if r["kind"] == "note"] == [0, 24, 48, 72, 96]


def test_homebrew_adds_a_climate(begin):
    row = {"high": 30, "low": 20, "rain": 0, "wet-days": 0, "swing": 0, "wind": 0}
    game = begin(
        templates={"in-a-climate": {"params": {"climate": {"choices": {9: "paradise"}}}}},
        tables={"climates": {"rows": {"paradise": row}}},
    )
    days = under(game, "paradise").weather_ahead()
    assert {(day["low"], day["high"], day["millimetres"]) for day in days} == {(20, 30, 0)}


def test_the_command_shows_and_overrules(begin, capsys):
    game = under(begin(rulings={"weather": "fair"}))

    def typed(*words):
        with pytest.raises(SystemExit) as leaving:
            main(["weather", *words, "--game", str(game.path)])
        return leaving.value.code, capsys.readouterr().out

    assert typed() == (0, "Clear, little wind, 12 to 18 °C (54 to 64 °F).\n")
    week = json.loads(typed("day", "3", "--high", "-5", "--json")[1])
    assert [day["high"] for day in week] == [18, 18, -5, 18, 18, 18, 18, 18]
    assert typed("--week", "--as", "Ada") == (2, "")


@pytest.mark.parametrize(
    "example",
    re.findall(r"```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL),
    ids=("first", "homebrew"),
)
def test_the_guides_examples_run(example):
    log = parse_scenario(example).run(seed=1).log
    assert sum(record["rule"] == "the-weather" and record["kind"] == "note" for record in log) > 3
