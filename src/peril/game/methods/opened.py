"""What the other methods rest on: the file, and the terms on which commands are taken."""

from collections.abc import Callable, Mapping
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from peril.errors import PerilError
from peril.game import commands
from peril.game.copies import Copies
from peril.game.game_file import GameFile
from peril.game.present import Present
from peril.game.recorder import Recorder, Report
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.machine.stopping import Stopped
from peril.story.names import Names, names_at


class Opened:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self._file = GameFile(self.path)
        self._recorder = Recorder(self._file)
        self._copies = Copies(self._file.journal, lambda: self.names)

    def follow(self, *steps: Mapping[str, object], stops: bool = True) -> Report:
        """Carry out steps of a plan, such as {"start": "cold", "who": "Ada"}."""
        return self._recorder.play(lambda turn: commands.follow(turn, steps, stops))

    def as_of(self, revision: int) -> Self:
        """The same game, but a command raises `StaleError` if it has changed since `revision`."""
        return self._with(replace(self._recorder, expected=revision))

    def strictly(self) -> Self:
        """The same game, but a command that would change nothing is refused and takes no turn."""
        return self._with(replace(self._recorder, is_strict=True))

    def refusal(self, command: Callable[[Self], object]) -> PerilError | None:
        """Why a command that plays a turn would be refused, strictly. Nothing is recorded."""
        try:
            command(self._with(replace(self._recorder, is_strict=True, is_rehearsal=True)))
        except Stopped:
            raise
        except PerilError as error:
            return error
        return None

    def _with(self, recorder: Recorder) -> Self:
        view = copy(self)
        view._recorder = recorder
        return view

    @property
    def _present(self) -> Present:
        return Present(self._file, self._file.head())

    @property
    def revision(self) -> int:
        """It rises with every change, undoing included. Read it before what it is to vouch for."""
        return self._file.journal.revision()

    @property
    def pack(self) -> Pack:
        return self._present.edition.pack

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """The characters' sheets as they were written."""
        return self._present.edition.script.party

    @property
    def names(self) -> Names:
        """How its ids read to people."""
        present = self._present
        return names_at(present.turn.state, present.edition.pack)
