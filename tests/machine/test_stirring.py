"""The characters' watchers answer a number of the world's only as it passes a mark of theirs."""

import pytest

from peril.machine.backends.evaluator import Evaluator

CASK = """
tracks: {mark: {counts: up}}
conditions:
  anxious: {while: cask.pints < 5, every: 1 hour, do: {add: {mark: 1}}}
rules:
  cask: {shared: true, vars: {pints: 20}}
  sipping: {every: 2 hours, do: {add: {cask.pints: -1}}}
"""
PLAN = "[start: cask, start: sipping, wait: 11 hours]"
FOUR = "[Ada, Bo, Cy, Di]"


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_everyone_answers_when_the_mark_is_passed(scenario, method):
    # The sixteenth sip, in the eighth hour, leaves four pints. Three hours are then left.
    drinking = scenario(CASK, PLAN, FOUR)

    fates = drinking.odds(method, trials=2).characters.values()

    assert [fate.tracks["mark"].mean for fate in fates] == [3] * 4
    assert [each.tracks["mark"] for each in drinking.run().characters.values()] == [3] * 4


def test_a_sip_that_passes_no_mark_stirs_nobody(scenario, monkeypatch):
    stirs, call = [], Evaluator.call

    def counting(evaluator, routine):
        action = call(evaluator, routine)
        return lambda world: (stirs.extend([1] * (routine.label == "the world")), action(world))

    monkeypatch.setattr(Evaluator, "call", counting)
    scenario(CASK, PLAN.replace("11 hours", "3 hours"), FOUR).run()
    before_the_mark = len(stirs)
    stirs.clear()

    scenario(CASK, PLAN, FOUR).run()

    assert len(stirs) == before_the_mark + 1
