"""Forecasts for the road.

Two walk 48 miles of open grassland, at 24 miles a day. The navigator misses DC 5 one day in five,
and a lost day gains 12 miles. So they arrive on day 2 with two good days (0.64), and on day 4 only
after three bad ones (0.008). Each takes a pound of food and a gallon of water at midnight.
"""

import json
from dataclasses import replace

import pytest

import peril
from peril.odds.chances import Chance

DAY, HOUR = 86_400, 3600
ROAD = """
system: 5e
calendar: gregorian
date: 28 February 1204
rulings: {weather: fair}
party: [Ada, Bo]
route: [{name: downs, terrain: grassland, miles: 48}]
plan:
  - {start: provisions, with: {water: WATER, food: 20}}
  - {start: journey, with: {foraging: false}}
  - wait: until arrival
"""


def road(water=20, **changes):
    text = ROAD.replace("WATER", str(water))
    for old, new in changes.items():
        text = text.replace(old, new)
    return peril.parse_scenario(text)


def paved(**changes):
    return road(**{"miles: 48": "miles: 48, road: true"}, **changes)


def test_a_play_ends_as_they_arrive():
    told = paved().run(1).to_dict()

    assert (told["clock"], told["date"]) == (DAY + 16 * HOUR, "29 February 1204")


def test_the_benched_are_not_waited_for():
    benched = paved(**{"plan:": "plan:\n  - {start: benched, who: Bo}"})

    assert benched.run(1).clock == DAY + 16 * HOUR


def test_nobody_waits_for_a_journey_that_has_not_begun():
    with pytest.raises(peril.PerilError, match="start the journey first"):
        road(**{"{start: journey, with: {foraging: false}}": "wait: 1 hour"}).run(1)


def test_when_they_arrive(effort, near):
    odds = road().arrival(**effort)
    ending = odds.ending

    assert ending.by(2 * DAY, odds.basis).chance == near(0.64)
    assert ending.by(3 * DAY, odds.basis).chance == near(0.992)
    assert str(odds).startswith(
        "They arrive typically on day 2 (29 February 1204), "
        "and 9 times in 10 between day 2 and day 3."
    )

    # Where most never arrive, that is said first.
    rare, usual = Chance(0.2, 0.2, 0.2), Chance(0.8, 0.8, 0.8)
    doomed = replace(ending, met=rare, nobody_left=usual, gives_up=Chance(0, 0, 0))
    assert "they never arrive: nobody is left. When they do, it is typically" in str(doomed)


def test_arrival_is_an_outcome():
    risk = road(**{"until arrival": "2 days"}).risk("everyone arrived")

    assert risk.chance == pytest.approx(0.64)
    assert str(risk) == "Everyone arrives 64% of the time."


def test_what_to_carry(effort, near):
    """Two gallons last only if they arrive after one night."""
    found = road(water=2).supplies(**effort)

    assert {name: (need.pack, need.typical) for name, need in found.stores.items()} == {
        "food": (4, 2),
        "water": (4, 2),
    }
    assert found.enough_now.chance == near(0.64)
    assert str(found).startswith(
        "With 4 pounds of food and 4 gallons of water, "
        "they arrive without going short 19 times in 20."
    )


def test_more_than_they_can_carry_is_said_to_be():
    """Ten days on the road are nine nights, each of 2 pounds of food and 16 of water."""
    walking = road(**{"miles: 48": "miles: 240, road: true"})
    with_a_mule = walking.travelling({"start": "animals"}).supplies()

    assert "That weighs 162 pounds, and they can carry only 120" in str(walking.supplies())
    assert (with_a_mule.load.limit, "weighs" in str(with_a_mule)) == (120 + 420, False)


def test_an_arrival_lists_no_comfort_as_an_ill_and_no_formula_as_a_stat(command, tmp_path):
    text = ROAD.replace("WATER", "20").replace("plan:", "plan:\n  - start: by-a-fire")
    (path := tmp_path / "road.yaml").write_text(text)

    told = " ".join(command("arrival", path).out.split())

    assert "Survival: the Wisdom modifier" in told
    assert "by a fire" not in told.lower()


def test_a_smaller_risk_needs_more():
    assert road().supplies(limit=0.001).stores["food"].pack == 6


def test_the_quicker_way_is_better_if_nothing_else_differs():
    """A slow pace makes 18 miles a day, so it takes two days and then 5 hours 20 minutes."""
    slow = paved().travelling({"change": "journey", "with": {"pace": "slow"}})
    verdict = str(peril.compare_roads({"dawdling": slow, "marching": paved()}))

    assert verdict == (
        "Marching is better. Nobody dies either way. With dawdling, the journey typically takes "
        "2 days 13 hours; with marching, 1 day 16 hours."
    )


