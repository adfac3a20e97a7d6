"""The form for an affliction, worked as a GM would."""

import json

from playwright.sync_api import expect

PARTY = [{"name": "Wick", "stats": {"hp": 10, "constitution-save": 0}}]
FIFTH = {"system": "5e", "party": PARTY}


def within(gm, group, label):
    return gm.page.get_by_role("group", name=group, exact=True).get_by_label(label, exact=True)


def add_effect(gm, group, kind, amount=""):
    rows = within(gm, group, "Effect")
    count = rows.count()
    rows.last.select_option(label=kind)
    expect(rows).to_have_count(count + 1)
    if amount:
        within(gm, group, "Amount").nth(count - 1).fill(amount)


def headline(gm):
    return gm.page.locator(".bench .headline b")


def test_a_disease_that_the_search_lacks_is_made_started_and_changed(begin, tab):
    game, link = begin(FIFTH)
    gm = tab(link)
    gm.click("Add hazard")
    gm.field("Search").fill("zorgpox")
    gm.click("Make it in a form")

    expect(gm.field("Name")).to_have_value("Zorgpox")
    expect(gm.field("DC")).to_be_focused()
    gm.page.keyboard.type("12")
    gm.page.keyboard.press("Shift+Tab")
    gm.page.keyboard.type("\n99")  # Enter goes on, and the new number takes the old one's place
    expect(gm.field("DC")).to_have_value("99")
    within(gm, "Stage 1", "Lasts").fill("a day")
    add_effect(gm, "Stage 1", "Poisoned")
    add_effect(gm, "Stage 2", "Death")
    expect(gm.page.get_by_role("region", name="Stat block")).to_contain_text("1 day")
    expect(headline(gm)).to_have_text("100.0%")
    gm.do("Put it in the game")
    expect(gm.button("Start", gm.dialog)).to_be_visible()
    gm.page.locator(".rule-form").dispatch_event("submit")  # as a late second click would
    gm.do("Start", gm.dialog)
    assert "poisoned" in game.status()["characters"]["Wick"]["conditions"]

    gm.field("Name").fill("Bog pox")
    within(gm, "Stage 1", "Effect").first.select_option(label="Blinded")
    gm.do("Change it in the game")
    conditions = game.status()["characters"]["Wick"]["conditions"]
    assert "blinded" in conditions
    assert "poisoned" not in conditions
    assert game.names.title("zorgpox") == "Bog pox"


def test_make_it_this_deadly_sets_the_dc_and_a_slip_is_marked_where_it_is(begin, tab):
    game, link = begin(FIFTH)
    gm = tab(link)
    gm.click("Homebrew")
    gm.field("It is a").select_option("poison")
    gm.field("DC").fill("5")
    add_effect(gm, "On a failure", "Damage", "lots")
    gm.click("Put it in the game")
    expect(gm.toast).to_contain_text("Give it a name")
    expect(gm.field("Name")).to_be_focused()
    expect(gm.field("Amount")).to_have_attribute("aria-invalid", "true")
    assert not game.own_rules

    gm.field("Amount").fill("50")
    gm.field("Chance, in %").fill("60")
    gm.click("Make it this deadly")

    expect(gm.field("DC")).to_have_value("13")  # 12 or less on a d20
    expect(headline(gm)).to_have_text("60.0%")
    expect(gm.page.get_by_text("With DC 13, the chance")).to_be_visible()


def test_typing_goes_on_while_rows_come_and_go_and_it_outlasts_a_reload(begin, tab):
    game, link = begin(FIFTH)
    gm = tab(link, phone=True)
    gm.click("Homebrew")
    within(gm, "Stage 1", "Lasts").fill("1 hour")
    box = within(gm, "Stage 2", "The player notices")
    box.press_sequentially("grey ")
    expect(within(gm, "Stage 3", "Lasts")).to_be_visible()
    gm.page.get_by_label("Remove this stage").first.dispatch_event("click")
    expect(within(gm, "Stage 3", "Lasts")).to_have_count(0)
    with gm.turn():
        game.wait("1 minute")
    gm.page.keyboard.type("skin")
    gm.field("DC").fill("12")
    expect(gm.page.get_by_role("region", name="Stat block")).to_contain_text("DC 12")

    gm.page.reload()

    expect(within(gm, "Stage 1", "The player notices")).to_have_value("grey skin")
    expect(within(gm, "Stage 1", "Lasts")).to_have_value("")
    assert gm.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    add_effect(gm, "Stage 1", "Damage", "2d6")
    expect(headline(gm)).to_be_visible()


