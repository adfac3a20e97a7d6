"""What the page's dialogs begin with, and what a phone says when its character has gone."""

from playwright.sync_api import expect

PARTY = [{"name": name, "stats": {"hp": 200, "fortitude": -30}} for name in ("Oda", "Wick", "Sefa")]


def test_an_action_ticks_whom_it_could_help_and_a_fight_takes_typing_at_once(begin, tab):
    game, link = begin({"system": "pf2e", "party": PARTY})
    game.follow({"start": "giant-centipede-venom", "who": "Wick"})
    gm = tab(link)

    gm.pick("Action", "treat poison")
    expect(gm.dialog.get_by_role("checkbox", checked=True)).to_have_value("Wick")
    expect(gm.dialog.locator("[name='with which'] :checked")).to_have_text("Whichever they have")
    gm.close()
    gm.pick("Action", "take antidote")
    expect(gm.dialog.get_by_role("checkbox", checked=True)).to_have_count(0)
    gm.close()

    gm.click("Fight")
    expect(gm.dialog.locator("[name='of Oda']")).to_be_focused()


def test_a_phone_says_that_its_character_has_left_the_party(begin, tab):
    game, link = begin()
    ada = tab(tab(link).link_of("Ada"), phone=True)

    game.retire("Ada")

    expect(ada.page.get_by_role("heading", name="Ada has left the party")).to_be_visible()
