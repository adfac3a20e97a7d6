"""A journey at the table: its account, a day at a time, its route and its secrets."""

import re
from pathlib import Path

import pytest

from peril import Game, PerilError, parse_scenario
from peril.game.helpers import Helpers
from peril.game.travel import as_an_amount, daily_needs, encounter_tables, leg_hazards, stores_rule
from peril.imports import load_tables
from peril.language.loader import systems
from peril.story import cards
from peril.story.journeys import camp_facts, days_of, headline
from peril.story.timeline import timeline
from peril.story.travel_days import latest_day

EXAMPLES = Path(__file__).parents[2] / "examples"
HOUR, DAY = 3600, 86400
FENS = """
system: 5e
rulings: {weather: fair, getting-lost: false}
party: [{name: Brenna, stats: {survival: 5}}, Wick]
route:
  - {name: the-fens, terrain: swamp, miles: 36, climate: temperate}
  - {name: the-downs, terrain: grassland, km: 80, road: true}
plan:
  - {start: provisions, with: {water: 20, food: 10}}
  - {start: journey, with: {pace: normal, foraging: false}}
  - wait: until arrival
"""


@pytest.fixture
def fens(tmp_path):
    return Game.create(tmp_path / "fens.peril", text=FENS, seed=1, prepared=True)


def route_of(game):
    return [leg["name"] for leg in game.journey()["legs"]]


def told(game):
    """What the Journey view says of the latest day."""
    log, status = game.log(), game.status()
    day = latest_day(log, game.story().cast, status["start_time"], 8 * HOUR)
    return " ".join(line.text for line in day)


def test_the_party_arrives_when_arithmetic_says():
    left_for_the_fifth_day = 80 / 1.609344 - 2 * 24
    expected = 4 * DAY + 8 * HOUR + left_for_the_fifth_day / 3 * HOUR
    assert parse_scenario(FENS).run(seed=1).to_dict()["clock"] == pytest.approx(expected, abs=2)


@pytest.mark.parametrize("system", systems())
def test_every_game_can_travel(system):
    text = f"""
    system: {system}
    rulings: {{weather: fair}}
    party: [Ada, Bo]
    route: [{{miles: 50, road: true}}]
    plan: [start: journey, wait: until arrival]
    """
    assert 2 * DAY + 8 * HOUR < parse_scenario(text).run(seed=1).to_dict()["clock"] < 3 * DAY


def test_the_account_after_a_day(fens):
    fens.next_day()
    account = fens.journey()
    assert fens.status()["clock"] == DAY + 7 * HOUR
    assert (account["progress"], account["day"], account["pace"]) == ("in camp", 1, "slow")
    assert (account["miles_done"], account["miles_left"]) == (18, 67.7)
    assert [(leg["miles_done"], leg["is_current"]) for leg in account["legs"]] == [
        (18, True),
        (0, False),
    ]
    assert account["jobs"] == {"navigator": "Brenna", "lookout": "Wick"}
    assert {name: store["days"] for name, store in account["stores"].items()} == {
        "food": 4,
        "water": 9,
    }


def test_a_game_without_a_route_has_no_journey(tmp_path):
    game = Game.create(tmp_path / "g.peril", {"system": "5e", "party": ["Ada"]})
    assert game.journey() is None
    with pytest.raises(PerilError, match="not on a journey"):
        game.next_day()


def test_a_day_that_stops_is_finished_by_the_next_call(fens):
    fens.change_leg("the fens", {"miles": 9})
    fens.drop_leg("the-downs")
    assert fens.next_day().status["stopped"] == ["The party has arrived."]
    assert fens.status()["clock"] == 12 * HOUR
    fens.add_leg("", {"terrain": "hill", "miles": 50})
    assert fens.next_day().status["clock"] == DAY + 7 * HOUR
    assert [(leg["title"], leg["miles_done"]) for leg in fens.journey()["legs"]] == [
        ("the Fens", 9),
        ("the Hill", 12),
    ]


