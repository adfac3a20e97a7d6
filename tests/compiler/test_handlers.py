"""Which events a handler listens for."""

import pytest


@pytest.mark.parametrize(
    "selector",
    ["damage or heal", "damage, heal", "(damage or heal) and health", "'heal' or damage"],
)
def test_a_handler_answers_each_event_that_it_names(scenario, selector):
    pack = f"""
    tracks: {{marks: {{counts: up}}}}
    rules:
      counting: {{after: {{"{selector}": {{add: {{marks: 1}}}}}}}}
    """
    plan = "[start: counting, damage: {health: 3}, heal: {health: 1}]"

    assert scenario(pack, plan).run(seed=1).characters["Ada"].tracks["marks"] == 2
