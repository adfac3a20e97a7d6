"""A double click: Peril is started out of sight, and the browser shows its page or its failure.

The process that was clicked ends then. While it lived, macOS would ignore another double click.
"""

import subprocess
import sys
import time
import webbrowser
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from platformdirs import user_log_path

from peril.desktop.folders import kept_in
from peril.desktop.running_once import RunningPeril
from peril.errors import PerilError

_LOOK_EVERY, _WAIT_FOR_THE_BROWSER = 0.05, 120  # seconds
_FAILURE = """<!doctype html><html lang="en"><title>Peril could not start</title>
<meta name="color-scheme" content="dark light">
<body style="font: 1.1rem/1.5 sans-serif; max-width: 40rem; margin: 20vh auto; padding: 1rem">
<h1>Peril could not start</h1><pre style="white-space: pre-wrap">{cause}</pre>
<p>Your games have not been touched. If that names a folder, see that you can save files there and
that the disk is not full. Otherwise, unpack Peril afresh and open it again."""

if sys.platform == "win32":
    _OUT_OF_SIGHT = subprocess.CREATE_NO_WINDOW
else:
    _OUT_OF_SIGHT = 0


def launch(peril: list[str]) -> bool:
    """Says whether Peril is running. `peril` is the words that run the command."""
    try:
        running = RunningPeril()
        link = running.link() or _start(peril, running)
    except (PerilError, OSError) as error:
        _tell(str(error))
        return False
    print(f"If your browser does not open, go to {link}", flush=True)
    webbrowser.open(link)
    return True


def _start(peril: list[str], running: RunningPeril) -> str:
    """Gives the GM's link, once there is one."""
    with kept_in(folder := user_log_path("peril")):
        folder.mkdir(parents=True, exist_ok=True)
        log = (folder / "errors.txt").open("a+", encoding="utf-8", errors="replace")
    with log:
        earlier = log.tell()
        server = subprocess.Popen(
            [*peril, "open", "--no-browser"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,
            creationflags=_OUT_OF_SIGHT,
        )
        while True:
            status = server.poll()  # it ends well if another double click has got there first
            if link := running.link():
                return link
            if status is not None:
                log.seek(earlier)
                said = log.read().strip().removeprefix("peril: ")
                raise PerilError(said or f"It stopped without a word, with status {status}.")
            time.sleep(_LOOK_EVERY)


def _tell(cause: str) -> None:
    """The page is served and not saved, since the trouble may be that nothing can be saved."""
    print(f"peril: {cause}", file=sys.stderr, flush=True)
    was_seen = Event()

    class Failure(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(_FAILURE.format(cause=escape(cause)).encode(errors="replace"))
            was_seen.set()

    with ThreadingHTTPServer(("127.0.0.1", 0), Failure) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        if webbrowser.open(f"http://127.0.0.1:{server.server_port}/"):
            was_seen.wait(_WAIT_FOR_THE_BROWSER)
        server.shutdown()
