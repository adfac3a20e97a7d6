"""A crowd's forecast is given as head counts. Each person's fate here is a toss of their own."""

import csv
import json
from math import comb

import pytest

import peril

HOUR, DAY = 3600, 86_400
# One failure in the frost kills a docker or a clerk, so in an hour 1 in 2 and 1 in 5 of them die.
TOWN = """[{name: Ada, place: inn}, {name: Docker, count: 20, place: docks, stats: {health: 5}},
    {name: Clerk, count: 10, place: inn, stats: {health: 5, grit: 80}}]"""
AN_HOUR = "[start: frost, wait: 1 hour]"
MARKET_DAYS = """[start: frost, wait: 1 hour, stop: frost,
    {daily: '08:00', then: [{move: market, who: Docker}, {start: weary, who: Docker}]},
    {daily: '17:00', then: [{move: docks, who: Docker}]}, wait: 95 hours]"""
CITY = "[{name: Ada}, {name: Docker, count: 1200, stats: {health: 5}}]"


def binomial(people, chance):
    return [comb(people, n) * chance**n * (1 - chance) ** (people - n) for n in range(people + 1)]


def of_both(total):
    dockers, clerks = binomial(20, 0.5), binomial(10, 0.2)
    return sum(p * clerks[total - n] for n, p in enumerate(dockers) if 0 <= total - n <= 10)


def chances(spread, most):
    return [spread.chances.get(n, 0) for n in range(most + 1)]


def squeezed(outcome):
    assert (outcome.status, outcome.err) == (0, "")
    return " ".join(outcome.out.split())


@pytest.fixture
def about(effort):
    """For a mean number of people."""
    return lambda value: pytest.approx(value, abs=1e-6 if effort["method"] == "exact" else 0.05)


def test_the_dead_of_each_group_and_place_are_binomial(plan, effort, near):
    odds = plan(AN_HOUR, TOWN).odds(**effort)

    assert chances(odds.groups["Docker"].dead, 20) == near(binomial(20, 0.5))
    assert chances(odds.groups["Clerk"].dead, 10) == near(binomial(10, 0.2))
    assert chances(odds.places["inn"].dead, 10) == near(binomial(10, 0.2))
    assert chances(odds.everyone.dead, 30) == near([*map(of_both, range(31))])
    assert odds.places["inn"].people.chances == {11: near(1)}
    assert [*odds.groups] == ["Docker", "Clerk"]


def test_the_verdict_is_a_head_count(plan):
    # Of 100 tosses, 41 or fewer are heads 4.4% of the time, and 42 or fewer 6.7%.
    odds = plan(AN_HOUR, "[{name: Docker, count: 100, stats: {health: 5}}]").odds("exact")

    assert str(odds) == "Within 1 hour, about 50 of 100 die; 9 times in 10 between 42 and 58."


def test_where_deaths_are_rare_the_verdict_is_the_chance_of_any(plan):
    odds = plan(AN_HOUR, "[{name: Guard, count: 30, stats: {health: 5, grit: 99}}]").odds("exact")

    assert (
        str(odds) == f"Within 1 hour, at least one of the 30 dies {1 - 0.99**30:.0%} of the time."
    )


def test_a_party_of_24_is_no_crowd_even_in_a_group(plan):
    scenario = plan(AN_HOUR, "[{name: Docker, count: 24}]")

    assert not {"everyone", "groups", "places", "peaks"} & {*scenario.odds().to_dict()}
    assert "crowd" not in scenario.risk().to_dict()
    with pytest.raises(peril.PerilError, match="only a crowd, of more than 24"):
        scenario.odds(points=4).chart(by="place")


def test_a_market_that_is_empty_at_midnight_is_also_counted_at_its_fullest(plan, effort, about):
    odds = plan(MARKET_DAYS, TOWN).odds(points=4, **effort)
    market, docks = (odds.peaks[4 * DAY][place] for place in ("market", "docks"))
    curves = {line.name: line.values for line in odds.chart("weary", "place").series}

    assert odds.places["market"].people.mean == 0
    assert (market.clock, market.count.living) == (3 * DAY + 12 * HOUR, about(10))
    assert (docks.clock, docks.count.dead.mean) == (4 * DAY, about(10))
    assert [*curves["Market"]] == about([0, 10, 10, 10, 10])


