"""A translated plan, searched and briefly played for what would go wrong at the table."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from peril.compiler.translation import translate
from peril.errors import PerilError
from peril.language.plans import Script
from peril.machine import ir
from peril.machine.backends.evaluator import Evaluator
from peril.machine.backends.play import One, SeededHand
from peril.machine.backends.traces import Entry, size_of
from peril.machine.ir import IDLE, NOW, Fail, If, Routine
from peril.machine.passes.linking import link
from peril.syntax.expressions.durations import DAY, MINUTE

_LONGEST = 30 * DAY
_ENOUGH_WORK = 400_000
# At this rate, an hour is more than a play may do.
_TOO_MUCH_IN_A_MINUTE = 4_000_000
_WORK_OF_A_FACT = 100


class TooBusy(PerilError):
    def __init__(self) -> None:
        super().__init__("this does so much work that a wait of an hour would be refused")


class _Enough(Exception):
    pass


class _Brief(One):
    def __init__(self, limit: int) -> None:
        super().__init__(SeededHand(1))
        self.limit = limit
        self._worked = 0.0

    def spend(self, work: float, routine: Routine | None) -> None:
        self._worked += work
        if self._worked > _TOO_MUCH_IN_A_MINUTE:
            raise TooBusy
        if self._worked > _ENOUGH_WORK and self[NOW] > MINUTE:
            raise _Enough

    def keep(self, entry: Entry) -> None:
        self.spend(size_of(entry) * _WORK_OF_A_FACT, None)


class DryRun:
    def __init__(self, script: Script) -> None:
        """Raises whatever error the translation meets."""
        self._translation = translate(script)
        self._statements = ir.statements_of(self._translation.program)
        # A rule's own `refuse` is laid to the request, and so alone has no place of its own.
        self._refusals = [s for s in self._statements if isinstance(s, Fail) and not s.error.where]

    @cached_property
    def _player(self) -> Evaluator:
        return Evaluator(link(self._translation.program))

    def certain_failures(self) -> Iterator[PerilError]:
        """Those that come whenever their step is reached. One that is all of a branch guards a
        value that may well be sound.
        """
        branches = (s.then for s in self._statements if isinstance(s, If))
        excused = {*self._refusals, *(branch[0] for branch in branches if len(branch) == 1)}
        return (s.error for s in self._statements if isinstance(s, Fail) and s not in excused)

    def play(self) -> None:
        """As much of the whole plan as is quickly done."""
        with suppress(_Enough, TooBusy):
            self._player.run(_Brief(IDLE))

    def play_only(self, steps: Iterable[int]) -> None:
        """Some of the plan's steps, by number, for a month at most. A refusal is no fault."""
        starts = self._translation.starts
        blocks = (block for step in steps for block in range(starts[step], starts[step + 1]))
        try:
            with suppress(_Enough):
                self._player.run(_Brief(_LONGEST), only=[*range(starts[0]), *blocks])
        except PerilError as error:
            if not any(error is refusal.error for refusal in self._refusals):
                raise
