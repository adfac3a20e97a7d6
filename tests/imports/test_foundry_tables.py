import json

import pytest

import peril
from peril.imports import load_tables

OLD = [
    {"type": 0, "text": "Fog: <b>thick</b> &amp; cold", "range": [1, 4]},
    {"type": 0, "text": "<p>It's @UUID[Actor.x]{Wisps}, [[/r 1d4]] {of them}</p>", "range": [5, 6]},
]
NEW = [
    {"type": "text", "name": "Fog", "description": "<p>thick &amp; cold</p>", "range": [1, 4]},
    {"type": "text", "name": "It's Wisps, 1d4 {of them}", "description": "", "range": [5, 6]},
]


@pytest.fixture
def load(tmp_path):
    def load(results, formula="1d6", name="Marsh Weather", system=None):
        path = tmp_path / "table.json"
        path.write_text(json.dumps({"name": name, "formula": formula, "results": results}))
        return load_tables(path, system=system)

    return load


@pytest.fixture
def rolled(tmp_path):
    """The total and the text of many rolls."""

    def rolled(imported, rule="marsh-weather"):
        (tmp_path / "tables.yaml").write_text(imported.as_yaml(), "utf-8")
        text = f"system: tables.yaml\nparty: [{{name: A, count: 60}}]\nplan: [start: {rule}]"
        log = peril.parse_scenario(text, tmp_path).run(seed=1).log
        totals = {r["who"]: r["dice"][0]["total"] for r in log if r["dice"]}
        return {totals[r["who"]]: "".join(r["text"]) for r in log if r["kind"] == "note"}

    return rolled


def numbered(count):
    return [{"text": f"{n} coins", "range": [n, n]} for n in range(1, count + 1)]


@pytest.mark.parametrize("results", [OLD, NEW], ids=["text", "name and description"])
def test_old_and_new_rows_are_rolled_and_read_out_as_plain_text(load, rolled, results):
    imported = load(results)

    assert imported.notes == []
    assert rolled(imported) == {
        **dict.fromkeys((1, 2, 3, 4), "Fog: thick & cold"),
        **dict.fromkeys((5, 6), "It's Wisps, 1d4 (of them)"),
    }


@pytest.mark.parametrize(
    ("written", "text", "notes"),
    [
        ("<p>@UUID[Compendium.world.things.Item.abc123]</p>", "(a link)", 1),
        ("A @Embed[JournalEntry.x inline] hums", "A (a link) hums", 1),
        ("@Compendium[world.things.Rusty Key]", "Rusty Key", 0),
        ("[[/r 2d6[fire]]] and &amp;Reference[Prone]", "2d6 fire and Prone", 0),
        ("@Damage[1d4[cold]]{a chill}", "a chill", 0),
    ],
)
def test_no_link_is_left_raw_and_one_without_a_name_is_reported(load, rolled, written, text, notes):
    imported = load([{"description": written, "range": [1, 6]}])

    assert ({*rolled(imported).values()}, len(imported.notes)) == ({text}, notes)


def test_a_range_may_be_spelt_with_points_or_as_text(load):
    assert (
        load([{"text": "A", "range": [1.0, "6"]}]).pack
        == load([{"text": "A", "range": [1, 6]}]).pack
    )


def test_100_rows_under_1d101_are_reported(load):
    (note,) = load(numbered(100), "1d101").notes

    assert note.text == "1d101 can give 101, which no row covers"


def test_a_row_out_of_reach_is_reported(load):
    (note,) = load(numbered(12), "2d6").notes

    assert note.text == "2d6 cannot give 1, so '1 coins' never comes up"


def test_overlapping_rows_both_come_up_and_a_gap_says_so(load, rolled):
    results = [{"text": "Rain", "range": [-1, 0]}, {"text": "Wind", "range": [0, 1]}]

    assert rolled(load(results, "1d4 - 2")) == {
        1: "Rain",
        2: "Rain / Wind",
        3: "Wind",
        4: "No row has this number; roll again.",
    }


@pytest.mark.parametrize(("faces", "system"), [(66, None), (10, "wcrpg")])
def test_a_die_has_foundrys_faces_whatever_it_means_here(load, rolled, faces, system):
    texts = rolled(load(numbered(faces), f"1d{faces}", system=system))

    assert texts == {total: f"{total} coins" for total in texts}
    assert 10 in texts or any(total % 10 > 6 for total in texts if faces == 66)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Falling", "falling-2"),
        ("d100 Omens", "table-d100-omens"),
        ("Туман", "туман"),
        ("!", "table"),
    ],
)
def test_any_name_gives_a_rule_that_amends_none_of_the_systems(load, rolled, name, rule):
    assert rolled(load(NEW, name=name, system="5e"), rule)[1] == "Fog: thick & cold"


@pytest.mark.parametrize(
    ("results", "formula", "message"),
    [
        ([{"text": "A", "range": [3, 1]}], "1d6", "row 1 should have a range"),
        (NEW, "1d6 + level", "cannot roll '1d6 \\+ level'"),
        ([], "1d6", "should have from 1 to"),
    ],
)
def test_a_table_that_cannot_be_rolled_is_refused(load, results, formula, message):
    with pytest.raises(peril.PerilError, match=rf"table\.json: .*{message}"):
        load(results, formula)
