import ast
import re
from pathlib import Path

import pytest

import peril
from peril.language import phrases
from peril.language.loader import find_pack, load_pack, systems
from peril.packtests import pack_tests
from peril.reference import Rulebook


def test_every_row_and_worked_example_of_the_wing_commander_checklist_has_a_test():
    rows = Path(__file__).with_name("wcrpg-checklist.txt").read_text().split()

    covered = {row for case in pack_tests(find_pack("wcrpg")) for row in case.covers}

    assert len(rows) == 119 + 18
    assert [row for row in rows if row not in covered] == []


@pytest.mark.parametrize("system", systems())
def test_every_rule_and_action_is_described_and_named_by_a_test(system):
    cases = pack_tests(find_pack(system))
    tested = {word for c in cases for node in c.fields.values() for word in phrases.mentions(node)}
    entries = [entry for entry in Rulebook(system).entries() if entry.kind in ("rule", "action")]

    assert [entry.id for entry in entries if not entry.about] == []
    assert [entry.id for entry in entries if entry.id not in tested] == []


def names_in_source():
    """Each string and identifier in the code, docstrings and help text aside."""
    for file in Path(peril.__file__).parent.glob("**/*.py"):
        tree = ast.parse(file.read_text("utf-8"))
        prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in prose:
                yield from re.findall(r"^[\w-]+$", node.value)
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                yield node.name.lower().replace("_", "-")


@pytest.mark.parametrize("system", systems())
def test_the_source_names_nothing_of_a_game(system):
    pack = load_pack(find_pack(system))
    on_sheets = [name for name, stat in pack.stats.items() if stat.on_sheet]

    assert {system, *pack.rules, *on_sheets, *pack.tracks} & {*names_in_source()} == set()