AFTERNOON = "[{move: market, who: Docker}, {after: 3 hours, then: [{move: docks, who: Docker}]}]"


@pytest.mark.parametrize(
    "steps",
    [
        f"[{{daily: '13:00', then: {AFTERNOON}}}, wait: 2 days]",
        f"[{{at: 'day 2 13:00', then: {AFTERNOON}}}, wait: 2 days]",
        f"[wait: 1 hour, {{every: 18 hours, then: {AFTERNOON}}}, wait: 47 hours]",
        f"[wait: 37 hours, {AFTERNOON[1:-1]}, wait: 11 hours]",
    ],
)
def test_a_market_is_counted_whenever_the_plan_fills_it(plan, steps):
    market = plan(steps, TOWN).odds().peaks[2 * DAY]["market"]

    assert (market.clock, market.count.people.mean) == (DAY + 13 * HOUR, 20)


def test_a_market_is_counted_when_a_saved_games_routine_fills_it(file, tmp_path):
    steps = f"[{{daily: '13:00', then: {AFTERNOON}}}, wait: 0 hours]"
    game = peril.Game.create(tmp_path / "town.peril", file(steps, TOWN), seed=1, prepared=True)

    market = game.scenario({"wait": "2 days"}).odds().peaks[2 * DAY]["market"]

    assert (market.clock, market.count.people.mean) == (DAY + 13 * HOUR, 20)


def test_curves_by_group_are_mean_head_counts(plan, effort, about):
    odds = plan("[start: frost, wait: 2 hours]", TOWN).odds(points=2, **effort)
    dead, health = (
        {line.name: [*line.values] for line in chart.series}
        for chart in (odds.chart(by="group"), odds.chart("health"))
    )

    assert dead == {"Docker": about([0, 10, 15]), "Clerk": about([0, 2, 3.6])}
    assert health["Clerk"] == about([5, 5 * 0.8, 5 * 0.8**2])


def test_a_risk_gives_the_number_of_each_group_who_meet_it(plan, effort, about, near):
    risk = plan(AN_HOUR, TOWN).risk("anyone health < 20", **effort)
    dies = plan(AN_HOUR, TOWN).risk(**effort)

    assert risk.crowd.expected == about(30.5)
    assert [share.expected for share in dies.crowd.groups.values()] == about([10, 2])
    assert chances(dies.crowd.spread, 30) == near([*map(of_both, range(31))])
    assert "About 12 of 31 die" in str(dies)


def test_a_question_about_a_few_of_a_crowd_is_answered_for_each(plan):
    risk = plan(AN_HOUR, CITY).risk("Docker 7 dies", method="exact")

    assert (risk.crowd, risk.characters["Docker 7"].chance) == (None, pytest.approx(0.5))


def test_plans_are_compared_by_how_many_die(plan, effort):
    short = plan(AN_HOUR, TOWN)
    plans = {"long": short.then({"wait": "1 hour"}), "short": short}

    # In two hours, 15 dockers and 3.6 clerks die.
    said = "Short is better. With long, about 19 of 31 die; with short, 12."
    assert str(peril.compare(plans, **effort)) == said
    assert "Nothing tells the plans apart" in str(peril.compare({"a": short, "b": short}, **effort))


def test_a_sweep_of_a_crowd_has_head_counts_in_its_table_and_chart(plan):
    sweep = plan(AN_HOUR, TOWN).sweep("bite", [1, 5], method="exact")

    heading, *rows = sweep.table()
    chart = sweep.chart()

    assert heading == ("frost.bite", "who", "people", "expected")
    assert {row[1]: row[3] for row in rows if row[0] == 5} == pytest.approx(
        {"everyone": 12, "Docker": 10, "Clerk": 2}
    )
    assert (chart.y_label, chart.series[1].values) == ("people", pytest.approx([0, 10]))
    assert "from none of 31 with frost bite at 1 to about 12 of 31 at 5" in str(sweep)


