"""Characters leave and come back, places are dropped, and a recap is of the evening chosen."""

from playwright.sync_api import expect


def test_someone_is_taken_out_of_the_party_and_brought_back(begin, tab):
    game, link = begin()
    game.follow({"move": "ice"}, {"move": "hut"})
    gm = tab(link)

    gm.click("Ada", gm.card("Ada"))
    gm.do("Take Ada out of the party")
    expect(gm.card("Ada")).to_have_count(0)
    gm.click("Places")
    gm.do("Take Ice off the list")
    gm.click("Files")
    gm.do("Bring back")
    gm.click("Table")

    expect(gm.field("Place of Ada").locator("option")).to_have_text(["Hut"])


def test_the_recap_is_of_the_latest_evening_unless_another_is_chosen(begin, tab, monkeypatch):
    game, link = begin()
    for week in (1, 2):
        monkeypatch.setattr("peril.game.journal.time", lambda n=week: 2**33 + n * 7 * 24 * 3600)
        game.follow({"damage": {"health": week}, "who": "Ada"})
        game.wait("1 day")
    gm = tab(link)
    gm.click("Files")

    gm.click("Copy…")
    expect(gm.dialog).to_contain_text("loses 2")
    expect(gm.dialog).not_to_contain_text("loses 1")
    gm.close()
    gm.field("The recap covers").select_option("Evening 1")
    gm.click("Copy…")

    expect(gm.dialog).to_contain_text("loses 1")
