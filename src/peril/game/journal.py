"""The game's file: an SQLite journal of turns, to which one transaction adds each command."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path, PurePath
from time import time
from typing import Any, NamedTuple
from urllib.parse import quote

from peril.errors import Location, PerilError, StaleError
from peril.game import blobs, changes
from peril.game.changes import Party
from peril.gc_pause import collected_later
from peril.language.who import called, character_called
from peril.state.copies import Kept
from peril.state.migrations import FORMAT, OLDEST_FORMAT, current
from peril.state.records import Record
from peril.state.status import Status
from peril.state.turns import Command, State
from peril.syntax.documents.reading import first_bytes

_APPLICATION = int.from_bytes(b"PRIL")
# A game of format 2 gains this table at its next command. A `backlog` of 0 marks a whole party. Any
# other row has only what changed in its turn, and weighs all the changes since the last whole one.
_PARTIES = """CREATE TABLE IF NOT EXISTS parties (
    turn INTEGER PRIMARY KEY, backlog INTEGER NOT NULL, characters BLOB NOT NULL
)"""
# A game gains this one when something is first ticked off or sent.
_COPIES = "CREATE TABLE IF NOT EXISTS copies (who TEXT PRIMARY KEY, kept BLOB NOT NULL)"
# Editions name their packs by these ids, so that new sheets do not store the same pack again. In an
# older game, an edition may hold the pack itself.
_PACKS = "CREATE TABLE IF NOT EXISTS packs (id TEXT PRIMARY KEY, pack BLOB NOT NULL)"
# A sitting is the turns from its first up to the next sitting's. `latest` is by the wall clock. A
# game that was begun without this table has one sitting for all its turns until then.
_SITTINGS = """CREATE TABLE IF NOT EXISTS sittings (
    first_turn INTEGER PRIMARY KEY, latest INTEGER NOT NULL
)"""
_BREAK = 6 * 3600  # seconds without a command, after which the next begins a new sitting
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (head INTEGER NOT NULL, revision INTEGER NOT NULL, setup BLOB, pack BLOB);
CREATE TABLE editions (id TEXT PRIMARY KEY, setup BLOB, pack BLOB, base BLOB);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY, base INTEGER, previous INTEGER, facts_so_far INTEGER NOT NULL,
    title TEXT NOT NULL, command BLOB NOT NULL, status BLOB NOT NULL, state BLOB NOT NULL
);
CREATE INDEX turns_by_previous ON turns (previous);
CREATE TABLE facts (turn INTEGER PRIMARY KEY, records BLOB NOT NULL);
CREATE TABLE kept_rolls (roll TEXT PRIMARY KEY, answer BLOB NOT NULL);
"""
_HOLDER_OF_FACT = """
WITH RECURSIVE line (id, base) AS (
    SELECT id, base FROM turns WHERE id = ?
    UNION ALL
    SELECT turns.id, turns.base FROM turns JOIN line ON turns.id = line.base
    WHERE facts_so_far >= ? AND turns.id < line.id
)
SELECT records FROM line JOIN facts ON turn = id ORDER BY id LIMIT 1
"""
_LAST_TURN_OF_EACH_SITTING = """
WITH RECURSIVE line (id, base) AS (
    SELECT id, base FROM turns WHERE id = ?
    UNION ALL
    SELECT turns.id, turns.base FROM turns JOIN line ON turns.id = line.base
    WHERE turns.id < line.id
)
SELECT max(id) AS last_turn FROM line
GROUP BY (SELECT max(first_turn) FROM sittings WHERE first_turn <= id) ORDER BY last_turn
"""
_BACK_TO_A_WHOLE_PARTY = """
WITH RECURSIVE line (id, base, backlog, characters) AS (
    SELECT id, base, backlog, characters FROM turns JOIN parties ON turn = id WHERE id = ?
    UNION ALL
    SELECT turns.id, turns.base, parties.backlog, parties.characters
    FROM line JOIN turns ON turns.id = line.base JOIN parties ON turn = turns.id
    WHERE line.backlog AND turns.id < line.id
)
SELECT backlog, characters FROM line ORDER BY id
"""
# SQLite's errors that are no fault of the file's content.
_CIRCUMSTANCES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


class Turn(NamedTuple):
    id: int
    base: int | None  # the turn whose state and facts it goes on from
    previous: int | None  # where undoing it leads; its base, unless it replaced a turn
    facts_so_far: int
    title: str
    command: Command
    status: Status
    state: State

    def named(self, typed: str) -> str:
        """A character's name, as the sheet spells it."""
        names = self.status["characters"]
        if typed in names:
            return typed
        self.refuse_if_retired(typed)
        return character_called(typed, names)

    def refuse_if_retired(self, typed: str) -> None:
        retired = called(typed, [*self.state.get("retired", ())])
        if retired and not called(typed, [*self.status["characters"]]):
            raise PerilError(f"{retired} has left the party, and would have to rejoin it first")


class Milestone(NamedTuple):
    """How far a game had got at a turn."""

    turn: int
    facts_so_far: int
    clock: int


