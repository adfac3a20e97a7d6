"""Which routines call which, and what follows from that for their machine code."""

from collections import Counter
from collections.abc import Mapping
from graphlib import TopologicalSorter

from peril.machine import ir
from peril.machine.ir import Block, Routine

_MANY_CALLS = 4_000
# In lines. Every function costs LLVM some time, however small, so fewer compile sooner.
_TINY, _LONGEST_INLINED = 25, 400


class Calls:
    def __init__(self, bodies: dict[Routine, Block]) -> None:
        self._callees = {
            routine: [each.routine for each in ir.walk(body) if type(each) is ir.Call]
            for routine, body in bodies.items()
        }
        self._cycles = ir.recursive(bodies)
        others = {r: callees for r, callees in self._callees.items() if r not in self._cycles}
        order = TopologicalSorter(others).static_order()
        self._callees_first = [routine for routine in order if routine in others]

    def branching(self) -> set[Routine]:
        """Those whose calls might multiply beyond all bounds, so that any work of theirs counts."""
        sizes = dict.fromkeys(self._cycles, _MANY_CALLS)
        for routine in self._callees_first:
            made = sum(map(sizes.__getitem__, self._callees[routine]))
            sizes[routine] = min(1 + made, _MANY_CALLS)
        return {routine for routine, size in sizes.items() if size == _MANY_CALLS}

    def worth_inlining(self, lines: Mapping[Routine, int]) -> set[Routine]:
        """Of the routines that have been written out, the tiny and those called from one place."""
        callers = Counter(callee for routine in lines for callee in self._callees[routine])
        inlined: dict[Routine, int] = {}
        for routine in filter(lines.__contains__, self._callees_first):
            size = lines[routine] + sum(inlined.get(each, 0) for each in self._callees[routine])
            if callers[routine] and size <= (_LONGEST_INLINED if callers[routine] == 1 else _TINY):
                inlined[routine] = size
        return {*inlined}
