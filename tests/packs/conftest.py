import os
import re
from pathlib import Path

import pytest

from peril.gc_pause import collect_seldom
from peril.language.loader import find_pack, lineage, load_pack, systems
from peril.reference.inheritance import reworked
from peril.syntax.documents import read_document

collect_seldom()  # every pack stays loaded, so each search for cycles is a long one

STAND_INS = Path(__file__).with_name("stand-ins.yaml")
HYPHENATED = re.compile(r"\b[a-z]\w*(?:-\w+)+")
INTERNAL = re.compile(
    r"[{}@_]|#\w*[a-z]|[=!]=|\b(?:None|True|False(?! hope)|self)\b|[a-z][.(][a-z]{2}"
)
TYPED = re.compile(r"'[^' ]+'|: (?:do|move) \S+ --who .*|\[[^\]]*\]")  # hints, and choices to type


@pytest.fixture
def leaks():
    return lines_with_ids


def lines_with_ids(text, names):
    """A hyphen is English where the pack's own title has it."""
    text = TYPED.sub("", text)
    ids = (word for word in HYPHENATED.findall(text.lower()) if word in names.pack.names)
    found = {word for word in ids if word not in names.title(word).lower()}
    found |= {*INTERNAL.findall(text)}
    return {
        line.strip()
        for line in text.splitlines()
        if any(f in line.lower() or f in line for f in found)
    }


def every_start(system):
    """Three sheets, and a step for each way in which `ten-years/` starts each of a game's rules.

    `GAME.yaml` there gives the sheets. It and any `GAME.FAMILY.yaml` give arguments for the rules
    that need them, as `shared.yaml` does for all games. An edition begins with the files of the
    game that it extends, and leaves to that game the rules that it has not reworked.
    """
    folder = Path(__file__).with_name("ten-years")
    files = [file for game in lineage(system)[::-1] for file in sorted(folder.glob(f"{game}.*"))]
    documents = [read_document(file).plain() for file in (folder / "shared.yaml", *files)]
    given = {rule: args for each in documents for rule, args in each.get("with", {}).items()}
    party = [sheet for each in documents for sheet in each.get("party", [])]
    for name, rule in load_pack(find_pack(system)).rules.items():
        if "always" not in rule.switches and name in reworked(system):
            ways = arguments if isinstance(arguments := given.get(name, {}), list) else [arguments]
            for number, each in enumerate(ways):
                start = system, party, {"start": name, "with": each}
                yield pytest.param(*start, id=f"{system}-{name}-{number}")


def pytest_generate_tests(metafunc):
    if "start_of_a_rule" in metafunc.fixturenames:
        starts = [start for system in systems() for start in every_start(system)]
        metafunc.parametrize(("system", "sheets", "start_of_a_rule"), starts)


def pytest_collection_modifyitems(items):
    """Of a large family of rules, only those in `stand-ins.yaml` go through the slow tests."""
    if os.environ.get("PERIL_EVERY_RULE"):
        return
    spared = set()
    for system, families in read_document(STAND_INS).plain().items():
        rules = load_pack(find_pack(system)).rules
        for tag, played in families.items():
            assert {*played} <= {*rules.tagged(tag)}
            spared |= {(system, name) for name in rules.tagged(tag) if name not in played}
    items[:] = [item for item in items if rule_played_by(item) not in spared]


def rule_played_by(item):
    given = item.callspec.params if hasattr(item, "callspec") else {}
    if not item.path.is_relative_to(STAND_INS.parent):
        return None
    return given.get("system"), given.get("start_of_a_rule", {}).get(
        "start", given.get("affliction")
    )
