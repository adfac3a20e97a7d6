"""The YAML tests beside each pack's rules."""

import pytest

from peril.language.loader import find_pack, systems
from peril.packtests import pack_tests

CASES = [test for system in systems() for test in pack_tests(find_pack(system))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.pack.id}: {case.name}")
def test_pack_test(case):
    assert case.failures() == []
