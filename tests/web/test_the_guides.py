"""The guides' steps are followed in the page, which must show all that they quote from it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

DOCS = Path(__file__).parents[2] / "docs"
PARTY = {"Edda": (31, 5), "Finn": (20, 1)}


def quotations(guide):
    return re.findall(r"^ *> (.*)", (DOCS / guide).read_text("utf-8"), re.MULTILINE)


def shows(tab, *texts):
    for text in texts:
        expect(tab.page.locator("body")).to_contain_text(text, use_inner_text=True)


@pytest.fixture
def moor(begin):
    """The first evening's game, just after the cold has begun."""
    party = [
        {"name": name, "stats": {"hp": hp, "constitution-save": save}}
        for name, (hp, save) in PARTY.items()
    ]
    game, link = begin({"system": "5e", "party": party})
    game.follow({"start": "extreme-cold"})
    return link


def look_ahead(gm, span):
    gm.click("Forecast")
    gm.field("Look ahead").fill(span)
    gm.field("Look ahead").press("Enter")


def test_a_first_evening(server, tab):
    rule, due, odds, stay, failed, effect, mended, sign, recap = quotations("tutorial.md")
    gm = tab(server.link)

    gm.fill(game="5e", title="The frozen moor")
    for row, (name, numbers) in enumerate(PARTY.items(), 1):
        for column, value in zip(
            ("Name", "HP", "Constitution save"), (name, *numbers), strict=True
        ):
            gm.field(f"{column} of character {row}").fill(str(value))
    gm.click("Begin")
    expect(gm.card("Finn")).to_be_visible()
    gm.visit(gm.page.url)

    gm.pick("Add hazard", "extreme cold")
    shows(gm, rule)
    gm.do("Start", gm.dialog)
    shows(gm, due)

    look_ahead(gm, "8 hours")
    shows(gm, odds)
    gm.fill(question="How long can they stay?")
    shows(gm, stay)
    gm.click("Table")

    gm.click("Dice")
    gm.do("Apply", gm.dialog)
    gm.do("Wait 1 hour")
    gm.roll(15, 4)
    shows(gm, failed, effect)
    gm.do("Undo")
    gm.roll(15, 14)
    shows(gm, mended)

    gm.click("Stop")
    gm.fill(what="Extreme cold")
    gm.do("Stop", gm.dialog)
    gm.pick("Add a hazard for Finn", "sewer plague", already_infected="Yes")
    gm.do("Start", gm.dialog)
    gm.do("Until something shows")
    shows(gm, sign)

    gm.click("Files")
    gm.fill(**{"for": "The players, with what they know"})
    gm.click("Copy…")
    expect(gm.dialog).to_contain_text(recap)
    expect(gm.dialog).not_to_contain_text("plague")


def test_asking_how_deadly_it_is(moor, tab):
    odds, verdict = quotations("deadliness.md")
    gm = tab(moor)

    look_ahead(gm, "8 hours")
    shows(gm, odds)
    gm.click("Compare")
    gm.click("Stop", gm.card("Plan B"))
    gm.fill(when="After", time="2 hours")
    gm.click("Add to the plan")
    shows(gm, verdict)

    gm.field("Add a slider").select_option(label="Extreme cold DC")
    gm.field("Extreme cold DC").fill("2")  # which Finn, with his +1, cannot fail
    expect(gm.page.get_by_label("Forecast for Plan A")).to_contain_text("nobody dies")


def test_running_a_fight(moor, tab):
    (first_turn,) = quotations("fights.md")
    gm = tab(moor)

    gm.click("Fight")
    for name, total in {"Edda": "17", "Finn": "9", "Initiative 1": "12"}.items():
        gm.dialog.get_by_role("textbox", name=name).fill(total)
    gm.do("Begin the fight")
    shows(gm, first_turn)
    gm.do("Next turn")
    gm.pick("Add a hazard for Finn", "ghoul claw")
    gm.do("Start", gm.dialog)

    expect(gm.track("Finn", "hp")).not_to_have_text("20")
    gm.do("End fight")


def test_rolling_on_a_phone(moor, tab):
    purpose, result = quotations("phones.md")
    gm = tab(moor)
    phone = tab(gm.link_of("Finn"), phone=True)

    gm.click("Players")
    with gm.turn():
        gm.card("Finn").get_by_label("Dice").select_option("The player rolls checks")
    gm.click("Table")
    gm.do("Wait 1 hour")
    shows(phone, purpose)
    phone.field("Result").fill("12")
    phone.click("Send")

    shows(phone, result)


def test_adding_an_affliction(moor, tab):
    gm = tab(moor)

    def box(stage, label):
        return gm.page.get_by_role("group", name=f"Stage {stage}").get_by_label(label, exact=True)

    gm.click("Homebrew")
    gm.field("Name").fill("Marsh fever")
    gm.field("DC").fill("12")
    for stage, effect in enumerate(("Poisoned", "Damage"), 1):
        box(stage, "Lasts").fill("1 day")
        box(stage, "Effect").first.select_option(label=effect)
    box(2, "Amount").first.fill("2d6")
    expect(gm.page.get_by_role("region", name="Stat block")).to_contain_text("2d6")
    gm.do("Put it in the game")
    gm.do("Start", gm.dialog)
    gm.click("Table")

    shows(gm, re.compile("exposed to marsh fever", re.IGNORECASE))


def test_running_a_journey(begin, tab):
    game, link = begin({"system": "5e", "party": [*PARTY]})
    gm = tab(link)

    gm.click("Journey")
    for leg in (
        {"name": "the fens", "terrain": "swamp", "miles": 36},
        {"name": "the downs", "terrain": "grassland", "miles": 50, "road_or_river": "true"},
    ):
        gm.click("Add a leg")
        gm.fill(**leg)
        gm.do("Add")
    gm.click("Set the stores")
    gm.fill(food=20, water=20)
    gm.do("Set")
    gm.do("Set out")
    shows(gm, "86 miles ahead")
    gm.do("Next day")

    assert game.journey()["miles_left"] < 86