def test_legs_are_put_in_order_and_keep_what_was_walked(fens):
    fens.next_day()
    fens.add_leg("Old Road", {"miles": 30}, position=2)
    assert route_of(fens) == ["the-fens", "old-road", "the-downs"]
    fens.move_leg("the-downs", 1)
    fens.next_day()
    assert route_of(fens) == ["the-downs", "the-fens", "old-road"]
    assert [leg["miles_done"] for leg in fens.journey()["legs"]] == [24, 18, 0]


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (lambda game: game.add_leg("the fens", {"miles": 1}), "already"),
        (lambda game: game.add_leg("pass", {"terrain": "hill"}), "how long"),
        (lambda game: game.add_leg("pass", {"miles": 1, "climate": "artic"}), "arctic"),
        (lambda game: game.drop_leg("the-fen"), "the-fens"),
        (lambda game: game.move_leg("the-fens", 3), "from 1 to 2"),
        (lambda game: game.set_journey({"navigator": "Wik"}), "Wick"),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(fens, command, error):
    before = fens.revision
    with pytest.raises(PerilError, match=error):
        command(fens)
    assert fens.revision == before


def test_players_roll_together_and_are_not_told_that_they_are_lost(fens):
    fens.set_rulings({"getting-lost": True})
    fens.set_journey({"foraging": True})
    fens.set_roller("player")
    asked = fens.next_day().status["questions"]
    assert {question["who"] for question in asked} == {"Brenna", "Wick"}
    fens.answer({"Brenna": 2, "Wick": 2})
    assert fens.journey()["secrets"] == {"is_lost": True, "miles_wasted": 9, "miles_mistaken": 9}

    believed, recap = fens.journey("Brenna"), fens.recap([])
    assert "secrets" not in believed
    assert believed["miles_done"] == 18
    assert "Brenna leads the party 18 miles through the Fens, with about 68 to go." in recap
    said = told(fens)
    assert "Wick forages, and finds nothing. There is food for 4 days, and water for 9." in said
    rolled = [r for r in fens.log(as_player="Brenna") if r["kind"] == "rolled"]
    assert [r["passed"] for r in rolled] == [None]
    seen = repr((recap, fens.log(as_player="Brenna"), fens.status("Brenna")))
    assert "lost" not in seen
    assert "off-course" not in seen

    fens.next_day()
    fens.answer({"Brenna": 20, "Wick": 2})
    assert "it has been lost, which has cost it 9 miles" in fens.recap([])


def test_an_imported_table_gives_the_encounter(fens):
    fens.take_up(text=load_tables(EXAMPLES / "files/roll-table.json", system="5e").as_yaml())
    fens.follow({"start": "encounters", "with": {"events": "pass-weather", "by-day": 100}})
    report = fens.next_day()
    assert report.status["stopped"] == ["Something comes the party's way."]
    assert any(r["kind"] == "note" and r["rule"] == "pass-weather" for r in report.records)
    assert "pass weather" not in fens.recap([])


def test_a_month_at_one_wait_is_thirty_days_one_by_one(tmp_path):
    def begun(name):
        game = Game.create(tmp_path / name, EXAMPLES / "evening-jungle.yaml", 3, prepared=True)
        game.add_leg("the far hills", {"terrain": "hill", "miles": 600, "water": "plenty"})
        return game

    def facts(game):
        kept = (record for record in game.log() if record["kind"] != "command")
        return [{key: value for key, value in r.items() if key != "n"} for r in kept]

    whole, daily = begun("whole.peril"), begun("daily.peril")
    whole.wait("30 days 7 hours", through=True)
    while daily.status()["clock"] < 30 * DAY + 7 * HOUR:
        daily.next_day()
    assert whole.journey()["day"] == 30
    assert daily.journey() == whole.journey()
    assert daily.status()["characters"] == whole.status()["characters"]
    assert facts(daily) == facts(whole)


def lost_for(game, days):
    """Each day is 18 miles of swamp, of which 9 bring them nearer."""
    game.set_rulings({"getting-lost": True})
    game.set_roller("player")
    for _ in range(days):
        game.next_day()
        game.answer({"Brenna": 2})


