"""The game's file: an SQLite journal of turns, to which one transaction adds each command."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from peril.engine.garbage import collected_later
from peril.errors import Location, PerilError, StaleError
from peril.game.state import Command, State
from peril.play.run import Record

FORMAT = 2
_APPLICATION = int.from_bytes(b"PRIL")
# A game of format 1 gains this table when it first takes something up.
_EDITIONS = (
    "CREATE TABLE IF NOT EXISTS editions (id TEXT PRIMARY KEY, setup BLOB, pack BLOB, base BLOB)",
    f"PRAGMA user_version = {FORMAT}",
)
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
{";".join(_EDITIONS)};
CREATE TABLE game (head INTEGER NOT NULL, revision INTEGER NOT NULL, setup BLOB, pack BLOB);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY, base INTEGER, previous INTEGER, facts_so_far INTEGER NOT NULL,
    title TEXT NOT NULL, command BLOB NOT NULL, status BLOB NOT NULL, state BLOB NOT NULL
);
CREATE INDEX turns_by_previous ON turns (previous);
CREATE TABLE facts (turn INTEGER PRIMARY KEY, records BLOB NOT NULL);
CREATE TABLE kept_rolls (roll TEXT PRIMARY KEY, answer BLOB NOT NULL);
"""
_HOLDER_OF_FACT = """
WITH RECURSIVE line (id, base, so_far) AS (
    SELECT id, base, facts_so_far FROM turns WHERE id = ?
    UNION ALL
    SELECT turns.id, turns.base, facts_so_far FROM turns JOIN line ON turns.id = line.base
    WHERE facts_so_far >= ?
)
SELECT records, so_far FROM line JOIN facts ON turn = id ORDER BY id LIMIT 1
"""


class Turn(NamedTuple):
    id: int
    base: int | None  # the turn whose state and facts it goes on from
    previous: int | None  # where undoing it leads; its base, unless it replaced a turn
    facts_so_far: int
    title: str
    command: Command
    status: dict[str, Any]
    state: State


class Stored(NamedTuple):
    """An edition, as the file holds it."""

    setup: dict[str, Any]
    pack: bytes
    base: bytes  # the pack without the homebrew that was given as text

    @property
    def id(self) -> str:
        return blake2b(_blob(self.setup) + self.pack + self.base, digest_size=16).hexdigest()


def _blob(data: object) -> bytes:
    """Compression carries a checksum, so damage is noticed."""
    return zlib.compress(json.dumps(data).encode(), 1)


