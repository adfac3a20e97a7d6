"""Whatever a file holds, it gives a result or our own error, and a check agrees with the loader."""

import json
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

import peril
from peril import homebrew
from peril.errors import Location
from peril.language import params, rules, steps
from peril.language.loader import COMMON, extended, load_pack
from peril.language.pack import SECTIONS
from peril.syntax.documents import as_yaml, node_of, packed, parse_document, read_document, unpacked

TOY = read_document(Path(__file__).parents[1] / "compiler/toy/pack.yaml").plain()
KEYS = st.sampled_from([*SECTIONS, *rules.KEYS, *steps.VERBS, *params.KEYS, "if", "1", "replace"])
SCALARS = KEYS | st.sampled_from([None, "", "0", "-1", "1d6", "1 hour", "true", "removed", "a b"])
DATA = st.recursive(
    SCALARS, lambda d: st.lists(d, max_size=3) | st.dictionaries(KEYS, d, max_size=3), max_leaves=6
)


@st.composite
def spoilt(draw, data):
    """With one piece, at any depth, replaced or added."""
    if isinstance(data, dict) and data and draw(st.integers(0, 9)):
        key = draw(st.sampled_from([*data]))
        return data | {key: draw(spoilt(data[key]))}
    if isinstance(data, list) and data and draw(st.booleans()):
        return [draw(spoilt(data[0])), *data[1:]]
    return data | {draw(KEYS): draw(DATA)} if isinstance(data, dict) else draw(DATA)


@given(spoilt(TOY))
def test_a_check_finds_whatever_the_loader_refuses(data):
    text = json.dumps(data)
    problems = homebrew.Draft(text, load_pack(COMMON)).problems

    try:
        extended(load_pack(COMMON), parse_document(text.encode(), homebrew.TEXT))
    except peril.PerilError as error:
        assert any(error.cause.partition(";")[0] in problem.cause for problem in problems)
    assert all(problem.file and problem.cause for problem in problems)


SCENARIO = {
    "system": "shadowrun",
    "rulings": {"round-length": "3 seconds"},
    "party": [{"name": "Ada", "stats": {"body": "4"}, "gear": [{"filter-mask": "2"}]}],
    "places": {"dump": [{"start": "toxic-area", "with": {"rating": "2"}}]},
    "plan": [{"after": "1 hour", "then": [{"move": "dump"}]}, {"wait": "3 hours"}],
}


@given(spoilt(SCENARIO))
def test_a_spoilt_scenario_plays_or_is_refused(data):
    try:
        assert peril.parse_scenario(json.dumps(data)).run(seed=1).characters
    except peril.PerilError as error:
        assert error.cause


@given(
    st.binary(max_size=40) | st.text("[]{}:,-?&*!|>'\"%#<a1 \n\t\\", max_size=30).map(str.encode)
)
@example(b"%YAML 1.3\n---\n")
@example(b'"\\UFFFFFFFF"')
@example(b"[&a 1, &a 2]")
def test_any_bytes_are_a_document_or_our_own_error(content):
    try:
        assert parse_document(content, "any.yaml").where.file == "any.yaml"
    except peril.PerilError as error:
        assert error.where.file == "any.yaml"


@given(DATA)
def test_a_document_comes_back_whole_from_a_saved_game(data):
    node = node_of(data, Location("any.yaml", 7))

    back = unpacked(json.loads(json.dumps(packed(node))))

    assert (back.plain(), {n.where for n in back.walk()}) == (data, {node.where})


@given(DATA | st.text(st.characters(exclude_characters="\0\xa0", codec="utf-8")), st.booleans())
@example(["null", "~", "No", "007", "a: b", "#1", "\U0001f409"], True)
def test_data_comes_back_whole_from_yaml(data, compact):
    assert parse_document(as_yaml([data], compact).encode(), "any.yaml").plain() == [data]
