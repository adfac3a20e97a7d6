"""The GM's page and the players', on a toy game."""

import re
from pathlib import Path

from playwright.sync_api import expect

import peril

FOUR = "[{name: Ada}, {name: Bo}, {name: Cy}, {name: Di}]"


def ask_for_rolls(game):
    game.set_roller("player")
    game.follow({"start": "frost"})
    game.wait("2 hours")


def typed(game):
    return [(d["who"], d["typed"]) for r in game.log() for d in r["dice"] if "typed" in d]


class Lag:
    """Holds back what the server sends to a tab, as a poor connection does."""

    def __init__(self, tab):
        self._held, self._page = None, tab.page
        tab.page.route_web_socket(re.compile("socket.io"), self._connect)

    def _connect(self, route):
        self._route = route
        route.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, message):
        self._route.send(message) if self._held is None else self._held.append(message)

    def until_it_holds(self, text):
        for _ in range(3000):
            if text in "".join(self._held):
                return
            self._page.wait_for_timeout(20)
        raise AssertionError(f"the server never sent {text!r}")

    def __enter__(self):
        self._held = []

    def __exit__(self, *_):
        while self._held:  # more may arrive during a send, and must wait their turn
            self._route.send(self._held.pop(0))
        self._held = None


def test_four_results_go_in_by_keyboard_and_a_wrong_one_loses_none(begin, tab):
    game, link = begin(party=FOUR)
    ask_for_rolls(game)
    gm = tab(link)

    expect(gm.field("Ada rolls 1d100")).to_be_focused()
    gm.page.keyboard.type("12\n88\npass\n101\n")
    expect(gm.toast).to_contain_text("1d100 cannot show 101")
    with gm.turn():
        gm.page.keyboard.press("Backspace")
        gm.page.keyboard.press("Enter")

    assert typed(game) == [("Ada", "12"), ("Bo", "88"), ("Cy", "pass"), ("Di", "10")]
    expect(gm.page.locator("[data-track=health] b")).to_have_text(["20", "18", "20", "20"])
    expect(gm.field("Ada rolls 1d100")).to_be_focused()  # for the second hour
    expect(gm.field("Ada rolls 1d100")).to_have_value("")


def test_of_two_tabs_answering_one_roll_one_applies_and_the_other_is_told(begin, tab):
    game, link = begin(party="[{name: Ada}]")
    ask_for_rolls(game)
    first, second = tab(link), tab()
    lag = Lag(second)
    second.visit(link).field("Ada rolls 1d100").fill("99")

    with lag:
        first.roll(5)
        second.field("Ada rolls 1d100").press("Enter")

    expect(second.toast).to_contain_text("Ada has already answered")
    assert typed(game) == [("Ada", "5")]  # nor is the 99 taken for the next hour's roll
    assert len(game.status()["questions"]) == 1


def test_a_terminals_command_shows_and_a_click_from_before_it_is_refused(begin, tab):
    game, link = begin()
    gm = tab()
    lag = Lag(gm)
    gm.visit(link).do("Wait 1 hour")

    with lag:
        game.follow({"damage": {"health": 7}, "who": "Bo"})
        lag.until_it_holds("7 health")
        gm.click("Undo")
        lag.until_it_holds("nothing was done")
        gm.track("Bo", "health").click()  # which the server has since replaced
        lag.until_it_holds("had just changed")

    expect(gm.toast.first).to_contain_text("nothing was done")
    expect(gm.track("Bo", "health")).to_have_text("13")
    with lag:  # but a tab's own quick clicks all count
        gm.button("Wait 1 hour").click(click_count=3)
    expect(gm.page.get_by_role("timer")).to_have_text("Day 1 04:00")
    with lag:
        gm.button("Undo").click(click_count=4)
    expect(gm.track("Bo", "health")).to_have_text("20")


