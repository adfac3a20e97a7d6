"""The games that the GM can open, and the scenarios that a new one can begin from."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from peril import Game, PerilError
from peril.game.watching import Watcher
from peril.homebrew.own import Library
from peril.homebrew.own.unfinished import Unfinished
from peril.syntax.documents import read_document
from peril.web.editor_texts import Drafts
from peril.web.forecast.sketch import KeptSketch
from peril.web.links import Links
from peril.web.open_game import OpenGame

# A wheel carries the evenings beside this file, and a checkout has them among its examples.
_PACKED = Path(__file__).with_name("evenings")
_EXAMPLES = _PACKED if _PACKED.exists() else Path(__file__).parents[3] / "examples"
_DEMO = "evening-jungle.yaml"


class Opening(NamedTuple):
    """A scenario, as Start offers it."""

    path: Path
    title: str
    about: str
    system: str


def evenings() -> list[Opening]:
    return [*map(_opening, sorted(_EXAMPLES.glob("evening-*.yaml")))]


def _opening(path: Path) -> Opening:
    top = read_document(path).fields()
    return Opening(path, top.text("title") or path.stem, top.text("about"), top["system"].text())


def key_of(path: Path) -> str:
    """Addresses name a game by this, so that none can name any other file."""
    return blake2b(bytes(path), digest_size=5).hexdigest()


class GameList:
    def __init__(self, folder: Path, own_folder: Path) -> None:
        """New games go in `folder`, and what belongs to no campaign in `own_folder`."""
        self.folder = folder.resolve()
        self.links = Links(own_folder)
        self._own_folder = own_folder
        self._open_games: dict[Path, OpenGame] = {}
        self._opening = Lock()

    def games(self) -> list[Path]:
        """The latest played first."""
        paths = {
            path.resolve() for path in (*self.folder.glob("*.peril"), *self.links.remembered())
        }
        return sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime)

    def scenarios(self) -> list[Opening]:
        """The GM's own. Other YAML files may lie among them."""
        found = []
        for path in sorted(self.folder.glob("*.y*ml")):
            with suppress(PerilError):
                found.append(_opening(path))
        return found

    def open(self, path: Path) -> OpenGame:
        path = path.resolve()
        with self._opening:  # after a restart, every phone comes back at once
            open_game, seed = self._open_games.get(path), Watcher(path).seed
            if open_game is None or open_game.seed != seed:
                drafts = Drafts(self._own_folder / f"draft-{key_of(path)}-{seed}")
                declined = self._own_folder / f"declined-{key_of(path)}-{seed}"
                sketch = KeptSketch(self._own_folder / f"plans-{key_of(path)}-{seed}.json")
                forms = Unfinished(self._own_folder / f"form-{key_of(path)}-{seed}")
                open_game = self._open_games[path] = OpenGame(
                    path, drafts, declined, sketch, forms, Library(self._own_folder)
                )
                self.links.remember(path)
        return open_game

    def begin(
        self, scenario: Path | Mapping[str, object], title: str, folder: Path | None = None
    ) -> Path:
        stem = "-".join(re.findall(r"\w+", title.lower()))[:60] or "game"
        names = (f"{stem}-{n}.peril" if n > 1 else f"{stem}.peril" for n in count(1))
        path = next(path for name in names if not (path := (folder or self.folder) / name).exists())
        Game.create(path, scenario, prepared=True, folder=self.folder)
        return path

    def demo(self) -> Path:
        """A fresh one, out of the way of the GM's own games."""
        title = _opening(_EXAMPLES / _DEMO).title
        for path in self._own_folder.glob("demo*.peril"):
            with suppress(PerilError):
                if (game := Watcher(path)).title == title and not game.look().revision:
                    return path
        return self.begin(_EXAMPLES / _DEMO, "demo", self._own_folder)

    async def catch_up(self) -> None:
        for open_game in [*self._open_games.values()]:
            await open_game.catch_up()
