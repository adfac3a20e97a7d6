"""Whether Peril is running already, so that opening it again shows the same page."""

from collections.abc import Callable
from contextlib import suppress

from filelock import FileLock, Timeout

from peril.desktop.folders import kept_in
from peril.homebrew.own import data_folder

_GLANCE = 0.3  # seconds to wait for the lock, which a launcher takes for an instant to try it


class RunningPeril:
    """One Peril serves the GM's games at a time. It holds a lock, and leaves its link beside it.

    The system frees the lock however the process ends, so a link that outlasts a crash is ignored.
    """

    def __init__(self) -> None:
        self._folder = data_folder()
        self._lock = FileLock(self._folder / "running.lock", timeout=_GLANCE)
        self._link = self._folder / "running.link"

    def link(self) -> str | None:
        """The GM's link to the Peril that is running, if one is and it is ready."""
        if self._begin():
            self._end()
            return None
        with suppress(FileNotFoundError):
            return self._link.read_text() or None
        return None

    def join_or_hold(self, join: Callable[[str], object], hold: Callable[[], object]) -> None:
        """Calls `join` with the running Peril's link, or else `hold`, which must `announce` one."""
        while not self._begin():
            if link := self.link():
                join(link)
                return
        try:
            hold()
        finally:
            self._end()

    def announce(self, link: str) -> None:
        with kept_in(self._folder):
            self._link.touch(mode=0o600)  # it has the GM's secret
            self._link.write_text(link)

    def _begin(self) -> bool:
        with kept_in(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                return False
            self._link.unlink(missing_ok=True)
        return True

    def _end(self) -> None:
        self._link.unlink(missing_ok=True)
        self._lock.release()
