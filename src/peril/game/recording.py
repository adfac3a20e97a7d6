"""How a command becomes a turn of the journal, and how turns are taken back."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from peril.compiler.instances import NO_SOURCE
from peril.errors import PerilError
from peril.game.idle_commands import is_idle, objections, why_idle
from peril.game.journal import Stored, Turn
from peril.game.queries import Queries
from peril.machine.stopping import Stopped
from peril.run import Record
from peril.state.turns import Command, State
from peril.syntax.documents import unpacked

if TYPE_CHECKING:
    from peril.game.referee import Outcome


class Report(NamedTuple):
    """What a command did, and how things stand after it."""

    title: str
    records: list[Record]
    status: dict[str, Any]

    @property
    def objections(self) -> list[str]:
        """Why some or all of it was not done, in sentences."""
        return objections(self.records)

    def to_dict(self) -> dict[str, Any]:
        return {**self.status, "command": self.title, "log": self.records}


class Recorder(Queries):
    _expected: int | None = None
    _is_strict = False
    _is_rehearsal = False

    def as_of(self, revision: int) -> Self:
        """The same game, but a command raises `StaleError` if it has changed since `revision`."""
        view = copy(self)
        view._expected = revision
        return view

    def strictly(self) -> Self:
        """The same game, but a command that would change nothing is refused and takes no turn."""
        view = copy(self)
        view._is_strict = True
        return view

    def refusal(self, command: Callable[[Self], object]) -> PerilError | None:
        """Why a command that plays a turn would be refused, strictly. Nothing is recorded."""
        view = self.strictly()
        view._is_rehearsal = True
        try:
            command(view)
        except Stopped:
            raise
        except PerilError as error:
            return error
        return None

    def undo(self) -> Report:
        turn, revision = self._head()
        if turn.previous is None:
            raise PerilError("there is nothing to undo")
        self._journal.move_head(revision, turn.previous)
        return Report(f"undid: {turn.title}", [], self._journal.turn(turn.previous).status)

    def redo(self) -> Report:
        turn, revision = self._head()
        if (undone := self._journal.undone_after(turn)) is None:
            raise PerilError("there is nothing to redo")
        self._journal.move_head(revision, undone.id)
        return Report(f"redid: {undone.title}", [], undone.status)

    def _head(self) -> tuple[Turn, int]:
        turn, revision = self._journal.head()
        if self._expected not in (None, revision):
            raise self._journal.stale()
        return turn, revision

    def _ready(self) -> tuple[Turn, int]:
        turn, revision = self._head()
        if waiting := [question["who"] or "the GM" for question in turn.status["questions"]]:
            raise PerilError(f"waiting for an answer from {', '.join(waiting)}; answer, or undo")
        return turn, revision

    def _play(
        self,
        base: Turn,
        revision: int,
        title: str,
        command: Command,
        typed: Mapping[str, str] | None = None,
        previous: int | None = None,
        state: State | None = None,
    ) -> Report:
        """It starts from `state`, if the command has changed that of `base` already."""
        state = state or base.state
        outcome = self._edition(base).carry_out(state, command)
        is_fresh = not (outcome.status["questions"] or "answers" in command)
        if is_fresh and is_idle(base.state, outcome.state, outcome.records):
            reason = why_idle(state, [*map(unpacked, command["steps"])], outcome.records)
            said = [_said(state, "unchanged", reason)] if reason else []
            outcome = outcome._replace(records=outcome.records + said)
            if self._is_strict:
                reasons = dict.fromkeys(each.rstrip(".") for each in objections(outcome.records))
                raise PerilError(". ".join(reasons))
        return self._record(base, revision, title, command, outcome, typed, previous)

    def _record(
        self,
        base: Turn,
        revision: int,
        title: str,
        command: Command,
        outcome: "Outcome",
        typed: Mapping[str, str] | None = None,
        previous: int | None = None,
        edition: Stored | None = None,
    ) -> Report:
        state, status = outcome.state, {**base.status, "stopped": [], **outcome.status}
        if command["is_wait"]:
            status["open_ended"] = command.get("open_ended", False)
        else:
            status["wait_left"] = base.status["wait_left"]
        records = numbered(
            [_said(base.state, "command", title), *outcome.records], base.facts_so_far
        )
        so_far = base.facts_so_far + len(records)
        turn = Turn(0, base.id, previous or base.id, so_far, title, command, status, state)
        if not self._is_rehearsal:
            self._journal.add(revision, turn, records, typed or {}, edition)
        return Report(title, records[1:], status)


def _said(state: State, kind: str, text: str) -> Record:
    """A record that is the game's own, and no rule's."""
    said = {"clock": state["clock"], "kind": kind, "text": [text], "known": None}
    return said | {"who": "", "rule": NO_SOURCE.id, "for": "", "dice": []}


def numbered(records: list[Record], so_far: int) -> list[Record]:
    for number, record in enumerate(records, so_far + 1):
        record["n"] = number
    return records
