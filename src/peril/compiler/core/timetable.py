"""A program's timers, and which of them could fire before its plan ends."""

from typing import NamedTuple

from peril.compiler.core.inference import Facts
from peril.compiler.core.instances import Instance
from peril.machine.ir import Timer
from peril.machine.terms import Slot


class Alarm(NamedTuple):
    """A timer, with what it is for."""

    timer: Timer
    instance: Instance
    purpose: str


class Timetable:
    def __init__(self, facts: Facts) -> None:
        self.period = range(0)  # the seconds that the plan covers
        self.alarms: dict[Slot, Alarm] = {}
        self.essential: set[Slot] = set()  # timers that odds keep, though no result needs them
        self._facts = facts
        self._shortest: dict[Slot, int] = {}

    def cover(self, period: range) -> None:
        self.period = period
        for due, seconds in self._shortest.items():
            self.foresee(due, seconds)

    def foresee(self, due: Slot, seconds: int) -> None:
        """Make known that a timer may be set to so long."""
        self._shortest[due] = min(seconds, self._shortest.get(due, seconds))
        if seconds <= len(self.period):
            self._facts.add((due, "may fire"), True)

    def may_fire(self, due: Slot) -> bool:
        """Whether a timer could fire within the plan. Only then is what it does translated."""
        return bool(self._facts.read((due, "may fire")))
