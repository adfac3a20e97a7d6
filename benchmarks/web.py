"""The page: from the GM's click until it has drawn the result, with eight phones connected."""

import json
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
from peril.documents import read_document

EXAMPLES = Path(__file__).parents[1] / "examples"
PLAYERS, REPEATS, WARM_UP = 8, 20, 3
LAPTOP = {"width": 1366, "height": 768}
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
    command = [
        sys.executable,
        "-m",
        "peril",
        "serve",
        "--no-browser",
        "--port",
        "0",
        "--game",
        game,
    ]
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


def time_clicks(gm, title, wait):
    gm.get_by_role("button", name="Players").click()
    links = gm.get_by_role("link", name="Open")
    links = [links.nth(n).get_attribute("href") for n in range(1, PLAYERS + 1)]
    gm.get_by_role("button", name="Table").click()
    with ExitStack() as stack:
        phones = [stack.enter_context(phone(link)) for link in links]
        for label in (wait, "Undo"):
            times, button = [], gm.get_by_role("button", name=label, exact=True)
            for _ in range(WARM_UP + REPEATS):
                gm.wait_for_timeout(200)
                times.append(button.evaluate(TIMED_CLICK))
                clock = gm.get_by_role("timer").inner_text()
                for line in phones:
                    await_text(line, clock)
            usual, slow = median(times[WARM_UP:]), quantiles(times[WARM_UP:], n=10)[-1]
            print(f"  {title:<10}{label:<16}median {usual:4.0f} ms, 9 in 10 within {slow:4.0f} ms")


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
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        for title in chosen or cases:
            example, wait = cases[title]
            path = Path(folder) / f"{example}.peril"
            peril.Game.create(path, text=with_eight(example), seed=1, prepared=True)
            with served(path) as link, browser.new_page(viewport=LAPTOP) as gm:
                gm.goto(link)
                time_clicks(gm, title, wait)
