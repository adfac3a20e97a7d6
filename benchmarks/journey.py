"""A month's journey for six: each Next day, in the library and in the page, and its forecast.

A day that stops for an encounter takes two clicks, and each is timed. A forecast is timed in a
process that has translated nothing, then asked again, and then asked a day later, when it must be
translated afresh. It has as many trials as the page's first answer.
"""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.cases import chosen
from benchmarks.timing import afresh, timed
from benchmarks.verdicts import BenchmarkError, at_most, show
from benchmarks.web import LAPTOP, SETTLE, TIMED_CLICK, served
from peril import Game

MONTH = Path(__file__).parent / "scenarios" / "month-on-the-road.yaml"
DAY_AIM, FORECAST_AIM = 100, 1
CLICKS, TRIALS = 25, 600


def begun(path):
    return Game(Game.create(path, MONTH, seed=1, prepared=True).path)


def show_days(title, times):
    figures = f"first {times[0]:.0f} ms, median {median(times):.0f} ms; the slowest"
    show(title, figures, at_most(max(times), DAY_AIM, "ms"))


def library(path):
    game = begun(path)
    game.get_ready()
    show_days("Game.next_day", [1000 * timed(game.next_day)[0] for _ in range(CLICKS)])


def page(path):
    if not (chromium := shutil.which("chromium")):
        print("  skipped: Chromium is not on PATH")
        return
    begun(path)
    with sync_playwright() as playwright, served(path) as link:
        quiet = ["--disable-background-networking", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        gm, times = browser.new_page(viewport=LAPTOP), []
        gm.request.get(link.rpartition("/gm/")[0])  # which waits for the server to start
        gm.goto(link)
        gm.get_by_role("button", name="Journey", exact=True).click()
        gm.wait_for_timeout(2 * SETTLE)
        for _ in range(CLICKS):
            times.append(gm.get_by_role("button", name="Next day").evaluate(TIMED_CLICK))
            gm.wait_for_timeout(500)
    show_days("Next day in the page", times)


def forecasts(path):
    game = Game(path)

    def asked():
        seconds, odds = timed(lambda: game.scenario().arrival(trials=TRIALS, seed=1))
        if not 25 <= odds.ending.median.day <= 35:
            raise BenchmarkError(f"the journey should take about a month: {odds.ending}")
        return seconds

    game.status()
    times = {"first": asked(), "again": asked()}
    game.next_day(through=True)
    return times | {"a day later": asked()}


def forecast(path):
    begun(path)
    for when, seconds in afresh(forecasts, path).items():
        show(f"the month's forecast, {when}", "", at_most(seconds, FORECAST_AIM, "s"))


def main(*cases):
    parts = {"library": library, "page": page, "forecast": forecast}
    for name in chosen(cases, parts):
        with TemporaryDirectory() as folder:
            parts[name](Path(folder, "month.peril"))
