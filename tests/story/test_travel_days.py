"""A day of a journey, as it is read aloud and as the players' recap keeps it."""

import pytest

from peril import Game
from peril.game.recap import markdown
from peril.story.journeys import headline
from peril.story.timeline import timeline
from peril.story.travel_days import latest_day

HOUR = 3600
PARTY = """
system: 5e
rulings: {weather: fair, getting-lost: false}
party: [Ada, Bo, Cy]
"""
CHILL = """
rules:
  chill: {every: 1 hour, do: {if: me == 'Bo', damage: {hp: 1}}}
wording:
  chill: {begins: are in the chill, ends: are out of the chill}
"""


@pytest.fixture
def begun(tmp_path):
    def begun(text=""):
        return Game.create(tmp_path / "g.peril", text=PARTY + text, seed=1, prepared=True)

    return begun


def told(game):
    day = latest_day(game.log(), game.story().cast, game.status()["start_time"], 8 * HOUR)
    return [line.text for line in day]


def logged(game):
    return [line.text for line in timeline(game.log(), game.story().cast)]


@pytest.mark.parametrize("is_a_later_evening", [False, True])
def test_the_recap_has_the_living_out_of_a_hazard_even_if_it_has_just_hurt_them(
    begun, is_a_later_evening
):
    game = begun(CHILL)
    game.follow({"start": "chill"})
    game.follow({"start": "dead", "who": "Cy"})
    died = len(game.log())
    game.wait("2 hours")
    game.follow({"end": "chill"})
    story = game.story()
    if is_a_later_evening:
        story = story._replace(news=lambda: game.log()[died:])
    for recap in (markdown(story), game.recap([])):
        assert "Ada and Bo are out of the chill." in recap


def test_the_day_tells_of_a_death_and_of_lost_animals_and_not_of_resting(begun):
    """There is only a day's water, for people. The mule goes short on three midnights running."""
    game = begun("route: [{miles: 500, road: true}]")
    game.follow({"start": "provisions", "with": {"water": 3, "food": 100}})
    game.follow({"start": "animals", "with": {"kind": "mule"}})
    game.set_journey({"foraging": False})
    game.next_day(through=True)
    assert "The party is down to 0 gallons of water." in told(game)
    game.wait("46 hours", through=True)
    game.follow({"start": "dead", "who": "Cy"})
    losses = ["The party loses its mule to hunger or thirst.", "Cy dies."]
    assert told(game)[-2:] == losses
    assert all(loss in game.recap([]) for loss in losses)


def test_a_note_that_only_falls_at_the_same_moment_is_no_part_of_the_day(begun):
    game = begun("""
route: [{miles: 500, road: true}]
rules: {itch: {first: 16 hours, every: 1 day, do: {note: has an itch}}}
plan: [start: itch, start: journey]
""")
    game.next_day()
    assert "itch" in " ".join(logged(game))
    assert "itch" not in " ".join(told(game))


def test_a_death_on_the_march_is_told_before_the_day_is_over(begun):
    game = begun("route: [{miles: 500, road: true}]\nplan: [start: journey]")
    game.wait("34 hours")
    game.follow({"start": "dead", "who": "Cy"})
    assert told(game) == ["Cy dies."]


@pytest.mark.parametrize(("last_hex", "miles", "arrivals"), [(6, 18, 1), (50, 24, 0)])
def test_a_day_of_hexes_is_told_as_one_day(begun, last_hex, miles, arrivals):
    game = begun("""
route: [{terrain: hill, miles: 6}]
plan: [{start: provisions, with: {water: 30, food: 30}}, start: journey]
""")
    game.set_rulings({"weather": "rolled"})
    game.overrule_weather(sky="clear", high=20, low=10, kph=5)
    game.next_day()
    for length in (6, last_hex):
        game.add_leg("", {"terrain": "forest", "miles": length})
        game.next_day()
    day = " ".join(told(game))
    assert day.startswith("The party covers 6 miles through the hills.")
    assert day.count("miles through the forest") == 2
    assert f"That makes {miles} miles today." in day
    once = ("That makes", "°C", "There is food", "Bo f")
    assert [day.count(words) for words in once] == [1] * len(once)
    for text in (day, game.recap([]), game.recap()):
        assert text.count("has arrived") == arrivals
    game.wait("24 hours", through=True)
    assert ("That makes" in " ".join(told(game))) == bool(arrivals)


def test_a_lost_party_is_not_told_of_more_miles_than_its_leg_has(begun):
    """It walks 24 miles of a leg of 15, and half of them count."""
    game = begun("route: [{name: Elm Wood, terrain: forest, miles: 15}]\nplan: [start: journey]")
    game.set_rulings({"getting-lost": True})
    game.set_roller("player")
    game.next_day()
    game.answer({"Ada": 2})
    assert game.journey()["miles_done"] == 12
    assert headline(game.journey("Ada")).endswith("with 14 miles done and 1 to go.")
    assert told(game)[0] == "The party presses on through Elm Wood, with about 1 mile to go."


def test_a_journeys_commands_are_logged_in_words(begun):
    game = begun()
    game.add_leg("the King's Road", {"miles": 48})
    game.change_leg("the kings road", {"miles": 40})
    game.drop_leg("the-kings-road")
    terms = {"terrain": "forest", "events": "giant-spider-bite", "by-day": 60}
    game.follow({"start": "encounters", "with": terms})
    game.follow({"do": "goodberry", "who": "Ada", "by": "themselves"})
    assert {
        "Add the King\u2019s Road to the route",
        "Change the King\u2019s Road on the route",
        "Drop the King\u2019s Road from the route",
        "Start encounters (terrain forest, table giant spider bite, 60% by day)",
        "Goodberry for Ada",
    } <= {*logged(game)}


@pytest.mark.parametrize("system", ["5e", "5e-2014"])
def test_the_log_counts_the_days_without_food(tmp_path, system):
    game = Game.create(tmp_path / "g.peril", {"system": system, "party": ["Ada"]}, 1)
    game.follow({"start": "malnutrition"})

    game.wait("2 days", through=True)

    assert "Ada has nothing to eat (day 2 of going hungry)." in " ".join(logged(game))


def test_a_recap_that_ends_at_night_has_the_sleepers_asleep_and_no_worse(begun):
    game = begun()
    game.follow({"start": "long-rest"})
    game.follow({"start": "poisoned", "who": "Bo"})
    for recap in (game.recap(), game.recap([])):
        standing = recap.partition("## As of")[2]
        assert (standing.count("asleep"), standing.count("poisoned")) == (3, 1)
        assert "unconscious" not in standing


def test_what_is_done_again_and_again_is_told_once_with_its_count(begun):
    game = begun("actions: {knock: {do: []}}\nwording: {knock: {begins: knock}}")
    for _ in range(3):
        game.follow({"do": "knock", "who": "Ada", "by": "Ada"})
        game.wait("1 minute")
    assert "Ada knocks (3 times)." in game.recap()
