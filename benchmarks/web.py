"""The page, from the GM's click until it has drawn the result.

First ordinary actions with eight phones connected, and then each action on games of odd sizes.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import urlopen

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

import peril
from benchmarks.cases import EXAMPLES, of_eight

PLAYERS, REPEATS, WARM_UP = 8, 20, 3
SETTLE = 3000  # milliseconds for which the GM looks at a new page
LAPTOP = {"width": 1366, "height": 768}
# Until what is awaited appears, or else the game changes, and then until that is painted.
TIMED_CLICK = """(button, awaited) => new Promise(resolve => {
    const began = performance.now();
    const selector = awaited ?? `body:not([data-revision="${document.body.dataset.revision}"])`;
    new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(document.body, {attributes: true, childList: true, subtree: true});
    button.click();
})"""
EVENINGS = {
    "blizzard": ("5e-blizzard", "Wait 10 min"),
    "derelict": ("evening-derelict", "Wait 1 min"),
    "town": ("evening-plague-town", "Wait 1 hour"),
    "march": ("evening-arctic-march", "Wait 1 hour"),
}
DRIP = {"every": "1 minute", "do": {"save": "constitution", "dc": 10, "fail": {"heal": {"hp": 1}}}}
# Characters, rules added to the pack, and how long they have been running.
SIZES = {
    "1-character": (1, 1, "1 minute"),
    "200-characters": (200, 1, "1 minute"),
    "1000-rules": (4, 1000, "1 minute"),
    "100000-facts": (4, 1, "18 days"),
}
# What is clicked, and what then appears.
ACTIONS = {
    "wait": ("[aria-label='Wait 1 min']", None),
    "undo": ("[aria-label=Undo]", None),
    "track": ("button.track", ".dialog form"),
    "search": ("button:has-text('Add hazard')", ".dialog .entry"),
    "risk": (".dialog .entry:has-text('Acid drip 0')", ".risk .headline"),
    "rules": ("nav :text('Rules')", ".side .entry"),
    "players": ("nav :text('Players')", ".page .card"),
    "homebrew": ("nav :text('Homebrew')", ".homebrew-bar"),
    "forecast": ("nav :text('Forecast')", ".chart svg"),
}


@contextmanager
def served(game):
    options = ["--no-browser", "--port", "0", "--game", game]
    command = [sys.executable, "-m", "peril", "serve", *options]
    settings = os.environ | {"PERIL_DATA": str(game.parent)}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.strip() for line in server.stdout if "http" in line)
        finally:
            server.terminate()


@contextmanager
def phone(link):
    """A player's connection. Eight more browsers would take the cores that real phones spare."""
    with urlopen(link) as page:
        client = re.search(r"client_id['\"]: ?['\"]([\w-]+)", page.read().decode())[1]
    query = f"client_id={client}&tab_id={client}&document_id={client}&implicit_handshake=true"
    site = urlsplit(link).netloc
    with connect(
        f"ws://{site}/_nicegui_ws/socket.io/?EIO=4&transport=websocket&{query}", proxy=None
    ) as line:
        line.recv()
        line.send("40")
        yield line


def await_text(line, text):
    while text not in (message := line.recv(timeout=60)):
        if message == "2":
            line.send("3")  # a ping and its answer


def time_clicks(gm, title):
    gm.get_by_role("button", name="Players").click()
    links = gm.get_by_role("link", name="Open")
    links = [links.nth(n).get_attribute("href") for n in range(1, PLAYERS + 1)]
    gm.get_by_role("button", name="Table").click()
    gm.wait_for_timeout(SETTLE)
    with ExitStack() as stack:
        phones = [stack.enter_context(phone(link)) for link in links]
        for label in (EVENINGS[title][1], "Undo"):
            times, button = [], gm.get_by_role("button", name=label, exact=True)
            for _ in range(WARM_UP + REPEATS):
                gm.wait_for_timeout(200)
                times.append(button.evaluate(TIMED_CLICK))
                clock = gm.get_by_role("timer").inner_text()
                for line in phones:
                    await_text(line, clock)
            usual, slow = median(times[WARM_UP:]), quantiles(times[WARM_UP:], n=10)[-1]
            # The slowest is a wait that reaches rules which have yet to be translated.
            figures = f"median {usual:4.0f}, 9 in 10 within {slow:4.0f}, slowest {max(times):4.0f}"
            print(f"  {title:<10}{label:<16}{figures} ms")


def sized(path, characters, rules, length):
    party = [{"name": f"Guard {n}", "stats": {"hp": 20 + n % 30}} for n in range(characters)]
    added = {f"acid-drip-{n}": DRIP for n in range(rules)}
    game = peril.Game.create(path, {"system": "5e", "party": party, "rules": added}, seed=1)
    game.follow({"start": "acid-drip-0"})
    game.wait(length, through=True)


def time_actions(gm, title):
    """Each for the first time since the server started, which is the slowest."""
    times = {"open": gm.evaluate("performance.now()")}
    gm.wait_for_timeout(SETTLE)
    for name, (clicked, awaited) in ACTIONS.items():
        if gm.locator(".dialog").count() and not clicked.startswith(".dialog"):
            gm.get_by_role("button", name="Close").click()
            gm.locator(".dialog").wait_for(state="detached")
        times[name] = gm.locator(clicked).first.evaluate(TIMED_CLICK, awaited)
    print(f"  {title:<16}{', '.join(f'{name} {ms:,.0f}' for name, ms in times.items())} ms")


def main(*chosen):
    if not (chromium := shutil.which("chromium")):
        print("  skipped: Chromium is not on PATH")
        return
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        for title in chosen or (*EVENINGS, *SIZES):
            path = Path(folder) / f"{title}.peril"
            if title in SIZES:
                sized(path, *SIZES[title])
            else:
                text = of_eight(EXAMPLES / f"{EVENINGS[title][0]}.yaml")
                peril.Game.create(path, text=text, seed=1, prepared=True)
            with served(path) as link, browser.new_page(viewport=LAPTOP) as gm:
                gm.request.get(link.rpartition("/gm/")[0])  # which waits for the server to start
                gm.goto(link)
                gm.locator("body[data-revision]").wait_for()
                time_actions(gm, title) if title in SIZES else time_clicks(gm, title)