def _data(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path

    def _error(self, cause: str) -> PerilError:
        return PerilError(cause, Location(str(self.path), 0))

    def check(self) -> None:
        """By its header alone, since SQLite might alter another program's file on opening it."""
        try:
            with self.path.open("rb") as file:
                header = file.read(72)
        except OSError as error:
            raise self._error(f"cannot be read: {error.strerror}") from None
        if not header.startswith(b"SQLite format 3") or int.from_bytes(header[68:]) != _APPLICATION:
            raise self._error("not a Peril game")
        if int.from_bytes(header[60:64]) > FORMAT:
            raise self._error("saved by a newer Peril; upgrade to open it")

    @contextmanager
    def _transaction(self, begin: str = "BEGIN") -> Iterator[sqlite3.Connection]:
        address = f"{self.path.resolve().as_uri()}?mode=rw"
        try:
            with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
                database.executescript(begin)
                yield database
                database.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise self._error(f"nothing was changed: {error}") from None
        except (sqlite3.DatabaseError, zlib.error) as error:
            raise self._error(f"this game is damaged: {error}") from None

    def create(self, edition: Stored, first: Turn, records: Sequence[object]) -> None:
        try:
            self.path.touch(exist_ok=False)
        except OSError as error:
            raise self._error(f"cannot make a new game here: {error.strerror}") from None
        try:
            with self._transaction(f"BEGIN IMMEDIATE; {_SCHEMA}") as database:
                row = (_blob(edition.setup), zlib.compress(edition.pack))
                database.execute("INSERT INTO game VALUES (0, 0, ?, ?)", row)
                _add(database, first, records)
        except BaseException:
            self.path.unlink()
            raise

    def setup(self, edition: str = "") -> Stored:
        """The edition that the game began with has no name."""
        with self._transaction() as database:
            if edition:
                query = "SELECT setup, pack, base FROM editions WHERE id = ?"
                row = database.execute(query, (edition,))
            else:
                row = database.execute("SELECT setup, pack, pack FROM game")
            setup, pack, base = row.fetchone()
            return Stored(_data(setup), zlib.decompress(pack), zlib.decompress(base))

    def revision(self) -> int:
        with self._transaction() as database:
            return int(database.execute("SELECT revision FROM game").fetchone()[0])

    def stale(self) -> StaleError:
        cause = "someone else changed the game meanwhile; nothing was done"
        return StaleError(cause, Location(str(self.path), 0))

    def head(self) -> tuple[Turn, int]:
        """The present turn, and the revision, which rises with every change."""
        with self._transaction() as database:
            head, revision = database.execute("SELECT head, revision FROM game").fetchone()
            return _turn(database, head), revision

    def turn(self, number: int) -> Turn:
        with self._transaction() as database:
            return _turn(database, number)

    def undone_after(self, turn: Turn) -> Turn | None:
        with self._transaction() as database:
            query = "SELECT max(id) FROM turns WHERE previous = ?"
            (number,) = database.execute(query, (turn.id,)).fetchone()
            return _turn(database, number) if number else None

    @collected_later()
    def records(
        self,
        turn: Turn,
        last: int | None = None,
        sift: Callable[[list[Record]], Iterable[Record]] = iter,
    ) -> list[Record]:
        """The facts up to a turn, oldest first, or the `last` few of those that `sift` passes."""
        query = "SELECT base, records FROM turns JOIN facts ON turn = id WHERE id = ?"
        batches, count, number = [], 0, turn.id
        with self._transaction() as database:
            while number and (last is None or count < last):
                number, blob = database.execute(query, (number,)).fetchone()
                batches.append([*sift(_data(blob))])
                count += len(batches[-1])
        return [record for batch in reversed(batches) for record in batch][-(last or 0) :]

    @collected_later()
    def record(self, turn: Turn, number: int) -> Record:
        """Only the turn that holds it is unpacked."""
        with self._transaction() as database:
            blob, so_far = database.execute(_HOLDER_OF_FACT, (turn.id, number)).fetchone()
            record: Record = _data(blob)[number - so_far - 1]
        return record

    def kept_roll(self, roll: str) -> Any:
        with self._transaction() as database:
            row = database.execute(
                "SELECT answer FROM kept_rolls WHERE roll = ?", (roll,)
            ).fetchone()
            return row and _data(row[0])

    @contextmanager
    def _change(self, revision: int) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN IMMEDIATE") as database:
            query = "UPDATE game SET revision = revision + 1 WHERE revision = ?"
            if not database.execute(query, (revision,)).rowcount:
                raise self.stale()
            yield database

    def add(
        self,
        revision: int,
        turn: Turn,
        records: Sequence[object],
        rolls: Mapping[str, object],
        edition: Stored | None = None,
    ) -> None:
        with self._change(revision) as database:
            if edition:
                for statement in _EDITIONS:
                    database.execute(statement)
                row = (edition.id, _blob(edition.setup), *map(zlib.compress, edition[1:]))
                database.execute("INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)", row)
            _add(database, turn, records)
            rows = [(roll, _blob(answer)) for roll, answer in rolls.items()]
            database.executemany("INSERT OR REPLACE INTO kept_rolls VALUES (?, ?)", rows)

    def move_head(self, revision: int, number: int) -> None:
        with self._change(revision) as database:
            database.execute("UPDATE game SET head = ?", (number,))


def _add(database: sqlite3.Connection, turn: Turn, records: Sequence[object]) -> None:
    row = (*turn[1:5], *map(_blob, turn[5:]))
    number = database.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
    database.execute("INSERT INTO facts VALUES (?, ?)", (number, _blob(records)))
    database.execute("UPDATE game SET head = ?", (number,))


def _turn(database: sqlite3.Connection, number: int) -> Turn:
    row = database.execute("SELECT * FROM turns WHERE id = ?", (number,)).fetchone()
    if row is None:
        raise sqlite3.DatabaseError(f"turn {number} is missing")
    return Turn._make((*row[:5], *map(_data, row[5:])))
