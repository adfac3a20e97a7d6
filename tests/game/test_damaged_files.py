"""A game's file that is not as Peril wrote it is refused in words, wherever it lies."""

import os
import sqlite3
import zlib
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

import peril
from peril.game.journal import address_of

BLOBS = {
    "game": ("setup", "pack"),
    "editions": ("setup", "pack", "base"),
    "packs": ("pack",),
    "turns": ("command", "status", "state"),
    "parties": ("characters",),
    "facts": ("records",),
}
JUNK = [b"junk", "text", 7, *map(zlib.compress, [b"", b"\xff", b"{", b"{}", b"null", b"[7]"])]


@pytest.fixture
def played(game):
    game.follow({"start": "frost"})
    game.take_up(text="rules: {dew: {}}")
    game.wait("1 hour")
    return game.path


def alter(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def read_all_of(path):
    game = peril.Game(path)
    return game.status(), game.pack, game.base_pack, game.recap(), game.fact(2), rewound(game)


def rewound(game):
    game.undo()
    game.undo()
    return game.pack


@pytest.mark.parametrize(("table", "column"), [(t, c) for t in BLOBS for c in BLOBS[t]])
def test_any_damaged_blob_is_said_to_be_damage(played, table, column):
    sound = played.read_bytes()

    for junk in JUNK:
        played.write_bytes(sound)
        alter(played, f"UPDATE {table} SET {column} = ?", junk)

        with pytest.raises(peril.PerilError, match="this game is damaged"):
            read_all_of(played)


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM game",
        "DELETE FROM editions",
        "DELETE FROM facts WHERE turn = 2",
        "DROP TABLE facts",
        "DROP TABLE parties",
        "DELETE FROM parties WHERE turn = 2",
        "UPDATE parties SET backlog = 1",
        "UPDATE game SET pack = NULL",
        "UPDATE game SET head = 99",
        "UPDATE game SET revision = 'x'",
        "UPDATE turns SET base = id",
        "UPDATE turns SET facts_so_far = 'x'",
        "UPDATE turns SET title = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_lost_or_altered_row_is_said_to_be_damage(played, statement):
    alter(played, statement)

    with pytest.raises(peril.PerilError, match="this game is damaged"):
        read_all_of(played)


def test_a_game_from_before_the_first_release_is_refused_and_untouched(played):
    alter(played, "PRAGMA user_version = 1")
    before = played.read_bytes()

    with pytest.raises(peril.PerilError, match="before the first release; begin a new game"):
        peril.Game(played)
    assert played.read_bytes() == before


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_named_pipe_is_no_game(tmp_path):
    os.mkfifo(tmp_path / "pipe.peril")

    with pytest.raises(peril.PerilError, match="a pipe or a device"):
        peril.Game(tmp_path / "pipe.peril")


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\attic\games\moor.peril"), "file:////attic/games/moor.peril"),
        (PureWindowsPath(r"C:\gm\the moor.peril"), "file:///C:/gm/the%20moor.peril"),
        (PurePosixPath("/games/50% off?#.peril"), "file:///games/50%25%20off%3F%23.peril"),
    ],
)
def test_a_games_address_names_no_host(path, address):
    assert address_of(path) == f"{address}?mode=rw"
