"""A plan, and where it starts from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from peril.documents import Node, node_of
from peril.errors import TYPED
from peril.language.plans import PlanStep, Script

if TYPE_CHECKING:
    from peril.engine.plan import Resumed, Translation

Step: TypeAlias = Mapping[str, object] | Node


@dataclass(frozen=True, eq=False)
class Case:
    script: Script
    resumed: "Resumed | None" = None  # for a saved game
    counts_from: int = 0  # the step of the plan from which outcomes are looked for

    @cached_property
    def translation(self) -> "Translation":
        from peril.engine.plan import translate  # commands that only read do without the engine

        return translate(self.script, self.resumed)

    def then(self, steps: Iterable[Step]) -> "Case":
        return replace(self, script=self.script.then(node_of(step, TYPED) for step in steps))

    def instead(self, steps: Iterable[Step]) -> "Case":
        return replace(self, script=replace(self.script, plan=(), written=())).then(steps)

    def supposing(self, steps: Iterable[PlanStep]) -> "Case":
        """As if the saved game stood otherwise."""
        assert self.resumed
        supposed = (*self.resumed.supposed, *steps)
        return replace(self, resumed=self.resumed._replace(supposed=supposed))

    def staying(self, length: str) -> "Case":
        """With one wait in place of any that the plan ends in. Outcomes count from its start."""
        steps = [*self.script.written]
        while steps and "wait" in steps[-1].fields():
            steps.pop()
        case = self.instead([*steps, {"wait": length}])
        return replace(case, counts_from=len(case.script.plan) - 1)
