import errno
import os

import pytest

from peril import PerilError
from peril.writing import write_whole

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and devices")


@pytest.fixture
def notes(tmp_path):
    path = tmp_path / "notes.md"
    path.write_bytes(b"mine")
    return path


def test_a_file_is_written_over_only_when_asked(notes):
    with pytest.raises(PerilError, match=r"notes\.md: already exists"):
        write_whole(notes, b"new", replace=False)
    assert notes.read_bytes() == b"mine"

    write_whole(notes, b"new", replace=True)
    assert (notes.read_bytes(), [*notes.parent.iterdir()]) == (b"new", [notes])


@pytest.mark.parametrize("name", ["notes.md", "new.md"])
def test_a_full_disk_leaves_the_folder_as_it_was(notes, monkeypatch, name):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(PerilError, match="cannot be written: No space left"):
        write_whole(notes.with_name(name), b"new", replace=True)
    assert (notes.read_bytes(), [*notes.parent.iterdir()]) == (b"mine", [notes])


@pytest.mark.parametrize("name", [".", "missing/new.md", "notes.md/new.md"])
def test_what_cannot_be_a_file_is_refused(notes, name):
    with pytest.raises(PerilError, match="cannot be written"):
        write_whole(notes.parent / name, b"new", replace=True)


@on_posix
def test_replacing_keeps_a_link_and_who_may_read_the_file(notes):
    notes.chmod(0o600)
    link = notes.with_name("link.md")
    link.symlink_to(notes)

    write_whole(link, b"new", replace=True)

    assert (link.is_symlink(), notes.read_bytes()) == (True, b"new")
    assert notes.stat().st_mode & 0o777 == 0o600


@on_posix
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"new", replace=False)

        assert (reader.read(), pipe.is_fifo()) == (b"new", True)
