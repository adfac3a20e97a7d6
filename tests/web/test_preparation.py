"""Forecasts, homebrew and files, on a toy game whose odds can be worked out by hand."""

import csv
import json
import re

from playwright.sync_api import expect

# Frost takes 2 x depth of Ada's 4 health on each failure, and she fails half of her hourly tests.
FRAIL = "[{name: Ada, stats: {health: 4}}]"
SPORES = "rules:\n  spores:\n    on-start: [damage: {health: 1d8}, end]\n"


def headline(within):
    return within.locator(".headline b")


def test_a_hazards_risk_is_shown_before_it_is_applied_and_follows_the_form(begin, tab):
    game, link = begin(party=FRAIL)
    gm = tab(link)
    risk = gm.page.get_by_role("region", name="Risk to this party")

    gm.pick("Add hazard", "frost")
    gm.fill(look_ahead="8 hours")
    expect(headline(risk)).to_have_text(f"{1 - (1 + 8) / 2**8:.1%}")  # two failures or more
    gm.fill(depth=2)
    expect(headline(risk)).to_have_text(f"{1 - 1 / 2**8:.1%}")
    gm.fill(depth=10)
    expect(risk.get_by_role("alert")).to_contain_text("9")

    assert game.revision == 0


def test_the_risk_asks_for_a_value_that_the_hazard_needs(begin, tab):
    game, link = begin(party=FRAIL)
    pit = "{params: {depth: {type: whole}}, on-start: {damage: {health: depth}}}"
    game.take_up(text=f"rules: {{pit: {pit}}}")
    gm = tab(link)
    risk = gm.page.get_by_role("region", name="Risk to this party")

    gm.pick("Add hazard", "pit")
    expect(risk).to_contain_text("Fill in Depth to see the risk.")
    expect(risk.get_by_role("alert")).to_have_count(0)
    gm.click("Start", gm.dialog)
    expect(gm.toast).to_contain_text("Fill in Depth first.")
    gm.fill(depth=99)

    expect(headline(risk)).to_have_text(f"{1:.1%}")
    expect(risk).not_to_contain_text("Fill in")


def test_a_slow_hazards_risk_is_followed_until_it_does_harm(begin, tab):
    game, link = begin(party=FRAIL)
    game.take_up(text="rules:\n  frost:\n    every: 4 hours\n")
    gm = tab(link)

    gm.pick("Add hazard", "frost")

    expect(gm.dialog.locator(".headline")).to_contain_text("within 8 hours")
    expect(headline(gm.dialog)).to_have_text("25.0%")  # both of two tests


def test_plans_are_forecast_side_by_side_and_a_slider_moves_them(begin, tab):
    game, link = begin(party=FRAIL)
    gm = tab(link)
    first, second = (gm.page.get_by_role("region", name=f"Plan {name}") for name in "AB")

    gm.click("Forecast")
    gm.field("Look ahead").fill("3 hours")
    gm.field("Look ahead").press("Enter")
    gm.click("Compare")
    for plan in (gm.card("Plan B"), gm.card("Plan A")):
        gm.pick("Hazard", "frost", within=plan)
        gm.click("Add to the plan")
        expect(plan).to_contain_text("Frost")
    gm.click("Stop", gm.card("Plan B"))
    gm.fill(when="after", time="150 minutes")
    gm.click("Add to the plan")

    expect(headline(second)).to_have_text("25.0%")  # both of two tests
    expect(headline(first)).to_have_text("50.0%")  # two or more of three
    expect(first.get_by_role("figure").locator("svg")).to_contain_text("hours")
    gm.field("Add a slider").select_option("frost.depth")
    gm.field("Slide Frost depth").press("ArrowRight")
    expect(headline(first)).to_have_text(f"{1 - 1 / 2**3:.1%}")
    expect(headline(second)).to_have_text(f"{1 - 1 / 2**2:.1%}")
    assert game.revision == 0


def test_homebrew_is_checked_as_it_is_typed_tried_and_taken_up_after_a_preview(begin, tab):
    game, link = begin(party=FRAIL)
    gm = tab(link)
    editor = gm.page.get_by_role("group", name="Your rules").get_by_role("textbox")

    gm.click("Homebrew")
    gm.click("YAML")
    editor.fill(SPORES.replace("health", "helth"))
    expect(gm.page.locator(".problem")).to_contain_text(re.compile("Line 3.*mean 'health'"))
    expect(editor.locator(".faulty")).to_contain_text("helth")
    editor.fill(SPORES)
    expect(headline(gm.page)).to_have_text(f"{5 / 8:.1%}")  # 4 or more on a d8

    gm.page.reload()
    gm.click("YAML")
    gm.click("Preview and take up")
    expect(gm.dialog).to_contain_text("spores")
    assert "spores" not in game.pack.rules
    gm.do("Take it up")
    assert game.homebrew == SPORES
    expect(gm.page.get_by_text("In play", exact=True)).to_be_visible()
    gm.do("Undo")
    assert "spores" not in game.pack.rules
    expect(editor).to_contain_text("spores")


