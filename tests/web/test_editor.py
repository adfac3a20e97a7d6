"""Homebrew's text is what was typed, and none of it is ever lost."""

import random

from playwright.sync_api import expect

import peril
from peril.web.game_list import GameList, key_of

SPORES = "rules: {spores: {on-start: end}}"
MIDGES = "rules: {midges: {on-start: end}}"


def editor_of(gm):
    gm.click("Homebrew")
    gm.click("YAML")
    return gm.page.get_by_role("group", name="Your rules").get_by_role("textbox")


def test_the_rules_to_try_are_offered_by_their_titles(begin, tab):
    gm = tab(begin()[1])

    editor_of(gm).fill("{rules: {spores: {on-start: end}}, wording: {spores: Grey dust}}")

    expect(gm.field("Expose everyone to").get_by_role("option").first).to_have_text("Grey dust")


def test_text_typed_key_by_key_stays_as_typed_while_its_errors_are_marked(begin, tab):
    gm, gaps = tab(), random.Random(1)
    # Each reply comes a key or two late, as on a busy computer.
    gm.page.add_init_script("""
        const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
        Object.defineProperty(WebSocket.prototype, "onmessage", {
            set(hear) { set.call(this, hear && (message => setTimeout(hear, 200, message))) }
        })""")
    editor = editor_of(gm.visit(begin()[1]))
    editor.fill("rulez: ")
    expect(editor.locator(".faulty")).to_be_visible()

    for key in "a quick brown fox":
        gm.page.keyboard.press(key)
        gm.page.wait_for_timeout(gaps.randint(60, 300))

    expect(gm.page.locator("[aria-busy]")).to_have_count(0)
    expect(editor).to_have_text("rulez: a quick brown fox")
    gm.page.reload()
    expect(editor_of(gm)).to_have_text("rulez: a quick brown fox")


def test_text_that_was_taken_up_outlasts_a_reload_an_undo_and_another_command(begin, tab):
    game, link = begin()
    gm = tab(link)
    for text in (SPORES, MIDGES):
        editor_of(gm).fill(text)
        gm.click("Preview and take up")
        gm.do("Take it up")

    gm.page.reload()
    gm.do("Undo")
    gm.do("Undo")
    gm.click("Table")
    gm.do("Wait 1 hour")

    assert game.homebrew == ""
    expect(editor := editor_of(gm)).to_have_text(MIDGES)
    gm.click("Earlier texts")
    gm.click("Bring back")
    expect(editor).to_have_text(SPORES)


def test_two_tabs_show_one_text_and_what_one_writes_over_is_kept(begin, tab):
    link = begin()[1]
    first, second = tab(link), tab(link)
    one, other = editor_of(first), editor_of(second)

    one.fill(SPORES)
    expect(other).to_have_text(SPORES)
    other.fill(MIDGES)

    expect(one).to_have_text(MIDGES)
    first.click("Earlier texts")
    expect(first.dialog.locator("pre")).to_have_text([SPORES])


def test_text_typed_with_no_connection_outlasts_a_reload(begin, tab):
    gm = tab(begin()[1])
    editor = editor_of(gm)
    expect(editor).to_be_visible()

    gm.page.evaluate("void socket.disconnect()")
    editor.fill(SPORES)
    gm.page.reload()

    expect(editor_of(gm)).to_have_text(SPORES)


def test_drafts_outlast_the_server_and_a_large_cut_keeps_the_text_before_it(write, tmp_path):
    game = peril.Game.create(path := tmp_path / "game.peril", write(), seed=1)
    game.take_up(text=MIDGES)
    (data := tmp_path / "data").mkdir()
    (data / f"draft-{key_of(path.resolve())}-1.yaml").write_text("# from last week")
    drafts = GameList(tmp_path, data).open(path).drafts
    assert drafts.latest == "# from last week"

    for text in (SPORES, SPORES * 2, ""):
        drafts.write(text, typist=game)

    reopened = GameList(tmp_path, data).open(path).drafts
    assert reopened.latest == ""
    assert [*reopened.earlier()] == [SPORES * 2, "# from last week", MIDGES]


def test_the_editor_completes_keys_and_this_games_names_and_has_a_reference(begin, tab):
    gm = tab(begin()[1])
    editor, offered = editor_of(gm), gm.page.locator(".cm-tooltip-autocomplete")
    editor.fill("rules:\n  bog:\n    ")

    gm.page.keyboard.type("affl")
    expect(offered.get_by_role("option")).to_have_text("affliction")
    editor.fill("rules:\n  bog:\n    has: [")
    gm.page.keyboard.type("wea")
    offered.get_by_text("weary").click()
    expect(editor).to_contain_text("has: [weary")

    gm.page.get_by_text("Reference").click()
    gm.field("Look up a word").fill("harms")
    expect(gm.page.locator(".reference dd")).to_contain_text(["{health: 2d6}"])
