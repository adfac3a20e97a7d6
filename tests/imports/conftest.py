import pytest

from peril.imports import parse_party
from peril.language.loader import find_pack, load_pack


@pytest.fixture
def read():
    def read(content, name="party.csv", system="5e", sheet=""):
        data = content.encode() if isinstance(content, str) else content
        return parse_party(load_pack(find_pack(system)), name, data, sheet)

    return read
