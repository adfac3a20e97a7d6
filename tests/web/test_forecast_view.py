"""The Forecast view, on a toy game whose odds can be worked out by hand."""

import re

from playwright.sync_api import expect

import peril

FRAIL = "[{name: Mary-Ann, stats: {health: 4}}, {name: Mary Ann, stats: {health: 4}}]"


def forecast(gm, plan="A"):
    return gm.page.get_by_role("region", name=f"Plan {plan}")


def headline(gm, plan="A"):
    return forecast(gm, plan).locator(".headline b")


def verdict(gm):
    return gm.page.get_by_role("status", name="Verdict")


def look_ahead(gm, span):
    gm.click("Forecast")
    gm.field("Look ahead").fill(span)
    gm.field("Look ahead").press("Enter")


def test_the_answer_is_about_the_living_and_a_slider_follows_the_table(begin, tab):
    game, link = begin(party=FRAIL)
    game.follow({"start": "frost"}, {"damage": {"health": 4}, "who": "Mary Ann"})
    gm = tab(link)

    look_ahead(gm, "2 hours")

    expect(headline(gm)).to_have_text("25.0%")  # both of two tests, at 2 each
    expect(forecast(gm)).to_contain_text("about the living: Mary Ann is dead already")
    gm.field("Add a slider").select_option(label="Mary-Ann's Grit")
    gm.field("Mary-Ann's Grit").fill("0")
    expect(headline(gm)).to_have_text("100.0%")

    game.follow({"set": {"grit": 80}, "who": "Mary-Ann"})

    expect(gm.page.locator(".slider")).to_contain_text("now 80")
    expect(gm.field("Mary-Ann's Grit")).to_have_value("80")
    expect(headline(gm)).to_have_text(f"{0.2**2:.1%}")
    gm.field("Mary-Ann's Grit").fill("50")
    expect(headline(gm)).to_have_text("25.0%")


def test_a_risk_that_is_out_of_range_holds_up_no_other_question(begin, tab):
    game, link = begin(party=FRAIL)
    game.follow({"start": "frost"})
    gm = tab(link)
    gm.click("Forecast")
    gm.fill(question="how-long")

    for risk, answer in (("0", "less than 2 hours"), ("150", "under 100%")):
        gm.field("At a risk of (%)").fill(risk)
        gm.field("At a risk of (%)").press("Enter")
        expect(forecast(gm)).to_contain_text(answer)
    gm.fill(question="recovery")

    expect(forecast(gm)).to_contain_text("Everyone is fit already")


def test_plans_in_which_no_trial_had_a_death_read_alike(begin, tab, write):
    # Hail has too many ways to go for exact odds, and one time in 100^5 it kills.
    pack = """
        tracks: {dents: {counts: up}}
        rules:
          hail:
            every: 1 minute
            do:
              - damage: {dents: 1d1000}
              - {if: 5d100 == 500, damage: {health: 20}}
    """
    game, link = begin(write(pack))
    game.follow({"start": "hail"})
    gm = tab(link)
    look_ahead(gm, "1 day")

    gm.click("Compare")
    gm.click("Stop", gm.card("Plan B"))
    gm.click("Add to the plan")

    expect(gm.card("Plan B")).to_contain_text("An end to hail")
    expect(gm.page.locator("[aria-busy]")).to_have_count(0)
    expect(forecast(gm, "B")).to_contain_text("Exact")
    doubt = re.search(r"nobody dies \(under 1 in .*?\)", forecast(gm).inner_text())[0]
    expect(forecast(gm, "B")).to_contain_text(doubt)
    expect(verdict(gm)).to_contain_text(
        "Plan B is better. Nobody dies either way. With Plan A, Ada gains"
    )
    expect(forecast(gm).locator(".headline")).to_contain_text("dents gained on average by Ada")


def test_a_reload_keeps_the_plans_the_length_and_the_sliders(begin, tab):
    game, link = begin(party="[{name: Ada, stats: {health: 4}}]")
    game.follow({"start": "frost"})
    gm = tab(link)
    look_ahead(gm, "2 hours")
    gm.click("Compare")
    gm.field("Add a slider").select_option(label="Ada's Grit")
    gm.field("Ada's Grit").fill("20")
    expect(gm.field("Slide Ada's Grit")).to_have_value("20")
    expect(headline(gm, "B")).to_have_text(f"{0.8**2:.1%}")

    gm.page.reload()

    expect(headline(gm, "B")).to_have_text(f"{0.8**2:.1%}")
    expect(gm.field("Look ahead")).to_have_value("2 hours")
    expect(gm.field("Ada's Grit")).to_have_value("20")