def test_the_miles_that_a_lost_party_believes_stop_at_the_last_mile_of_the_leg(fens):
    fens.change_leg("the-downs", {"miles": 50})
    lost_for(fens, 3)
    believed = fens.journey("Brenna")
    assert (believed["miles_done"], believed["miles_left"]) == (35, 51)
    assert [leg["miles_done"] for leg in believed["legs"]] == [35, 0]
    assert "presses on through the Fens, with about 51 miles to go." in fens.recap([])


def test_a_lost_partys_miles_do_not_grow_when_its_leg_is_lengthened(fens):
    lost_for(fens, 3)
    fens.change_leg("the-fens", {"miles": 80})
    assert fens.journey("Brenna")["miles_done"] == 35
    fens.change_leg("the-fens", {"miles": 30})
    assert fens.journey("Brenna")["miles_done"] == 29


@pytest.mark.parametrize("miles", [5, 9])
@pytest.mark.parametrize("is_in_camp", [False, True])
def test_a_leg_that_is_cut_short_ends_where_the_party_stands(fens, miles, is_in_camp):
    """Four hours of swamp are 9 miles."""
    fens.wait("12 hours")
    fens.set_journey({"staying": is_in_camp})
    fens.change_leg("the-fens", {"miles": miles})
    first, second = fens.journey()["legs"]
    assert (first["miles"], first["is_finished"], second["is_current"]) == (9, True, True)
    said = " ".join(line.text for line in timeline(fens.log(), fens.story().cast))
    assert ("already covered 9 miles" in said) == (miles == 5)


def test_a_leg_that_is_cut_short_within_the_hour_keeps_the_last_stride(fens):
    fens.wait("10 hours 40 minutes")
    fens.change_leg("the-fens", {"miles": 5})
    assert fens.journey()["miles_done"] == 18 / 8 * 8 / 3


@pytest.mark.parametrize("meal_at", [0, 12])
def test_the_day_tells_the_stores_that_the_morning_shows(tmp_path, meal_at):
    game = Game.create(tmp_path / "g.peril", text=FENS.partition("plan:")[0], seed=1)
    game.wait(f"{meal_at} hours")
    game.follow({"start": "provisions", "with": {"water": 20, "food": 10}})
    game.set_journey({"foraging": False})
    game.wait(f"{(55 if meal_at else 31) - meal_at} hours", through=True)
    assert game.journey()["stores"]["food"]["days"] == 4
    assert "There is food for 4 days, and water for 9." in told(game)


def test_the_day_tells_of_food_made_by_magic(fens):
    fens.follow({"start": "goodberries"})
    fens.next_day()
    assert fens.journey()["stores"]["food"]["days"] == 5
    assert "magic feeds 2 of the party today. There is food for 5 days" in told(fens)


def test_berries_are_shown_beside_the_food_in_store(fens):
    fens.follow({"start": "goodberries"})
    assert days_of(fens.journey()["stores"]["food"]) == "5 days, and magic feeds 10 for a day"
    assert days_of(fens.journey()["stores"]["water"]) == "10 days"
    fens.wait("2 days", through=True)
    assert days_of(fens.journey()["stores"]["food"]) == "4 days"


def test_a_leg_that_is_dropped_while_lost_keeps_its_miles(fens):
    lost_for(fens, 1)
    report = fens.drop_leg("the-fens")
    for account in (fens.journey(), fens.journey("Brenna")):
        assert (account["miles_done"], account["miles_left"]) == (9, 49.7)
    assert not fens.journey()["secrets"]["is_lost"]
    assert "Camp changes" not in str(report)


def test_a_leg_that_is_dropped_on_the_march_keeps_the_last_stride(fens):
    fens.wait("10 hours 40 minutes")
    fens.drop_leg("the-fens")
    assert [(leg["miles"], leg["is_finished"]) for leg in fens.journey()["legs"]] == [
        (18 / 8 * 8 / 3, True),
        (49.7, False),
    ]


