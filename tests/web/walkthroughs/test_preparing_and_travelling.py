"""The views beyond the table."""

FIFTH = {"system": "5e", "party": [{"name": "Wick", "stats": {"hp": 10}}]}


def test_a_plan_is_forecast_and_drawn_and_outlasts_a_reload(begin, person):
    _, link = begin(party="[{name: Ada}]")
    gm = person(link)

    gm.click("Forecast")
    gm.open("Hazard")
    gm.is_on("Search")
    gm.enter("frost")
    gm.fill("Depth", 5)
    gm.click("Add to the plan")
    gm.no_longer_sees("Add to the plan")
    gm.fill("Look ahead", "2 hours")
    gm.window.press("Tab")

    # Two failures of an even chance cost 2 * 10 health, which is all that Ada has.
    gm.sees("25.0%", "Forecast for Plan A")
    gm.sees("minutes", "The chance of having died, with its interval")
    gm.no_longer_sees("Nothing threatens them yet")
    gm.visit(link).click("Forecast")
    gm.sees("25.0%", "Forecast for Plan A")


def test_a_day_is_travelled(begin, person):
    game, link = begin(FIFTH)
    gm = person(link, mouse=False)

    gm.click("Journey")
    gm.open("Add a leg")
    gm.fill("Name", "the coast road")
    gm.fill("Miles", 90)
    gm.submit("Add")
    gm.do("Set out")
    gm.sees("90 miles ahead", "The route")
    gm.do("Next day")

    gm.sees("the Coast Road", "The day")
    assert game.status()["clock"] > 0


def test_a_disease_is_made_in_the_form_and_a_rule_is_typed_in_the_editor(begin, person):
    game, link = begin(FIFTH)
    gm = person(link)

    gm.click("Homebrew")
    gm.fill("Name", "Bog pox")
    gm.fill("DC", 99)
    gm.fill("Lasts", "1 day", "Stage 1")
    gm.choose("Effect", "Poisoned", "Stage 1")
    gm.sees("poisoned", "Stat block")
    gm.do("Put it in the game")
    gm.sees("Begin at")
    gm.submit("Start")
    assert "poisoned" in game.status()["characters"]["Wick"]["conditions"]

    gm.click("YAML")
    gm.fill("YAML text", "rules: {drizzle: {lasts: 1 hour}}")
    gm.sees("Not in play")
    gm.sees("Risk to this party")
    gm.open("Preview and take up")
    gm.submit("Take it up")
    gm.click("Table")
    gm.find_hazard("drizzle")
    gm.submit("Start")
    gm.sees("Drizzle", "Wick")
