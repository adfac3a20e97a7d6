import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from peril import homebrew, scripts
from peril.language import rules, steps, vocabulary
from peril.language.amendments import REPLACE
from peril.language.loader import PACKS, find_pack, load_pack, systems
from peril.language.pack import HEADINGS, SECTIONS

EXAMPLES = Path(__file__).parents[2] / "examples"
DESCRIBED_ELSEWHERE = {"rulings", "wording", "imports", "drafts", "pasting"}


def complaints(schema, text):
    """As an editor reads it: with YAML's own types, and every key as text."""
    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))
    return [error.message for error in Draft7Validator(schema).iter_errors(data)]


@pytest.mark.parametrize("system", systems())
def test_every_shipped_file_fits(system):
    schemas = homebrew.schema(), homebrew.schema(load_pack(find_pack(system)))
    files = [*(PACKS / system).glob("*.yaml"), PACKS / "common.yaml"]
    files += [f for f in EXAMPLES.glob("*.yaml") if f"system: {system}" in f.read_text("utf-8")]

    for schema in schemas:
        Draft7Validator.check_schema(schema)
        assert {f.name: c for f in files if (c := complaints(schema, f.read_text("utf-8")))} == {}
    assert any(file.parent == EXAMPLES for file in files)


@pytest.mark.parametrize(
    "text",
    [
        "rulez: {}",
        "tracks: {hp: {maximum: 3}}",
        "tracks: {hp: {counts: sideways}}",
        "rules: {a: {stages: [{params: {b: {tpye: whole}}}]}}",
        "rules: {a: {do: [{if: b, then: {plan: [{strat: c}]}}]}}",
        "party: [{name: Ada, stat: {}}]",
    ],
)
def test_a_typo_does_not_fit(text):
    assert complaints(homebrew.schema(), text)


def test_an_amendment_fits():
    text = "{tracks: {hp: removed, mp: {replace: true}}, rules: {a: {do: {1: {dc: 3}}}}}"

    assert complaints(homebrew.schema(), text) == []


def test_it_offers_the_readers_keys_and_the_games_names(command):
    definitions = json.loads(command("schema", "5e").out)["definitions"]
    plan_step = definitions["plan"]["else"]["properties"]

    assert {*rules.KEYS, "locks", "half-on-save"} <= definitions["rule"]["properties"].keys()
    assert {*steps.VERBS, "save"} <= definitions["steps"]["else"]["properties"].keys()
    assert "extreme-cold" in plan_step["start"]["anyOf"][0]["enum"]


def words_in(shape):
    """Every key and every fixed value that a schema offers."""
    if isinstance(shape, dict):
        yield from (*shape.get("properties", ()), *shape.get("enum", ()))
        shape = [*shape.get("properties", {}).values(), *(shape | {"properties": None}).values()]
    for inner in shape if isinstance(shape, list) else ():
        yield from words_in(inner)


@pytest.mark.parametrize(
    ("page", "parts"),
    [
        (
            "language",
            [*({*SECTIONS} - DESCRIBED_ELSEWHERE), "value", "stat", "rule", "steps"],
        ),
        ("scenarios", ["party", "plan"]),
        ("wording", ["wording"]),
        ("files", ["imports"]),
        ("pasting", ["drafts", "pasting"]),
    ],
)
def test_the_reference_covers_every_field(page, parts):
    schema = homebrew.schema()
    shapes = schema["properties"] | schema["definitions"]
    fields = {word for part in parts for word in words_in(shapes[part])}
    fields |= {
        "language": {*HEADINGS, *SECTIONS, *vocabulary.FUNCTIONS},
        "scenarios": {*scripts.KEYS},
    }.get(page, set())

    text = (EXAMPLES.parent / f"docs/{page}.md").read_text("utf-8")
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]*`", text))

    assert len(fields) > 5
    assert fields - {REPLACE, *re.findall(r"[\w-]+", code)} == set()