def test_a_refusal_goes_as_soon_as_a_good_result_is_taken(begin, tab):
    game, link = begin(party="[{name: Ada}]")
    ask_for_rolls(game)
    gm = tab()
    # A message would otherwise fade by itself, some seconds later.
    gm.page.add_init_script(
        "const usual = setTimeout; setTimeout = (f, ms, ...r) => ms > 7e3 ? 0 : usual(f, ms, ...r)"
    )
    gm.visit(link)
    gm.field("Ada rolls 1d100").fill("101")
    gm.click("Apply")
    expect(gm.toast).to_contain_text("1d100 cannot show 101")

    gm.field("Ada rolls 1d100").fill("10")
    gm.do("Apply")
    expect(gm.page.get_by_text("cannot show")).to_have_count(0)


def test_a_players_answer_leaves_what_the_gm_is_typing_and_decisions_are_the_gms(begin, tab):
    game, link = begin()
    gm = tab(link)
    bo = tab(gm.link_of("Bo"), phone=True)
    ask_for_rolls(game)
    gm.field("Ada rolls 1d100").fill("77")

    bo.field("Result").fill("500")
    bo.click("Send")
    expect(bo.toast).to_contain_text("1d100 cannot show 500")
    bo.field("Result").fill("51")
    bo.click("Send")
    expect(gm.field("Bo rolls 1d100")).to_have_count(0)
    gm.do("Roll the rest")

    assert typed(game) == [("Ada", "77"), ("Bo", "51")]
    game.follow({"stop": "frost"}, {"start": "gust", "who": "Bo"})
    game.wait("1 hour")
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Day 1 03:00")
    expect(bo.page.locator("main")).not_to_contain_text("Lifted")
    before = game.status()["characters"]["Bo"]["tracks"]["health"]
    gm.field("Gust: Lifted?").select_option("yes")
    gm.field("Gust: Lifted?").press("Enter")
    expect(bo.track("Bo", "health")).to_have_text(str(before - 3))


def test_a_hidden_infection_changes_no_byte_that_a_players_browser_receives(begin, tab):
    def all_that_ada_receives(infected):
        game, link = begin()
        gm, ada, frames, responses = tab(link), tab(phone=True), [], []
        ada.page.on("websocket", lambda ws: ws.on("framereceived", lambda one: frames.append(one)))
        ada.page.on("response", lambda response: responses.append(response))

        def play(command, *arguments):
            with gm.turn():
                command(*arguments)

        if infected:
            play(game.follow, {"start": "marsh-ague", "who": "Bo"})
        ada.visit(own_link := gm.link_of("Ada"))
        if infected:
            play(game.follow, {"start": "marsh-ague", "who": "Ada"})
            play(game.follow, {"after": "9 days", "then": [{"start": "frost"}]})
        play(game.set_roller, "player")
        for length, time in (("1 day", "Day 2 00:00"), ("47 hours", "Day 3 23:00")):
            play(game.wait, length)
            expect(ada.page.get_by_role("heading", level=1)).to_have_text(time)
        assert ("marsh-ague" in str(game.status())) == infected

        page = responses[0].text()
        others = {re.sub(".*//[^/]*", "", response.url) for response in responses[1:]}
        sent = [frame for frame in frames if frame.startswith("42")]  # all but pings and greetings
        assert len(sent) >= 2 and own_link.rpartition("/")[2] not in page
        gm.do("Wait 1 hour")
        expect(ada.card("Ada").locator(".chip")).to_have_text(["Illness", "Weary"] * infected)
        assert not re.search("marsh|frost|\\bBo\\b", page + "".join(frames))
        static = {url for url in others if url.startswith(("/_nicegui/", "/static/", "/favicon"))}
        return re.sub(r"[\da-f-]{36}", "ID", page), sent, others - static

    sick, well = all_that_ada_receives(True), all_that_ada_receives(False)

    assert sick == well
    assert sick[2] == set()


