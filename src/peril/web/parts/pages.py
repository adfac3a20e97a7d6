"""A page, its dialogs, and how it tells of a refusal."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from nicegui import ui

from peril.errors import PerilError
from peril.web.parts.forms import forget
from peril.web.parts.tags import Tag, heading, icon, icon_button, span
from peril.web.parts.wording import sentence

T = TypeVar("T")

_DISMISS = "document.querySelectorAll('.q-notification button').forEach(each => each.click())"


def problem(error: PerilError | None) -> None:
    if error:
        with Tag("problem", role="alert"):
            icon("error_outline")
            span(sentence(error))


class Showing(NamedTuple):
    """One opening of a dialog."""

    name: str


class Dialog(ui.dialog):
    def __init__(self) -> None:
        super().__init__()
        self.props("transition-duration=0")
        self.shown = Showing("")

    @contextmanager
    def showing(self, title: str, style: str = "", about: object = "") -> Iterator[None]:
        """What is typed comes back in the next dialog with the same title and `about`."""
        self.props["aria-label"] = title
        self.shown = Showing(f"{title} {about}")
        with self.clear(), Tag(f"dialog {style}", data_keep=self.shown.name):
            with Tag("dialog-head"):
                heading(title, 2)
                icon_button("close", "Close", self.close)
            with Tag("dialog-main"):
                yield
        self.open()
        self.focus()

    def finish(self, shown: Showing) -> None:
        """Forgets what was typed in a dialog, and closes it unless another has taken its place."""
        forget(self.client, shown.name)
        if shown is self.shown:
            self.close()

    def focus(self) -> None:
        self.client.run_javascript("peril.focusDialog()")


class Page:
    def __init__(self, title: str) -> None:
        ui.page_title(f"{title} · Peril")
        self.client = ui.context.client
        self._busy = Tag("busy", role="progressbar", aria_label="Working", hidden=True)
        self.working = 0
        ui.on("anyone-there", lambda: self.client.run_javascript("peril.heard()"))
        ui.on_exception(lambda: self.tell("That went wrong. See Peril's terminal or error log."))

    async def attempt(self, work: Awaitable[T]) -> T | None:
        """Gives the work's result. If the library refuses, it tells why and gives None."""
        self.working += 1
        self._busy.set(hidden=False)
        try:
            return await work
        except PerilError as error:
            self.tell(sentence(error))
            return None
        finally:
            self.working -= 1
            self._busy.set(hidden=not self.working)

    def tell(self, text: str) -> None:
        """Shows a message that says why something was not done."""
        self._notify(text, "error_outline", seconds=8)

    def confirm(self, text: str) -> None:
        """Shows a message that says what was done, where nothing else on the page shows it."""
        self._notify(text, "check", seconds=4)

    def take_back(self) -> None:
        """Dismisses the messages that are on show, since they are out of date."""
        self.client.run_javascript(_DISMISS)

    def _notify(self, text: str, sign: str, seconds: int) -> None:
        with self.client:
            close = {"icon": "close", "color": "white", "round": True, "aria-label": "Dismiss"}
            ui.notify(text, position="bottom", icon=sign, timeout=1000 * seconds, actions=[close])
