"""The GM's screen: the bar that is always in reach, and the views under it."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from peril import Game
from peril.language.routes import JOURNEY
from peril.story.standing import present_time
from peril.web import jobs
from peril.web.background import in_worker
from peril.web.files import Files
from peril.web.forecast.view import Forecast
from peril.web.host import Host
from peril.web.invitations import Invitations
from peril.web.journey.view import Journey
from peril.web.links import Links
from peril.web.open_game import OpenGame
from peril.web.own.view import Homebrew
from peril.web.parts.tags import Tag, button, icon, span, theme_button
from peril.web.quitting import quit_button
from peril.web.rules import Rules
from peril.web.screen import Screen
from peril.web.table.rolls import Rolls
from peril.web.table.view import Table


class View(ui.element, component="static/view.js"):
    """Out of sight, it keeps what was typed in it and takes no time to draw."""


def open_screen(open_game: OpenGame, links: Links, host: Host, view: str) -> None:
    """The address names the `view` that is on show, so that a reload comes back to it."""
    screen = Screen(open_game)
    rolls = Rolls(screen)
    views: dict[str, Callable[[], object]] = {
        "Table": lambda: Table(screen, rolls),
        "Journey": lambda: Journey(screen, rolls),
        "Forecast": lambda: Forecast(screen),
        "Rules": lambda: Rules(screen),
        "Homebrew": lambda: Homebrew(screen),
        "Players": lambda: Invitations(screen, links, host),
        "Files": lambda: Files(screen),
    }
    if JOURNEY not in screen.book.pack.rules:
        del views["Journey"]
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

    def go_to(name: str) -> None:
        screen.client.run_javascript(f"history.replaceState(null, '', '?view={name}')")
        show(name)

    with Tag("bar", tag="header"):
        with Tag("brand", tag="a", href="./", title="All games", aria_label="All games"):
            icon("arrow_back")
            Tag(tag="img", src="/static/icon.svg", alt="")
        with Tag("game-title"):
            Tag("", open_game.title, "h1")
            time = span("", "dim")
        with Tag("tabs", tag="nav", aria_label="Views"):
            tabs = {name: button(name, partial(go_to, name)) for name in views}
        _history(screen)
        theme_button()
        quit_button(host)
    _cancel(screen)
    main = Tag()
    screen.redraws.append(lambda: time.say(present_time(screen.now.status)))
    screen.go_to = go_to
    status = screen.now.status
    is_on_the_road = JOURNEY in status["shared"]["running"] and "fight" not in status
    usual = "Journey" if is_on_the_road and "Journey" in views else "Table"
    show(view if view in views else usual)
    ui.timer(0, open_game.get_ready, once=True)
    ui.timer(1, lambda: in_worker(open_game, jobs.get_ready), once=True)
    open_game.watch(screen.client, screen.redraw)


def _cancel(screen: Screen) -> None:
    """Any of the GM's tabs may call off a long command, even one that a phone has set going."""
    with Tag("slow banner", role="status", hidden=True) as notice:
        span("Still working…")
        button("Cancel", screen.open_game.cancel, title="Stop, and leave the game as it was")
    screen.redraws.append(lambda: notice.set(hidden=not screen.open_game.is_slow))


def _history(screen: Screen) -> None:
    """The buttons are never replaced, so that each of several quick clicks counts."""
    with Tag("row tight"):
        undo, redo = (
            button(label, partial(screen.command, change), "quiet", label.lower(), aria_label=label)
            for label, change in (("Undo", Game.undo), ("Redo", Game.redo))
        )

    def redraw() -> None:
        for made, verb, what in (
            (undo, "undo", screen.now.done),
            (redo, "redo", screen.now.undone),
        ):
            title = f"{verb.title()}: {what}" if what else f"Nothing to {verb}"
            made.set(title=title, disabled=not what, data_repeats=True)

    screen.redraws.append(redraw)
