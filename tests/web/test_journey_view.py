"""The Journey view: laying out a route, its orders and weather, and what the demo opens."""

from playwright.sync_api import expect

PAIR = {"system": "5e", "party": ["Ada", "Bo"], "rulings": {"weather": "fair"}}


def region(gm, name):
    return gm.page.get_by_role("region", name=name, exact=True)


def test_a_route_is_laid_out_changed_and_walked_a_hex_at_a_time(begin, tab):
    game, link = begin(PAIR)
    gm = tab(link)
    gm.click("Journey")
    route, legs = region(gm, "The route"), gm.page.locator(".leg b")
    expect(route).to_contain_text("a day at a click")
    expect(gm.button("Next day")).to_have_count(0)

    for name, miles in (("the heath", 10), ("the downs", 20), ("the ford", "some")):
        gm.click("Add a leg")
        gm.fill(name=name, miles=miles, road_or_river="true")
        if miles == "some":
            gm.click("Add")
            expect(gm.toast).to_contain_text("some")
            gm.fill(miles=3)
        gm.do("Add")
    gm.do("Earlier: the Downs")
    gm.do("Drop the Ford")
    gm.click("Change the Heath")
    gm.fill(miles=7)
    gm.do("Change")
    expect(legs).to_have_text(["The Downs", "The Heath"])

    # A slow pace is 18 miles a day. Next day and the menus outlast every redraw.
    gm.fill(pace="slow", lookout="Bo")
    gm.do("Set out")
    expect(gm.field("Lookout")).to_have_value("Bo")
    kept = [gm.button("Next day").element_handle(), gm.field("Pace").element_handle()]
    gm.do("Next day")
    expect(route).to_contain_text("18 miles done and 9 to go")
    with gm.turn():
        gm.fill(pace="normal")
    expect(gm.field("Pace")).to_have_value("normal")
    gm.do("Undo")
    expect(gm.field("Pace")).to_have_value("slow")
    gm.do("Next day")
    expect(gm.page.locator(".journey .banners")).to_contain_text("The party has arrived")

    # The next hex is like the last, and there are hours enough left for its 7 miles.
    gm.click("Add a leg")
    gm.fill(road_or_river="true")
    gm.click("Add, and travel on")
    expect(route).to_contain_text("arrived, after 34 miles in 2 days")
    assert all(control.evaluate("control => control.isConnected") for control in kept)

    gm.click("Other orders")
    gm.fill(staying_in_camp="true", time_of_setting_out="5 hours", hours_a_day="10")
    gm.do("Change")
    orders = game.journey()["orders"]
    assert (orders["staying"], orders["sets-out"], orders["hours"]) == ("true", "5 hours", "10")

    gm.click("Other orders")
    gm.fill(hours_a_day="")
    gm.do("Change")
    assert not game.journey()["orders"]["hours"]


def test_the_demo_is_the_jungle_and_only_the_gm_sees_or_changes_its_weather(serve, tab, tmp_path):
    with serve(tmp_path, "--demo") as served:
        gm = tab(served.link)
        expect(region(gm, "The route")).to_contain_text("140 miles ahead")
        phone = tab(gm.link_of("Wick"), phone=True)
        gm.click("Journey")

        gm.click("The coming week")
        tomorrow = gm.dialog.get_by_role("group", name="4 July 1204")
        gm.click("Overrule", tomorrow)
        gm.fill(sky="light-snow")
        gm.do("Overrule")
        expect(tomorrow).to_contain_text("Overruled")
        gm.close()
        expect(region(phone, "The journey")).to_contain_text("°C")
        expect(phone.page.locator(".phone")).not_to_contain_text("snow")

        gm.do("Next day")
        while gm.button("Continue").count():  # the demo's dice are new each time
            gm.do("Continue")
        expect(gm.page.get_by_role("group", name="Weather")).to_contain_text("Light snow")
        expect(region(phone, "The journey")).to_contain_text("Light snow")
        assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_days_of_food_and_water_are_shown_while_packing(begin, tab):
    """Two take 2 pounds of food and 2 gallons of water a day, and a gallon weighs 8 pounds."""
    game, link = begin(PAIR)
    gm = tab(link)
    gm.click("Journey")
    days = gm.page.locator(".days-left b")

    game.follow({"start": "provisions", "with": {"food": 12, "water": 8}})
    expect(days).to_have_text(["6 days", "4 days"])
    game.add_leg("the heath", {"miles": 50})
    game.follow({"change": "provisions", "with": {"water": 20}})
    expect(days).to_have_text(["6 days", "10 days"])
    expect(gm.page.get_by_role("group", name="Pace and jobs")).to_contain_text("172 pounds")
    gm.do("Set out")
    expect(days).to_have_text(["6 days", "10 days"])


