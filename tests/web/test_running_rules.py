"""The table offers what would work on a running rule, a sheet or a store, and does just that."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import peril
from peril.web.game_list import GameList

PACK = """
tags: [cut, burn]
tracks:
  health: {damage-types: [cut, burn]}
gear:
  apron: {before: {damage and burn: {set: {amount: 1}}}}
rules:
  venom:
    about: Weary for 2 hours.
    affliction: true
    known-as: venom
    params: {duration: 2 hours}
    on-start: {damage: {health: 3}}
    lasts: duration
    has: [weary]
  larder:
    shared: true
    params: {food: {default: 10, type: whole, min: 0}}
    gauges: {loaves: food}
  squall:
    params: {length: {default: 1 hour, basis: decision}}
    on-start: [{decide: length, ask: "How long?"}]
    lasts: length
actions:
  antidote: {about: Ends venom., needs: has(venom), do: {end: venom}}
"""


def health(game):
    ada = game.status()["characters"]["Ada"]
    return ada["tracks"]["health"], ada["maxima"]["health"]


def test_change_gives_a_running_poison_a_new_duration_and_no_second_dose(begin, write, tab):
    game, link = begin(write(PACK))
    game.follow({"start": "venom", "with": {"duration": "3 hours"}})
    game.wait("1 hour")
    gm = tab(link)

    gm.click("Venom", gm.card("Ada"))
    expect(gm.field("In force")).to_have_text("Duration 3 hours")
    expect(gm.dialog.get_by_text("Weary for 2 hours")).to_be_hidden()
    gm.click("Change…")
    expect(gm.field("Duration")).to_have_value("3 hours")
    gm.fill(duration="5 hours")
    gm.do("Change")

    assert health(game) == (20 - 3, 20)
    assert [due["seconds"] for due in game.status()["due"]] == [(5 - 1) * 3600]


def test_what_cannot_be_stopped_offers_what_ends_it_or_names_what_holds_it(begin, write, tab):
    game, link = begin(write(PACK))
    game.follow({"start": "venom"})
    gm = tab(link)
    offered = gm.dialog.locator(".dialog-main").get_by_role("button")

    gm.click("Weary", gm.card("Ada"))
    expect(gm.dialog).to_contain_text("as long as its cause: venom")
    expect(gm.button("Stop", gm.dialog)).to_have_count(0)
    gm.click("Venom…")
    expect(offered).to_have_text(["Antidote", "End outright", "Change…"])
    gm.close()
    gm.click("Stop")
    expect(offered).to_have_text(["Antidote", "End outright"])
    gm.do("End outright")

    assert game.status()["characters"]["Ada"]["conditions"] == []


def test_a_treatment_that_stop_offers_keeps_the_time_that_was_set(begin, write, tab):
    game, link = begin(write(PACK))
    game.follow({"start": "venom"})
    gm = tab(link)

    gm.click("Stop")
    gm.fill(when="after", time="20 minutes")
    gm.click("Antidote")
    gm.do("Do it")

    assert [due["seconds"] for due in game.status()["due"]] == [20 * 60, 2 * 3600]


def test_a_maximum_is_corrected_and_raised_for_a_time_and_a_refusal_is_shown(begin, write, tab):
    game, link = begin(write(PACK))
    gm = tab(link)

    gm.click("Ada")
    gm.fill(stat_or_track="health", new_value=25)
    gm.click("Set")
    expect(gm.toast).to_contain_text("20")
    assert game.revision == 0
    gm.fill(stat_or_track="health.max", new_value=17)
    gm.do("Set")
    gm.click("Ada")
    gm.fill(**{"by": 5, "for": "8 hours"})
    gm.do("Change")

    assert health(game) == (17 + 5, 17 + 5)
    game.wait("8 hours")
    assert health(game) == (17, 17)


def test_harm_has_a_type_and_a_store_tells_its_history_and_is_added_to(begin, write, tab):
    game, link = begin(write(PACK))
    game.follow({"start": "apron"}, {"start": "larder"})
    gm = tab(link)

    gm.click("Harm")
    gm.fill(amount=6, type_of_damage="burn")
    gm.do("Damage")
    assert health(game) == (20 - 1, 20)

    for verb, amount, left in (("Add", 7, 10 + 7), ("Take away", 2, 10 + 7 - 2)):
        gm.page.locator("button.gauge").click()
        gm.fill(amount=amount)
        gm.do(verb)
        expect(gm.page.locator(".gauge b")).to_have_text(str(left))
    gm.page.locator("button.gauge").click()
    expect(gm.dialog.locator(".fact")).to_contain_text(["17", "15"])


def test_the_gm_types_a_decision_that_is_a_length_of_time(begin, write, tab):
    game, link = begin(write(PACK))
    gm = tab(link)
    game.follow({"start": "squall"})

    expect(gm.field("Squall: How long?")).to_have_value("1 hour")
    expect(gm.button("Wait 1 hour")).to_be_disabled()
    expect(gm.page.locator(".banners")).to_contain_text("Waiting for you")
    expect(gm.dialog).not_to_contain_text("phone")
    gm.field("Squall: How long?").fill("a while")
    gm.click("Apply")
    expect(gm.field("Squall: How long?")).to_have_attribute("aria-invalid", "true")
    gm.field("Squall: How long?").fill("20 minutes")
    gm.do("Apply")

    assert [due["seconds"] for due in game.status()["due"]] == [20 * 60]


def test_what_the_gm_types_takes_the_place_of_the_answer_that_was_offered(begin, write, tab):
    game, link = begin(write(PACK))
    game.follow({"start": "squall"})
    gm = tab(link)
    expect(gm.field("Squall: How long?")).to_be_focused()

    with gm.turn():
        gm.page.keyboard.type("20 minutes\n")

    assert [due["seconds"] for due in game.status()["due"]] == [20 * 60]


def test_a_box_says_whether_it_wants_the_die_or_the_total_and_shows_the_sum(begin, tab):
    wick = {"name": "Wick", "stats": {"constitution-save": 4}}
    game, link = begin({"system": "5e", "party": [wick]})
    game.set_roller("player")
    game.follow({"start": "extreme-cold", "with": {"dc": 12}})
    gm = tab(link)
    phone = tab(gm.link_of("Wick"), phone=True)
    boxes = gm.page.locator(".result"), phone.page.locator(".result")

    def both_show(label, typed, working):
        for box in boxes:
            expect(box.locator(".label")).to_have_text(label)
            box.get_by_role("textbox").fill(typed)
            expect(box.locator("output")).to_have_text(working)

    gm.do("Wait 1 hour")
    both_show("The die alone, without the +4", "8", "8 rolled + 4 = 12")
    phone.field("Result").fill("pass")
    phone.click("Send")
    expect(phone.field("Result")).to_have_attribute("aria-invalid", "true")
    gm.do("Apply")
    assert "exhausted" not in game.status()["characters"]["Wick"]["conditions"]

    gm.click("Dice")
    gm.do("Type totals instead")
    gm.do("Wait 1 hour")
    both_show("Total, with the +4", "11", "7 rolled + 4 = 11")
    with gm.turn():
        phone.click("Send")
    assert "exhausted" in game.status()["characters"]["Wick"]["conditions"]


def test_a_game_saved_under_older_rules_offers_the_corrected_ones(server, tab):
    saved = Path(__file__).parents[1] / "game/saved/format-2-plague-town.peril"
    path = Path(shutil.copy(saved, server.folder))
    gm = tab(server.link_to(path))
    offered = gm.button("See what changes")

    gm.click("Not now")
    expect(offered).to_have_count(0)
    assert GameList(server.folder, server.folder / "data").open(path).offer_is_away
    gm.click("Rules")
    offered.click()
    expect(gm.dialog).to_contain_text("What that does to the game")
    gm.do("Take it up")

    expect(offered).to_have_count(0)
    assert peril.Game(path).corrections is None
