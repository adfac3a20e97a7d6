"""LLVM's text as machine code, which is kept in the cache at the best that it has been compiled."""

import ctypes
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm

from peril.cache_entries import file_for, read_entry, write_entry

_Trials = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_void_p] * 2, *[ctypes.c_int64] * 4)
# At each level of care: the seconds that a line takes to compile, and how long it then runs for.
_COMPILING = (5e-6, 16e-6, 50e-6)
_RUNNING = (1, 0.45, 0.37)
_INLINING = 100  # LLVM's usual threshold compiles for far longer, and gains little here
# These parts of LLVM are slow, and do next to nothing for code that mostly branches.
_QUICKER = (
    *("-global-isel=0", "-enable-misched=0", "-enable-post-misched=0", "-disable-lsr"),
    *("-disable-machine-sink", "-disable-machine-licm", "-disable-machine-cse"),
)


class Code:
    """With more care, from 0 to 2, it compiles for longer and runs faster, to the same results."""

    trials: Callable[..., int]

    def __init__(self, text: str) -> None:
        self._source = Path(__file__).with_name("runtime.ll").read_text() + text
        self._lines = self._source.count("\n")
        self._file = file_for(
            "code", f"{_target().triple} {llvm.llvm_version_info} {self._source}".encode()
        )
        self._engines: list[Any] = []  # they own the code, which a thread may still be running
        self.care = self._promised = -1
        if kept := read_entry(self._file):
            self._load(kept[1:], kept[0])

    def worth(self, work: float, cores: int) -> int | None:
        """The care that would get so many seconds' work done sooner, if any. It is said once.

        While one core compiles, the others go on with the code as it is.
        """

        def cost(care: int) -> float:
            compiling = self._lines * _COMPILING[care]
            left = max(0, work - compiling * (cores - 1))
            return compiling * cores + left * _RUNNING[care] / _RUNNING[self.care]

        costs = {care: cost(care) for care in range(self._promised + 1, len(_RUNNING))}
        best = min(costs, key=costs.__getitem__, default=None)
        if best is None or costs[best] >= work or self._promised > self.care:
            return None
        self._promised = best
        return best

    def compile(self, care: int) -> None:
        if care <= self.care:
            return
        module, machine = llvm.parse_assembly(self._source), _machine(care)
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        options = llvm.create_pipeline_tuning_options(2)
        options.inlining_threshold = _INLINING
        options.loop_unrolling = options.loop_vectorization = False
        builder = llvm.create_pass_builder(machine, options)
        passes = (
            builder.getModulePassManager() if care > 1 else llvm.create_new_module_pass_manager()
        )
        passes.add_always_inliner_pass()
        passes.add_sroa_pass()
        if care == 1:
            passes.add_simplify_cfg_pass()
        passes.run(module, builder)
        self._load(code := machine.emit_object(module), care)
        write_entry(self._file, bytes([care]) + code)

    def _load(self, code: bytes, care: int) -> None:
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine(care))
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        self._engines.append((engine, code))
        self.trials = _Trials(engine.get_function_address("trials"))
        self.care, self._promised = care, max(care, self._promised)


@lru_cache(maxsize=16)
def code_for(text: str) -> Code:
    return Code(text)


@cache
def _target() -> Any:
    for option in _QUICKER:
        llvm.set_option("peril", option)
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple())


def _machine(care: int) -> Any:
    return _target().create_target_machine(opt=min(care, 1), jit=True)