def test_the_editors_example_and_a_roll_table_are_sound(begin, tab, tmp_path):
    rows = [{"range": [1, 1], "text": "Rain"}, {"range": [2, 2], "text": "Sun"}]
    table = tmp_path / "weather.json"
    table.write_text(json.dumps({"name": "Weather", "formula": "1d2", "results": rows}))
    gm = tab(begin()[1])

    gm.click("Homebrew")
    gm.click("YAML")
    gm.click("Start from an example")
    expect(gm.field("Expose everyone to")).to_contain_text("Adder bite")
    gm.page.locator(".cm-content").press("ControlOrMeta+a")
    gm.page.locator(".cm-content").press("Delete")
    expect(gm.button("Open rules or roll tables")).to_be_visible()
    gm.page.locator(".workshop input[type=file]").set_input_files(table)

    expect(gm.field("Expose everyone to")).to_contain_text("Weather")


def test_the_log_is_downloaded_and_newcomers_are_read_from_a_file_or_typed(begin, tab, tmp_path):
    (sheet := tmp_path / "more.csv").write_text("name,health\nCy,12\n")
    game, link = begin()
    game.follow({"start": "marsh-ague"}, {"damage": {"health": 3}})
    gm = tab(link)

    def downloaded(label):
        with gm.page.expect_download() as download:
            gm.click(label)
        return download.value.path().read_text("utf-8-sig")

    gm.click("Files")
    assert "marsh-ague" in str(
        [*csv.reader(downloaded("The log, for a spreadsheet, as .csv").splitlines())]
    )
    assert "Marsh ague" in downloaded("Download the affliction, as .html")
    gm.fill(**{"for": "as Bo"})
    expect(gm.field("An affliction, to print")).to_have_count(0)
    bos = downloaded("The party's state, to print, as .html")
    assert ("Bo" in bos, "Ada" in bos, "ague" in bos) == (True, False, False)

    gm.page.locator("input[type=file]").set_input_files(sheet)
    expect(gm.page.locator(".fact")).to_contain_text("Cy")
    gm.field("Name of character 1").fill("Di")
    gm.click("Preview and take up")
    gm.do("Take it up")
    gm.click("Table")
    expect(gm.page.locator("[data-track=health] b")).to_have_text(["17", "17", "12", "20"])


def test_a_players_download_is_not_named_for_the_game(begin, tab):
    game, link = begin()
    gm, names = tab(link), []
    gm.click("Files")

    for reader in ("gm", "party", "as Bo"):
        gm.fill(**{"for": reader})
        expect(gm.page.locator(f"option[value='{reader}'][selected]")).to_have_count(1)
        with gm.page.expect_download() as download:
            gm.click("The recap, for Obsidian, as .md")
        names.append(download.value.suggested_filename)

    assert names == [f"{game.path.stem}-gm.md", "story-party.md", "story-Bo.md"]


def test_sheets_that_were_taken_up_make_way_for_their_update(begin, tab, tmp_path):
    game, link = begin()
    gm = tab(link)
    gm.click("Files")
    gm.field("Name of character 1").fill("Di")

    for name, rows in (("party.csv", "Cy,12"), ("levelled.csv", "Cy,15\nDi,9")):
        (sheet := tmp_path / name).write_text(f"name,health\n{rows}\n")
        gm.page.locator("input[type=file]").set_input_files(sheet)
        expect(gm.page.locator(".fact b")).to_have_text([name])
        gm.click("Preview and take up")
        gm.do("Take it up")
        expect(gm.field("Name of character 1")).to_have_value("")

    assert [c["maxima"]["health"] for c in game.status()["characters"].values()] == [20, 20, 15, 9]


def test_rows_and_columns_that_were_added_to_a_typed_party_outlast_a_reload(begin, tab):
    gm = tab(begin({"system": "5e", "party": ["Ada"]})[1])
    gm.click("Files")
    typed = {"Name of character 1": "Cy", "Name of character 2": "Di", "HP of character 2": "70"}
    gm.field("Name of character 1").fill("Cyril")
    gm.click("Add a character")
    gm.field("Name of character 2").wait_for()
    other = gm.field("Add a stat").locator("option").last.inner_text()
    gm.field("Add a stat").select_option(label=other)
    gm.field(f"{other} of character 2").wait_for()  # the grid is drawn anew for it
    typed[f"{other} of character 2"] = "4"
    for label, text in typed.items():
        gm.field(label).fill(text)

    gm.page.reload()

    for label, text in typed.items():
        expect(gm.field(label)).to_have_value(text)
