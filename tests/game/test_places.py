"""Places and the world keep their own state from one command to the next."""

from pathlib import Path

import pytest

import peril
from peril.errors import TYPED
from peril.game.watching import Watcher
from peril.story import planned
from peril.syntax.documents import node_of

TOY = str(Path(__file__).parents[1] / "compiler/toy")


@pytest.fixture
def game(tmp_path):
    places = {"cellar": ["flood"], "ice": [{"start": "frost", "with": {"bite": 2}}], "loft": []}
    party = [{"name": "Ada", "place": "loft"}, {"name": "Bo", "place": "ice"}]
    scenario = {"system": TOY, "places": places, "party": party}
    return peril.Game.create(tmp_path / "game.peril", scenario, seed=1)


def health(game):
    return {name: each["tracks"]["health"] for name, each in game.status()["characters"].items()}


def test_an_empty_place_ages_and_a_visitor_reads_its_gauges(game):
    game.wait("3 hours")
    unseen = game.status("Ada")

    status = peril.Game(game.path).follow({"move": "cellar", "who": "Ada"}).status

    assert status["places"]["cellar"]["gauges"] == {"depth": 3}
    assert "depth" not in str(unseen)
    assert game.status("Ada")["characters"]["Ada"]["gauges"] == {"depth": 3}
    assert status["characters"]["Ada"]["conditions"] == ["weary"]


def test_a_place_can_be_added_in_play_and_undone(game):
    with pytest.raises(peril.PerilError, match="unknown place 'cave'"):
        game.follow({"move": "cave"})

    game.follow({"new-place": "Cave"})
    game.follow({"start": "frost", "place": "cave"}, {"move": "cave", "who": "Ada"})
    game.wait("1 hour")

    assert health(game) == {"Ada": 19, "Bo": 18}
    assert [h.rule for h in Watcher(game.path).look().places(game.pack)["cave"]] == ["frost"]
    for _ in range(3):
        game.undo()
    assert "cave" not in Watcher(game.path).look().places(game.pack)


def test_a_changed_hazard_is_saved_with_its_place(game):
    game.follow({"change": "frost", "with": {"bite": 5}, "place": "ice"})

    reopened = peril.Game(game.path)
    reopened.follow({"move": "ice", "who": "Ada"})
    reopened.wait("1 hour")

    assert health(reopened) == {"Ada": 15, "Bo": 15}
    assert reopened.hazard("frost", "ice") == {"bite": "5"}


def test_someone_who_joins_later_meets_the_places_hazards_and_the_worlds_routines(game):
    game.follow({"every": "1 hour", "then": [{"damage": {"health": 1}}]})

    game.take_up(sheets=[{"name": "Cy", "place": "ice"}])
    game.wait("1 hour")

    assert health(game) == {"Ada": 20 - 1, "Bo": 20 - 1 - 2, "Cy": 20 - 1 - 2}


def test_an_event_is_due_once(game):
    status = game.follow({"at": "14:00", "name": "gale", "then": [{"start": "weary"}]}).status

    assert [due["who"] for due in status["due"] if due["rule"] == "gale"] == [""]


def test_places_that_differ_have_a_knob_each(game):
    game.follow({"start": "frost", "with": {"bite": 1}, "place": "loft"})
    plan = game.scenario({"wait": "2 hours"})

    odds = plan.changed({"ice.bite": 4}).odds()

    names = {knob.name: knob.value for knob in plan.knobs if "frost" in knob.name}
    assert names == {"ice.frost.bite": "2", "loft.frost.bite": "1"}
    assert [odds.characters[who].tracks["health"].mean for who in ("Ada", "Bo")] == [18, 12]
    with pytest.raises(peril.PerilError, match="differs between places"):
        plan.changed({"frost.bite": 4})


def test_a_routine_leaves_a_crowd_to_be_solved_one_by_one():
    """Together, twelve characters would have too many states for exact odds."""
    text = """
    system: 5e
    places: {pass: [extreme-cold], hut: []}
    party: [{name: Walker, count: 12, place: pass}]
    plan: [{after: 150 minutes, then: [move: hut]}, wait: 9 hours]
    """

    risk = peril.parse_scenario(text).risk("anyone exhaustion == 2", method="exact")

    assert risk.chance == pytest.approx(1 - (1 - 9 / 20 * 11 / 20) ** 12)


def test_a_knob_leaves_a_later_change_as_it_was_written(game):
    later = {"change": "frost", "with": {"bite": 5}}
    plan = game.scenario({"wait": "1 hour"}, later, {"wait": "1 hour"})

    assert plan.changed({"bite": 1}).odds().characters["Bo"].tracks["health"].mean == 20 - 1 - 5


def test_a_part_that_one_characters_rule_holds_on_another_is_saved_as_such(game):
    game.take_up(
        text="""
        rules:
          dread:
            vars: {depth: 7}
            on-start:
              each: other
              in: party - [me]
              do: {within: other, do: {hold: {penalties: {test: depth}}}}
        """
    )
    game.follow({"start": "dread", "who": "Ada"})

    held = peril.Game(game.path).follow({"move": "loft"}).status["characters"]["Bo"]
    freed = peril.Game(game.path).follow({"stop": "dread", "who": "Ada"}).status["characters"]["Bo"]

    assert ([effect["net"] for effect in held["effects"]], held["running"]) == ([7], [])
    assert freed["effects"] == []


