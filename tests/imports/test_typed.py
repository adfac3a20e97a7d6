"""A party typed into the page's form."""

import pytest

from peril import PerilError
from peril.imports import parse_party
from peril.imports.typed import typed_party
from peril.language.loader import PACKS, load_pack


@pytest.fixture
def pack():
    return load_pack(PACKS / "5e")


def test_a_die_and_another_word_for_gear_are_taken(pack):
    [dorn] = typed_party(pack, [{"name": "Dorn", "hit-die": "d10", "gear": "Dwarf"}])

    assert dorn.plain()["stats"] == {"hit-die": "10"}
    assert dorn.plain()["gear"] == ["dwarven-resilience"]


def test_every_fault_is_told_at_once_with_whose_it_is(pack):
    rows = [{"name": "Dorn", "hp": "d10", "gear": "rope, gnom"}, {"name": "Oda", "hit-die": "d99"}]

    with pytest.raises(PerilError) as refused:
        typed_party(pack, rows)

    told = refused.value.cause
    assert "For Dorn, 'hp' should be a plain number, not 'd10'." in told
    assert "For Dorn, Peril has no rule for 'rope', so leave it out of the gear" in told
    assert "did you mean 'gnome'? For Oda, " in told


def test_in_a_file_another_word_for_gear_is_only_suggested(pack):
    read = parse_party(pack, "party.csv", b"name,gear\nDorn,dwarf")

    assert read.party.plain()[0]["gear"] == []
    assert read.notes[0].text.endswith("is left out; did you mean 'dwarven-resilience'?")


def test_what_is_used_by_an_action_is_not_said_to_have_no_rule():
    with pytest.raises(PerilError, match="'antiplague' is used under Action"):
        typed_party(load_pack(PACKS / "pf2e"), [{"name": "Osk", "gear": "antiplague"}])


def test_a_bonus_is_not_taken_for_a_score(pack):
    with pytest.raises(PerilError, match="'constitution' takes the number itself"):
        typed_party(pack, [{"name": "Dorn", "constitution": "+1"}])

    [dorn] = typed_party(pack, [{"name": "Dorn", "constitution-save": "+1"}])
    assert int(dorn.plain()["stats"]["constitution-save"]) == 1


def test_everyday_words_for_a_kit_are_taken(pack):
    [dorn] = typed_party(pack, [{"name": "Dorn", "gear": "antitoxin, winter clothes"}])

    assert dorn.plain()["gear"] == ["antitoxin-vials", "winter-clothing"]