def test_a_leg_keeps_its_spelling_and_takes_a_length_with_its_unit(fens):
    fens.add_leg("Hunter's Wood", {"miles": "30 miles"}, position=1)
    fens.add_leg("Mire of St. Orla", {"miles": "50 km"}, position=2)
    fens.change_leg("hunters wood", {"miles": "100 km"})
    fens.next_day()
    assert [(leg["title"], leg["miles"]) for leg in fens.journey()["legs"][:2]] == [
        ("Hunter\u2019s Wood", 62.1),
        ("Mire of St. Orla", 31.1),
    ]
    assert "24 miles through Hunter\u2019s Wood" in fens.recap([])


def test_a_leg_in_a_plan_is_read_as_a_routes_is(fens):
    fens.follow({"start": "leg", "with": {"name": "Hunter's Wood", "miles": "50 km"}})
    last = fens.journey()["legs"][-1]
    assert (last["title"], last["miles"]) == ("Hunter\u2019s Wood", 31.1)


def test_the_load_says_what_it_is_and_what_it_costs(fens):
    """A pound for each day's food and 8 for each gallon, against 60 for each traveller."""
    said = "170 pounds of food and water; besides gear, the party can carry only 120, "
    assert dict(camp_facts(fens.journey()))["Load"].startswith(f"{said}but it is not slowed")
    fens.set_rulings({"weigh-stores": True})
    fens.wait("9 hours")
    assert dict(camp_facts(fens.journey()))["Load"] == f"{said}so it goes at half speed"


def test_an_encounter_is_not_put_in_the_lookouts_mouth(fens):
    fens.take_up(text="rules: {eels: {on-start: [{table: 1, rows: {1: {note: Eels!}}}, end]}}")
    fens.follow({"start": "encounters", "with": {"events": "eels", "by-day": 100, "by-night": 0}})
    fens.next_day(through=True)
    for text in (told(fens), fens.recap()):
        assert "Eels!" in text
        assert ": Eels!" not in text


@pytest.mark.parametrize("seed", range(2))
def test_eight_days_of_jungle_are_half_a_page(tmp_path, seed):
    game = Game.create(tmp_path / "g.peril", EXAMPLES / "evening-jungle.yaml", seed, prepared=True)
    game.wait("8 days 7 hours", through=True)
    journal = game.recap([]).partition("## As of")[0]
    assert len(re.findall(r"\w\S*", journal)) < 280
    assert "forages" not in journal
    assert "There is food for" in told(game)


def test_the_recap_dates_its_days_and_leaves_out_the_daily_round(tmp_path):
    text = f"calendar: gregorian\ndate: 27 February 1204{FENS}"
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    game.wait("3 days 7 hours", through=True)
    assert "- **Day 3, Sunday 29 February 1204.** The party covers 24 miles" in game.recap([])
    assert "days running" not in game.recap([])


def hungry(tmp_path, system):
    """Two eat 2 pounds each midnight, so the third pound is the last, on the second night."""
    text = FENS.replace("food: 10", "food: 3").replace("system: 5e", f"system: {system}")
    text = text.replace("Wick]", "{name: Wick, stats: {spell-slots-1: 2}}]")
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    assert not game.next_day().status["stopped"]
    return game


@pytest.mark.parametrize("system", ["5e", "5e-2014"])
def test_the_day_stops_in_camp_before_the_food_runs_out_and_offers_the_spell(tmp_path, system):
    game = hungry(tmp_path, system)
    now = game.next_day().status
    assert (now["clock"], now["stopped"]) == (
        DAY + 16 * HOUR,
        ["The food in store runs out tonight."],
    )
    assert {"who": "Wick", "action": "goodberry", "by": "Wick"} in now["remedies"]
    game.follow({"do": "goodberry", "who": "Wick", "by": "Wick"})
    now = game.next_day().status
    assert (now["stopped"], now["shared"]["gauges"]["goodberries-left"]) == ([], 10 - 2)

    # Two more are eaten before they vanish, so the party is warned again only on the day after.
    assert not game.next_day().status["stopped"]
    assert "magic feeds 2 of the party" in told(game)
    assert game.next_day().status["stopped"] == ["The food in store runs out tonight."]
    assert "magic" not in told(game)


