"""Each view and dialog against WCAG 2.1 A and AA, by axe-core, and each control against Tab."""

import re
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"
PARTY = [{"name": "Wick", "stats": {"hp": 20}}, {"name": "Sefa", "stats": {"hp": 30}}]
FIFTH = {"system": "5e", "party": PARTY}
POISON = (
    "Ash Dust (Inhaled)\nA creature must succeed on a DC 12 Constitution save or be"
    " poisoned for 1 hour. It glows."
)

# The dark theme changes nothing but colours. Behind a dialog, the page has been checked already.
VIOLATIONS = """async () => {
    const front = [...document.querySelectorAll(".q-dialog")].pop() ?? document;
    const found = [];
    for (const [theme, runOnly] of [
        ["dark", ["color-contrast", "link-in-text-block"]],
        ["light", ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]],
    ]) {
        setDark(theme === "dark");
        await new Promise(requestAnimationFrame);
        const ending = document.getAnimations().filter((each) => each instanceof CSSTransition);
        await Promise.allSettled(ending.map((each) => each.finished));
        const quickly = { resultTypes: ["violations"], selectors: false, preload: false };
        const { violations } = await axe.run(front, { runOnly, ...quickly });
        for (const { id, nodes } of violations)
            for (const node of nodes.slice(0, 3))
                found.push(`${theme}: ${id} (${node.html}) ${node.failureSummary}`);
    }
    return found;
}"""
# A notice may run out while the page is being checked, and one that is fading has no contrast.
NO_FADING = ".q-notification { transition: none !important; opacity: 1 !important }"
# Whatever takes a click must be a control that Tab reaches, or a row of a list, which arrows do.
OUT_OF_REACH = """() => Object.entries(
        typeof mounted_app === "undefined" ? {} : mounted_app.elements)
    .filter(([, element]) => element.events?.some(({ type }) => type === "click"))
    .map(([id]) => getHtmlElement(id))
    .filter((each) => each?.checkVisibility() && each.tabIndex < 0)
    .filter((each) => !each.matches(":is(.entries, .lines) button"))
    .map((each) => `out of the keyboard's reach: ${each.outerHTML}`)"""


@pytest.fixture
def check():
    """A test goes on after a fault, so that it can report them all."""
    faults = []

    def check(tab, shown):
        """`shown` is a text by which to know that the page is drawn."""
        expect(tab.page.get_by_text(shown).filter(visible=True).first).to_be_visible()
        front = tab.dialog if tab.dialog.count() else tab.page
        expect(front.locator("[aria-busy]:visible")).to_have_count(0)
        if not tab.page.evaluate("'axe' in window"):
            tab.page.evaluate(AXE_SCRIPT)
            tab.page.add_style_tag(content=NO_FADING)
        found = tab.page.evaluate(VIOLATIONS) + tab.page.evaluate(OUT_OF_REACH)
        faults.extend(f"At “{shown}”, {fault}" for fault in found)

    yield check
    assert not faults, "\n".join(faults)


@pytest.fixture
def check_dialog(check):
    def check_dialog(tab, opener, shown="", leave_open=False):
        (tab.button(opener) if isinstance(opener, str) else opener).first.click()
        expect(tab.dialog).to_contain_text(shown)
        check(tab, shown or tab.dialog.get_by_role("heading").first.inner_text())
        if not leave_open:
            tab.close()

    return check_dialog


def test_the_check_notices_faults(begin, tab):
    gm = tab(begin()[1])
    gm.page.evaluate(AXE_SCRIPT)
    gm.page.add_style_tag(content=".body--dark .clock { color: #222 }")
    gm.button("Dark or light").evaluate("button => { button.ariaLabel = button.title = '' }")
    gm.button("Harm").evaluate("button => { button.tabIndex = -1 }")

    found = [fault.partition(" (")[0] for fault in gm.page.evaluate(VIOLATIONS)]

    assert found == ["dark: color-contrast", "light: button-name"]
    assert len(gm.page.evaluate(OUT_OF_REACH)) == 1


def test_start_and_a_link_that_opens_nothing(server, begin, tab, check, check_dialog, tmp_path):
    (sheet := tmp_path / "party.csv").write_text("Name,HP,Hat\nBrenna,44,red\n")
    begin()
    gm = tab(server.link)

    gm.fill(game="5e")
    gm.field("Name of character 1").wait_for()
    gm.page.locator("input[type=file]").set_input_files(sheet)
    gm.field("HP of character 1").fill("9")
    gm.click("Begin")
    check(gm, "needs a name")
    check_dialog(gm, "Quit Peril")

    gm.page.goto(f"http://127.0.0.1:{server.port}/player/lost")
    gm.page.evaluate("window.setDark = () => {}")  # it follows the system's theme
    for theme in ("light", "dark"):
        gm.page.emulate_media(color_scheme=theme)
        check(gm, "This link opens nothing")


