"""Players' links, and the games that were opened here. Both outlast the server."""

import secrets
import sqlite3
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple
from weakref import finalize

from peril.errors import Location, PerilError

EVERYONE = ""  # whom the shared view is for
_VISITED = "visits JOIN links USING (token)"
_SCHEMA = """
CREATE TABLE IF NOT EXISTS games (path TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS links (
    token TEXT PRIMARY KEY, path TEXT, seed TEXT, who TEXT, UNIQUE (path, seed, who)
);
CREATE TABLE IF NOT EXISTS visits (token TEXT PRIMARY KEY, address TEXT, port INTEGER);
"""


class Seat(NamedTuple):
    """What one link is good for. The seed tells a game from an earlier one at the same path."""

    path: str
    seed: str
    who: str


class Site(NamedTuple):
    """Where a phone looks for Peril."""

    address: str
    port: int


def fresh_token() -> str:
    return secrets.token_urlsafe(16)


class Links:
    """Kept apart from the games, so that passing on a game's file passes on no key."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "links.sqlite"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            self._database = sqlite3.connect(self._path, check_same_thread=False)
            self._database.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise PerilError(f"cannot keep links: {error}", Location(str(self._path), 0)) from None
        self._turn = Lock()
        finalize(self, self._database.close)

    def _run(self, query: str, *values: str | int) -> list[Any]:
        with self._turn, self._database:
            return self._database.execute(query, values).fetchall()

    def token(self, seat: Seat) -> str:
        query = "SELECT token FROM links WHERE (path, seed, who) = (?, ?, ?)"
        if not (rows := self._run(query, *seat)):
            self._run("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)", fresh_token(), *seat)
        return str((rows or self._run(query, *seat))[0][0])

    def seat(self, token: str) -> Seat | None:
        rows = self._run("SELECT path, seed, who FROM links WHERE token = ?", token)
        return Seat(*rows[0]) if rows else None

    def revoke(self, seat: Seat) -> None:
        self._run("DELETE FROM links WHERE (path, seed, who) = (?, ?, ?)", *seat)

    def note_visit(self, token: str, site: Site) -> None:
        self._run("INSERT OR REPLACE INTO visits VALUES (?, ?, ?)", token, *site)

    def last_sites(self, path: str, seed: str) -> dict[str, Site]:
        """Where each of a game's links was last opened from a phone, by whom it is for."""
        query = f"SELECT who, address, port FROM {_VISITED} WHERE (path, seed) = (?, ?)"
        return {who: Site(*site) for who, *site in self._run(query, path, seed)}

    def last_port(self, path: str) -> int | None:
        """The port at which a phone last joined this game, or else any game."""
        query = f"SELECT port FROM {_VISITED} ORDER BY path = ? DESC, visits.rowid DESC"
        return next((int(port) for (port,) in self._run(query, path)), None)

    def remember(self, game: Path) -> None:
        self._run("INSERT OR IGNORE INTO games VALUES (?)", str(game))

    def remembered(self) -> list[Path]:
        return [Path(path) for (path,) in self._run("SELECT path FROM games")]
