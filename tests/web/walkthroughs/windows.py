"""A browser's window, as the few things that a walkthrough asks of it. Each browser has its own.

Chromium is driven by Playwright. Firefox is the system's own, which Playwright does not support,
so it is spoken to in WebDriver BiDi: https://www.w3.org/TR/webdriver-bidi/
"""

import base64
import json
import os
import re
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

from playwright.sync_api import Error as PlaywrightError
from websockets.sync.client import connect

from ..conftest import PATIENCE

# With no names looked up, Firefox can reach only the addresses that a test gives it.
QUIET = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
WEBDRIVER_KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "Space": " ",
    "ArrowUp": "\ue013",
    "ArrowDown": "\ue015",
}


class ScriptFailed(Exception):
    """It threw an error, or its page was replaced while it ran."""


class ChromiumWindow:
    def __init__(self, page):
        self._page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error))

    def visit(self, link):
        self._page.goto(link)

    def evaluate(self, expression):
        try:
            return self._page.evaluate(expression)
        except PlaywrightError as error:
            raise ScriptFailed(error.message) from None

    def click(self, x, y):
        self._page.mouse.click(x, y)

    def press(self, *keys):
        """They are held down together."""
        self._page.keyboard.press("+".join(keys))

    def type(self, text):
        self._page.keyboard.type(text)

    def choose_file(self, path):
        self._page.locator("input[type=file]").set_input_files(path)

    def screenshot(self):
        return self._page.screenshot()


class Firefox:
    def __init__(self, socket):
        self._socket, self._numbers = socket, count()
        self.log, self.in_front = [], None
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE / 1000))).get("id") != number:
            if reply["type"] == "event":
                self.log.append(reply["params"])
        if reply["type"] == "error":
            raise ScriptFailed(f"{method}: {reply['error']}: {reply['message']}")
        return reply["result"]

    @contextmanager
    def window(self, viewport):
        """It has cookies and storage of its own."""
        profile = self.send("browser.createUserContext")
        context = self.send("browsingContext.create", type="window", **profile)["context"]
        self.send("browsingContext.setViewport", context=context, viewport=viewport)
        self.in_front = window = FirefoxWindow(self, context)
        try:
            yield window
        finally:
            self.send("browser.removeUserContext", **profile)


@contextmanager
def running_firefox(program, folder):
    preferences = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in QUIET.items())
    (folder / "user.js").write_text("".join(preferences))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
    # Without the second, a release of Firefox ignores the settings server that it is given.
    own = {
        "HOME": str(folder),
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
        "MOZ_CRASHREPORTER_DISABLE": "1",
    }
    output = folder / "output.txt"
    with (
        output.open("w") as file,
        subprocess.Popen(command, env=os.environ | own, stdout=file, stderr=file) as process,
    ):
        try:
            address = eventually(
                lambda: re.search(r"(ws://\S+)\n", output.read_text()), output.read_text
            )
            with connect(
                f"{address[1]}/session",
                proxy=None,
                max_size=None,
                ping_interval=None,
                open_timeout=PATIENCE / 1000,
            ) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def eventually(look, complaint):
    """The first true thing that `look` gives. Failing that, `complaint` gives what to report."""
    deadline = time.monotonic() + PATIENCE / 1000
    while time.monotonic() < deadline:
        with suppress(ScriptFailed):
            if found := look():
                return found
        time.sleep(0.1)
    raise AssertionError(complaint())


class FirefoxWindow:
    def __init__(self, firefox, context):
        self._firefox, self._context = firefox, context

    @property
    def errors(self):
        own = (each for each in self._firefox.log if each["source"].get("context") == self._context)
        return [
            each["text"] for each in own if (each["type"], each["level"]) == ("javascript", "error")
        ]

    def _send(self, method, **params):
        return self._firefox.send(method, context=self._context, **params)

    def _run(self, expression):
        target = {"context": self._context}
        reply = self._firefox.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        if reply["type"] == "exception":
            raise ScriptFailed(reply["exceptionDetails"]["text"])
        return reply["result"]

    def _act(self, device, actions):
        if self._firefox.in_front is not self:  # only the window in front shows its focus
            self._send("browsingContext.activate")
            self._firefox.in_front = self
        self._send(
            "input.performActions", actions=[{"type": device, "id": device, "actions": actions}]
        )

    def visit(self, link):
        self._send("browsingContext.navigate", url=link, wait="complete")

    def evaluate(self, expression):
        return json.loads(self._run(f"JSON.stringify(({expression}) ?? null)")["value"])

    def click(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def press(self, *keys):
        self._act("key", _chord([WEBDRIVER_KEYS.get(key, key) for key in keys]))

    def type(self, text):
        self._act("key", [action for letter in text for action in _chord([letter])])

    def choose_file(self, path):
        element = {"sharedId": self._run("document.querySelector('input[type=file]')")["sharedId"]}
        self._send("input.setFiles", element=element, files=[str(path)])

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot")["data"])


def _chord(keys):
    downs = [{"type": "keyDown", "value": key} for key in keys]
    return downs + [{"type": "keyUp", "value": key} for key in reversed(keys)]