def test_a_paste_fills_the_form_keeps_what_was_not_read_and_asks_for_the_dc(begin, tab):
    game, link = begin({"system": "pf2e", "party": ["Wick"]})
    gm = tab(link)
    gm.click("Homebrew")
    gm.click("Paste")
    gm.field("Text to read").fill(
        "Fen Shakes (disease) Saving Throw Fortitude; Stage 1 sickened 1 (1 day); "
        "Stage 2 2d6 poison damage and the victim hears frogs (1 day)"
    )
    expect(gm.dialog.locator(".unread")).to_contain_text("hears frogs")
    gm.click("Fill in the form")

    expect(gm.field("Name")).to_have_value("Fen Shakes")
    expect(gm.field("DC")).to_have_attribute("aria-invalid", "true")
    expect(within(gm, "Stage 2", "Reminder")).to_have_value("the victim hears frogs")
    gm.field("DC").fill("17")
    gm.do("Put it in the game")
    assert game.own_rules["fen-shakes"]["draft"]["check"]["dc"] == 17


def test_a_sound_paste_goes_from_the_table_to_a_character_without_the_form(begin, tab):
    game, link = begin(FIFTH)
    gm = tab(link)
    gm.click("Add hazard")
    gm.click("Paste a stat block")
    gm.field("Text to read").fill(
        "Bog Sting. The target must make a DC 30 Constitution save or take 3 poison damage."
    )
    gm.do("Put it in the game")
    gm.do("Start", gm.dialog)

    assert game.status()["characters"]["Wick"]["tracks"]["hp"] == 7


def test_a_books_rule_is_a_start_and_what_is_made_of_it_is_offered_in_another_game(begin, tab):
    gm = tab(begin(FIFTH)[1])
    gm.click("Rules")
    gm.field("Search the rules").fill("sewer plague")
    gm.page.locator(".entry", has_text="Sewer plague").first.click()
    gm.click("Make one like it")
    expect(gm.page.get_by_role("note")).to_contain_text("Long Rests do not heal")
    expect(gm.field("Delay before it starts")).to_have_value("1d4 days")
    expect(headline(gm)).to_be_visible()
    gm.field("Name").fill("Gutter ague")
    gm.click("Only keep it in my library")
    expect(gm.toast).to_contain_text("is in your library")
    gm.click("My rules")
    with gm.page.expect_download() as download:
        gm.click("Share", gm.page.get_by_role("group", name="Gutter ague"))
    assert b"Gutter ague" in download.value.path().read_bytes()

    other, link = begin(FIFTH)
    gm.visit(link).click("Add hazard")
    gm.field("Search").fill("exhaustion")  # which its description has too
    gm.field("Search").press("Enter")
    expect(gm.button("Start", gm.dialog)).to_be_visible()
    assert not other.own_rules
    gm.close()
    gm.click("Add hazard")
    gm.field("Search").fill("gutter")
    with gm.turn():
        gm.dialog.locator(".entry", has_text="From your library").click()
    expect(gm.button("Start", gm.dialog)).to_be_visible()
    assert [*other.own_rules] == ["gutter-ague"]


def test_a_foundry_item_fills_a_form_that_waits_while_another_is_begun(begin, tab, tmp_path):
    text = "<p>The target must make a DC 13 Constitution save or take 3d6 poison damage.</p>"
    item = tmp_path / "sting.json"
    item.write_text(json.dumps({"name": "Bog Sting", "system": {"description": {"value": text}}}))
    gm = tab(begin(FIFTH)[1])
    gm.click("Homebrew")
    gm.click("Paste")
    gm.field("Text to read").fill("Good evening")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("No affliction is found")
    gm.escape()
    gm.click("Paste")
    expect(gm.field("Text to read")).to_have_value("Good evening")

    gm.dialog.locator("input[type=file]").set_input_files(item)
    gm.click("Fill in the form")
    expect(gm.field("DC")).to_have_value("13")
    gm.click("New")
    expect(gm.field("DC")).to_have_value("")
    gm.click("My rules")
    gm.click("Carry on", gm.page.get_by_role("group", name="Bog Sting"))

    expect(gm.field("Amount")).to_have_value("3d6")