def test_a_plan_shows_the_routines_that_act_in_it_and_can_leave_one_out(begin, tab):
    game, link = begin(party="[{name: Ada, stats: {health: 4}}]")
    game.follow({"after": "1 hour", "name": "night-falls", "then": [{"start": "frost"}]})
    game.follow({"after": "2 days", "name": "the-thaw", "then": [{"stop": "frost"}]})
    gm = tab(link)
    look_ahead(gm, "3 hours")
    gm.click("Compare")
    expect(verdict(gm)).to_have_text("Nothing tells the plans apart.")
    expect(gm.card("Plan A")).to_contain_text("Night falls: frost in 1h")
    expect(gm.card("Plan A")).not_to_contain_text("thaw")

    gm.click("Leave this out of the plan", gm.card("Plan B"))

    said = "Plan B is better. With Plan A, someone dies 25% of the time; with Plan B, never."
    expect(verdict(gm)).to_have_text(said)
    expect(gm.card("Plan B")).to_contain_text("Night falls is called off")
    assert game.revision == 2


def test_the_plans_outlast_the_server(serve, tab, write, tmp_path):
    folder, gm = tmp_path / "games", tab()
    folder.mkdir()
    peril.Game.create(path := folder / "kept.peril", write("rules: {hail: {lasts: 1 hour}}"))
    with serve(folder) as first:
        look_ahead(gm.visit(first.link_to(path)), "2 hours")
        gm.pick("Hazard", "hail", within=gm.card("Plan A"))
        gm.click("Add to the plan")
        expect(gm.card("Plan A")).to_contain_text("Hail")
        gm.page.goto("about:blank")

    with serve(folder) as second:
        gm.visit(second.link_to(path)).click("Forecast")

        expect(gm.card("Plan A")).to_contain_text("Hail")
        expect(gm.field("Look ahead")).to_have_value("2 hours")
        gm.page.goto("about:blank")


def test_a_sliders_rough_answer_gives_way_to_a_full_one(begin, tab, write):
    pack = """
        tracks: {dents: {counts: up}}
        rules: {hail: {every: 1 minute, do: {damage: {dents: 1d1000 + grit}}}}
    """
    game, link = begin(write(pack))
    game.follow({"start": "hail"})
    gm = tab(link)
    look_ahead(gm, "3 hours")
    expect(forecast(gm)).to_contain_text("40,000 trials")

    gm.field("Add a slider").select_option(label="Everyone's Grit")
    gm.field("Everyone's Grit").fill("0")

    expect(forecast(gm)).to_contain_text("2,400 trials")
    expect(forecast(gm)).to_contain_text("40,000 trials")


def test_the_road_has_questions_of_its_own(begin, tab, tmp_path):
    """48 miles take two days at 24 a day, and three at 18. Ada eats a pound each midnight."""
    (road := tmp_path / "road.yaml").write_text(
        "{system: 5e, rulings: {weather: fair}, party: [Ada], route: [{miles: 48, road: true}]}"
    )
    game, link = begin(road, prepared=True)
    gm = tab(link)
    gm.click("Forecast")
    gm.field("Question").select_option(label="When do they arrive?")
    expect(headline(gm).first).to_have_text("Day 2")
    game.follow({"start": "journey", "with": {"foraging": False}})

    gm.click("Compare")
    gm.page.get_by_role("article", name="Plan B").get_by_label("Try another pace").select_option(
        "slow"
    )
    expect(headline(gm, "B").first).to_have_text("Day 3")
    expect(verdict(gm)).to_contain_text("Plan A is better")

    gm.field("Question").select_option(label="How much food and water?")
    expect(forecast(gm)).to_contain_text("With 1 pound of food and 1 gallon of water")


def test_a_verdict_is_taken_away_once_the_road_has_changed(begin, tab, tmp_path):
    """Each 48 miles take two days."""
    (road := tmp_path / "road.yaml").write_text(
        "{system: 5e, rulings: {weather: fair}, party: [Ada], route: [{miles: 48, road: true}]}"
    )
    game, link = begin(road, prepared=True)
    gm = tab(link)
    gm.click("Journey")
    gm.click("Forecast the road")
    expect(headline(gm).first).to_have_text("Day 2")
    gm.click("Journey")
    game.add_leg("the moor", {"miles": 48, "road": True})
    expect(gm.page.get_by_role("region", name="The route")).to_contain_text("96 miles ahead")
    gm.page.evaluate("""() => {
        window.seen = [];
        const shown = () => [...document.querySelectorAll(".later .headline b")]
            .filter(each => each.checkVisibility()).map(each => each.textContent);
        new MutationObserver(() => seen.push(...shown()))
            .observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")

    gm.click("Forecast the road")

    expect(headline(gm).first).to_have_text("Day 4")
    assert {"Day 2", "Day 4"} & {*gm.page.evaluate("seen")} == {"Day 4"}
