import pytest

from peril import PerilError

ADA = {"name": "Ada", "stats": {"hp": "12", "wisdom": "9"}, "gear": [{"resistance": ["cold"]}]}
SHAPES = {
    "list.yaml": "- {name: Ada, stats: {hp: 12, wisdom: 9}, gear: [{resistance: [cold]}]}",
    "scenario.yaml": "system: 5e\nParty:\n- {name: Ada, hp: 12, wis: 9, resistance: cold}",
    "alone.yml": "\ufeffName: Ada\r\nMax HP: '12'\r\nWIS: +9\r\nGear: resistance (Cold)\r\n",
    "by-name.yaml": "Ada:\n  stats: [hp: 12, wisdom: 9]\n  gear: {resistance: cold}",
    "listed-by-name.yaml": "- Ada: {hp: 12, wisdom: 9, resistances: [cold]}",
    "tabs.json": '{\n\t// ours\n\t"characters": [{"name": "Ada", "hp": 12.0, "Wisdom": "9",\n'
    '\t\t"items": ["resistance: cold"],},],\n}',
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_natural_shape_gives_the_same_party(read, name):
    assert read(SHAPES[name], name).party.plain() == [ADA]


def test_unknown_keys_are_reported_with_their_lines(read):
    imported = read("- name: Ada\n  stats:\n    hp:\n    wisdum: 3\n- Bo", "p.yaml")

    assert imported.party.plain() == [{"name": "Ada", "stats": {}}, {"name": "Bo", "stats": {}}]
    ignored, missing = map(str, imported.notes)
    assert ignored == "p.yaml:4: unknown key 'wisdum' is left out; did you mean 'wisdom'?"
    assert missing.startswith("p.yaml: no value given for HP, ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- name: Ada\n  hp: [1, 2]", ":2: expected a single value"),
        ("- name: Ada\n  hp: 3\n  stats: {HP: 4}", ":3: 'hp' and 'HP' both give hp"),
        ("hp: 12\nwisdom: 9", ":1: expected a character, with a 'name', but found 'hp'"),
        ("stats: {hp: 12}", ":1: a character needs a name"),
        ("Ada and Bo", ":1: expected a list of characters"),
    ],
)
def test_a_mistake_is_refused_with_its_line(read, text, message):
    with pytest.raises(PerilError) as caught:
        read(text, "p.yaml")

    assert str(caught.value).startswith(f"p.yaml{message}")
