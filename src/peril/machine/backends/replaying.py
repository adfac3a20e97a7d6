"""An open game waits again and again with the same routines, which need linking only once."""

from msgspec.structs import replace

from peril.machine import ir
from peril.machine.backends.evaluator import Evaluator
from peril.machine.ir import Program
from peril.machine.passes.linking import link


class Evaluators:
    def __init__(self) -> None:
        self._last: tuple[object, Evaluator] | None = None

    def of(self, program: Program, is_usual: bool) -> Evaluator:
        """One that `is_usual` is kept, for the next program that differs only in its data."""
        events = [(r, r.quiet) for step in program.steps for r in ir.callees(step)]
        # A rule that is first seen in a save brings an empty routine, which changes nothing.
        bodies = {routine: body for routine, body in program.bodies.items() if body}
        code = bodies, program.timers, program.watchers, events
        if self._last and self._last[0] == code:
            linked = (kept := self._last[1]).program
            opening = linked.steps[0][: len(linked.steps[0]) - len(program.steps[0])]
            steps = [[*opening, *program.steps[0]], *program.steps[1:]]
            return kept.following(replace(linked, steps=steps, start=program.start))
        evaluator = Evaluator(link(program))
        self._last = (code, evaluator) if is_usual else self._last
        return evaluator
