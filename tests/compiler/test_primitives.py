"""Each primitive, shown on a toy game in the same YAML as any pack's tests."""

from pathlib import Path

import pytest

from peril.packtests import pack_tests


@pytest.mark.parametrize("case", pack_tests(Path(__file__).with_name("toy")), ids=lambda c: c.name)
def test_primitive(case):
    assert case.failures() == []
