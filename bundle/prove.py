"""Try the app's archive as a new user would, from unpacking it to Quit.

Given a wheel or a git URL, this installs that with pip and tries it in the same way.
"""

import json
import shutil
import subprocess
import sys
import venv
from importlib.metadata import version
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

from bundle import APP, ARCHIVE, PROGRAM, ROOT
from bundle.newcomer import ON_WINDOWS, PATIENCE, Newcomer, eventually

BLIZZARD = ROOT / "examples/5e-blizzard.yaml"
# Wick dies of six failed saves at +0 against DC 10, and each failure takes 2 from the later ones.
WICK_DIES = prod((9 + 2 * failures) / 20 for failures in range(6))
VENOM = """Reed Venom (injury, poison) Saving Throw DC 16 Fortitude; Maximum Duration 6 rounds;
Stage 1 **1d6** poison damage (1 round); Stage 2 2d6 poison damage (1 round)"""


def unpacked(folder: Path) -> Newcomer:
    shutil.unpack_archive(ARCHIVE, folder / "My downloads")
    return Newcomer(folder, folder / "My downloads" / APP / PROGRAM, to_open=[])


def installed(folder: Path, requirement: str) -> Newcomer:
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if ON_WINDOWS else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "-q", requirement], check=True)
    return Newcomer(folder, programs / "peril", to_open=["open"])


def commands(gm: Newcomer) -> None:
    assert gm.types("--version") == f"peril {version('peril')}\n"
    assert "when-fit" in gm.types("--help")  # which imports every command
    gm.types("test", "5e", "cold")
    gm.types("init", "scenario", "--system", "5e")
    (gm.home / "venom.txt").write_text(VENOM)
    assert "reed-venom" in gm.types("import", "venom.txt", "--system", "pf2e", "--json")
    (gm.home / "party.csv").write_text("Name,Max HP\nZo\u00eb,30\n", "cp1252")
    gm.types("new", "pass.peril", "--from", BLIZZARD, "--prepared", "--seed", 1)
    gm.types("import", "party.csv")
    gm.types("wait", "2 hours", "--through")
    assert json.loads(gm.types("status", "--json"))["clock"] == 2 * 3600
    assert "Zo\u00eb" in gm.types("export", "html")


def forecasts(gm: Newcomer) -> None:
    for method, within in (("exact", 1e-9), ("sample", 0.005)):  # five standard errors
        trials = ("--trials", 100_000, "--seed", 1) if method == "sample" else ()
        odds = json.loads(gm.types("odds", BLIZZARD, "--method", method, *trials, "--json"))
        chance = odds["characters"]["Wick"]["conditions"]["dead"]["chance"]
        assert abs(chance - WICK_DIES) < within, (method, chance)
    assert [*gm.home.rglob("*.code")], "the trials were not run as machine code"
    assert "ends at" in gm.types("odds", BLIZZARD, "--curves", "--save", "a.png", "--save", "a.svg")
    assert (gm.home / "a.png").read_bytes().startswith(b"\x89PNG")
    assert "</svg>" in (gm.home / "a.svg").read_text("utf-8")


def click(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def visit(page: Page, link: str) -> None:
    page.goto(link)
    page.wait_for_function("window.did_handshake")


def quit_from(page: Page, gm: Newcomer) -> None:
    click(page, "Quit Peril")
    click(page, "Quit")
    expect(page.get_by_role("heading", name="Peril has stopped")).to_be_visible()
    eventually(lambda: not gm.processes(), "Peril and its workers to end")


def an_evening(gm: Newcomer, page: Page) -> None:
    link, first = gm.opens()
    visit(page, link)
    evening = page.get_by_role("article", name="The arctic march")
    evening.get_by_role("button", name="Play").click()
    page.wait_for_function("window.did_handshake && document.body.dataset.revision")
    assert (gm.home / "Documents/Peril/the-arctic-march.peril").is_file()

    click(page, "Forecast")
    forecast = page.get_by_role("region", name="Forecast for Plan A")
    expect(forecast.locator(".chart svg").first).to_be_visible()
    click(page, "Homebrew")
    click(page, "YAML")
    expect(page.locator(".cm-editor")).to_be_visible()
    click(page, "Players")
    page.get_by_role("button", name="Show the code").first.click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    click(page, "Close")

    again, second = gm.opens()
    assert (again, second.wait(PATIENCE)) == (link, 0), "opening it again must show the same page"

    # Ten years ahead keeps a worker busy until Quit ends it.
    click(page, "Forecast")
    (span := page.get_by_role("combobox", name="Look ahead")).fill("3650 days")
    span.press("Enter")
    assert any("anyio.to_process" in each.info["cmdline"] for each in gm.processes())
    quit_from(page, gm)
    assert first.wait(PATIENCE) == 0


def the_next_evening(gm: Newcomer, page: Page) -> None:
    """The app has been moved meanwhile, and the game must not mind."""
    downloads = gm.home.parent / "My downloads"
    gm.program = downloads.rename(downloads.with_name("Programs")) / APP / PROGRAM
    visit(page, gm.opens()[0])
    page.get_by_role("link", name="The arctic march").click()
    page.wait_for_function("window.did_handshake && document.body.dataset.revision")
    quit_from(page, gm)
    assert [log.read_text("utf-8") for log in gm.home.rglob("errors.txt")] == [""]


def a_failure(gm: Newcomer, page: Page) -> None:
    shutil.rmtree(gm.home / "Documents")
    (gm.home / "Documents").write_text("A file is where the folder should be.")
    link, process = gm.opens()
    page.goto(link)
    expect(page.locator("body")).to_contain_text("Peril cannot keep its files here")
    assert process.wait(PATIENCE) == 1


def prove(gm: Newcomer, is_the_app: bool) -> None:
    for step in (commands, forecasts):
        step(gm)
        print(f"Passed: {step.__name__}", flush=True)
    faults: list[object] = []
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        # Without a Chromium on the PATH, this takes the one that `playwright install` gets.
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda reply: reply.status >= 400 and faults.append(reply.url))
        for step in (an_evening, the_next_evening, a_failure) if is_the_app else (an_evening,):
            step(gm, page)
            assert not faults, faults
            print(f"Passed: {step.__name__.replace('_', ' ')}", flush=True)


def main(requirement: str = "") -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve()
        gm = installed(folder, requirement) if requirement else unpacked(folder)
        try:
            prove(gm, is_the_app=not requirement)
        finally:
            for process in gm.processes():
                process.kill()
            for log in gm.home.rglob("errors.txt"):
                print(log.read_text("utf-8"), end="", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
