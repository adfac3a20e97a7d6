"""Three evenings, played in the page. tests/game/test_evenings.py works out their numbers."""

import re
from pathlib import Path

from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_derelict(begin, tab):
    gm = tab(begin(EXAMPLES / "evening-derelict.yaml", prepared=True)[1])
    clock, banner = gm.page.get_by_role("timer"), gm.page.locator(".banners")
    gm.click("Dice")
    gm.fill(dice="player-all")
    gm.do("Apply", gm.dialog)

    # Only Teo, whose heater is dead, checks for the cold: a failure, 4 damage, no wound, a pass.
    gm.wait("20 minutes")
    expect(gm.dialog.locator(".roll")).to_contain_text(["Teo"])
    for result in (2, 4, 10, 3):
        gm.roll(result)
    expect(gm.track("Teo", "hp")).to_have_text(f"{39 - 4}")

    gm.act("hurt", ["Ilya"], amount=5)
    gm.roll(1)
    gm.act("open-helmet", ["Noor"])

    # The party splits, and the reactor gives Mara a wound a minute.
    for who, place in (("Teo", "shuttle"), ("Mara", "reactor"), ("Ilya", "bridge")):
        gm.move(who, place)
    gm.click("Forecast")  # how long can she stay, and still have fewer than five wounds?
    gm.fill(question="how-long", before="Mara wounds >= 5")
    gm.field("Before").press("Enter")
    expect(gm.page.get_by_role("region", name="Plan A")).to_contain_text("stay less than 5 minutes")
    gm.click("Table")
    gm.do("Wait 10 min")
    expect(banner).to_contain_text("radiation sickness")
    gm.do("Continue")
    expect(gm.track("Mara", "wounds")).to_have_text("10")
    gm.move("Mara", "corridors")

    # Ilya's tank empties 12 minutes in. He holds his breath, and then takes six sixes.
    gm.wait("half an hour")
    expect(banner).to_contain_text("tank is empty")
    expect(clock).to_have_text("Day 1 00:32")
    gm.do("Continue")
    gm.roll(4)
    gm.roll(5)
    gm.do("Continue")
    for result in (6, 10) * 6:
        gm.roll(result)
    expect(gm.track("Ilya", "hp")).to_have_text(f"{32 - 6 * 6}")
    expect(gm.card("Ilya")).to_contain_text("Unconscious")

    # Noor runs in with her helmet open. "I had sealed it!"
    gm.move("Noor", "bridge")
    expect(gm.card("Noor")).to_contain_text("Breathless")
    gm.do("Undo")
    expect(gm.field("Place of Noor")).to_have_value("corridors")
    gm.act("seal-helmet", ["Noor"])
    gm.move("Noor", "bridge")
    gm.act("resuscitate", ["Ilya"], done_by="Noor")
    gm.do("Wait 1 min")
    expect(gm.card("Noor")).not_to_contain_text("Breathless")
    expect(gm.track("Ilya", "hp")).to_have_text(f"{37 - 5}")  # the cut stays

    gm.click("Move")
    gm.fill(to="shuttle")
    gm.do("Move", gm.dialog)
    gm.act("refill-tank", ["Mara", "Ilya", "Teo", "Noor"])
    gm.wait("2 hours")
    expect(gm.page.locator("[data-track=hp] b")).to_have_text(["26", "32", "34", "37"])


def test_the_plague_town(begin, tab):
    game, link = begin(EXAMPLES / "evening-plague-town.yaml", seed=6, prepared=True)
    gm = tab(link)
    party, oda = tab(gm.link_of("Shared view")), tab(gm.link_of("Oda"), phone=True)
    gm.click("Dice")
    gm.fill(**{"for": "Oda"})
    gm.do("Apply", gm.dialog)

    # The ward's tests are secret, and the wait runs to the first symptoms.
    gm.do("Until something shows")
    (patient,) = (record["who"] for record in game.log() if record["kind"] == "shows")
    expect(gm.card(patient)).to_contain_text("Bubonic plague")
    expect(party.card(patient).locator(".chip")).to_have_text(["Illness"])

    # On her next round Oda's player rolls a matched failure on her phone, and gives a wrong name.
    gm.wait("until 08:00")
    expect(oda.page.get_by_role("heading", name="Roll 1d100")).to_be_visible()
    oda.field("Result").fill("99")
    with gm.turn():
        oda.click("Send")
    gm.roll(50)  # she treats what she takes it for
    expect(party.card(patient).locator(".chip")).not_to_have_text(["Illness"])
    false_name = party.card(patient).locator(".chip").inner_text()
    expect(gm.card(patient)).to_contain_text(f"Players see: {false_name}")

    # Untreated, it reaches the lungs.
    while "pneumonic-plague" not in game.status()["characters"][patient]["conditions"]:
        gm.roll(99) if game.status()["questions"] else gm.wait("6 days")
    expect(gm.card(patient)).to_contain_text("Pneumonic plague")
    expect(party.card(patient)).to_contain_text("Coughing blood")
    expect(party.page.locator("main")).not_to_contain_text(re.compile("plague", re.I))

    # A fortnight later, the game is reopened from Start, with a recap for the players.
    if game.status()["questions"]:
        gm.do("Roll the rest")
    left_off = gm.page.get_by_role("timer").inner_text()
    gm.page.get_by_role("link", name="All games").click()
    gm.page.get_by_role("link").filter(has_text=left_off).first.click()
    gm.click("Files")
    gm.fill(**{"for": "party"})
    expect(gm.field("An affliction, to print")).not_to_contain_text("Bubonic")
    with gm.page.expect_download() as download:
        gm.click("The recap, for Obsidian, as .md")
    recap = download.value.path().read_text()
    assert left_off in recap and "bubonic" not in recap
    assert false_name.lower().replace(" ", "-") in recap


