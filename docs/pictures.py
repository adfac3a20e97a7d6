"""Take the manual's pictures from the real page, as its tests drive it. This needs Chromium."""

import runpy
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import peril

DOCS = Path(__file__).parent
DRIVER = SimpleNamespace(**runpy.run_path(str(DOCS.parent / "tests/web/conftest.py")))
COLOURS = 128  # enough for the page, in a much smaller file
SCENARIO = {
    "title": "Over the pass",
    "system": "5e",
    "rulings": {"start-time": "8 hours"},
    "party": [
        {"name": "Brenna", "stats": {"hp": 44, "constitution-save": 6}},
        {"name": "Tomas", "stats": {"hp": 33, "constitution-save": 3}},
        {"name": "Wick", "stats": {"hp": 22, "constitution-save": 1}},
    ],
}


def play(path):
    game = peril.Game.create(path, SCENARIO, seed=1)
    game.follow({"start": "sewer-plague", "with": {"infected": True}, "who": "Tomas"})
    game.follow({"start": "giant-spider-bite", "who": "Brenna"})
    game.tick_off("Brenna")
    game.follow({"start": "extreme-cold"})
    game.wait("2 hours")
    game.wait("1 hour")
    return game


def take(tab, name):
    expect(tab.page.locator("[aria-busy]")).to_have_count(0)
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("document.activeElement.blur(); document.fonts.ready")
    picture = Image.open(BytesIO(tab.page.screenshot(animations="disabled"))).convert("RGB")
    fewer = picture.quantize(COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    fewer.save(DOCS / f"images/{name}.png", optimize=True)


def compare_plans(gm):
    gm.click("Forecast")
    gm.field("Look ahead").fill("10 hours")
    gm.field("Look ahead").press("Enter")
    gm.click("Compare")
    gm.click("Stop", gm.card("Plan B"))
    gm.fill(what="Extreme cold", when="After", time="3 hours")
    gm.click("Add to the plan")
    expect(gm.page.get_by_role("status", name="Verdict")).to_contain_text("Plan B is better")
    gm.field("Add a slider").select_option(label="Extreme cold DC")
    expect(gm.field("Slide Extreme cold DC")).to_be_visible()


def take_all(server, browser):
    def tab(link, **screen):
        page = browser.new_page(color_scheme="dark", **screen)
        page.set_default_timeout(DRIVER.PATIENCE)
        return DRIVER.Tab(page).visit(link)

    game = play(server.folder / "pass.peril")
    gm = tab(server.link_to(game.path), viewport=DRIVER.LAPTOP | {"height": 640})
    expect(gm.card("Wick")).to_be_visible()
    take(gm, "table")
    gm.page.set_viewport_size(DRIVER.LAPTOP)

    phone = tab(gm.link_of("Wick"), viewport=DRIVER.PHONE, device_scale_factor=1.5)
    compare_plans(gm)
    take(gm, "forecast")

    game.set_roller("player", who=["Wick"])
    game.wait("1 hour")
    expect(phone.field("Result")).to_be_visible()
    take(phone, "phone")


if __name__ == "__main__":
    expect.set_options(timeout=DRIVER.PATIENCE)
    with (
        TemporaryDirectory() as folder,
        DRIVER.serving(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        take_all(server, playwright.chromium.launch(executable_path=shutil.which("chromium")))
