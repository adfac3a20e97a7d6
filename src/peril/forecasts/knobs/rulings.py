"""Knobs for a pack's settings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from peril.compiler.forecasting.values_read import Read
from peril.forecasts.cases import Case
from peril.forecasts.knobs.knob import Knob, knob_for, stated
from peril.story.names import names_in
from peril.syntax.documents import Node


def ruling_knobs(case: Case) -> Iterator[Knob]:
    def turn(case: Case, value: Node, name: str) -> Case:
        rulings = case.script.rulings | {name: value}
        return case.with_script(rulings=rulings)

    for name, param in case.script.pack.settings.items():
        value = stated(case, param, case.script.rulings.get(name) or param.default)
        knob = knob_for(
            name, names_in(case.script.pack).title(name), param, [value], partial(turn, name=name)
        )
        fixed = "the game's clock has started" if case.saved and name == "start-time" else ""
        yield replace(knob, reads=frozenset([Read("", "", name)]), fixed=fixed)