def test_the_arctic_march(begin, tab):
    gm = tab(begin(EXAMPLES / "evening-arctic-march.yaml", prepared=True)[1])
    clock, banner = gm.page.get_by_role("timer"), gm.page.locator(".banners")
    log, stores = gm.page.get_by_role("log"), gm.page.locator(".stores .gauge b")

    # The cold's sum is shown, and the wind's rise is due.
    expect(log).to_contain_text("Ada's effective severity is 5")
    expect(gm.page.get_by_role("region", name="Due next")).to_contain_text("45 km/h")

    # Chen's first Check opens its explanation, where his own 54 is put in: one over 45 + 8.
    gm.wait("until 15:00")
    log.get_by_role("button", name=re.compile("Chen.* the Survival check")).click()
    expect(gm.dialog).to_contain_text("Target 53 = 45 Survival + 8")
    gm.dialog.get_by_text("Change this roll").first.click()
    gm.dialog.get_by_role("textbox").first.fill("54")
    gm.do("Use it")
    expect(log).to_contain_text("against the cold (54, needed 53 or less)")
    expect(stores).to_have_text(["21", f"{78 - 2 * 3}"])

    # Push on or dig in? On the ice there is another Check at 18:00, and in the snow hole none.
    gm.click("Forecast")
    gm.field("Look ahead").fill("4 hours")
    gm.click("Compare")
    gm.click("Move", gm.card("Plan B"))
    gm.fill(to="snow-hole")
    gm.click("Add to the plan")
    expect(gm.card("Plan B")).to_contain_text("The party goes to the snow hole")
    expect(gm.page.locator("[aria-busy]")).to_have_count(0)
    nhp = [
        gm.page.get_by_role("region", name=plan).get_by_role("row", name="Chen").locator("td").last
        for plan in ("Plan B", "Plan A")
    ]
    dug_in, pushed_on = (float(cell.inner_text().split()[0]) for cell in nhp)
    gm.click("Table")
    assert pushed_on < int(gm.track("Chen", "nhp").inner_text()) < dug_in

    # The stores run out.
    gm.wait("3 days")
    expect(banner).to_contain_text("last of the food")
    expect(clock).to_have_text("Day 3 21:00")
    gm.do("Continue")
    expect(banner).to_contain_text("last of the water")
    expect(stores).to_have_text(["0", "0"])

    # The hut, at four the next afternoon.
    gm.click("Move")
    gm.fill(to="hut", when="at", time="16:00")
    gm.do("Move", gm.dialog)
    gm.do("Cancel: Time to dig in for the night")
    gm.wait("until 17:00")
    while gm.button("Continue").count():
        gm.do("Continue")
    gm.do("Cancel: Time to set out")
    expect(gm.field("Place of Ada")).to_have_value("hut")
    gm.pick("Add hazard", "provisions", meals=30, drinks=90)
    gm.do("Start")
    gm.pick("Add hazard", "sleep-deprivation", hours_a_night=12)
    gm.do("Start")

    # Midnight books the third short night, and every Check is 9 worse.
    gm.wait("7 hours")
    expect(gm.card("Ada")).to_contain_text("-9 to checks")
    gm.click("Ada")
    gm.fill(a_check_or_value="check(survival)")
    gm.click("Explain")
    expect(gm.dialog).to_contain_text(f"needs {61 + 9 - 3 * 3} or less")
    gm.close()

    # Three long nights make everyone fit.
    gm.wait("2 days 20 hours")
    expect(gm.page.locator("[data-track=nhp] b")).to_have_text(["67", "69", "65"])
    expect(gm.page.get_by_role("region", name="The party")).not_to_contain_text("Sleep deprived")