class Stored(NamedTuple):
    """An edition, as the file holds it."""

    setup: dict[str, Any]
    pack: bytes
    base: bytes  # the pack without the homebrew that was given as text

    @property
    def id(self) -> str:
        return blake2b(
            blobs.blob_of(self.setup) + self.pack + self.base, digest_size=16
        ).hexdigest()


def _row(database: sqlite3.Connection, query: str, *values: object) -> Any:
    return blobs.shaped(database.execute(query, values).fetchone(), tuple)


def address_of(path: PurePath) -> str:
    """SQLite takes no host in an address, so a Windows share's stays in the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), '/:')}?mode=rw"


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path

    def _error(self, cause: str) -> PerilError:
        return PerilError(cause, Location(str(self.path), 0))

    def check(self) -> None:
        """By its header alone, since SQLite might alter another program's file on opening it."""
        header = first_bytes(self.path, 72)
        if not header.startswith(b"SQLite format 3") or int.from_bytes(header[68:]) != _APPLICATION:
            raise self._error("not a Peril game")
        if (version := int.from_bytes(header[60:64])) > FORMAT:
            raise self._error("saved by a newer Peril; upgrade to open it")
        if version < OLDEST_FORMAT:
            raise self._error("saved by a Peril from before the first release; begin a new game")

    @contextmanager
    def _transaction(self, begin: str = "BEGIN") -> Iterator[sqlite3.Connection]:
        address = address_of(self.path.resolve())
        try:
            with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
                database.executescript(begin)
                yield database
                database.execute("COMMIT")
        except (sqlite3.DatabaseError, UnicodeDecodeError, blobs.Damage) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CIRCUMSTANCES:
                raise self._error(f"nothing was changed: {error}") from None
            cause = "this game is damaged: part of it cannot be read; go back to a copy of it"
            raise self._error(cause) from None

    def create(self, edition: Stored, first: Turn, records: Sequence[object]) -> None:
        try:
            self.path.touch(exist_ok=False)
        except OSError as error:
            raise self._error(f"cannot make a new game here: {error.strerror}") from None
        try:
            with self._transaction(f"BEGIN IMMEDIATE; {_SCHEMA}") as database:
                row = (blobs.blob_of(edition.setup), zlib.compress(edition.pack))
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
                setup, pack, base = _row(database, query, edition)
            else:
                setup, pack, base = _row(database, "SELECT setup, pack, pack FROM game")
            whole = _pack(database, pack)
            beneath = whole if base == pack else _pack(database, base)
            return Stored(blobs.data_in(setup, dict, blobs.SETUP), whole, beneath)

    def revision(self) -> int:
        with self._transaction() as database:
            return int(blobs.shaped(_row(database, "SELECT revision FROM game")[0], int))

    def stale(self) -> StaleError:
        cause = "someone else changed the game meanwhile; nothing was done"
        return StaleError(cause, Location(str(self.path), 0))

    def head(self) -> tuple[Turn, int]:
        """The present turn, and the revision, which rises with every change."""
        with self._transaction() as database:
            head, revision = _row(database, "SELECT head, revision FROM game")
            return _turn(database, head), blobs.shaped(revision, int)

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
        worth_reading: Callable[[bytes], bool] | None = None,
        after: int = 0,
    ) -> list[Record]:
        """The facts up to a turn, oldest first, or the `last` few of those that `sift` passes.

        It is given one turn's at a time. The turns that hold the first `after` are not read.
        """
        query = """SELECT base, facts_so_far, records FROM turns JOIN facts ON turn = id
            WHERE id = ? AND coalesce(base, 0) < id"""
        batches, count, number = [], 0, turn.id
        with self._transaction() as database:
            while number and (last is None or count < last):
                number, so_far, blob = _row(database, query, number)
                if after and blobs.shaped(so_far, int) <= after:
                    break
                batches.append([*sift(blobs.records_in(blob, worth_reading))])
                count += len(batches[-1])
        return [record for batch in reversed(batches) for record in batch][-(last or 0) :]

    @collected_later()
    def record(self, turn: Turn, number: int) -> Record:
        """Only the turn that holds it is unpacked."""
        if not 1 <= number <= turn.facts_so_far:
            raise PerilError(f"the facts run from 1 to {turn.facts_so_far}")
        with self._transaction() as database:
            (blob,) = _row(database, _HOLDER_OF_FACT, turn.id, number)
            found = (record for record in blobs.records_in(blob) if record["n"] == number)
            record: Record = blobs.shaped(next(found, None), dict)
        return record

    def sittings(self, turn: Turn) -> list[Milestone]:
        """Where each sitting ended, of those whose turns lead up to this one."""
        with self._transaction() as database:
            if not _has_table(database, "sittings"):
                return [_milestone(database, turn.id)]
            ends = database.execute(_LAST_TURN_OF_EACH_SITTING, (turn.id,)).fetchall()
            return [_milestone(database, number) for (number,) in ends]

    def kept_roll(self, roll: str) -> Any:
        with self._transaction() as database:
            row = database.execute(
                "SELECT answer FROM kept_rolls WHERE roll = ?", (roll,)
            ).fetchone()
            return row and blobs.data_in(row[0], str)

    def copies(self) -> dict[str, Kept]:
        with self._transaction() as database:
            return _copies(database)

    def keep_copies(self, change: Callable[[dict[str, Kept]], Mapping[str, Kept]]) -> None:
        """The revision stays as it is, so a player's tick never makes the GM's click stale."""
        with self._transaction(f"BEGIN IMMEDIATE; {_COPIES}") as database:
            rows = [(who, blobs.blob_of(kept)) for who, kept in change(_copies(database)).items()]
            database.executemany("INSERT OR REPLACE INTO copies VALUES (?, ?)", rows)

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
                packs = (_keep_pack(database, pack) for pack in (edition.pack, edition.base))
                row = (edition.id, blobs.blob_of(edition.setup), *packs)
                database.execute("INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)", row)
            database.execute(f"PRAGMA user_version = {FORMAT}")
            _add(database, turn, records)
            rows = [(roll, blobs.blob_of(answer)) for roll, answer in rolls.items()]
            database.executemany("INSERT OR REPLACE INTO kept_rolls VALUES (?, ?)", rows)

    def move_head(self, revision: int, number: int) -> None:
        with self._change(revision) as database:
            database.execute("UPDATE game SET head = ?", (number,))


