from playwright.sync_api import expect


def fill(page, card, summary, value):
    card.get_by_title(summary).click()
    page.field("Health now").fill(value)
    page.field("Health now").press("Enter")


def test_danger_is_said_as_well_as_shown(begin, tab):
    game, link = begin()
    game.follow({"set": {"health": 5}, "who": "Ada"}, {"set": {"health": 10}, "who": "Bo"})

    gm = tab(link)

    expect(gm.card("Ada").locator(".track.critical")).to_contain_text("Critical")
    expect(gm.card("Bo").locator(".track.warning")).to_contain_text("Low")


def test_a_player_ticks_off_changes_and_sends_a_number_for_the_gm_to_answer(begin, tab):
    game, link = begin()
    game.follow({"damage": {"health": 4}})
    gm = tab(link)
    phone = tab(gm.link_of("Ada"), phone=True)
    theirs, mine = gm.card("Ada"), phone.card("Ada")
    expect(theirs).to_contain_text("Health 16, down 4 from 20")

    phone.click("Tick off")
    expect(theirs.locator(".to-copy")).to_have_count(0)
    expect(gm.card("Bo").locator(".to-copy")).to_have_count(1)

    fill(phone, mine, "Send what my sheet says", "21")
    expect(phone.toast).to_contain_text("over the maximum of 20")
    phone.field("Health now").fill("9")
    phone.click("Send to the GM")
    expect(theirs).to_contain_text("Ada sends: Health 9")
    expect(phone.toast).to_have_count(0)
    gm.click("Refuse")
    expect(phone.toast).to_contain_text("Your GM did not accept health 9.")
    expect(mine).to_contain_text("Health 16, up 7 from 9")

    fill(phone, mine, "Send what my sheet says", "11")
    expect(mine).to_contain_text("waiting for your GM")
    gm.do("Accept")
    expect(phone.track("Ada", "health")).to_have_text("11")
    expect(mine.locator(".to-copy, .sent")).to_have_count(0)


def test_the_gm_types_a_present_value_onto_a_card(begin, tab):
    _, link = begin()
    gm = tab(link)

    fill(gm, gm.card("Bo"), "Type present values", "7")

    expect(gm.track("Bo", "health")).to_have_text("7")
    expect(gm.field("Health now")).to_have_count(0)
    expect(gm.card("Bo").locator(".to-copy")).to_have_count(0)


def test_the_view_that_all_share_takes_nothing(begin, tab):
    game, link = begin()
    game.follow({"damage": {"health": 4}})
    gm = tab(link)

    shared = tab(gm.link_of("Shared view"))

    expect(shared.track("Bo", "health")).to_have_text("16")
    expect(shared.page.locator(".to-copy, .present-values")).to_have_count(0)


def test_a_phone_shows_the_last_roll_and_what_came_of_it_beside_the_next_prompt(begin, tab):
    game, link = begin(party="[Ada]")
    game.set_roller("player")
    game.follow({"start": "frost"})
    own_link = tab(link).link_of("Ada")
    game.wait("3 hours")
    phone = tab(own_link, phone=True)

    phone.field("Result").fill("100")
    phone.click("Send")

    last = phone.page.get_by_role("status", name="Your last roll")
    expect(last).to_contain_text("Day 1 01:00")
    expect(last).to_contain_text("2 health")
    expect(last).to_be_in_viewport(ratio=1)
    expect(phone.button("Send")).to_be_in_viewport(ratio=1)


def test_the_shared_view_does_not_tell_everyone_what_one_of_them_feels(begin, tab, write):
    pack = "conditions: {ague: {}}\nwording: {ague: {feels: You shiver.}}"
    game, link = begin(write(pack))
    game.follow({"start": "ague"})
    gm = tab(link)

    own, shared = tab(gm.link_of("Ada")), tab(gm.link_of("Shared view"))

    expect(own.card("Ada")).to_contain_text("You shiver.")
    expect(shared.card("Ada")).to_contain_text("Ague")
    expect(shared.card("Ada")).not_to_contain_text("You shiver.")


def test_a_collapse_offers_help_from_someone_else(begin, tab, tmp_path):
    scenario = tmp_path / "pair.yaml"
    scenario.write_text("{system: 5e, party: [{name: Wick, stats: {hp: 9}}, {name: Brenna}]}")
    game, link = begin(scenario)
    gm = tab(link)

    game.follow({"damage": {"hp": 9}, "who": "Wick"})
    gm.click("First aid for Wick")

    expect(gm.field("Done by")).to_have_value("Brenna")


def test_a_dying_character_is_hit_critically_and_then_healed_by_the_caster(begin, tab):
    party = [{"name": "Tam"}, {"name": "Borin"}, {"name": "Oda", "stats": {"spell-slots-1": 2}}]
    game, link = begin({"system": "5e", "party": party})
    game.follow({"damage": {"hp": 10}, "who": "Tam"})
    gm = tab(link)

    gm.click("Harm")
    gm.fill(["Tam"], amount=1, kind_of_blow="critical-hit")
    gm.do("Damage")
    assert game.status()["characters"]["Tam"]["gauges"]["death-saves-failed"] == 2

    gm.pick("Action", "healing word", ["Tam"])
    expect(gm.field("Done by")).to_have_value("Oda")
    expect(gm.field("Done by")).to_contain_text("Someone outside the party")
    gm.do("Do it")

    expect(gm.card("Oda")).to_contain_text("Level 1 slots 1, down 1 from 2")


def test_a_stat_that_was_left_blank_is_marked_as_a_default(begin, tab):
    party = [{"name": "Wick", "stats": {"dexterity": 14}}]
    gm = tab(begin({"system": "5e", "party": party})[1])

    gm.click("Wick", gm.card("Wick"))

    expect(gm.button("Dexterity 14")).to_be_visible()
    expect(gm.button("Armor Class 12 (default)")).to_be_visible()