def test_a_phone_catches_up_after_sleeping_and_a_revoked_link_is_shut_out(begin, tab):
    game, link = begin()
    gm = tab(link)
    ada = tab(old := gm.link_of("Ada"), phone=True)

    ada.page.context.set_offline(True)
    ada.page.evaluate("socket.io.engine.close()")
    with gm.turn():
        game.follow({"damage": {"health": 4}})
    ada.page.context.set_offline(False)
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ada.track("Ada", "health")).to_have_text("16")

    gm.click("Players")
    gm.click("Show the code", gm.card("Ada"))
    expect(gm.dialog.get_by_role("img", name="QR code for Ada")).to_be_visible()
    gm.close()
    gm.click("Revoke", gm.card("Ada"))
    expect(ada.page.get_by_role("heading", name="This link opens nothing")).to_be_visible()
    expect(gm.card("Ada").get_by_role("link")).not_to_have_attribute("href", old)
    new = gm.link_of("Ada")
    expect(ada.visit(new).track("Ada", "health")).to_have_text("16")


def test_names_stay_text_and_every_view_fits_a_phone_with_its_controls_labelled(begin, tab):
    name = "<img src=x onerror=boom()> {{7*7}} `${boom}`</script>"
    game, link = begin(party=f'[{{name: "{name}"}}, {{name: Bo}}]')
    game.follow({"start": "frost"})
    gm = tab(link, phone=True)
    player = tab(gm.link_of(name), phone=True)
    unlabelled = """[...document.querySelectorAll('button, a, input, select')].filter(e =>
        e.checkVisibility() && !(e.ariaLabel || e.labels?.length || e.innerText.trim())).length"""

    expect(player.page.get_by_role("heading", level=2)).to_have_text(name)
    for view in gm.page.get_by_role("navigation").get_by_role("button").all():
        view.click()
        expect(view).to_have_attribute("aria-current", "page")
        for page in (gm.page, player.page):
            assert page.locator("img[src=x]").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert page.evaluate(unlabelled) == 0


def test_a_party_is_typed_or_uploaded_at_start_and_a_hazard_added(server, tab, tmp_path):
    (sheet := tmp_path / "party.csv").write_text("Name;HP;Hat\nBrenna;44;red\n", "utf-8-sig")
    gm = tab(server.link)

    gm.fill(game="5e", title="Over the pass")
    gm.field("Name of character 1").fill("Wick")
    gm.field("HP of character 1").fill("lots")
    gm.page.locator("input[type=file]").set_input_files(sheet)
    expect(gm.page.locator(".fact")).to_contain_text(re.compile("Brenna.*Hat"))
    gm.click("Begin")
    expect(gm.toast).to_contain_text(re.compile("For Wick, .*lots"))
    gm.field("HP of character 1").fill("22")
    gm.field("Gear of character 1").fill("Heavy armor, gnom")
    gm.click("Begin")
    expect(gm.toast.filter(has_text="did you mean 'gnome'")).to_be_visible()
    gm.field("Gear of character 1").fill("Heavy armor, gnome")
    gm.click("Begin")
    expect(gm.page.locator("[data-track=hp] b")).to_have_text(["44", "22"])
    gm.pick("Add hazard", "extreme cold", ["Wick"])
    gm.do("Start")

    expect(gm.page.get_by_role("region", name="Due next")).to_contain_text("Wick's next save")
    wick = peril.Game(server.folder / "over-the-pass.peril").status()["characters"]["Wick"]
    assert sorted(wick["gear"]) == ["gnome", "heavy-armor"]
    assert server.link.split("/")[4] not in gm.page.url  # players point cameras at this screen
    gm.click("Dark or light")
    gm.page.reload()
    expect(gm.track("Wick", "hp")).to_have_text("22")
    expect(gm.page.locator("body")).to_contain_class("body--dark")


def test_gear_is_typed_at_start_as_the_manual_says(server, tab):
    manual = (Path(__file__).parents[2] / "docs/party.md").read_text("utf-8")
    gm = tab(server.link)

    gm.fill(game="shadowrun")
    gm.field("Name of character 1").fill("Kit")
    gm.field("Add a stat").select_option("allergy")
    expect(gm.field("Allergy of character 1")).to_have_attribute("placeholder", "none")
    gm.field("Gear of character 1").fill(re.search("after its name: `(.*)`", manual)[1])
    gm.click("Begin")

    expect(gm.card("Kit")).to_contain_text(re.compile("mask.*sealed suit", re.IGNORECASE))


