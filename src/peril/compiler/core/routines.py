"""A program's routines, as far as they have been translated, and which of them are watchers."""

from collections.abc import Hashable, Sequence
from typing import Any

from peril.compiler.core.inference import Facts, Task
from peril.machine import ir, terms
from peril.machine.ir import Block, Routine, Watcher
from peril.machine.terms import Term


class Routines:
    def __init__(self, facts: Facts) -> None:
        self.by_purpose: dict[Hashable, Routine] = {}
        self.bodies: dict[Routine, Block] = {}
        self.seats_of: dict[Routine, Sequence[int]] = {}  # for one that serves only some
        self._facts = facts
        self._ranks: dict[Routine, Any] = {}
        self._once: dict[Hashable, Task] = {}
        self._watches: dict[Routine, tuple[tuple[Term, ...], tuple[Term, ...]]] = {}
        self._watchers: dict[Routine, Watcher] = {}

    def add(self, purpose: Hashable, routine: Routine, task: Task, rank: Any, once: bool) -> None:
        """Adds a routine, which the task will translate. Watchers run in order of rank."""
        self.by_purpose[purpose], self._ranks[routine] = routine, rank
        self._facts.schedule(task)
        if once:
            self._once[purpose] = task

    def fill(self, routine: Routine, body: Block) -> None:
        self.bodies[routine] = body
        self._watchers.pop(routine, None)

    def drop_spent(self) -> None:
        """Drops the routines that were to serve only once."""
        self._facts.drop({*self._once.values()})
        while self._once:
            routine = self.by_purpose.pop(self._once.popitem()[0])
            del self.bodies[routine], self._ranks[routine]
            self.seats_of.pop(routine, None)

    def watch(
        self, routine: Routine, also: tuple[Term, ...], ignoring: tuple[Term, ...] = ()
    ) -> None:
        """Has a routine run after anything writes what it reads, or any of `also`."""
        self._watches[routine] = also, ignoring

    def watchers(self) -> list[Watcher]:
        watched = sorted((r for r in self._watches if self.bodies[r]), key=self._ranks.__getitem__)
        for routine in (routine for routine in watched if routine not in self._watchers):
            also, ignoring = self._watches[routine]
            own = frozenset(terms.slots_in(*ignoring))
            self._watchers[routine] = ir.watcher(routine, self.bodies[routine], also, own)
        return [self._watchers[routine] for routine in watched]
