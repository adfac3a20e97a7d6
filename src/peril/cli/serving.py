"""The commands that open the GM's screen."""

import webbrowser
from pathlib import Path
from typing import Annotated

import click

from peril.cli.signatures import Option

_HOW_TO_STOP = "Ctrl+C stops Peril, as does Quit in the page; games are saved as you go."
Browser = Annotated[bool, Option("--browser/--no-browser", help="Open the page in your browser.")]


def open_(browser: Browser = True) -> None:
    """Open the GM's screen on the games in your documents, as 'peril' alone does.

    If it is open already, this shows the same page. Example: peril open
    """
    from peril.desktop.folders import games_folder
    from peril.desktop.running_once import RunningPeril

    running = RunningPeril()

    def join(link: str) -> None:
        _show_link(link)
        print("Peril was running already. Quit, in the page, stops it.", flush=True)
        if browser:
            webbrowser.open(link)

    def hold() -> None:
        from peril.web.server import Server

        server = Server(folder := games_folder(), game=None, demo=False, port=None, share=False)
        running.announce(server.link)
        _show_link(server.link)
        print(f"New games are kept in {folder}. {_HOW_TO_STOP}", flush=True)
        server.run(lambda: browser and webbrowser.open(server.link))

    running.join_or_hold(join, hold)


def serve(
    demo: Annotated[bool, Option("--demo", help="Open an example at once.")] = False,
    game: Annotated[Path | None, Option(envvar="PERIL_GAME", help="Open this game.")] = None,
    port: Annotated[
        int | None,
        Option(type=click.IntRange(0, 65535), help="By default as phones last had it, or 8642."),
    ] = None,
    share: Annotated[
        bool, Option("--share", help="Let phones on your network reach their pages.")
    ] = False,
    browser: Browser = True,
) -> None:
    """Open the GM's screen on the games in this folder. Example: peril serve --demo"""
    from peril.web.server import Server

    server = Server(Path(), game, demo, port, share)
    _show_link(server.link)
    reach = "Phones on your network can join." if share else "For players' phones, add --share."
    if server.has_moved:
        print("Peril is not on the port that phones last used, so players must scan again.")
    print(f"{reach} {_HOW_TO_STOP}", flush=True)
    server.run(lambda: browser and webbrowser.open(server.link))


def _show_link(link: str) -> None:
    print(f"The GM's screen, for your eyes only:\n\n    {link}\n", flush=True)
