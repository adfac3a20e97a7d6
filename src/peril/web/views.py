"""The GM's screen: the bar that is always in reach, and the views under it."""

from collections.abc import Callable
from functools import partial

from nicegui import run, ui

from peril import Game
from peril.web import jobs
from peril.web.editor import Editor
from peril.web.files import Files
from peril.web.forecast.view import Forecast
from peril.web.invitations import Invitations
from peril.web.links import Links
from peril.web.parts import Live, Tag, button, icon, span, theme_button
from peril.web.rules import Rules
from peril.web.screen import Screen
from peril.web.sheets import time_of
from peril.web.sitting import Sitting
from peril.web.table.rolls import Rolls
from peril.web.table.view import Table


class View(ui.element, component="static/view.js"):
    """Out of sight, it keeps what was typed in it and takes no time to draw."""


def open_screen(sitting: Sitting, links: Links, sites: list[str]) -> None:
    screen = Screen(sitting)
    rolls = Rolls(screen)
    views: dict[str, Callable[[], object]] = {
        "Table": lambda: Table(screen, rolls),
        "Forecast": lambda: Forecast(screen),
        "Rules": lambda: Rules(screen),
        "Homebrew": lambda: Editor(screen),
        "Players": lambda: Invitations(screen, links, sites),
        "Files": lambda: Files(screen),
    }
    panels: dict[str, View] = {}

    def show(name: str) -> None:
        """A view is built when it is first wanted."""
        screen.view = name
        if name not in panels:
            with main, View() as panels[name]:
                views[name]()
        for each, tab in tabs.items():
            tab.set(aria_current="page" if each == name else None)
        for each, panel in panels.items():
            panel.props["away"] = each != name
        screen.redraw()

    with Tag("bar", tag="header"):
        with Tag("brand", tag="a", href="./", title="All games", aria_label="All games"):
            icon("arrow_back")
            Tag(tag="img", src="/static/icon.svg", alt="")
        with Tag("game-title"):
            Tag("", sitting.title, "h1")
            time = span("", "dim")
        with Tag("tabs", tag="nav", aria_label="Views"):
            tabs = {name: button(name, partial(show, name)) for name in views}
        history = Live(partial(_history, screen), "row tight")
        theme_button()
    main = Tag()
    screen.redraws.append(lambda: history.show(screen.now.done, screen.now.undone))
    screen.redraws.append(lambda: time.say(time_of(screen.now.status)))
    show("Table")
    ui.timer(1, lambda: run.cpu_bound(jobs.give_way), once=True)  # a worker is then ready
    sitting.watch(screen.client, screen.redraw)


def _history(screen: Screen, done: str, undone: str) -> None:
    for label, what, change in (("Undo", done, Game.undo), ("Redo", undone, Game.redo)):
        title = f"{label}: {what}" if what else f"Nothing to {label.lower()}"
        act = partial(screen.command, change)
        button(label, act, "quiet", label.lower(), title=title, aria_label=label, disabled=not what)
