"""An editor whose text belongs to the browser."""

import json
from collections.abc import Callable, Iterable

from nicegui import ui
from nicegui.events import GenericEventArguments

from peril.homebrew.glossary import Glossary
from peril.web.parts.tags import note


class Code:
    """Updating NiceGUI's editor sends it the server's text, which lags behind the typing.

    So it is never updated. The browser numbers its edits and sends the whole text with each, and
    takes a text from the server only if the server had seen its last edit.
    """

    def __init__(self, text: str, label: str, on_edit: Callable[[], None]) -> None:
        self.text = text
        self._on_edit = on_edit
        self._edit, self._pieces = 0, list[str]()
        self._editor = ui.codemirror(text, language="YAML", line_wrapping=True, indent="  ")
        self._editor.classes("code").props(f'role=group aria-label="{label}"')
        note("Tab indents. To leave the editor by keyboard, press Escape and then Tab.", "hint")
        self._editor.on("update:value", js_handler=f"() => peril.code.send({self._editor.id})")
        ui.on("edited", self._receive)
        self._call("open")

    def _call(self, name: str, *arguments: object) -> None:
        listed = json.dumps([self._editor.id, *arguments])
        self._editor.client.run_javascript(f"peril.code.{name}(...{listed})")

    def _receive(self, event: GenericEventArguments) -> None:
        edit, position, count, piece = event.args
        self._pieces[position:] = [piece]
        if len(self._pieces) == count:
            self._edit, self.text = edit, "".join(self._pieces)
            self._on_edit()
            self._call("received", edit)

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self._call("show", self._edit, text)

    def offer(self, words: Glossary) -> None:
        """These are completed as the GM types."""
        self._call("offer", words._asdict())

    def mark(self, lines: Iterable[int]) -> None:
        self._call("mark", self._edit, [*lines])
