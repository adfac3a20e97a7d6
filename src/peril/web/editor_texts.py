"""Every text that a game's homebrew editor has held. They outlast the server."""

import time
from datetime import datetime
from pathlib import Path

from peril.writing import write_whole

_LARGE_CUT = 40  # characters


class Drafts:
    """A run of typing in one tab is one file. Nothing else ever writes over that file."""

    def __init__(self, stem: Path) -> None:
        self._stem = stem
        paths = sorted(stem.parent.glob(f"{stem.name}.*yaml"), key=lambda p: (len(p.name), p))
        self._texts = {path: path.read_text("utf-8") for path in paths}
        self._typist: object = None

    @property
    def latest(self) -> str:
        return next(reversed(self._texts.values()), "")

    def earlier(self) -> dict[str, datetime]:
        """The other texts, newest first, each with the time when it was last written."""
        newest_first: dict[str, datetime] = {}
        for path, text in reversed(self._texts.items()):
            if text.strip() and text != self.latest and path.exists():
                newest_first.setdefault(text, datetime.fromtimestamp(path.stat().st_mtime))
        return newest_first

    def write(self, text: str, typist: object = None) -> None:
        """It replaces only what the same `typist` wrote last, unless much of that is cut."""
        if text == self.latest:
            return
        goes_on = typist and typist is self._typist and len(self.latest) - len(text) < _LARGE_CUT
        path = [*self._texts][-1] if goes_on else Path(f"{self._stem}.{time.time_ns()}.yaml")
        self._texts[path], self._typist = text, typist
        write_whole(path, text.encode(errors="replace"), replace=True)

    def note_in_play(self, text: str) -> None:
        """The game may let go of a text at any undo, so that one is kept whoever wrote it."""
        self._typist = None
        if text and text not in self._texts.values():
            typed = self.latest
            self.write(text)
            self.write(typed or text)
