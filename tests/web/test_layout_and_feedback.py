"""Nothing is cut off or hidden, and each control says what it has done."""

from pathlib import Path

from playwright.sync_api import expect

from peril.web.links import Links, Seat, Site

MARCH = Path(__file__).parents[2] / "examples/evening-arctic-march.yaml"
CUT_OFF = """cards => cards.flatMap(card => [...card.querySelectorAll("td, th, .chip, button")]
    .filter(part => part.getBoundingClientRect().right > card.getBoundingClientRect().right - 4)
    .map(part => part.innerText))"""


def test_the_menu_of_places_leaves_a_name_whole_and_the_pencil_clear(begin, tab):
    game, link = begin(party="[Ilsabet, Bo, Cy, Brunna Ironfoot]")
    game.follow({"move": "crypt", "who": "Bo"})
    gm = tab(link)
    gm.page.set_viewport_size({"width": 1366, "height": 800})
    expect(gm.card("Ilsabet").locator(".card-head select")).to_be_visible()

    def box(name, part):
        return gm.card(name).locator(part).bounding_box()

    assert box("Ilsabet", ".name")["height"] == box("Bo", ".name")["height"]
    assert box("Brunna Ironfoot", ".name")["height"] <= 2 * box("Bo", ".name")["height"]
    menu = box("Brunna Ironfoot", ".card-head select")
    assert menu["y"] + menu["height"] <= box("Brunna Ironfoot", ".present-values summary")["y"]


def test_three_plans_fit_on_a_small_laptop(begin, tab):
    _, link = begin(MARCH, prepared=True)
    gm = tab(link)
    gm.page.set_viewport_size({"width": 1280, "height": 720})
    gm.click("Forecast")
    gm.field("Look ahead").fill("3 days")
    gm.field("Look ahead").press("Enter")
    for plan in "AB":
        gm.click("Compare", gm.card(f"Plan {plan}"))

    expect(gm.page.get_by_role("region", name="Plan C")).to_contain_text("Chen")
    expect(gm.page.locator("[aria-busy]")).to_have_count(0)
    assert gm.page.locator(".columns > .card").evaluate_all(CUT_OFF) == []


def test_a_long_name_leaves_room_for_the_place_menu(begin, tab):
    name = "Bartholomew Featherstonehaugh-Cholmondeley the Younger"
    others = ", ".join(f"{{name: {other}, place: hut}}" for other in ("Ada", "Bo", "Cy"))
    _, link = begin(party=f"[{{name: {name}, place: snow-hole}}, {others}]")
    gm = tab(link)

    long, short = (gm.field(f"Place of {who}").bounding_box() for who in (name, "Ada"))
    card = gm.card(name).bounding_box()

    assert long["width"] == short["width"]
    assert long["x"] + long["width"] < card["x"] + card["width"]


def test_the_cross_on_a_message_shows_in_the_light_theme(begin, tab):
    gm = tab(begin()[1])
    gm.page.evaluate("setDark(false)")
    gm.field("How long to wait").fill("a while")
    gm.click("Wait")

    cross = gm.button("Dismiss")

    expect(cross).to_have_css("color", "rgb(255, 255, 255)")
    expect(cross).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_revoking_a_link_says_so(begin, tab):
    gm = tab(begin()[1])
    gm.click("Players")

    gm.click("Revoke", gm.card("Ada"))

    expect(gm.toast).to_contain_text("The old link for Ada no longer works")


def test_the_gm_is_told_whose_phone_looks_for_peril_on_another_port(server, begin, tab):
    link = begin()[1]
    path = max(server.folder.glob("game-*.peril"), key=lambda path: path.stat().st_mtime)
    links = Links(server.folder / "data")
    for who, port in (("Ada", server.port - 1), ("Bo", server.port)):
        links.note_visit(links.token(Seat(str(path), "1", who)), Site("den", port))
    gm = tab(link)

    gm.click("Players")

    expect(gm.page.get_by_text("Have the code scanned again for Ada.")).to_be_visible()


def test_a_choice_of_dice_is_confirmed_and_listed_even_if_it_is_for_one_rule(begin, tab):
    gm = tab(begin()[1])
    gm.click("Dice")
    gm.field("For").select_option("Bo")
    gm.field("In").select_option("marsh-ague")

    gm.do("Apply", gm.dialog)

    expect(gm.toast).to_contain_text("The player rolls checks: Bo, in marsh ague")
    gm.click("Dice")
    expect(gm.dialog.locator("dl")).to_contain_text("Bo, in marsh ague")


def test_a_plan_takes_no_step_with_a_blank_or_unreadable_time(begin, tab):
    gm = tab(begin()[1])
    gm.click("Forecast")
    gm.pick("Hazard", "frost", within=gm.card("Plan A"), when="after")

    gm.click("Add to the plan")
    expect(gm.toast).to_contain_text("Say when")
    gm.fill(when="at", time="teatime")
    gm.click("Add to the plan")

    expect(gm.toast.last).to_contain_text("'teatime' as a time")
    expect(gm.card("Plan A")).to_contain_text("Carry on as they are")


SLIDING = """
formulas: {best-of-them: "'grit'"}
rules:
  vigil:
    params:
      length: {default: 1 hour 30 minutes, type: duration}
      toll: {default: 2 * (1 + 2), type: whole}
      ability: {default: best-of-them, type: stat}
    every: length
    do: {test: ability, fail: {damage: {health: toll}}}
"""


def slide(begin, tab, write, name):
    game, link = begin(write(SLIDING))
    game.follow({"after": "1 second", "then": [{"start": "vigil"}]})
    gm = tab(link)
    gm.click("Forecast")
    gm.field("Add a slider").select_option(f"vigil.{name}")
    return gm, gm.page.locator(".slider")


def test_a_slider_shows_a_number_and_not_the_sum_that_gives_it(begin, tab, write):
    gm, slider = slide(begin, tab, write, "toll")

    expect(slider).to_contain_text("Vigil toll (now 6)")
    expect(slider.get_by_role("slider")).to_have_value("6")
    gm.field("Add a slider").select_option("vigil.ability")
    expect(slider).to_have_count(2)
    expect(slider.last).not_to_contain_text("best")
    expect(slider.last.get_by_role("slider")).to_have_count(0)


def test_a_slider_follows_its_box_even_for_a_time_in_two_units(begin, tab, write):
    _, slider = slide(begin, tab, write, "length")
    thumb, box = slider.get_by_role("slider"), slider.get_by_role("textbox")

    expect(thumb).to_have_value("90")
    box.fill("2h 15m")
    expect(thumb).to_have_value("135")
    thumb.press("ArrowRight")
    expect(box).to_have_value("136 minutes")
    box.fill("")
    expect(thumb).to_have_value("90")


def test_a_long_stop_takes_a_row_of_its_own(begin, tab, write):
    stakes = "It costs a little health each round, and the victim soon passes out and then dies."
    pack = f"conditions: {{choking: {{alert: true}}}}\nwording: {{choking: {{stakes: '{stakes}'}}}}"
    game, link = begin(write(pack))
    game.follow({"after": "1 hour", "then": [{"start": "choking"}]})
    game.wait("2 hours")

    banner = tab(link).page.locator(".banners .banner")

    expect(banner).to_contain_text(stakes)
    assert banner.bounding_box()["width"] > 1200