def test_the_table_and_its_dialogs(begin, tab, check, check_dialog):
    game, link = begin(FIFTH)
    gm = tab(link)
    check(gm, "This is where you run the game")
    check_dialog(gm, "Stop", "Nothing is running")
    with gm.turn():
        game.follow(
            {"start": "extreme-cold", "place": "pass"},
            {"move": "pass"},
            {"start": "hidden-pit", "place": "pass"},
            {"start": "sewer-plague", "with": {"dc": 99}, "who": "Sefa"},
            {"start": "poisoned", "who": "Sefa"},
            {"damage": {"hp": 17}, "who": "Wick"},
            {"after": "3 days", "then": [{"move": "camp"}]},
        )
    gm.do("Wait 1 hour")
    gm.card("Wick").locator("summary").click()
    check(gm, "HP now")

    check_dialog(gm, gm.page.locator("button.line").last)
    for opener in ("Check", "Move", "Stop", "Harm", "Dice", "Wick"):
        check_dialog(gm, opener)
    check_dialog(gm, gm.track("Wick", "hp"), "How it came to this")
    check_dialog(gm, gm.page.locator(".scene button"))
    check_dialog(gm, "Places", leave_open=True)
    check_dialog(gm, gm.dialog.locator(".chip"), "Stop it here")
    check_dialog(gm, gm.card("Sefa").get_by_role("button", name="cold"), leave_open=True)
    check_dialog(gm, "Change…", "Change extreme cold")
    check_dialog(gm, "Add hazard", leave_open=True)
    check_dialog(gm, "Give a bonus or penalty…", "Who")
    gm.pick("Add hazard", "extreme heat")
    check(gm, "nobody did anything")
    gm.close()
    check_dialog(gm, "Fight", leave_open=True)
    gm.do("Begin the fight")
    check(gm, "Next turn")


def test_a_crowd_on_a_small_screen(begin, tab, check):
    game, link = begin(party="[{name: Ada}, {name: Guard, count: 30}]")
    game.follow({"start": "marsh-ague"}, {"start": "weary"})

    check(tab(link, phone=True), "Weary")


def test_rolls_and_the_players_pages(begin, tab, check, check_dialog):
    game, link = begin(FIFTH)
    gm = tab(link)
    phone, shared = tab(gm.link_of("Wick"), phone=True), tab(gm.link_of("Shared view"))
    gm.click("Players")
    check(gm, "Revoke")
    check_dialog(gm, "Show the code")
    gm.click("Table")
    game.follow({"start": "extreme-cold"}, {"damage": {"hp": 12}})
    game.set_roller("player")
    game.wait("2 hours")

    gm.field("Wick rolls 1d20").fill("77")
    gm.click("Apply")
    check(gm, "cannot show 77")
    gm.escape()
    check(gm, "Enter results")
    check(shared, "Wick rolls")
    gm.click("Enter results")
    expect(gm.field("Wick rolls 1d20")).to_be_visible()
    phone.field("Result").fill("1")
    phone.click("Send")
    expect(gm.field("Wick rolls 1d20")).to_have_count(0)
    gm.roll(20)
    phone.page.locator("summary").click()
    expect(phone.field("Result")).to_be_visible()
    check(phone, "Your last roll")


def test_the_journey_and_the_calendar(begin, tab, check, check_dialog):
    _, link = begin(EXAMPLES / "evening-jungle.yaml", prepared=True)
    gm = tab(link)
    phone = tab(gm.link_of("Brenna"), phone=True)
    check_dialog(gm, gm.page.locator(".stores button.gauge"))
    gm.click("Journey")
    check(gm, "The route")
    check(phone, "miles")

    for opener in ("Add a leg", "Set the stores", "Other orders", "Animals"):
        check_dialog(gm, opener)
    check_dialog(gm, "Encounters", leave_open=True)
    gm.click("Type a table")
    gm.fill(results="1-3 Wolves\n4 An ogre")
    check(gm, "Peril will roll")
    gm.close()
    check_dialog(gm, gm.page.locator(".legs").get_by_role("button", name=re.compile("^Change")))
    check_dialog(gm, "The coming week", leave_open=True)
    check_dialog(gm, "Overrule", "The weather on")
    check_dialog(gm, gm.page.locator(".journey .now .link"), leave_open=True)
    check_dialog(gm, gm.dialog.get_by_role("button", name="calendar"), "The calendar")
    gm.do("Explore")
    check(gm, "Dungeon turn")
    check_dialog(gm, "Strike a light")
    gm.click("Forecast")
    check_dialog(gm, "Try another way…")


def test_the_views_for_preparing(begin, tab, check, check_dialog):
    game, link = begin(FIFTH)
    game.follow({"start": "extreme-cold"})
    gm = tab(link)

    gm.click("Forecast")
    gm.click("Compare")
    expect(gm.page.get_by_label("Forecast for Plan B")).to_be_visible()
    gm.field("Add a slider").select_option(index=1)
    expect(gm.page.locator(".slider")).to_be_visible()
    check(gm, "Plan B")

    gm.click("Rules")
    gm.field("Search the rules").fill("plague")
    expect(gm.page.locator(".entry").first).to_contain_text("lague")
    check(gm, "Look up any rule")
    gm.page.locator(".entry").first.click()
    check(gm, "Use at the table")

    gm.click("Files")
    check(gm, "The story and the party")
    check_dialog(gm, "Copy…")
    gm.field("Name of character 1").fill("Orrin")
    check_dialog(gm, "Preview and take up")


def test_homebrew(begin, tab, check, check_dialog):
    gm = tab(begin(FIFTH)[1])

    gm.click("Homebrew")
    gm.click("Put it in the game")
    check(gm, "Make a disease")
    gm.click("Paste")
    gm.dialog.locator("textarea").fill(POISON)
    expect(gm.dialog.locator(".as-read")).to_be_visible()
    check(gm, "Paste a stat block")
    gm.click("Fill in the form")
    check(gm, "nobody did anything")
    gm.click("Only keep it in my library")
    expect(gm.toast.filter(has_text="in your library")).to_be_visible()
    gm.click("My rules")
    check(gm, "In your library")
    gm.click("Remove")
    check(gm, "It leaves your library")
    gm.click("Remove it")

    gm.click("YAML")
    gm.click("Start from an example")
    check(gm, "nobody did anything")
    gm.field("YAML text").fill("rules: {a: {lasts: soon}}")
    check(gm, "Line 1")
    check_dialog(gm, "Earlier texts")