def test_a_spell_for_the_water_leaves_the_warning_and_the_offer_for_the_food(tmp_path):
    text = FENS.replace("Wick]", "{name: Wick, stats: {spell-slots-1: 2}}]")
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    game.follow({"change": "provisions", "with": {"food": 1, "water": 1}})
    assert len(game.next_day().status["stopped"]) == 2

    now = game.follow({"do": "create-or-destroy-water", "who": "Wick", "by": "Wick"}).status
    assert now["stopped"] == ["The food in store runs out tonight."]
    assert [remedy["action"] for remedy in now["remedies"]] == ["goodberry"]
    now = game.follow({"do": "goodberry", "who": "Wick", "by": "Wick"}).status
    assert (now["stopped"], now["remedies"]) == ([], [])


def test_a_party_that_stays_in_camp_is_warned_while_it_is_awake(tmp_path):
    game = hungry(tmp_path, "5e")
    game.set_journey({"staying": True})
    now = game.next_day().status
    assert (now["clock"], now["stopped"]) == (
        DAY + 16 * HOUR,
        ["The food in store runs out tonight."],
    )
    game.next_day()
    assert told(game).count("goes no further") == 1


def test_a_bite_in_the_night_is_told_before_anything_is_asked_about_the_rest(fens):
    fens.take_up(text="rules: {nip: {on-start: [{damage: {hp: 3}}, end]}}")
    fens.follow({"start": "encounters", "with": {"events": "nip", "by-day": 0, "by-night": 100}})
    fens.set_roller("player")
    who = fens.next_day().status["questions"][0]["who"]
    now = fens.answer({who: 2}).status
    assert (now["questions"], now["characters"][who]["tracks"]["hp"]) == ([], 10 - 3)

    assert "How many Hit Dice" in repr(fens.next_day().status["questions"])
    assert "Does the Long Rest go on?" in repr(fens.answer({who: 0}).status["questions"])
    fens.answer({who: "no"})
    after = fens.status()["characters"][who]
    assert (after["tracks"]["hp"], "long-rest" in after["running"]) == (10 - 3, False)


def test_a_party_that_stays_hungry_is_stopped_only_once(tmp_path):
    game = hungry(tmp_path, "5e-2014")
    assert [bool(game.next_day().status["stopped"]) for _ in range(3)] == [True, False, False]
    assert "There is no food left. There is water for" in told(game)
    assert "food for" not in game.recap([])


@pytest.mark.parametrize("system", ["5e", "5e-2014"])
def test_a_caster_who_is_asleep_in_camp_is_offered_and_woken(tmp_path, system):
    game = hungry(tmp_path, system)
    game.wait("16 hours", through=True)
    helpers = Helpers("goodberry", game.status(), game.names, game.sheets)
    assert helpers.likeliest(["Brenna", "Wick"]) == "Wick"
    now = game.follow({"do": "goodberry", "by": "Wick"}).status
    if system == "5e":  # any spell interrupts the rest, so the GM is asked whether it goes on
        now = game.answer({"Wick": "yes"}).status
    wick = now["characters"]["Wick"]
    assert (now["shared"]["gauges"]["goodberries-left"], wick["gauges"]["level-1-slots"]) == (10, 1)
    assert "unconscious" not in wick["conditions"]
    assert "unconscious" in now["characters"]["Brenna"]["conditions"]


@pytest.mark.parametrize(
    ("slots", "spent", "is_offered"), [(2, 0, False), (3, 0, True), (3, 1, False), (5, 0, True)]
)
def test_create_food_and_water_is_offered_only_with_a_slot_of_level_3_left(
    tmp_path, slots, spent, is_offered
):
    wick = f"{{name: Wick, stats: {{spell-slots-1: 2, spell-slots-{slots}: 1}}}}]"
    text = FENS.replace("food: 10", "food: 1").replace("Wick]", wick)
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    for _ in range(spent):
        game.follow({"do": "cast-spell", "by": "Wick", "with": {"slot": slots}})
    offered = [remedy["action"] for remedy in game.next_day().status["remedies"]]
    assert offered == ["goodberry", *["create-food-and-water"] * is_offered]


