"""Compile programs, and run batches of trials. Compiled code lets other threads run meanwhile."""

import ctypes
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite.binding as llvm
import numpy as np
from numpy.typing import NDArray

from peril.errors import PerilError
from peril.machine import limits
from peril.machine.backends.native import tables
from peril.machine.backends.native.assembly import HEADER, Assembly, shared_text
from peril.machine.backends.native.lowering import WORK_LEFT, Lowered
from peril.machine.ir import Observe, Program

_Pointer, _Number = ctypes.c_void_p, ctypes.c_int64
_Trials = ctypes.CFUNCTYPE(None, _Pointer, _Pointer, _Pointer, *[_Number] * 4)
_MakeTable = ctypes.CFUNCTYPE(_Pointer, _Number, _Number)
_FAULT, _CURSOR = 0, 2
_CALLED_OFF = -1


class CalledOff(Exception):
    pass


class Part:
    """A program, ready to be compiled."""

    def __init__(self, program: Program) -> None:
        self.lowered = Lowered(program)
        self.assembly = Assembly(self.lowered)
        self.keys: list[Hashable] = [*program.outputs]
        self.observations = sum(isinstance(s, Observe) for step in program.steps for s in step)
        self.initial = np.array([slot.initial for slot in self.assembly.cells][1:], np.int64)

    def allow(self, work: int) -> None:
        """To each trial."""
        self.initial[self.assembly.cell(WORK_LEFT) - HEADER] = work


class Compiled(NamedTuple):
    engine: Any  # owns the code
    trials: Callable[..., None]
    mains: list[int]  # each part's


@cache
def _target() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple())


def compiled(parts: Sequence[Part], care: int) -> Compiled:
    """With more care, from 0 to 2, it takes longer and runs faster. The results are the same."""
    alike: dict[tuple[str, ...], list[Assembly]] = {}
    for part in parts:
        part.allow(limits.MOST_COMPILED_WORK // len(parts))
        alike.setdefault(part.assembly.shape, []).append(part.assembly)
    prefixes = {shape: f"part{number}" for number, shape in enumerate(alike)}
    runtime = Path(__file__).with_name("runtime.ll").read_text()
    source = runtime + "".join(map(shared_text, alike.values(), prefixes.values()))
    machine = _target().create_target_machine(opt=min(care, 1), jit=True)
    module = llvm.parse_assembly(source)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(1))
    passes = builder.getModulePassManager() if care > 1 else llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.run(module, builder)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    mains = [engine.get_function_address(f"{prefixes[part.assembly.shape]}.0") for part in parts]
    return Compiled(engine, _Trials(engine.get_function_address("trials")), mains)


class Runner:
    """One part's state and dice tables, for one thread at a time."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._tables = tables.Tables([*part.assembly.pools])
        self._make_table = _MakeTable(self._table)
        self._error: BaseException = CalledOff()
        self._state = np.array([*[0] * HEADER, *part.initial, *part.assembly.constants], np.int64)
        hook = ctypes.cast(self._make_table, _Pointer).value or 0
        self._state[3:HEADER] = self._tables.index.ctypes.data, hook, len(part.keys)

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

    def run(self, code: Compiled, main: int, seed: int, trials: range) -> NDArray[np.int64]:
        """The outputs, by observation, output and trial."""
        part, state = self._part, self._state
        outputs = np.empty((len(trials), part.observations, len(part.keys)), np.int64)
        state[_CURSOR] = outputs.ctypes.data
        start = part.initial.ctypes.data, part.initial.nbytes
        code.trials(main, state.ctypes.data, *start, seed, trials.start, trials.stop)
        if fault := state.item(_FAULT):
            error = self._error if fault == _CALLED_OFF else part.assembly.errors[fault - 1]
            if isinstance(error, PerilError):
                slots = {slot: state.item(cell) for slot, cell in part.assembly.cells.items()}
                error = part.lowered.explained(error, slots)
            raise error
        return np.ascontiguousarray(outputs.transpose(1, 2, 0))
