"""The jungle, set up and played with no YAML. tests/game/test_evenings.py works out its numbers."""

import re
from pathlib import Path

from playwright.sync_api import expect

from peril.syntax.documents import read_document

EXAMPLE = read_document(Path(__file__).parents[2] / "examples/evening-jungle.yaml").plain()
LEGS = (
    {"name": "the logging road", "terrain": "forest", "miles": 36, "road_or_river": "true"},
    {"name": "the deep forest", "terrain": "jungle", "miles": 44, "water_to_be_found": "plenty"},
    {"name": "the drowned lands", "terrain": "swamp", "miles": 60},
)


def start_with(gm, key, value):
    """The field may be among those that are folded away."""
    field = gm.dialog.locator(f"[name='with {key}']")
    if not field.is_visible():
        gm.dialog.get_by_text("More:").click()
    field.fill(str(value))
    gm.do("Start", gm.dialog)


def test_the_jungle(begin, tab):
    game, link = begin({key: EXAMPLE[key] for key in ("system", "calendar", "date", "party")})
    gm = tab(link)
    phone = tab(gm.link_of("Brenna"), phone=True)
    route, told = (gm.page.get_by_role("region", name=name) for name in ("The route", "The day"))
    rolls, view = gm.page.locator(".rolls"), gm.page.locator(".journey")

    gm.click("Journey")
    for leg in LEGS:
        gm.click("Add a leg")
        gm.fill(climate="tropical", **leg)
        gm.do("Add")
    gm.click("Set the stores")
    gm.fill(food="6 days", water=16)
    gm.do("Set")

    # Before they go: is the river safer, or the dry season, and how much water should they pack?
    gm.click("Forecast the road")
    gm.click("Compare")
    gm.click("Try another way…", gm.card("Plan B"))
    expect(gm.dialog.get_by_role("group", name="Instead of")).to_be_visible()
    gm.fill(["The Deep Forest", "The Drowned Lands"], name="the river", terrain="waterborne")
    gm.fill(miles=300, road_or_river="true", water_to_be_found="plenty")
    gm.click("Add to the plan")
    expect(gm.page.get_by_role("status", name="Verdict")).to_contain_text("typically takes")
    expect(gm.card("Plan B")).to_contain_text("Leave out the Deep Forest")
    gm.click("Remove Plan B")
    gm.click("Compare")
    gm.card("Plan B").get_by_label("Try another month").select_option("January")
    expect(gm.page.get_by_label("Forecast for Plan B")).to_contain_text("January 1205")
    gm.click("Remove Plan B")
    gm.fill(question="supplies")
    expect(gm.page.get_by_label("Forecast for Plan A")).to_contain_text("gallons of water")
    gm.click("Journey")
    gm.fill(navigator="Brenna", forager="Sefa")
    gm.do("Set out")
    expect(route).to_contain_text("140 miles ahead")
    expect(view.locator("[data-store=food] b")).to_have_text("6 days")

    for rule in ("navigating", "food-gathering"):
        gm.click("Dice")
        gm.fill(**{"in": rule})
        gm.do("Apply", gm.dialog)
    gm.click("The coming week")
    for date, sky in ((3, "heavy-rain"), (4, "cloudy"), (5, "cloudy")):
        gm.click("Overrule", gm.dialog.get_by_role("group", name=f"day {date} July"))
        gm.fill(sky=sky)
        gm.field("Wind (km/h)").fill("1")
        gm.do("Overrule")
        expect(gm.dialog.get_by_text("Overruled")).to_have_count(date - 2)
    gm.close()

    def day(navigator=None):
        """The forager never finds anything. Nobody navigates on a road."""
        gm.do("Next day")
        expect(rolls.locator(".roll b")).to_have_count(2 if navigator else 1)
        names = rolls.locator(".roll b").all_inner_texts()
        gm.roll(*({"Sefa": 1, "Brenna": navigator}[name] for name in names))
        while game.status()["wait_left"]:
            gm.do("Continue")

    day()
    expect(told).to_contain_text("18 miles along the Logging Road")
    expect(told.locator("p")).to_have_count(4)
    day()
    day(navigator=1)
    expect(route).to_contain_text("45 miles done")
    expect(route).to_contain_text("the party is lost")
    expect(phone.page.get_by_role("region", name="The journey")).to_contain_text("51 miles done")
    expect(phone.page.locator(".phone")).not_to_contain_text("Air in")
    assert not re.search(r"\blost\b", phone.page.locator(".phone").inner_text(), re.I)
    day(navigator=20)
    expect(view.get_by_text("Brenna, then Dorrin, then Sefa, then Wick")).to_be_visible()
    expect(told).to_contain_text("has been lost, which has cost it 6 miles")

    # The GM makes a fever in the form, and Wick catches it.
    gm.click("Add hazard")
    gm.field("Search").fill("zorgpox")
    gm.click("Make it in a form")
    gm.field("DC").fill("99")
    stage = gm.page.get_by_role("group", name="Stage 1", exact=True)
    stage.get_by_label("Lasts", exact=True).fill("1 week")
    stage.get_by_label("Effect", exact=True).select_option(label="Poisoned")
    expect(gm.page.get_by_role("region", name="Stat block")).to_contain_text(re.compile("oisoned"))
    gm.do("Put it in the game")
    expect(gm.dialog.get_by_role("group", name="Who")).to_be_visible()
    gm.fill(["Wick"])
    gm.do("Start", gm.dialog)
    gm.click("Journey")
    expect(gm.card("Wick")).to_contain_text("Poisoned")

    # The food runs out, and the druid casts her spells.
    day(navigator=20)
    day(navigator=20)
    expect(view.locator("[data-store=food] b")).to_have_text("None left")
    gm.act("goodberry", ["Sefa"])
    gm.act("eat goodberry", [*game.status()["characters"]])
    day(navigator=20)
    gm.act("lesser restoration", ["Wick"], done_by="Sefa", condition="disease")
    expect(gm.card("Wick")).not_to_contain_text("Poisoned")

    # The tomb, on day 8.
    expect(gm.page.get_by_role("timer")).to_have_text("Day 8 07:00")
    gm.do("Explore")
    gm.click("Strike a light")
    gm.fill(light="torch")
    gm.do("Light it")
    exploring = gm.page.get_by_role("group", name="Exploring")
    for _ in range(5):
        gm.do("Dungeon turn")
    expect(exploring).to_contain_text("Brenna's torch burns out in 10m")
    gm.do("Dungeon turn")
    expect(exploring).to_contain_text("No light is burning")

    pit, darts = (gm.page.get_by_role("group", name=n) for n in ("Simple pit", "Poison darts"))
    for trap, key, value in (("simple pit", "feet", 20), ("poison darts", "investigation-dc", 20)):
        gm.pick("Add hazard", trap)
        start_with(gm, key, value)
    expect(pit).to_contain_text("spotted")
    expect(darts).to_contain_text("hidden")
    gm.click("Spring the trap", darts)
    gm.do("Only Dorrin")

    gm.click("Table")
    expect(view).to_be_hidden()
    gm.click("Fight")
    gm.field("Name 1").fill("the spider")
    gm.field("Initiative 1").fill("30")
    gm.do("Begin the fight")
    gm.pick("Add a hazard for Brenna", "giant spider bite")
    start_with(gm, "save-damage", 80)
    expect(gm.card("Brenna")).to_contain_text("Paralyzed")
    gm.do("Next turn")
    assert game.status()["fight"]["whose"] != "the spider"

    # Her phone says what to change on her sheet, and the GM takes the players' journal.
    expect(phone.page.locator(".to-copy")).to_contain_text("44")
    gm.click("Files")
    gm.fill(**{"for": "party"})
    expect(gm.field("An affliction, to print")).not_to_contain_text("Sight rot")
    with gm.page.expect_download() as download:
        gm.click("The recap, for Obsidian, as .md")
    journal = download.value.path().read_text()
    assert "Deep Forest" in journal
    assert "finds nothing" not in journal
