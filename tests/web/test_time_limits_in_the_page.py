"""Giving a condition, a change or a bonus for a time, with no YAML."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def table(begin, tab):
    game, link = begin({"system": "5e", "party": [{"name": "Ada"}, {"name": "Bo"}]})
    return game, tab(link)


def conditions(game, who):
    return game.status()["characters"][who]["conditions"]


def test_a_condition_is_given_to_one_character_until_a_save(table):
    game, gm = table
    game.set_roller("player")
    gm.catch_up(game)

    gm.pick("Add a hazard for Bo", "poisoned")
    gm.fill(**{"for": "1 minute", "until_they_pass": "constitution save"})
    gm.field("DC").fill("13")
    gm.do("Start")

    assert (conditions(game, "Ada"), conditions(game, "Bo")) == ([], ["poisoned"])
    expect(gm.page.locator(".due-list")).to_contain_text("DC 13 Constitution save against being")
    gm.card("Bo").get_by_role("button", name="Poisoned").first.click()
    expect(gm.dialog).to_contain_text("1 minute left or until a DC 13 Constitution save.")
    gm.close()
    gm.wait("1 round")
    gm.roll(13)
    assert (conditions(game, "Bo"), game.status()["due"]) == ([], [])


def test_what_is_over_at_once_is_offered_no_ending(table):
    _, gm = table

    gm.pick("Add hazard", "exhaustion")
    expect(gm.dialog.get_by_role("group", name="How long")).to_have_count(0)
    gm.close()
    gm.pick("Add hazard", "extreme cold")

    expect(gm.dialog.get_by_role("group", name="How long")).to_be_visible()


def test_a_stat_is_lowered_until_a_rest(table):
    game, gm = table

    gm.click("Ada")
    gm.fill(what="strength", by=-2)
    gm.click("Change")
    expect(gm.toast).to_contain_text("Say how long it lasts")
    gm.fill(until="long-rest")
    gm.do("Change")

    assert game.ask("strength", ["Ada"])[0]["answer"] == 8
    game.follow({"do": "finish-long-rest"})
    assert game.ask("strength", ["Ada"])[0]["answer"] == 10


def test_a_bonus_is_given_and_cancelled(table):
    game, gm = table

    gm.click("Add hazard")
    gm.click("Give a bonus or penalty…")
    gm.fill(["Ada"], amount="+2", on="sneaking about")
    gm.click("Give it")
    expect(gm.toast).to_contain_text("kind of roll")
    gm.fill(kind="advantage", on="Stealth", **{"for": "1 hour"})
    expect(gm.field("Amount")).to_have_count(0)
    gm.do("Give it")

    expect(gm.card("Ada")).to_contain_text("Advantage on Stealth")
    assert [aim["chance"] for aim in game.ask("check(stealth, 11)")] == [75, 50]
    gm.do("Cancel: Advantage on Stealth wears off (Ada)")
    expect(gm.card("Ada")).not_to_contain_text("Advantage on Stealth")


def test_a_card_counts_down_what_is_left(table):
    game, gm = table

    game.follow({"start": "poisoned", "for": "1 hour"}, {"bonus": "+2 to saves", "for": "2 hours"})
    expect(gm.card("Ada")).to_contain_text("Poisoned, 1 hour left")
    gm.wait("20 minutes")

    expect(gm.card("Ada")).to_contain_text("Poisoned, 40 minutes left")
    expect(gm.card("Ada")).to_contain_text("+2 to saves (1 hour 40 minutes left)")
