"""How a command becomes a turn of the journal, and how turns are taken back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from peril.errors import PerilError
from peril.game.commands import Intent
from peril.game.editions import Edition
from peril.game.fights import playing
from peril.game.game_file import GameFile
from peril.game.idle_commands import is_idle, objections, why_idle
from peril.game.journal import Stored, Turn
from peril.game.outcomes import Outcome, said
from peril.game.status import with_changed_stats, with_groups
from peril.game.stops import keep_warnings
from peril.game.take_up.preview import Edit, Preview, preview
from peril.state.records import Record
from peril.state.status import Status
from peril.state.turns import Command
from peril.story import planned
from peril.story.grammar import some_of
from peril.syntax.documents import unpacked


class Report(NamedTuple):
    """What a command did, and how things stand after it."""

    title: str
    records: list[Record]
    status: Status
    command: Command | None = None  # none was played for an undo or a redo
    objections: Sequence[str] = ()  # why some or all of it was not done, in sentences

    def to_dict(self) -> dict[str, object]:
        return {**self.status, "command": self.title, "log": self.records}


class Recorder(Struct, frozen=True):
    file: GameFile
    expected: int | None = None  # the only revision at which it takes a command
    is_strict: bool = False  # a command that would change nothing is refused
    is_rehearsal: bool = False  # a turn is played, but not kept

    def play(self, command: Callable[[Turn], Intent]) -> Report:
        """A new command, which must wait until every question has been answered."""
        turn, revision = self._ready()
        return self._carry_out(command(turn), revision)

    def amend(self, command: Callable[[Turn, int], Intent]) -> Report:
        """The last command again, with other answers."""
        turn, revision = self._head()
        return self._carry_out(command(turn, revision), revision)

    def preview(self, edit: Edit) -> Preview:
        turn, revision = self._ready()
        return preview(turn, revision, self.file, edit)

    def take_up(self, edit: Edit) -> Report:
        return self.take_up_previewed(self.preview(edit))

    def take_up_previewed(self, ahead: Preview) -> Report:
        turn, revision = self._ready()
        if revision != ahead.revision:
            raise self.file.journal.stale()
        stored = ahead.edition.stored()
        outcome = ahead.outcome._replace(state=ahead.outcome.state | {"edition": stored.id})
        intent = Intent(ahead.title, turn, turn.state)
        return self._record(intent, revision, ahead.edition, outcome, stored)

    def undo(self) -> Report:
        turn, revision = self._head()
        if turn.previous is None:
            raise PerilError("there is nothing to undo")
        self.file.journal.move_head(revision, turn.previous)
        return Report(f"undid: {turn.title}", [], self.file.journal.turn(turn.previous).status)

    def redo(self) -> Report:
        turn, revision = self._head()
        if (undone := self.file.journal.undone_after(turn)) is None:
            raise PerilError("there is nothing to redo")
        self.file.journal.move_head(revision, undone.id)
        return Report(f"redid: {undone.title}", [], undone.status)

    def _head(self) -> tuple[Turn, int]:
        turn, revision = self.file.journal.head()
        if self.expected not in (None, revision):
            raise self.file.journal.stale()
        return turn, revision

    def _ready(self) -> tuple[Turn, int]:
        turn, revision = self._head()
        if waiting := [question["who"] or "the GM" for question in turn.status["questions"]]:
            raise PerilError(f"waiting for an answer from {some_of(waiting)}; answer, or undo")
        return turn, revision

    def _carry_out(self, intent: Intent, revision: int) -> Report:
        edition, state, command = self.file.edition(intent.base), intent.state, intent.command
        outcome = playing.carry_out(edition, intent.base.status, state, command)
        is_fresh = not (outcome.status["questions"] or "answers" in command)
        if is_fresh and is_idle(intent.base.state, outcome.state, outcome.records):
            steps = [*map(unpacked, command["steps"])]
            if reason := why_idle(state, edition.script.party, steps, outcome.records):
                outcome.records.append(said(state, "unchanged", reason))
            if self.is_strict:
                reasons = dict.fromkeys(objections(outcome.records, edition.cast.at(state)))
                raise PerilError(some_of([*reasons], " "))
        return self._record(intent, revision, edition, outcome)

    def _record(
        self,
        intent: Intent,
        revision: int,
        edition: Edition,
        outcome: Outcome,
        new_edition: Stored | None = None,
    ) -> Report:
        title, base, command = intent.title, intent.base, intent.command
        status = _status_after(intent, edition, outcome)
        heading = said(base.state, "command", title)
        cast = edition.cast.at(outcome.state)
        plans = base.status.get("plans", {})
        if reads := intent.reads or planned.command(cast.names, intent.steps, plans):
            heading["reads"] = reads
        records = numbered([heading, *outcome.records], base.facts_so_far)
        so_far, previous = base.facts_so_far + len(records), intent.replaces or base.id
        turn = Turn(0, base.id, previous, so_far, title, command, status, outcome.state)
        if not self.is_rehearsal:
            self.file.journal.add(revision, turn, records, intent.typed, new_edition)
        return Report(title, records[1:], status, command, objections(records, cast))


def _status_after(intent: Intent, edition: Edition, outcome: Outcome) -> Status:
    """What is left of a wait outlasts the commands that are given in the middle of it."""
    before, news = intent.base.status, outcome.status
    status = before.copy()
    status.pop("warnings", None)
    if "clock" in news:
        status.pop("date", None)
        news = with_changed_stats(news, before, outcome.records, edition.pack)
        status.update(with_groups(news, edition.script.party))
    else:
        status["stopped"], status["remedies"] = [], []
        status["questions"], status["wait_left"] = news["questions"], news["wait_left"]
    status.pop("awaiting", None)
    if awaiting := (news if intent.command["is_wait"] else before).get("awaiting"):
        status["awaiting"] = awaiting
    if intent.command["is_wait"]:
        status["open_ended"] = intent.command.get("open_ended", False) or bool(awaiting)
    else:
        status["wait_left"] = before["wait_left"]
        if not status["questions"]:
            steps = map(unpacked, intent.command["steps"])
            keep_warnings(before, status, steps, edition.cast.names, edition.script.party)
    return playing.with_turns(edition, status, outcome.state)


def numbered(records: list[Record], so_far: int) -> list[Record]:
    for number, record in enumerate(records, so_far + 1):
        record["n"] = number
    return records
