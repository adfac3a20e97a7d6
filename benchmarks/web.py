"""The page: from the GM's click until it has drawn the result, with eight phones connected."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import peril
from peril.documents import read_document

EXAMPLES = Path(__file__).parents[1] / "examples"
PLAYERS, REPEATS, WARM_UP = 8, 20, 3
TIMED_CLICK = """button => new Promise(resolve => {
    const began = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(document.body, {attributeFilter: ["data-revision"]});
    button.click();
})"""


def with_eight(example):
    written = read_document(EXAMPLES / f"{example}.yaml").plain()
    party = written["party"]
    more = [party[-1] | {"name": f"Extra {n}"} for n in range(len(party), PLAYERS)]
    return json.dumps(written | {"party": party + more})


@contextmanager
def served(game):
    command = [sys.executable, "-m", "peril", "serve", "--no-browser", "--port", "0", "--game", game]
    settings = os.environ | {"PERIL_DATA": str(game.parent)}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.strip() for line in server.stdout if "http" in line)
        finally:
            server.terminate()


def opened(browser, link, width=360):
    """In a window of its own, since a tab in the background is drawn only once a second."""
    page = browser.new_page(viewport={"width": width, "height": 768})
    page.goto(link)
    page.wait_for_function("window.did_handshake")
    return page


def time_clicks(browser, link, title, wait):
    gm = opened(browser, link, 1366)
    gm.get_by_role("button", name="Players").click()
    links = gm.get_by_role("link", name="Open")
    phones = [opened(browser, links.nth(n).get_attribute("href")) for n in range(PLAYERS)]
    gm.get_by_role("button", name="Table").click()
    for label in (wait, "Undo"):
        times = []
        for _ in range(WARM_UP + REPEATS):
            gm.wait_for_timeout(200)
            times.append(gm.get_by_role("button", name=label, exact=True).evaluate(TIMED_CLICK))
            for phone in phones:
                phone.get_by_role("heading", name=gm.get_by_role("timer").inner_text()).wait_for()
        times = times[WARM_UP:]
        figures = f"median {median(times):4.0f} ms, 9 in 10 within {quantiles(times, n=10)[-1]:4.0f} ms"
        print(f"  {title:<10}{label:<16}{figures}")


def main(*chosen):
    if not (chromium := shutil.which("chromium")):
        print("  skipped: Chromium is not on PATH")
        return
    cases = {
        "blizzard": ("5e-blizzard", "Wait 10 minutes"),
        "derelict": ("evening-derelict", "Wait 1 minute"),
        "town": ("evening-plague-town", "Wait 1 hour"),
        "march": ("evening-arctic-march", "Wait 1 hour"),
    }
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-gpu"]
        launch = partial(playwright.chromium.launch, executable_path=chromium, args=quiet)
        for title in chosen or cases:
            example, wait = cases[title]
            path = Path(folder) / f"{example}.peril"
            peril.Game.create(path, text=with_eight(example), seed=1, prepared=True)
            with served(path) as link, closing(launch()) as browser:
                time_clicks(browser, link, title, wait)
