"""Where a `cancel` stops an event, and where it is refused."""

import pytest

from peril import PerilError

PACK = """
procedures: {ward-off: {do: cancel}}
rules:
  a: {%s: {damage and flame: ward-off}}
  b: {on-start: [{damage: {health: 2}, as: flame}, {damage: {health: 1}}]}
"""


def test_a_procedure_cancels_the_event_that_its_caller_is_handling(scenario):
    log = scenario(PACK % "before", "[start: a, start: b]").run().log

    assert {abs(record["change"]) for record in log if record["kind"] == "damage"} == {1}


def test_what_has_happened_cannot_be_cancelled(scenario):
    with pytest.raises(PerilError, match="only makes sense in a 'before' handler"):
        scenario(PACK % "after", "[start: a, start: b]").run()
