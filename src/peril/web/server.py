"""The addresses that there are, and who may open each."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from html import escape
from pathlib import Path
from threading import Thread

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, Response
from nicegui import app, ui

from peril import PerilError
from peril.gc_pause import collect_seldom
from peril.homebrew.own import data_folder
from peril.web import network
from peril.web.game_list import GameList, key_of
from peril.web.host import Host
from peril.web.links import EVERYONE, Site, fresh_token
from peril.web.phone import Phone
from peril.web.start import Start
from peril.web.views import open_screen

_STATIC = Path(__file__).with_name("static")
_LOOK_EVERY = 0.25  # seconds, for commands typed in a terminal
_PATIENCE = 30  # seconds for which a page that has lost its connection is kept
_HEAD = """<link rel="stylesheet" href="/static/parts.css">
<link rel="stylesheet" href="/static/views.css">
<link rel="stylesheet" href="/static/rule-form.css">
<link rel="stylesheet" href="/static/small-screens.css">
<link rel="stylesheet" href="/static/journey.css">
<script src="/static/page.js"></script>
<script src="/static/clicks.js"></script>
<script src="/static/keyboard.js"></script>
<script src="/static/connection.js"></script>
<script src="/static/typed.js"></script>
<script src="/static/results.js"></script>
<script src="/static/rule-form.js"></script>
<script src="/static/code.js"></script>"""
_NOTICE = """<!doctype html><html lang="en"><title>Peril</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark light">
<body style="font: 1.1rem/1.5 sans-serif; max-width: 28rem; margin: 20vh auto; padding: 1rem">"""
_NO_ENTRY = """<h1>This link opens nothing</h1><p>Players: ask your GM for a new one.
<p>GM: your link is new each time. Open Peril again, or use the link that it printed."""


def _no_entry(*_: object) -> Response:
    return HTMLResponse(_NOTICE + _NO_ENTRY, 404)


def _has_left(who: str) -> Response:
    advice = "If you have a new character, ask your GM for their link."
    return HTMLResponse(f"{_NOTICE}<h1>{escape(who)} has left the party</h1><p>{advice}")


class Server:
    def __init__(
        self, folder: Path, game: Path | None, demo: bool, port: int | None, share: bool
    ) -> None:
        self._game_list = GameList(folder, data_folder())
        game = self._game_list.demo() if demo else game
        path = self._game_list.open(game).path if game else None
        key, last_port = key_of(path) if path else "", self._game_list.links.last_port(str(path))
        self._site = FastAPI(openapi_url=None)
        self._host = Host(self._site, port, share, last_port)
        self.has_moved = last_port not in (None, self._host.port)
        self._secret = fresh_token()
        # The GM's, to the game or else to Start.
        self.link = f"http://{network.LOOPBACK}:{self._host.port}/gm/{self._secret}/{key}"

    def _admits(self, word: str) -> bool:
        """The page moves its secret into a cookie, since players point cameras at this screen."""
        cookies = ui.context.client.request.cookies
        given = cookies.get("peril", "") if word.isdecimal() else word
        return secrets.compare_digest(given.encode(), self._secret.encode())

    def _start(self, word: str) -> Response | None:
        if not self._admits(word):
            return _no_entry()
        Start(self._game_list, self._host)
        return None

    async def _screen(self, word: str, key: str, view: str = "") -> Response | None:
        if not self._admits(word):
            return _no_entry()
        try:
            path = {key_of(path): path for path in self._game_list.games()}.get(key)
            if path is None:
                raise PerilError("that game is no longer where it was")
            open_game = await asyncio.to_thread(self._game_list.open, path)
            await open_game.refresh()
        except PerilError as error:
            Start(self._game_list, self._host, error)
        else:
            open_screen(open_game, self._game_list.links, self._host, view)
        return None

    async def _phone(self, token: str) -> Response | None:
        if seat := self._game_list.links.seat(token):
            with suppress(PerilError):
                open_game = await asyncio.to_thread(self._game_list.open, Path(seat.path))
                await open_game.refresh()
                if seat.seed != str(open_game.seed):
                    return _no_entry()
                if seat.who in open_game.now.retired:
                    return _has_left(seat.who)
                if seat.who in (EVERYONE, *open_game.now.names):
                    self._note_visit(token)
                    Phone(open_game, seat.who, lambda: self._game_list.links.seat(token) == seat)
                    return None
        return _no_entry()

    def _note_visit(self, token: str) -> None:
        """The GM's own look at a player's page says nothing of where the phone looks."""
        request = ui.context.client.request
        address = request.url.hostname
        if address and request.client and request.client.host not in (address, network.LOOPBACK):
            self._game_list.links.note_visit(token, Site(address, self._host.port))

    def run(self, on_ready: Callable[[], object]) -> None:
        """Until the GM quits or interrupts it."""
        collect_seldom()
        ui.page("/gm/{word}/")(self._start)
        ui.page("/gm/{word}/{key}", response_timeout=_PATIENCE)(self._screen)
        ui.page("/player/{token}", response_timeout=_PATIENCE)(self._phone)
        app.add_exception_handler(404, _no_entry)
        app.add_static_files("/static", _STATIC, max_cache_age=0)
        ui.add_head_html(_HEAD, shared=True)
        app.timer(_LOOK_EVERY, self._game_list.catch_up)
        app.on_startup(Thread(target=on_ready, daemon=True).start)
        ui.run_with(
            self._site,
            title="Peril",
            favicon=_STATIC / "icon.svg",
            dark=None,
            language="en-US",
            tailwind=False,
            binding_refresh_interval=None,
            reconnect_timeout=_PATIENCE,
            gzip_middleware_factory=None,
            show_welcome_message=False,
        )
        self._host.run()
