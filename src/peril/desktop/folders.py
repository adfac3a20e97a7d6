"""Where games are kept when the GM has named no folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_documents_path

from peril.errors import Location, PerilError
from peril.homebrew.own import data_folder


def games_folder() -> Path:
    """It is made if it is not there."""
    is_moved = bool(os.environ.get("PERIL_DATA"))
    folder = data_folder() / "games" if is_moved else user_documents_path() / "Peril"
    with kept_in(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def kept_in(folder: Path) -> Iterator[None]:
    """Puts a failure to write there into words."""
    try:
        yield
    except OSError as error:
        where = Location(str(folder), 0)
        raise PerilError(f"Peril cannot keep its files here: {error.strerror}", where) from None