def test_a_table_is_typed_for_a_terrain_and_met_there(begin, tab):
    game, link = begin(PAIR | {"route": [{"terrain": "forest", "miles": 90, "road": True}]})
    gm = tab(link)
    gm.click("Journey")
    gm.click("Encounters")
    gm.click("Type a table")
    gm.fill(name="Harrow Wood", results="1-3 Wolves howl.\n5-6 Wolves howl.", terrain="forest")
    expect(gm.dialog).to_contain_text("No line says what happens on 4")
    gm.fill(results="1-3 Wolves howl.\n4-6 Wolves howl.")
    expect(gm.dialog).to_contain_text("Peril will roll 1d6")
    gm.field("Chance by day (%)").fill("100")
    gm.click("Save")
    expect(gm.page.locator(".journey .log")).to_contain_text("There may be encounters")
    gm.do("Set out")
    gm.do("Next day")
    expect(gm.page.locator(".journey .log")).to_contain_text("Wolves howl.")

    gm.pick("Add hazard", "encounters")
    expect(gm.field("Table").locator("option")).to_have_text(["Default: none", "Harrow Wood"])
    gm.close()
    gm.click("Encounters")
    expect(gm.dialog).to_contain_text("Forest: Harrow Wood 100% by day, 15% by night")
    gm.do("Stop encounters: Forest")
    assert not game.parameters("encounters")


def test_animals_are_counted_in_a_form_of_their_own(begin, tab):
    game, link = begin(PAIR | {"route": [{"miles": 90}]})
    gm = tab(link)
    gm.click("Journey")
    for heads, left in (({"mule": 2, "dog": 1}, {"mule": 2, "dog": 1}), ({"dog": 0}, {"mule": 2})):
        gm.click("Animals")
        gm.fill(**heads)
        gm.do("Set")
        assert game.journey()["animals"] == left


def test_a_phone_names_the_legs_and_calls_a_sleeper_only_asleep(begin, tab):
    route = [{"name": "the heath", "miles": 30, "road": True}, {"name": "the ford", "miles": 3}]
    game, link = begin(PAIR | {"route": route})
    phone = tab(tab(link).link_of("Ada"), phone=True)
    game.set_journey()
    game.wait("until 23:00", through=True)

    legs = region(phone, "The journey").get_by_role("listitem")
    expect(legs).to_have_text(["The Heath (24 of 30 miles)", "The Ford (3 miles)"])
    expect(phone.card("Ada")).to_contain_text("Asleep")
    for word in ("unconscious", "prone", "incapacitated"):
        expect(phone.card("Ada")).not_to_contain_text(word, ignore_case=True)

    game.follow({"damage": {"hp": 10}, "who": "Ada"})
    expect(phone.card("Ada")).to_contain_text("unconscious")


def test_a_plan_for_another_month_is_put_away_once_they_are_on_the_road(begin, tab):
    dated = {"calendar": "gregorian", "date": "3 May 1204", "route": [{"miles": 60, "road": True}]}
    game, link = begin(PAIR | dated)
    gm = tab(link)
    gm.click("Journey")
    gm.click("Forecast the road")
    gm.click("Compare")
    gm.card("Plan B").get_by_label("Try another month").select_option("January")
    expect(gm.card("Plan B")).to_contain_text("As if today were 1 January")

    game.set_journey()
    game.next_day(through=True)
    expect(gm.card("Plan B")).to_have_count(0)
    expect(gm.field("Try another month")).to_have_count(0)


def test_whoever_rolls_to_keep_watch_is_not_shown_asleep(begin, tab):
    game, link = begin(PAIR | {"route": [{"miles": 90, "road": True}]})
    game.follow({"start": "encounters", "with": {"by-day": 0, "by-night": 100}})
    game.set_journey()
    game.wait("until 22:00", through=True)
    game.set_roller("player")
    gm = tab(link)
    phone = tab(gm.link_of("Shared view"))
    [asked] = game.next_day().status["questions"] or game.next_day().status["questions"]
    [sleeper] = {"Ada", "Bo"} - {asked["who"]}
    gm.catch_up(game)
    expect(phone.page.locator(".phone")).to_contain_text(f"{asked['who']} rolls")

    for each in (gm, phone):
        expect(each.card(sleeper)).to_contain_text("Asleep")
        expect(each.card(asked["who"])).not_to_contain_text("Asleep")
