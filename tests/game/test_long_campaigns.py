"""A game that is played on many evenings."""

import pytest

import peril
from benchmarks.long_campaign import PARTY_SIZE, WEEK, Campaign
from peril.game import blobs, facts
from peril.game.evenings import LATEST
from peril.game.watching import Watcher
from peril.story.journeys import headline


@pytest.fixture
def next_week(monkeypatch):
    weeks = [0]
    monkeypatch.setattr("peril.game.journal.time", lambda: len(weeks) * WEEK)
    return lambda: weeks.append(0)


@pytest.fixture
def facts_read(monkeypatch):
    read, records_in = [], blobs.records_in

    def counted(*arguments):
        read.extend(records := records_in(*arguments))
        return records

    monkeypatch.setattr(blobs, "records_in", counted)
    return read


def hurt(game, amount):
    game.follow({"damage": {"health": amount}, "who": "Ada"})
    game.wait("1 day")


def test_a_recap_is_of_one_evening_and_ends_as_that_evening_did(next_week, game):
    full = game.status()["characters"]["Ada"]["tracks"]["health"]
    for amount in (1, 2, 3):
        hurt(game, amount)
        next_week()

    second, latest = game.recap(evening=2), game.recap([], LATEST)

    assert game.evenings == 3
    assert [f"loses {n}" in second for n in (1, 2, 3)] == [False, True, False]
    assert f"**Ada**: Health {full - 3}" in second
    assert latest.startswith("# Evening 3\n")
    assert [f"loses {n}" in latest for n in (1, 2, 3)] == [False, False, True]
    assert all(f"loses {n}" in game.recap() for n in (1, 2, 3))
    with pytest.raises(peril.PerilError, match="has had evenings 1 to 3"):
        game.recap(evening=4)


def test_a_sitting_in_which_no_time_passes_is_no_evening(next_week, game):
    next_week()
    hurt(game, 1)
    next_week()
    game.take_up(sheets=[{"name": "Cy"}])

    assert game.evenings == 1
    assert game.recap(evening=LATEST) == game.recap()


def test_an_evening_that_is_undone_is_not_counted(next_week, game):
    hurt(game, 1)
    next_week()
    game.wait("1 day")
    assert game.evenings == 2

    game.undo()

    assert game.evenings == 1


def test_only_the_facts_that_are_needed_are_read(next_week, game, facts_read, monkeypatch):
    monkeypatch.setattr(facts, "_FIRST_READ", 1)
    game.follow({"start": "frost", "who": "Bo"})
    game.wait("10 hours", through=True)
    hurt(game, 1)
    game.follow({"stop": "frost"})
    next_week()
    first = game.log(1)[0]["n"] + 1
    hurt(game, 2)

    facts_read.clear()
    assert [record["change"] for record in game.why("Ada", "health", last=1)] == [-2]
    assert game.why("Ada", "grit") == []
    assert "loses 2" in game.recap(["Ada"], LATEST)
    assert len(game.log(1, as_player="Ada")) == 1
    watched = Watcher(game.path).look().records

    assert min(record["n"] for record in facts_read) == first
    assert [*watched] == game.log()


def test_new_sheets_do_not_store_the_rules_again(tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", {"system": "5e", "party": [{"name": "Ada"}]})
    game.take_up(sheets=[{"name": "Ada", "stats": {"level": 2}}])
    size = game.path.stat().st_size

    game.take_up(sheets=[{"name": "Ada", "stats": {"level": 3}}])

    assert game.path.stat().st_size < 1.1 * size


def test_a_leg_that_is_added_a_day_after_arriving_begins_a_new_route(tmp_path):
    route = [{"name": name, "miles": 3, "road": True} for name in ("north", "east")]
    scenario = {"system": "5e", "party": [{"name": "Ada"}], "route": route}
    game = peril.Game.create(tmp_path / "game.peril", scenario, seed=1)
    game.set_journey()
    game.next_day(through=True)
    game.next_day()

    game.follow({"stop": "journey"})
    assert "travelled the whole route of 6 miles" in headline(game.journey())
    game.undo()

    game.add_leg("home", {"miles": 40})
    game.add_leg("beyond", {"miles": 10})

    journey = game.journey()
    assert [leg["name"] for leg in journey["legs"]] == ["home", "beyond"]
    assert (journey["miles_done"], journey["miles_left"]) == (0, 50)


def test_a_journeys_daily_round_is_not_told_of_a_newcomer_alone(tmp_path):
    route = [{"name": "north", "miles": 300, "road": True}]
    scenario = {"system": "5e", "party": [{"name": "Ada"}], "route": route}
    game = peril.Game.create(
        tmp_path / "game.peril", scenario | {"rulings": {"weather": "fair"}}, 1
    )
    game.set_journey()
    for _ in range(2):
        game.next_day(through=True)
    game.take_up(sheets=[{"name": "Bo"}])
    game.next_day(through=True)

    recap = game.recap([])

    assert "Bo joins the party" in recap
    assert "Bo sets out" not in recap


@pytest.mark.parametrize("system", ["5e", "pf2e"])
def test_a_campaign_goes_on_through_a_death_a_new_level_and_homebrew(system, tmp_path):
    campaign = Campaign(tmp_path / "game.peril", system)
    campaign.evening = 59  # so that the next has every kind of change

    campaign.play_an_evening()

    game = campaign.game
    assert (len(campaign.party), campaign.dead) == (PARTY_SIZE, [])
    assert all(f"{name} leaves the party" in game.recap([]) for name in game.retired)
    assert len(game.retired) >= 2
    assert {game.stats(name)["level"] for name in campaign.party} == {4}
    assert "marsh-rot-60" in game.pack.rules