def test_a_knob_in_another_unit_takes_the_place_of_what_the_plan_gives():
    text = f"system: {TOY}\nparty: [A]\nplan: [{{start: heat, with: {{kelvin: 400, hours: 1}}}}]"

    plan = peril.parse_scenario(text).then({"set": {"health": "heat.kelvin - 280"}})

    assert plan.changed({"celsius": 20}).run().characters["A"].tracks["health"] == 13


def gas(ambient):
    """It thickens for two hours, and then does a point of harm to each victim every hour."""
    return f"""
rules:
  choking: {{every: 1 hour, do: {{damage: {{health: 1}}}}}}
  gas:
    ambient: {ambient}
    params: {{onset: {{default: 9}}}}
    stages:
      thin: {{lasts: onset hours}}
      thick: {{has: [choking]}}
"""


@pytest.mark.parametrize("ambient", [True, False])
def test_a_rule_that_changes_owner_when_taken_up_keeps_its_clock_and_its_place(game, ambient):
    game.take_up(text=gas(not ambient))
    game.follow({"start": "gas", "place": "loft", "with": {"onset": 2}})
    game.wait("1 hour")

    said = game.preview(text=gas(ambient)).consequences
    game.take_up(text=gas(ambient))
    game.wait("3 hours")
    game.follow({"end": "gas", "place": "loft"})
    game.wait("3 hours")

    assert any("gas" in line and "loft" in line for line in said)
    assert health(game)["Ada"] == 20 - 2
    assert game.status()["characters"]["Ada"]["running"] == []


@pytest.mark.parametrize(("ambient", "harm"), [(True, 3), (False, 1)])
def test_a_newcomer_meets_a_rule_that_changed_owner_as_its_new_text_says(game, ambient, harm):
    game.take_up(text=gas(not ambient))
    game.follow({"new-place": "cave"})
    game.follow({"start": "gas", "place": "cave", "with": {"onset": 2}})

    game.take_up(text=gas(ambient))
    game.wait("2 hours")
    game.follow({"move": "cave", "who": "Ada"})
    game.wait("3 hours")

    assert health(game)["Ada"] == 20 - harm


@pytest.mark.parametrize("name", ["Miller's Rest", "McGregor Farm", "Deck II"])
def test_a_place_is_told_of_as_the_gm_spelt_it(tmp_path, name):
    game = peril.Game.create(tmp_path / "game.peril", {"system": TOY, "party": ["Ada", "Bo"]})
    game.follow({"move": name, "who": "Ada"})
    game.follow({"move": name.lower().replace("'", ""), "who": "Bo"})

    reopened = peril.Game(game.path)

    assert all(reopened.recap(readers).count(f"in {name}") == 2 for readers in (None, []))
    (place,) = {sheet["place"] for sheet in reopened.status()["characters"].values()}
    assert reopened.scenario().names.place(place) == name
    with pytest.raises(peril.PerilError, match=f"out of {name}"):
        reopened.drop_place(place)


def test_a_scenarios_places_keep_their_spelling_in_its_game(tmp_path):
    scenario = tmp_path / "lair.yaml"
    scenario.write_text(f"system: {TOY}\nplaces:\n  Dragon's Lair: []\nparty: [name: Ada]")
    game = peril.Game.create(tmp_path / "game.peril", scenario)

    game.follow({"move": "dragons-lair"})

    assert peril.load_scenario(scenario).names.place("dragons-lair") == "Dragon's Lair"
    assert "Ada moves to Dragon's Lair." in game.recap()


def test_a_recap_tells_each_move_when_it_is_made(tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", {"system": TOY, "party": ["Ada", "Bo"]})
    game.follow({"move": "loft", "who": "Bo"}, {"damage": {"health": 3}, "who": "Ada"})
    game.wait("2 hours", through=True)
    game.follow({"move": "loft", "who": "Ada"})

    recap = game.recap()

    assert recap.index("Bo moves") < recap.index("Ada loses 3") < recap.index("Ada moves")


def test_commands_and_plans_are_told_with_the_gms_spelling(tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", {"system": TOY, "party": ["Ada", "Bo"]})
    routine = game.follow({"daily": "08:00", "then": [{"move": "St. Mary's"}]}).status["planned"][0]

    game.follow({"cancel": routine, "who": "Bo"})
    told = game.log(1)[0]["reads"]
    moved = game.follow({"move": "st.-marys", "who": "Bo"})

    assert told == "Call off for Bo: The party goes to St. Mary's"
    assert moved.title == "move to St. Mary's for Bo"
    step = node_of({"move": "D'Arcy's Pod IV"}, TYPED)
    assert planned.steps(game.names, [step]) == "the party goes to D'Arcy's Pod IV"
