"""The YAML tests beside each pack's rules, and the words in which all that they do is told."""

import pytest

from peril import PerilError
from peril.language.loader import find_pack, systems
from peril.packtests import pack_tests
from peril.story.names import names_in
from peril.story.phrases import Cast
from peril.story.timeline import spelt_out, timeline
from peril.story.workings import workings

CASES = [test for system in systems() for test in pack_tests(find_pack(system))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.pack.id}: {case.name}")
def test_pack_test(case, leaks):
    played = case.outcome()

    assert case.failures_in(played) == []
    if not isinstance(played, PerilError):
        cast = Cast(names_in(case.pack))
        log = [r for r in played.log if r["kind"] not in ("expectation", "answer", "aim")]
        said = {line.text for line in timeline(log, cast)}
        said |= {text for r in log for text in (spelt_out(r, cast), *workings(r, cast.names))}
        assert leaks("\n".join(said), cast.names) == set()
