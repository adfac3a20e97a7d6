"""Someone at a window, who finds controls by their names and waits for what the page shows."""

import json
from contextlib import contextmanager
from pathlib import Path

from .windows import eventually

EYES = Path(__file__).with_name("eyes.js").read_text("utf-8")
MOST_TABS = 60


class Person:
    """Uses a mouse. `within` is always the label of a part of the page, such as a card."""

    def __init__(self, window):
        self.window = window

    def look(self, question, *arguments):
        return self.window.evaluate(f"(() => {{{EYES}}})().{question}(...{json.dumps(arguments)})")

    def wait_until(self, look, wanted):
        def complaint():
            return f"Wanted {wanted}. The focus is on {self.look('focus')}, in: {self.look('text')}"

        return eventually(look, complaint)

    def _once(self, *question):
        return self.wait_until(lambda: self.look(*question), question)

    def visit(self, link):
        self.window.visit(link)
        self._once("isReady")
        return self

    def sees(self, text, within=None):
        """Case is ignored, since a style may change it."""
        self.wait_until(lambda: text.lower() in self.look("text", within).lower(), text)
        self._once("isReady")

    def no_longer_sees(self, text, within=None):
        self.wait_until(lambda: text.lower() not in self.look("text", within).lower(), f"no {text}")

    def click(self, name, within=None):
        self.window.click(*self._once("point", name, within))

    def _enter_field(self, name, within):
        self.click(name, within)

    def fill(self, name, text, within=None):
        self._enter_field(name, within)
        self.window.press("Control", "a")
        self.window.type(str(text))

    def choose(self, name, option, within=None):
        self._once("select", name, within, option)

    def tick(self, name):
        self.click(name)

    def is_on(self, name):
        self.wait_until(lambda: self.look("focus") == name, f"the focus on {name}")

    def enter(self, *texts):
        """Each is typed where the focus is, and followed by Enter."""
        for text in texts:
            self.window.type(str(text))
            self.window.press("Enter")

    def open(self, name, within=None):
        """A control that opens a dialog. Names are then looked for in that alone."""
        self.click(name, within)
        self._once("hasDialog")

    def escape(self):
        self.window.press("Escape")
        self.wait_until(lambda: not self.look("hasDialog"), "no dialog")

    @contextmanager
    def turn(self):
        """What is done inside must change the game, and the page must show it."""
        before = self.look("revision")
        yield
        self.wait_until(lambda: self.look("revision") > before, "a change in the game")

    def do(self, name, within=None):
        with self.turn():
            self.click(name, within)

    def submit(self, name):
        """The button of a dialog, which closes once the game has changed."""
        self.do(name)
        self.wait_until(lambda: not self.look("hasDialog"), "no dialog")

    def find_hazard(self, words):
        self.open("Add hazard")
        self.is_on("Search")
        self.enter(words)
        self.sees("Risk to this party")


class Typist(Person):
    """Has no mouse, and must be able to see the focus at every stop on the way."""

    def reach(self, name, within=None):
        for _ in range(MOST_TABS):
            if (way := self._once("wayTo", name, within)) == "here":
                return
            self.window.press(*["Shift"] * (way == "back"), "Tab")
            self._once("focus")
        raise AssertionError(f"Tab does not reach {name}")

    _enter_field = reach

    def click(self, name, within=None):
        self.reach(name, within)
        self.window.press("Enter")

    def tick(self, name):
        self.reach(name)
        self.window.press("Space")

    def choose(self, name, option, within=None):
        self.reach(name, within)
        steps = self.look("stepsToOption", option)
        for _ in range(abs(steps)):
            self.window.press("ArrowDown" if steps > 0 else "ArrowUp")