def test_exploring_from_camp_leaves_nobody_in_the_rain(tmp_path):
    text = FENS.replace("weather: fair, ", "")
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    game.overrule_weather(sky="heavy-rain")
    game.wait("7 hours")
    report = game.follow({"start": "delving"})
    assert "heavy-precipitation" not in [record["rule"] for record in report.records]
    assert "camp" not in report.status["shared"]["running"]


def test_stores_may_be_typed_in_days(fens):
    pack = fens.story().cast.names.pack
    needs = daily_needs(fens, stores_rule(pack), pack)
    assert needs == {"food": 2, "water": 2}
    assert [as_an_amount(typed, 2) for typed in ("6 days", "1 week", "5")] == ["12", "14", "5"]


def test_a_daily_hazard_that_is_thrown_off_is_only_its_save_and_roads_are_gone_along(tmp_path):
    text = FENS.replace("climate: temperate", "road: true, hazard: ague") + (
        "rules: {ague: {affliction: true, on-start: {save: constitution, dc: 1, pass: end}}}"
    )
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    game.next_day()
    story = " ".join(line.text for line in timeline(game.log(), game.story().cast, 0))
    assert "save against ague" in story
    assert "exposed to ague" not in story
    assert "24 miles along the Fens" in told(game)
    assert "in camp along the Fens" in headline(game.journey())


def test_a_leg_is_offered_the_gms_own_rules_first_and_only_their_tables(tmp_path):
    game = Game.create(tmp_path / "g.peril", EXAMPLES / "evening-jungle.yaml", 1, prepared=True)
    pack = game.story().cast.names.pack
    assert leg_hazards(pack)[:2] == ["jungle-encounters", "jungle-fever"]
    assert encounter_tables(pack) == ["jungle-encounters"]


def test_a_legs_name_keeps_its_capitals_in_the_log(fens):
    assert fens.drop_leg("the downs").title == "drop the Downs from the route"


def test_emptied_hours_are_told_as_the_usual_ones(fens):
    fens.set_journey({"hours": 10})
    fens.set_journey({"hours": "none"})
    said = [line.text for line in timeline(fens.log(), fens.story().cast)]
    assert said[-2:] == ["Start journey (the usual hours)", "Journey changes (the usual hours)."]


def test_players_are_not_told_of_the_ruling_on_loads(fens):
    fens.follow({"change": "provisions", "with": {"water": 100}})
    assert "ruling" in dict(camp_facts(fens.journey()))["Load"]
    assert dict(camp_facts(fens.journey("Wick")))["Load"].endswith("can carry only 120")


def test_a_card_says_asleep_and_nothing_of_hunger_while_there_are_stores(fens):
    now, names = fens.wait("23 hours").status, fens.story().cast.names
    wick = now["characters"]["Wick"]
    said = [each.text for each in cards.conditions(names, wick, wick)]
    assert "asleep" in said
    assert {"unconscious", "incapacitated", "prone"}.isdisjoint(said)
    unsaid = (
        r for r in cards.running(names, wick) if cards.goes_without_saying(names, r, now["shared"])
    )
    assert {each.rule for each in unsaid} == {"dehydration", "malnutrition"}


@pytest.mark.parametrize(
    ("system", "stores", "warning"),
    [
        # Two take 2 days' food each midnight, so the second night's will not go round.
        ("pf2e", "food: 3, water: 30", "The food in store runs out tonight."),
        ("endless-horizons", "food: 3, water: 30", "The food in store runs out tonight."),
        # Each eats every 7 waking hours, so the second camp has 3 meals, of which 2 go that night.
        ("wcrpg", "meals: 11, drinks: 300", "The food in store runs out tomorrow."),
    ],
)
def test_every_game_with_stores_stops_on_the_evening_before_they_run_out(
    tmp_path, system, stores, warning
):
    text = f"""
    system: {system}
    rulings: {{weather: fair}}
    party: [Ada, Bo]
    route: [{{miles: 500, road: true}}]
    plan: [{{start: provisions, with: {{{stores}}}}}, {{start: journey, with: {{foraging: false}}}}]
    """
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    assert not game.next_day().status["stopped"]
    now = game.next_day().status
    assert (now["clock"], now["stopped"]) == (DAY + 16 * HOUR, [warning])
    assert [game.next_day().status["stopped"] for _ in range(2)] == [[], []]


