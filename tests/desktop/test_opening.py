"""`peril` alone, and a double click."""

import os
import subprocess
import sys
import webbrowser
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import peril
from peril.cli import serving
from peril.desktop.folders import games_folder
from peril.desktop.launching import launch
from peril.desktop.running_once import RunningPeril
from peril.homebrew.own import data_folder
from peril.web.links import Links

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="HOME is moved as Linux has it")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in os.environ.keys() - {"XDG_CACHE_HOME"}:
        if name.startswith(("XDG_", "PERIL_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def shown(monkeypatch):
    """The text of each page that the browser is asked to open."""
    pages = []
    monkeypatch.setattr(webbrowser, "open", lambda link: pages.append(page_at(link)))
    return pages


def page_at(link):
    with build_opener(ProxyHandler({})).open(link, timeout=60) as response:
        return response.read().decode()


@contextmanager
def opened():
    command = [sys.executable, "-m", "peril", "open", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stdout if "http" in line).strip()
        finally:
            process.kill()


def test_typed_alone_peril_opens_the_page_and_in_a_pipe_it_lists_the_commands(command, monkeypatch):
    def open_():
        """Stands in for the command."""
        print("opened")

    monkeypatch.setattr(serving, "open_", open_)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    piped = command()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    assert command() == (0, "opened\n", "")
    assert piped.status == 2 and "Commands:" in piped.err
    assert "Commands:" in command("--help").out


def test_games_are_kept_in_the_documents_unless_peril_data_is_set(home, monkeypatch):
    assert games_folder() == home / "Documents/Peril"

    monkeypatch.setenv("PERIL_DATA", str(home / "stick"))

    assert games_folder() == home / "stick/games"
    assert (home / "Documents/Peril").is_dir() and (home / "stick/games").is_dir()


def test_one_peril_serves_every_game_and_a_killed_one_leaves_no_link(home, write, command, shown):
    peril.Game.create(games_folder() / "in-documents.peril", write())
    peril.Game.create(home / "served-before.peril", write())
    Links(data_folder()).remember(home / "served-before.peril")

    with opened() as link:
        again = command("open")
        assert launch(["a program that is not needed"])
        assert (data_folder() / "running.link").stat().st_mode & 0o077 == 0

    assert again.status == 0 and link in again.out
    assert len(shown) == 2
    assert all("in-documents.peril" in page and "served-before.peril" in page for page in shown)
    assert RunningPeril().link() is None


def test_a_folder_that_cannot_be_made_is_told_in_the_browser(home, shown):
    (home / "Documents").write_text("a file is in the way")

    assert not launch([sys.executable, "-m", "peril"])

    assert "Peril could not start" in shown[0]
    assert f"{Path('Documents/Peril')}: Peril cannot keep its files here" in shown[0]


def test_a_crash_is_told_as_text_and_without_earlier_ones(shown):
    for words in ("'<b>first'", "'<b>second'", "7"):
        assert not launch([sys.executable, "-c", f"raise SystemExit({words})"])

    assert "&lt;b&gt;second" in shown[1] and "first" not in shown[1]
    assert "with status 7" in shown[2]
