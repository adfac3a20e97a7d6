"""Run batches of a compiled program's trials. Compiled code lets other threads run meanwhile."""

import ctypes
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from peril.errors import PerilError
from peril.machine import limits, terms
from peril.machine.backends.native import tables
from peril.machine.backends.native.assembly import HEADER, Assembly
from peril.machine.backends.native.compiling import Code
from peril.machine.backends.native.counts import Counts
from peril.machine.backends.native.lowering import WORK_LEFT, Lowered
from peril.machine.ir import Observe, Program
from peril.machine.terms import EACH, WORLD, Place, Slot

_MakeTable = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64)
_FAULT = 0
_CALLED_OFF = -1
_ALWAYS = Slot("always", WORLD, True)


class CalledOff(Exception):
    pass


class Trial:
    """A linked program, ready to be compiled, with the places that are to be counted."""

    def __init__(self, program: Program, counted: Mapping[Hashable, Place]) -> None:
        self.lowered = Lowered(program)
        self.assembly = assembly = Assembly(self.lowered)
        self.observations = sum(isinstance(s, Observe) for step in program.steps for s in step)
        ordered = sorted({None: _ALWAYS, **counted}.items(), key=lambda c: not terms.is_flag(c[1]))
        self.keys = [key for key, _ in ordered]
        self.flags = sum(terms.is_flag(place) for _, place in ordered)
        self.cells = [self._cell(place) for _, place in ordered]
        self.initial = np.empty(assembly.size, np.int64)
        for slot, cell in assembly.cells.items():
            given = assembly.program.start.get(slot) or slot.column or slot.initial
            self.initial[cell : cell + program.size_of(slot)] = given
        work = limits.MOST_COMPILED_WORK * limits.crowding(len(program.names))
        self.initial[assembly.cell(WORK_LEFT)] = work

    def _cell(self, place: Place) -> int:
        slot, seat, item = terms.located(place)
        offset = seat if slot.seat == EACH else item
        assert isinstance(offset, int)
        return self.assembly.cell(slot) + offset


class Runner:
    """A state, dice tables and counts, for one thread at a time."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._tables = tables.Tables([*trial.assembly.pools])
        self._make_table = _MakeTable(self._table)
        self._error: BaseException = CalledOff()
        self.counts = Counts(trial.cells, trial.flags, trial.observations)
        self._state = np.zeros_like(trial.initial)
        hook = ctypes.cast(self._make_table, ctypes.c_void_p).value or 0
        self._state[3:6] = self._tables.index.ctypes.data, hook, self.counts.header.ctypes.data

    def _table(self, key: int, place: int) -> int:
        try:
            return self._tables.add(key, place)
        except (PerilError, MemoryError) as error:  # nothing can be raised through compiled code
            if not self._state[_FAULT]:
                self._error = error
                self.call_off()
            return tables.BLANK.ctypes.data

    def call_off(self) -> None:
        """From any thread, and for good."""
        self._state[_FAULT] = _CALLED_OFF

    def run(self, code: Code, seed: int, trials: range) -> None:
        state, initial, done = self._state, self._trial.initial[HEADER:], trials.start
        while done < trials.stop and not state[_FAULT]:
            self.counts.make_room()
            start = initial.ctypes.data, initial.nbytes
            done = code.trials(state.ctypes.data, *start, seed, done, trials.stop)
        if fault := state.item(_FAULT):
            error = self._error if fault == _CALLED_OFF else self._trial.assembly.errors[fault - 1]
            if isinstance(error, PerilError):
                error = self._trial.lowered.explained(error, self._cells)
            raise error

    def _cells(self, slot: Slot) -> Sequence[int]:
        assembly = self._trial.assembly
        if (first := assembly.cells.get(slot)) is None:
            return [slot.initial]
        cells: list[int] = self._state[first : first + assembly.program.size_of(slot)].tolist()
        return cells
