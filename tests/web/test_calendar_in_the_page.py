"""Setting, editing and reading the calendar."""

from playwright.sync_api import expect


def test_a_calendar_is_chosen_edited_and_used_to_wait(begin, tab):
    game, link = begin()
    gm = tab(link)

    gm.click("Calendar")
    expect(gm.field("Today's date")).to_be_focused()
    gm.page.keyboard.type("27 Febuary 1204")
    expect(gm.field("Today's date")).to_have_value("27 Febuary 1204")
    gm.click("Use this calendar")
    expect(gm.toast).to_contain_text("did you mean 'February'")
    gm.field("Today's date").fill("27 February 1204")
    gm.dialog.get_by_text("months, weeks, seasons and moons").click()
    gm.field("Holidays").fill("Lantern Night, 2 March")
    gm.do("Use this calendar")
    with gm.turn():
        game.follow({"at": "3 March 08:00", "then": [{"start": "frost"}]})

    gm.click("27 February 1204")
    gm.click("The month after")
    month = gm.page.get_by_role("table", name="March 1204")
    expect(month.get_by_role("cell").nth(1)).to_contain_text("Lantern Night")
    expect(month.get_by_role("cell").nth(2)).to_contain_text("08:00 Frost")
    gm.do("2", month)

    expect(gm.button("2 March 1204")).to_be_visible()
