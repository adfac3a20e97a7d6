"""Write a user's file whole, or leave it as it was."""

import errno
import os
import secrets
import shutil
from pathlib import Path

from peril.errors import Location, PerilError

IN_THE_WAY = "already exists; add --replace to write over it"


def write_whole(path: Path, content: bytes, *, replace: bool) -> None:
    """A file that is there already is written over only with `replace`."""
    where = Location(str(path), 0)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe holds nothing to lose; a folder refuses
        else:
            _swap_in(Path(os.path.realpath(path)), content, replace)
    except FileExistsError:
        raise PerilError(IN_THE_WAY, where) from None
    except OSError as error:
        raise PerilError(f"cannot be written: {error.strerror}", where) from None


def _swap_in(path: Path, content: bytes, replace: bool) -> None:
    """A draft beside the file takes its name once all of it is on the disk."""
    is_there = path.exists()
    if is_there and not replace:
        raise FileExistsError
    if is_there and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".peril-{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            if is_there:
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)  # another program may have taken the name meanwhile
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