def _has_table(database: sqlite3.Connection, name: str) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())


def _keep_pack(database: sqlite3.Connection, pack: bytes) -> str:
    name = blake2b(pack, digest_size=16).hexdigest()
    database.execute(_PACKS)
    if not database.execute("SELECT 1 FROM packs WHERE id = ?", (name,)).fetchone():
        database.execute("INSERT INTO packs VALUES (?, ?)", (name, zlib.compress(pack)))
    return name


def _pack(database: sqlite3.Connection, held: str | bytes) -> bytes:
    if isinstance(held, str):
        (held,) = _row(database, "SELECT pack FROM packs WHERE id = ?", held)
    return blobs.inflated(blobs.shaped(held, bytes))


def _milestone(database: sqlite3.Connection, number: int) -> Milestone:
    so_far, state = _row(database, "SELECT facts_so_far, state FROM turns WHERE id = ?", number)
    clock = blobs.data_in(state, dict, blobs.STATE)["clock"]
    return Milestone(number, blobs.shaped(so_far, int), clock)


def _copies(database: sqlite3.Connection) -> dict[str, Kept]:
    if not _has_table(database, "copies"):
        return {}
    rows = database.execute("SELECT who, kept FROM copies")
    return {who: blobs.data_in(blob, dict, blobs.KEPT) for who, blob in rows}


def _add(database: sqlite3.Connection, turn: Turn, records: Sequence[object]) -> None:
    status, state, party = changes.split(turn.status, turn.state)
    database.execute(_PARTIES)
    backlog, stored = _to_store(database, turn.base, party)
    row = (*turn[1:5], *map(blobs.blob_of, (turn.command, status, state)))
    number = database.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
    database.execute(
        "INSERT INTO parties VALUES (?, ?, ?)", (number, backlog, blobs.blob_of(stored))
    )
    database.execute("INSERT INTO facts VALUES (?, ?)", (number, blobs.blob_of(records)))
    database.execute("UPDATE game SET head = ?", (number,))
    database.execute(_SITTINGS)
    now, query = int(time()), "SELECT max(first_turn), latest FROM sittings"
    first, latest = _row(database, query)
    goes_on = first and now - blobs.shaped(latest, int) < _BREAK
    database.execute("REPLACE INTO sittings VALUES (?, ?)", (first if goes_on else number, now))


def _to_store(database: sqlite3.Connection, base: int | None, party: Party) -> tuple[int, Party]:
    """The whole party is stored again once the changes would take as long to read as it does."""
    query = "SELECT backlog FROM parties WHERE turn = ?"
    row = database.execute(query, (base,)).fetchone()
    if base and row and (change := changes.changed(_party(database, base), party)):
        backlog = blobs.shaped(row[0], int) + changes.weight(change)
        if backlog <= len(party["state"]):
            return backlog, change
    return 0, party


def _party(database: sqlite3.Connection, turn: int) -> Party:
    rows = database.execute(_BACK_TO_A_WHOLE_PARTY, (turn,)).fetchall()
    if not rows or rows[0][0]:
        raise blobs.Damage
    stored: list[Party] = [blobs.data_in(blob, dict, blobs.PARTY) for _, blob in rows]
    party, *later = stored
    for change in later:
        changes.apply(party, change)
    return party


def _turn(database: sqlite3.Connection, number: int) -> Turn:
    query = "SELECT * FROM turns WHERE id = ?"
    _, base, previous, so_far, title, command, status, state = _row(database, query, number)
    status, state = (
        blobs.data_in(status, dict, blobs.STATUS),
        blobs.data_in(state, dict, blobs.STATE),
    )
    if not state["characters"]:  # a turn of format 2 holds its own
        status, state = changes.joined(status, state, _party(database, number))
    return Turn(
        number,
        base,
        previous,
        blobs.shaped(so_far, int),
        blobs.shaped(title, str),
        blobs.data_in(command, dict, blobs.COMMAND),
        *current(status, state),
    )
