"""A small file changes the pack that it extends, and leaves the rest alone."""

import pytest

from peril import PerilError
from peril.language.amendments import amended
from peril.language.loader import load_pack
from peril.syntax.documents import parse_text

BASE = """
settings: {dawn: {default: 6 hours, min: 0}}
tables: {luck: {rows: {1-5: 0, else: 1}}}
rules:
  sea-fog:
    has: [damp]
    every: 1 hour
    do: {save: grit, dc: 10}
    stages: [{lasts: 1 day}, {lasts: 2 days, has: [weary]}]
"""


def after(text):
    return amended(parse_text(BASE, "base"), parse_text(text, "over")).plain()


@pytest.mark.parametrize(
    ("change", "key", "result"),
    [
        ("every: 2 hours", "every", "2 hours"),
        ("has: [cold]", "has", ["cold"]),
        ("do: {damage: {hp: 1}}", "do", {"damage": {"hp": "1"}}),
        ("do: {1: {dc: 12}}", "do", [{"save": "grit", "dc": "12"}]),
        ("do: {2: end}", "do", [{"save": "grit", "dc": "10"}, "end"]),
        (
            "stages: {1: removed, 2: {lasts: 1d4 days}}",
            "stages",
            [{"lasts": "1d4 days", "has": ["weary"]}],
        ),
    ],
)
def test_one_piece_of_a_rule_changes(change, key, result):
    before = after("{}")["rules"]["sea-fog"]

    assert after(f"rules: {{Sea Fog: {{{change}}}}}")["rules"] == {
        "sea-fog": before | {key: result}
    }


def test_a_bare_value_changes_only_the_default():
    assert after("settings: {dawn: 5 hours}")["settings"]["dawn"] == {
        "default": "5 hours",
        "min": "0",
    }


def test_an_entry_is_removed_or_replaced_whole():
    assert after("rules: {sea-fog: removed}")["rules"] == {}
    assert after("rules: {sea-fog: {replace: true, lasts: 1 day}}")["rules"] == {
        "sea-fog": {"lasts": "1 day"}
    }


def test_a_new_row_comes_before_the_rows_that_would_hide_it():
    assert [*after("tables: {luck: {rows: {3: 9}}}")["tables"]["luck"]["rows"]] == [
        "3",
        "1-5",
        "else",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules: {sea-frog: removed}", "did you mean 'sea-fog'"),
        ("rules: {sea-fog: {stages: {5: {}}}}", "there are 2, so the next is 3"),
    ],
)
def test_what_is_not_there_cannot_be_changed(text, cause):
    with pytest.raises(PerilError, match=cause):
        after(text)


@pytest.mark.parametrize("text", ["", "# to do\n", "rules:\n", "{}"])
def test_an_empty_pack_is_an_error(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text)

    with pytest.raises(PerilError, match="this file is empty"):
        load_pack(tmp_path)


class TestAPackReadsOnlyItsOwnFolder:
    @pytest.fixture
    def pack(self, tmp_path):
        (tmp_path / "private.yaml").write_text("title: Private")
        (tmp_path / "pack/tests").mkdir(parents=True)
        (tmp_path / "pack/pack.yaml").write_text("title: Mine")
        return tmp_path / "pack"

    @pytest.mark.parametrize("name", ["../private.yaml", "../absent.yaml", "{}/private.yaml"])
    def test_by_extending(self, pack, name):
        (pack / "pack.yaml").write_text(f"extends: '{name.format(pack.parent)}'")

        with pytest.raises(PerilError, match=r"pack\.yaml:1: .* its own folder"):
            load_pack(pack)

    @pytest.mark.parametrize("name", ["more.yaml", "tests/more.yaml"])
    def test_by_a_link(self, command, pack, name):
        (pack / name).symlink_to(pack.parent / "private.yaml")

        assert "its own folder" in command("test", pack).err


def test_a_python_tag_is_only_text(tmp_path):
    (tmp_path / "pack.yaml").write_text("title: !!python/name:os.getcwd x")

    assert load_pack(tmp_path).title == "x"
