"""Knobs for the lengths of a plan's waits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from peril.errors import TYPED
from peril.forecasts.cases import Case
from peril.forecasts.knobs.knob import Knob, text_of
from peril.language.plan_steps import Wait
from peril.syntax.documents import Node, node_of


def wait_knobs(case: Case) -> Iterator[Knob]:
    def turn(case: Case, value: Node, place: int) -> Case:
        steps: list[Node] = [*case.script.written]
        steps[place] = node_of({"wait": value}, TYPED)
        return replace(case.instead(steps), waits_set=case.waits_set | {place})

    waits = ((n, node) for n, node in enumerate(case.script.written) if "wait" in node.fields())
    read = (step for step in case.script.plan if isinstance(step, Wait))
    timed = (pair for pair, wait in zip(waits, read, strict=False) if not wait.awaited)
    for number, (place, node) in enumerate(timed):
        name, length = f"wait.{number + 1}" if number else "wait", text_of(node.fields()["wait"])
        turned = partial(turn, place=place)
        label = f"wait {number + 1}" if number else "the wait"
        yield Knob(
            name, "duration", length, turned, label, low="0 seconds", usual=length, is_wait=True
        )