def test_the_safer_way_is_said_to_be_slower():
    long_way = road(**{"miles: 48": "miles: 96, road: true"})
    ambushed = paved().travelling({"after": "1 day", "then": [{"start": "poisoned"}]})
    plans = {"the pass": ambushed, "the river": long_way}

    assert str(peril.compare_roads(plans)).startswith("The river is safer, but slower.")
    assert str(peril.compare(plans)).startswith("The river is safer, but slower.")


def test_a_later_date_puts_off_the_whole_plan():
    median = paved().leaving("1 June").arrival().ending.median

    assert (median.date, median.takes) == ("2 June 1204", DAY + 16 * HOUR)


def test_the_commands_answer_from_a_saved_game(command, tmp_path):
    (file := tmp_path / "road.yaml").write_text(ROAD.replace("WATER", "2"))
    peril.Game.create(game := tmp_path / "road.peril", file, seed=1, prepared=True)

    def answer(*words):
        return json.loads(command(*words, game, "--json", "--method", "exact").out)

    assert answer("arrival")["ending"]["median"]["date"] == "29 February 1204"
    assert answer("supplies")["enough_now"]["chance"] == pytest.approx(0.64)
    assert answer("arrival", "--leaving", "1 June")["ending"]["median"]["date"] == "2 June 1204"


@pytest.fixture
def at_the_gate(tmp_path):
    """They have their route and their stores, but have not set out."""
    text = ROAD.replace("WATER", "20").replace("miles: 48", "miles: 48, road: true")
    text = text.partition("  - {start: journey")[0]
    return peril.Game.create(tmp_path / "gate.peril", text=text, seed=1, prepared=True)


def test_a_party_that_has_not_set_out_is_taken_to_do_so_now(at_the_gate):
    scenario = at_the_gate.scenario().travelling()
    later = scenario.travelling({"wait": "3 days"}, {"start": "journey"})

    assert scenario.arrival().ending.median.day == 2
    assert later.arrival().ending.median.day == 5
    at_the_gate.follow({"after": "4 days", "then": [{"start": "journey"}]})
    assert at_the_gate.scenario().arrival().ending.median.day == 6


def test_another_month_has_its_own_weather_and_uses_up_no_stores(at_the_gate):
    at_the_gate.set_rulings({"weather": "rolled"})
    at_the_gate.follow({"start": "the-weather", "with": {"climate": "steppe"}})
    july = at_the_gate.scenario().leaving("1 July").then({"ask": "the-weather.high"})
    july = july.then({"ask": "provisions.food"})

    high, food = (
        r["answer"] for r in july.run(seed=1).log if r["kind"] == "answer" and r["who"] == "Ada"
    )
    assert high > 15  # July's mean is 29, and February's is -9
    assert food == 20


@pytest.mark.parametrize("miles", [48, 24])
def test_sleep_in_camp_is_no_danger(command, tmp_path, miles):
    """They are sure to camp on the way over 48 miles, and camp over 24 only if they get lost."""
    text = ROAD.replace("WATER", "20").replace("miles: 48", f"miles: {miles}")
    (path := tmp_path / "road.yaml").write_text(text)

    told = command("arrival", path).out.lower()

    assert "no change" in told
    assert "incapacitated" not in told


def test_being_incapacitated_is_still_told_of_those_who_do_not_sleep():
    text = "{system: 5e, party: [Ada], plan: [start: stunned, wait: 1 hour, stop: stunned]}"

    assert "incapacitated" in peril.parse_scenario(text).odds().survivors["Ada"].passing


def weighed(water=20):
    """Ten days of road, on which a load of over 120 pounds halves a day's 24 miles."""
    changes = {"miles: 48": "miles: 240, road: true", "fair": "fair, weigh-stores: true"}
    return road(water, **changes)


def test_what_to_carry_allows_for_being_slowed_by_it():
    """A night's food and water weigh 18 pounds, so they are slowed until 6 nights' are left.

    With 12 nights' they have 6 slow days, and arrive after 7 more. With 11 they have 5 slow days,
    and need 8 more, which makes 12 nights.
    """
    found = weighed().supplies()

    assert {name: need.pack for name, need in found.stores.items()} == {"food": 24, "water": 24}
    assert found.ending.median.day == 13
    assert "216 pounds, and they can carry only 120, so they go at half speed" in str(found)
    assert "If they could carry it all, 18 pounds of food and 18 gallons of water" in str(found)


@pytest.mark.parametrize(("each", "is_enough"), [(22, False), (24, True)])
def test_what_they_have_now_is_weighed_too(each, is_enough):
    stocked = weighed().travelling({"change": "provisions", "with": {"food": each, "water": each}})

    assert stocked.supplies().enough_now.chance == is_enough


def test_a_load_that_they_can_carry_changes_nothing_when_it_is_weighed():
    found = paved(fair="fair, weigh-stores: true").supplies()

    assert str(found).startswith("With 2 pounds of food and 2 gallons of water, they arrive")
    assert "weighs" not in str(found)