def test_a_party_that_eats_at_noon_is_warned_on_the_evening_before(tmp_path):
    game = Game.create(tmp_path / "g.peril", text=FENS.partition("plan:")[0], seed=1)
    game.wait("12 hours")
    game.follow({"start": "provisions", "with": {"water": 20, "food": 3}})
    game.set_journey({"foraging": False})
    now = game.next_day().status
    assert (now["clock"], now["stopped"]) == (
        DAY + 16 * HOUR,
        ["The food in store runs out tomorrow."],
    )


@pytest.mark.parametrize(
    ("system", "stores"),
    [
        ("5e", {"food": 12, "water": 8}),
        ("pf2e", {"food": 12, "water": 8}),
        ("endless-horizons", {"food": 12, "water": 16}),  # at 2 litres a day
    ],
)
def test_the_stores_are_told_in_days_before_the_party_sets_out(tmp_path, system, stores):
    text = f"{{system: {system}, party: [Ada, Bo], route: [{{miles: 50}}]}}"
    game = Game.create(tmp_path / "g.peril", text=text, seed=1, prepared=True)
    assert game.journey()["stores"] == {}
    game.follow({"start": "provisions", "with": stores})
    account = game.journey()
    assert {name: each["days"] for name, each in account["stores"].items()} == {
        "food": 6,
        "water": 4,
    }
    assert (account["load"], account["load_limit"]) == (12 + 8 * 8, 120)


def on_the_road(tmp_path, *miles):
    route = [{"name": f"road-{n}", "miles": far, "road": True} for n, far in enumerate(miles, 1)]
    trip = {"system": "5e", "party": ["Ada", "Bo"], "rulings": {"weather": "fair"}, "route": route}
    game = Game.create(tmp_path / "road.peril", trip, 1)
    game.set_journey()
    return game


@pytest.mark.parametrize("legs", [(24, 24), (24, 24, 60)])
def test_a_leg_that_is_put_next_stays_after_those_that_were_finished(tmp_path, legs):
    game = on_the_road(tmp_path, *legs)
    game.next_day(through=True)
    game.next_day(through=True)
    game.add_leg("abbey", {"miles": 10, "road": True}, position=3)
    game.next_day(through=True)
    assert game.journey()["legs"][2]["is_finished"]
    assert route_of(game)[:3] == ["road-1", "road-2", "abbey"]


def test_one_who_is_worn_out_by_the_last_hour_halts_like_the_rest(tmp_path):
    game = on_the_road(tmp_path, 500)
    game.set_journey({"hours": 10})
    game.set_roller("player")
    game.wait("17 hours")
    game.answer({"Ada": 2, "Bo": 20})
    game.set_journey({"hours": 8})
    said = [line.text for line in timeline(game.log(as_player="Ada"), game.story().cast)]
    assert "Ada gains 1 level of exhaustion (now 1) and halts." in said


def test_a_party_that_waits_for_a_sleeper_says_so_and_can_get_back_to_its_hour(tmp_path):
    """The rest runs from 22:00 to 06:00, and each of three interruptions adds an hour."""
    game = on_the_road(tmp_path, 500)
    game.wait("47 hours", through=True)
    for _ in range(3):
        game.follow({"damage": {"hp": 1}, "who": "Ada"})
        game.wait("1 hour", through=True)

    def at_half_past_eight():
        game.wait("until 08:30", through=True)
        return game.journey()["progress"]

    assert [at_half_past_eight(), at_half_past_eight()] == ["in camp", "in camp"]
    said = " ".join(line.text for line in timeline(game.log(), game.story().cast))
    assert said.count("Ada is still resting, so the party waits") == 2
    game.follow({"stop": "long-rest", "who": "Ada"})
    assert at_half_past_eight() == "travelling"
