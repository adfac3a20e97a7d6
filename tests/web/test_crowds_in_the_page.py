"""The page counts a crowd, and draws only the cards that are asked for."""

from playwright.sync_api import expect

PARTY = "[{name: Ada}, {name: Docker, count: 30}, {name: Clerk, count: 10}]"


def test_a_group_is_counted_found_by_a_click_and_ticked_as_one(begin, tab):
    game, link = begin(party=PARTY)
    game.follow({"start": "weary", "who": ["Docker 2", "Docker 3"]})
    gm = tab(link)
    cards, groups = gm.page.get_by_role("article"), gm.page.get_by_role("table", name="By group")

    expect(cards).to_have_count(1)
    groups.get_by_role("button", name="Weary 2").click()
    expect(cards).to_have_count(2)
    gm.click("Harm")
    expect(gm.dialog.get_by_role("checkbox")).to_have_count(3)
    gm.fill(["Clerk"], amount=3)
    gm.do("Damage")

    expect(groups.get_by_role("row", name="Clerk")).to_contain_text("Health 17")
    expect(groups.get_by_role("row", name="Docker")).to_contain_text("Health 20")
    expect(gm.page.get_by_role("log")).to_contain_text("10 Clerks lose 30 health in all.")


def test_a_crowds_forecast_is_counted_by_group_and_by_place(begin, tab):
    game, link = begin(party=PARTY)
    game.follow({"move": "quay", "who": "Docker"}, {"start": "weary", "who": "Docker"})
    game.follow({"after": "1 hour", "then": [{"damage": {"health": 99}, "who": "Clerk"}]})
    gm = tab(link)

    gm.click("Forecast")
    answer = gm.page.get_by_role("region", name="Forecast for Plan A")
    groups, places = (answer.get_by_role("table", name=f"by {way}") for way in ("group", "place"))

    expect(answer).to_contain_text("10of 41 die", timeout=30_000)
    expect(groups.locator("tbody", has_text="Docker")).to_contain_text("Weary 30")
    expect(places.locator("tbody", has_text="Quay")).to_contain_text("Weary 30")
    expect(answer).not_to_contain_text("Docker 7")
    gm.page.get_by_label("Curves of").select_option("Weary, by place")
    expect(answer.get_by_role("figure")).to_contain_text("in each place are weary")


def test_a_click_on_a_count_brings_its_cards_into_view(begin, tab):
    game, link = begin(party=f"[{', '.join(f'{{name: Gang {n}x, count: 3}}' for n in range(16))}]")
    game.follow({"move": "net-lofts", "who": "Gang 1x"})
    gm = tab(link)

    gm.click("Net Lofts")

    expect(gm.field("Find")).to_have_value("Net Lofts")
    expect(gm.card("Gang 1x 1")).to_be_in_viewport(ratio=0.5)


def test_a_group_is_left_out_of_a_routine(begin, tab):
    game, link = begin(party=PARTY)
    game.follow({"daily": "08:00", "name": "market", "then": [{"move": "fair"}]})
    gm = tab(link)

    gm.click("Stop")
    gm.fill(["Clerk"])
    gm.do("Stop", gm.dialog)

    party = game.wait("9 hours").status["characters"]
    assert [party[who]["place"] for who in ("Ada", "Docker 1", "Clerk 1")] == ["fair", "fair", None]