def test_an_assumed_value_is_changed_under_rules_and_a_track_explains_itself(begin, tab):
    _, link = begin(party="[{name: Ada, stats: {grit: 0}}]")
    gm = tab(link)

    gm.click("Rules")
    gm.field("Search the rules").fill("hourly")
    gm.page.locator(".entry", has_text="Frost").click()
    expect(gm.page.locator(".stat-block")).to_contain_text("Every hour")
    gm.field("Bite (assumed)").fill("3")
    gm.do("Apply from now on")
    gm.click("Use at the table")
    gm.fill(depth=2)
    gm.do("Start")
    gm.click("Table")
    gm.do("Wait 1 hour")
    gm.track("Ada", "health").click()

    expect(gm.dialog).to_contain_text(f"loses {3 * 2} health to frost (now 14)")
    expect(gm.dialog).to_contain_text("Rolled 1d100")
    gm.fill(amount=4)
    with gm.turn():
        gm.button("Heal").evaluate("button => { button.click(); button.click(); }")
    gm.do("Wait 1 round")
    expect(gm.track("Ada", "health")).to_have_text("18")  # a double click heals once


def test_a_sheet_shows_its_stats_and_takes_a_correction(begin, tab):
    gm = tab(begin(party="[{name: Ada, stats: {grit: 35}}]")[1])

    gm.click("Ada")
    expect(gm.button("Grit 35")).to_be_visible()
    gm.fill(stat_or_track="grit", new_value=40)
    gm.do("Set")
    gm.click("Ada")

    expect(gm.button("Grit 40")).to_be_visible()


def test_a_place_is_given_a_hazard_and_a_reaction_is_set_and_cancelled(begin, tab):
    _, link = begin(party="[{name: Ada, stats: {grit: 0}}]")
    gm = tab(link)

    gm.pick("Add hazard", "frost", only_in_the_place="Ice Cave")
    expect(gm.page.get_by_role("row", name="Ada")).to_contain_text("18.0")  # were she in it
    gm.do("Start")
    gm.move("Ada", "ice-cave")
    for test in ("health < 19", "health < 15"):
        gm.click("Move")
        gm.fill(to="camp", when="when", this_is_so=test)
        gm.do("Move", gm.dialog)
    with gm.turn():
        gm.page.get_by_role("button", name=re.compile("Cancel: .*19")).click()
    gm.do("Wait 8 hours")

    expect(gm.field("Place of Ada")).to_have_value("camp")
    expect(gm.track("Ada", "health")).to_have_text(f"{20 - 3 * 2}")


def test_a_crowd_is_drawn_a_page_at_a_time_and_searched(begin, tab):
    game, link = begin(party=str([{"name": f"Guard {n}"} for n in range(1, 31)]))
    game.follow({"start": "weary", "who": [f"Guard {n}" for n in range(20, 31)]})
    gm = tab(link)
    cards = gm.page.get_by_role("article")

    expect(cards).to_have_count(24)
    expect(gm.page.get_by_role("log")).to_contain_text("Guard 20, Guard 21 and 9 others")
    gm.click("Show more of these 30")
    expect(cards).to_have_count(30)
    gm.field("Find").fill("Weary")
    expect(cards).to_have_count(11)


def test_a_form_with_nobody_ticked_says_so_until_someone_is(begin, tab):
    gm = tab(begin()[1])

    gm.click("Harm")
    gm.fill(amount=3)
    gm.click("Damage")
    first = gm.dialog.get_by_role("checkbox").first
    expect(first).to_have_js_property("validationMessage", "Tick at least one.")
    gm.fill(["Bo"])
    gm.do("Damage")

    expect(gm.page.locator("[data-track=health] b")).to_have_text(["20", "17"])
