"""A real server in a process of its own, and real Chromium."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import peril
from peril.web.game_list import key_of

# In milliseconds. Only a failure takes so long, or a forecast, which gives way on a busy machine.
PATIENCE = int(os.environ.get("PERIL_PATIENCE", 180_000))
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 360, "height": 740}
PACK = """
tags: [illness]
settings:
  bite: {default: 2, basis: assumed, about: What a failed hour costs.}
rules:
  frost:
    about: An hourly test.
    params: {depth: {default: 1, type: whole, min: 1, max: 9}}
    every: 1 hour
    do: {test: grit, fail: {damage: {health: bite * depth}}}
  marsh-ague:
    about: Three days hidden, and five of weariness.
    affliction: true
    known-as: illness if stage == 2 else none
    stages:
      - {lasts: 3 days, every: 1 day, do: {test: grit}}
      - {lasts: 5 days, has: [weary]}
  gust:
    lasts: 1 hour
    then: [{decide: lifted, ask: "Lifted?", default: false}, {if: lifted, damage: {health: 3}}, end]
"""
_numbers = count()


class Served(NamedTuple):
    folder: Path
    link: str
    process: subprocess.Popen

    @property
    def port(self):
        return urlsplit(self.link).port

    def link_to(self, path):
        return f"{self.link.rpartition('/')[0]}/{key_of(path.resolve())}"


@contextmanager
def serving(folder, *options):
    command = [sys.executable, "-m", "peril", "serve", "--no-browser", "--port", "0", *options]
    folder.mkdir(exist_ok=True)
    source = str(Path(peril.__file__).parents[1])
    own = {"PERIL_DATA": str(folder / "data"), "PERIL_GAME": "", "PYTHONPATH": source}
    with (
        (folder / "errors.txt").open("w") as errors,
        subprocess.Popen(
            command, cwd=folder, env=os.environ | own, stdout=subprocess.PIPE, stderr=errors
        ) as process,
    ):
        try:
            link = next(line for line in process.stdout if b"http" in line).decode().strip()
            yield Served(folder, link, process)
        finally:
            process.terminate()


@pytest.fixture
def serve():
    return serving


@pytest.fixture(scope="session")
def running_server(tmp_path_factory, private_cache):
    with serving(tmp_path_factory.mktemp("games")) as served:
        yield served


@pytest.fixture
def server(running_server):
    log = running_server.folder / "errors.txt"
    before = log.read_text()
    yield running_server
    shutil.rmtree(running_server.folder / "data" / "library", ignore_errors=True)
    assert "Traceback" not in log.read_text().removeprefix(before)


@pytest.fixture(scope="session")
def installed():
    """Finds a program by any of its names. Without it, the test is skipped, or fails in CI."""

    def installed(*names):
        if not (program := next(filter(None, map(shutil.which, names)), None)):
            give_up = pytest.fail if os.environ.get("PERIL_NEEDS_BROWSER") else pytest.skip
            give_up(f"this test needs {' or '.join(names)} on PATH")
        return program

    return installed


@pytest.fixture(scope="module")
def browser(installed):
    """Not for the whole session, since Playwright keeps an event loop running in this thread."""
    program = installed("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-gpu", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


class Tab:
    """A page, worked only by its roles and labels."""

    def __init__(self, page):
        self.page = page
        self.dialog = page.locator(".dialog")
        self.toast = page.locator(".q-notification")

    def visit(self, link):
        self.page.goto(link)
        self.page.wait_for_function("window.did_handshake")
        return self

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True).filter(visible=True)

    def track(self, name, track):
        return self.card(name).locator(f"[data-track={track}] b")

    def click(self, name, within=None):
        self.button(name, within).click()

    def catch_up(self, game):
        """After a change from outside the page, since a command from a stale page is refused."""
        self.page.wait_for_function("n => +document.body?.dataset.revision >= n", arg=game.revision)

    @contextmanager
    def turn(self):
        """What is done inside must change the game, and the page must show it."""
        drawn = self.page.wait_for_function("document.body?.dataset.revision").json_value()
        yield
        self.page.wait_for_function("n => +document.body?.dataset.revision > n", arg=int(drawn))

    def do(self, name, within=None):
        with self.turn():
            self.click(name, within)

    def wait(self, length):
        self.field("How long to wait").fill(length)
        self.do("Wait")

    def move(self, name, place):
        with self.turn():
            self.field(f"Place of {name}").select_option(place)

    def roll(self, *results):
        """By keyboard alone."""
        expect(self.page.locator(".rolls input").first).to_be_focused()
        with self.turn():
            for result in results:
                self.page.keyboard.type(str(result))
                self.page.keyboard.press("Enter")

    def pick(self, tool, rule, who=None, within=None, **fields):
        """Search for a rule or an action, and fill in its form."""
        self.click(tool, within)
        self.field("Search").fill(rule)
        self.field("Search").press("Enter")
        expect(self.dialog.get_by_role("group", name="Who")).to_be_visible()
        self.fill(who, **fields)

    def fill(self, who=None, **fields):
        if who:
            boxes = self.dialog.get_by_role("checkbox")
            expect(boxes.first).to_be_visible()  # since `all` waits for nothing
            for box in boxes.all():
                box.set_checked(box.get_attribute("value") in who)
        for label, value in fields.items():
            field = self.field(label.replace("_", " ").capitalize())
            is_menu = field.evaluate("field => field.tagName") == "SELECT"
            (field.select_option if is_menu else field.fill)(str(value))

    def act(self, action, who=None, **fields):
        self.pick("Action", action, who, **fields)
        self.do("Do it")

    def close(self):
        self.click("Close", self.dialog)
        expect(self.dialog).to_have_count(0)

    def escape(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)

    def link_of(self, name):
        self.click("Players")
        link = self.card(name).get_by_role("link", name="Open").get_attribute("href")
        self.click("Table")
        return link


@pytest.fixture
def tab(browser):
    """Opens a link, or nothing yet, in a browser profile of its own."""
    errors = []

    def tab(link=None, phone=False):
        context = stack.enter_context(browser.new_context(viewport=PHONE if phone else LAPTOP))
        context.set_default_timeout(PATIENCE)
        opened = Tab(context.new_page())
        opened.page.on("pageerror", lambda error: errors.append(error))
        return opened.visit(link) if link else opened

    with ExitStack() as stack:
        yield tab
    assert errors == []


@pytest.fixture
def begin(server, write):
    """A game in the server's folder, by default of a toy pack. Gives it, and the GM's link."""

    def begin(scenario=None, party="[{name: Ada}, {name: Bo}]", seed=1, prepared=False):
        path = server.folder / f"game-{next(_numbers)}.peril"
        game = peril.Game.create(path, scenario or write(PACK, party=party), seed, prepared)
        return game, server.link_to(path)

    return begin
