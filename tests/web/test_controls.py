"""A control acts once, says so when it cannot, and loses nothing that was typed."""

import re

from playwright.sync_api import expect


def click_twice(tab, control):
    """The page is drawn again between the two halves."""
    box = control.bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    with tab.turn():
        tab.page.mouse.down()
        tab.page.mouse.up()
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)


def test_a_double_click_acts_once(begin, tab):
    game, link = begin()
    for name in ("first", "second"):
        game.follow({"after": "9 days", "name": name, "then": [{"start": "frost"}]})
    gm = tab(link)

    click_twice(gm, gm.button("Cancel: First: frost"))
    gm.field("How long to wait").fill("1 hour")
    click_twice(gm, gm.button("Wait"))
    gm.do("Wait 1 min")

    expect(gm.page.get_by_role("timer")).to_have_text("Day 1 01:01")
    assert {due["rule"] for due in game.status()["due"]} == {"second"}

    gm.click("Harm")
    expect(gm.field("Amount")).to_be_focused()
    gm.page.mouse.down(click_count=2)  # on the dialog's backdrop
    gm.page.mouse.up(click_count=2)
    gm.fill(["Bo"], amount=1)
    gm.do("Damage")


def test_a_dialog_keeps_its_entries_through_escape_until_they_are_used(begin, tab):
    game, link = begin()
    gm = tab(link)
    gm.click("Harm")
    gm.fill(["Bo"], amount=3)

    gm.escape()
    gm.click("Harm")
    expect(gm.field("Amount")).to_have_value("3")
    gm.do("Damage")
    gm.click("Harm")

    expect(gm.field("Amount")).to_have_value("")
    assert [c["tracks"]["health"] for c in game.status()["characters"].values()] == [20, 17]


def test_results_outlast_escape_and_each_refused_one_is_marked(begin, tab):
    game, link = begin(party="[{name: Ada}, {name: Bo}, {name: Cy}]")
    game.set_roller("player")
    game.follow({"start": "frost"})
    game.wait("1 hour")
    gm, revision = tab(link), game.revision
    marked = gm.page.locator("[aria-invalid]")
    expect(gm.field("Ada rolls 1d100")).to_be_focused()
    gm.page.keyboard.type("12\n101\nx")

    gm.escape()
    gm.click("Enter results")
    expect(gm.field("Bo rolls 1d100")).to_have_value("101")
    gm.click("Apply")

    expect(marked).to_have_count(2)
    expect(gm.field("Bo rolls 1d100")).to_be_focused()
    expect(gm.dialog.locator(".roll").nth(1)).to_contain_text("1d100 cannot show 101")
    assert game.revision == revision
    gm.page.keyboard.press("Backspace")
    expect(marked).to_have_accessible_name("Cy rolls 1d100")


def test_a_player_is_told_of_an_answer_that_was_not_sent_and_can_send_it_again(begin, tab):
    game, link = begin(party="[{name: Ada}]")
    ada = tab(tab(link).link_of("Ada"), phone=True)
    game.set_roller("player")
    game.follow({"start": "frost"})
    game.wait("1 hour")
    ada.field("Result").fill("99")

    ada.page.evaluate("void socket.disconnect()")
    ada.click("Send")
    expect(ada.page.locator(".unsent")).to_contain_text("Not sent")
    ada.page.reload()
    expect(ada.page.locator(".unsent")).to_contain_text("Not sent")
    expect(ada.field("Result")).to_have_value("99")
    ada.click("Send")

    expect(ada.toast).to_contain_text("Your roll is in")
    expect(ada.track("Ada", "health")).to_have_text("18")
    expect(ada.page.locator(".unsent")).to_have_count(0)


def test_a_long_wait_is_cancelled_even_after_a_reload_and_changes_nothing(begin, tab):
    game, link = begin()
    game.take_up(text="rules: {drip: {every: 1 second, vars: {n: 0}, do: {add: {n: 1d6}}}}")
    game.follow({"start": "drip"})
    gm, revision = tab(link), game.revision

    gm.click("Wait 1 week")
    expect(gm.button("Cancel")).to_be_visible()
    gm.page.reload()
    gm.click("Cancel")

    expect(gm.button("Cancel")).to_be_hidden()
    assert game.revision == revision
    gm.do("Wait 1 min")
    expect(gm.page.get_by_role("timer")).to_have_text("Day 1 00:01")


def test_rules_show_a_house_rules_numbers_before_the_books(begin, tab):
    game, link = begin()
    game.take_up(text="rules: {frost: {params: {depth: bite}, every: 3 hours}}")
    game.set_rulings({"bite": 5})
    gm = tab(link)

    gm.click("Rules")
    gm.page.locator(".entry", has_text="Frost").click()

    said = "House rule: depth bite, every 3 hours, bite 5. Without it: An hourly test."
    expect(gm.page.locator(".detail .lead")).to_have_text(said)
    expect(gm.page.locator(".detail dd b")).to_have_text(re.compile("^5"))
    gm.click("Use at the table")
    expect(gm.field("Depth")).to_have_attribute("placeholder", "5")
