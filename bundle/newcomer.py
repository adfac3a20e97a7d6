"""A computer on which Peril has never run: an empty home, and nothing on the PATH."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import psutil

T = TypeVar("T")

PATIENCE = 180  # seconds; only a failure takes so long
ON_WINDOWS = os.name == "nt"
# The browser is a script that notes each link, and on Linux any library path that it was left.
BROWSER = '@echo %1>>"{}"' if ON_WINDOWS else '#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >>"{}"\n'


def eventually(look: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


class Newcomer:
    def __init__(self, folder: Path, program: Path, to_open: list[str]) -> None:
        """`to_open` is the arguments that open the page."""
        self.program, self._to_open = program, to_open
        self.home = folder / "home of Zo\u00eb"
        self.home.mkdir()
        self._links = folder / "links.txt"
        self._links.touch()
        browser = folder / "browser.cmd"
        browser.write_text(BROWSER.format(self._links))
        browser.chmod(0o700)
        self._environment = {
            "HOME": str(self.home),
            "PATH": str(self.home),
            "BROWSER": str(browser),
        }
        if ON_WINDOWS:
            self._environment |= {
                "SYSTEMROOT": os.environ["SYSTEMROOT"],
                "COMSPEC": os.environ["COMSPEC"],
                "TEMP": str(folder),
                "USERPROFILE": str(self.home),
                "WIN_PD_OVERRIDE_PERSONAL": str(self.home / "Documents"),
                "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(self.home / "AppData"),
            }

    def types(self, *words: object) -> str:
        """Runs a command that must succeed, and gives what it printed."""
        done = subprocess.run(
            [self.program, *map(str, words)],
            cwd=self.home,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert done.returncode == 0 and "Traceback" not in done.stderr, (words, done.stderr)
        return done.stdout

    def opens(self) -> tuple[str, subprocess.Popen[bytes]]:
        """Gives the link that the browser was sent to, and the process that was started."""
        self._links.write_text("")
        process = subprocess.Popen(
            [self.program, *self._to_open],
            cwd=self.home.anchor,  # a double click starts a program in no useful folder
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        return eventually(lambda: self._links.read_text().strip(), "the browser to open"), process

    def processes(self) -> list[psutil.Process]:
        """Those that were started from the folder in which this Peril is installed."""
        folder = str(self.program.parent)
        return [
            process
            for process in psutil.process_iter(["cmdline"])
            if any(word.startswith(folder) for word in process.info["cmdline"] or ())
        ]
