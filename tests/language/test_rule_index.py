"""A pack that comes from the cache reads only the rules that are used."""

import pytest

from peril import PerilError
from peril.language.loader import extended, load_pack, pack_from_bytes, pack_to_bytes
from peril.language.rules import RuleReader
from peril.syntax.documents import parse_text

AGUES = "".join(
    f"  ague-{n}: {{like: disease, vectors: [injury], incubation-period: {n + 1} days,"
    f" medical-penalty: 5, saves: 2, stages: [{{has: [cough: {n}], lasts: 1 day}}]}}\n"
    for n in range(30)
)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "agues.yaml").write_text(f"extends: wcrpg\nrules:\n{AGUES}")
    return path


@pytest.fixture
def read(monkeypatch):
    """The names of the rules that are read from now on."""
    names, as_usual = [], RuleReader.read

    def noting(reader, name, node, kind, depth=0):
        names.extend([name] if kind == "rule" else [])
        return as_usual(reader, name, node, kind, depth)

    monkeypatch.setattr(RuleReader, "read", noting)
    return names


def amended(file):
    return extended(load_pack(file), parse_text("rules: {ague-1: {saves: 3}}", "inline"))


@pytest.mark.parametrize(
    "load", [load_pack, amended, lambda file: pack_from_bytes(pack_to_bytes(load_pack(file)))]
)
def test_a_rule_is_read_when_it_is_first_used(file, read, load):
    load(file)
    read.clear()
    rules = load(file).rules

    assert "ague-29" in rules.tagged("disease")
    assert rules.outlines["ague-7"].is_affliction
    assert read == []
    assert rules["ague-7"].params["incubation-period"].default.text() == "8 days"
    assert rules["ague-7"].where.line == 10
    assert read == ["ague-7"]


def test_saving_a_pack_spares_the_games_first_command_from_reading_it(file, read):
    saved = pack_to_bytes(load_pack(file))
    read.clear()

    assert pack_from_bytes(saved).rules["ague-0"].where.file == "agues.yaml"
    assert read == ["ague-0"]


def test_an_amendment_follows_an_edit_of_the_pack_beneath_it(file):
    amended(file)
    file.write_text(file.read_text().replace("medical-penalty: 5", "medical-penalty: 6"))

    params = amended(file).rules["ague-1"].params

    assert [params[name].default.text() for name in ("saves", "medical-penalty")] == ["3", "6"]


def test_adding_to_a_pack_reads_only_what_is_added(file, read):
    base = load_pack(file)
    read.clear()

    pack = extended(base, parse_text("rules: {chill: {on-start: {start: ague-3}}}", "inline"))

    assert "chill" in pack.rules.outlines
    assert {"chill", "ague-29"} <= pack.words
    assert read == ["chill", "ague-3"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("rules: {chill: {on-start: {start: ague-30}}}", "ague-30"),
        ("formulas: {gloom: removed}", "gloom"),
    ],
)
def test_a_name_that_an_amendment_misspells_or_takes_away_is_refused(file, text, name):
    file.write_text(f"{file.read_text()}  mope: {{while: gloom > 1}}\nformulas: {{gloom: 1}}")

    with pytest.raises(PerilError, match=f"unknown .*'{name}'"):
        extended(load_pack(file), parse_text(text, "inline"))
