"""The page shows the values that a place has, and for whom, and a blank keeps them."""

from playwright.sync_api import expect


def depths(game, place):
    return [game.hazard("frost", place, who).get("depth") for who in ("Ada", "Bo")]


def test_the_faint_values_follow_the_place_and_a_blank_gives_them(begin, tab):
    game, link = begin()
    for place, depth in (("ice", 5), ("cave", 3)):
        game.follow({"start": "frost", "with": {"depth": depth}, "place": place})
    game.follow({"move": "ice"})
    gm = tab(link)
    gm.pick("Add hazard", "frost")

    for place, faint in (("", "5"), ("loft", "1"), ("cave", "3")):
        gm.fill(only_in_the_place=place)
        expect(gm.field("Depth")).to_have_attribute("placeholder", faint)
    gm.fill(when="after", time="1 minute")
    gm.do("Start")
    game.wait("1 minute")

    assert depths(game, "cave") == ["3", "3"]


def test_a_hazard_that_differs_between_characters_is_shown_and_changed_for_each(begin, tab):
    game, link = begin()
    game.follow({"start": "frost", "with": {"depth": 3}, "place": "ice"})
    game.follow({"start": "frost", "with": {"depth": 7}, "place": "ice", "who": "Ada"})
    gm = tab(link)

    gm.pick("Add hazard", "frost", only_in_the_place="ice")
    gm.click("Start")
    expect(gm.toast).to_contain_text("Depth differs")
    gm.close()
    gm.click("Places")
    expect(gm.button("Frost (depth 7) for Ada")).to_be_visible()
    gm.click("Frost (depth 3) for Bo")
    gm.fill(depth=4)
    gm.do("Change")

    assert depths(game, "ice") == ["7", "4"]


def test_a_place_keeps_its_apostrophe(begin, tab):
    game, link = begin()
    gm = tab(link)

    gm.click("Move")
    gm.dialog.get_by_placeholder("Name a place").fill("Miller's Rest")
    gm.do("Move", gm.dialog)

    expect(gm.page.get_by_role("log")).to_contain_text("move to Miller's Rest.")
    assert game.status()["characters"]["Ada"]["place"] == "millers-rest"