def test_where_none_of_a_crowd_die_the_verdict_counts_the_worst_that_befalls_them(plan):
    odds = plan("[{start: ague, who: Docker}, wait: 1 hour]", TOWN).odds("exact")

    assert str(odds) == "Within 1 hour, nobody dies, but about 20 of 31 get ague."


def test_a_stay_and_a_recovery_are_counted_by_group(plan, effort, about):
    stay = plan(AN_HOUR, TOWN).how_long(within="2 hours", **effort)
    hurt = plan("[damage: {health: 1}, start: rest]", TOWN)
    recovery = hurt.recovery("anyone fit", within="2 hours", **effort)

    assert stay.crowd.groups["Docker"].expected == about(15)
    assert recovery.crowd.groups["Clerk"].expected == about(10 * (1 - 0.2**2))
    assert recovery.groups["Clerk"].median == HOUR
    assert recovery.hindered["Docker"]["health"] > 0


@pytest.mark.parametrize(
    "words",
    [
        ["odds", "--curves", "--replays"],
        ["odds", "--by", "place"],
        ["risk"],
        ["how-long", "--within", "3 hours"],
        ["when-fit", "--then", "start: rest", "--within", "3 hours"],
        ["compare", "--plan", "go=", "--plan", "stay=wait: 1h"],
        ["sweep", "--vary", "bite=1,5"],
    ],
    ids=" ".join,
)
def test_no_report_lists_the_members_of_a_crowd(file, command, words):
    said = squeezed(command(*words, file(AN_HOUR, TOWN)))

    assert "of 31" in said
    assert "Docker 7 " not in said.replace("Docker 7 of", "")


def test_the_terminal_and_the_table_count_groups_and_places(file, command, tmp_path):
    said = squeezed(command("odds", file(MARKET_DAYS, TOWN), "--save", tmp_path / "town.csv"))
    with (tmp_path / "town.csv").open(encoding="utf-8-sig") as table:
        rows = {(row["who"], row["measure"]): row for row in csv.DictReader(table)}

    assert "Docker 20 10 6 to 14 10 Clerk 10 2 0 to 4 0" in said
    assert "Market Day 4 12:00 10 0 10" in said
    assert float(rows["Clerk", "people dead"]["value"]) == pytest.approx(2)
    assert float(rows["in market at its fullest", "people"]["value"]) == pytest.approx(10)
    assert ("Ada", "dies") in rows and ("Docker 1", "dies") not in rows


@pytest.mark.parametrize(("party", "entries"), [(TOWN, 31), (CITY, 1)], ids=["town", "city"])
@pytest.mark.parametrize("verb", ["odds", "risk"])
def test_json_has_an_entry_for_each_of_at_most_a_thousand(file, command, verb, party, entries):
    data = json.loads(command(verb, file(AN_HOUR, party), "--json").out)

    assert len(data["characters"]) == entries
    assert "Docker" in data.get("crowd", data)["groups"]


@pytest.mark.parametrize("words", [["run"], ["odds", "--replays"], ["new", "city.peril", "--from"]])
def test_more_than_a_thousand_are_not_played(file, command, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    outcome = command(*words, file(AN_HOUR, CITY))

    assert outcome.status == 2
    assert "1,201 characters, and at most 1,000 can be played" in outcome.err
    assert not (tmp_path / "city.peril").exists()


def test_a_member_of_a_crowd_has_a_knob_that_is_not_listed(plan):
    town = plan(AN_HOUR, TOWN)

    hardy = town.changed({"docker 12.grit": 90})

    assert {knob.who for knob in town.knobs} == {"", "Ada"}
    assert hardy.risk("Docker 12 dies").chance == pytest.approx(0.1)
    assert hardy.risk("Docker 1 dies").chance == pytest.approx(0.5)
