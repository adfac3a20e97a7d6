"""A roll table that is typed with one result to a line."""

import pytest

from peril import PerilError
from peril.imports.typed_tables import read_table


@pytest.mark.parametrize(
    ("typed", "dice", "rows"),
    [
        ("wolves\n\n Bandits \nAn ogre", "1d3", "1 Wolves|2 Bandits|3 An ogre"),
        ("1-3 Wolves\n4\u20135: 2 ogres\n6. Rain", "1d6", "1-3 Wolves|4-5 2 ogres|6 Rain"),
        ("1 - 3 - Wolves\nRain", "1d4", "1-3 Wolves|4 Rain"),
        ("1 Wolves\n2 1d4 bats", "1d2", "1 Wolves|2 1d4 bats"),
        ("1d4 wolves\n3 goblins", "1d2", "1 1d4 wolves|2 3 goblins"),
        ("2 wolves\n3 goblins", "1d2", "1 2 wolves|2 3 goblins"),
        ("01-60\tNothing\n61-00\tA troll", "1d100", "1-60 Nothing|61-100 A troll"),
        ("8-12 Elk\n2 to 7 Boar", "2d6", "2-7 Boar|8-12 Elk"),
        ("d12 + d8 Encounter\n2-19 Elk\n20 Boar", "1d12 + 1d8", "2-19 Elk|20 Boar"),
        ("d2\nElk\nBoar", "1d2", "1 Elk|2 Boar"),
        ("11-36 Elk\n41-66 Boar", "d66", "11-36 Elk|41-66 Boar"),
        ("D66 Beast\n11-16 Elk\nBoar\n22-66 Rain", "d66", "11-16 Elk|21 Boar|22-66 Rain"),
        ("d66\n1-9 Elk\n10-66 Boar", "1d66", "1-9 Elk|10-66 Boar"),
    ],
)
def test_a_table_is_read_as_a_book_prints_it(typed, dice, rows):
    table = read_table(typed)
    assert table.dice == dice
    assert "|".join(f"{result.span} {result.text}" for result in table.results) == rows


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        (" \n", "one to a line"),
        ("1-2 Elk\n5-6 Boar", "no line says what happens on 3-4"),
        ("d8\n1-6 Elk", "no line says what happens on 7-8"),
        ("d4\n1-6 Elk", "1d4 cannot give 1-6"),
        ("1-3 Elk\n3-6 Boar", "two lines have the number 3: 'Elk' and 'Boar'"),
        ("3-1 Elk", "lower number first"),
        ("1-3\n4 Elk", "say what happens on 1-3"),
        ("5-7 Elk", "begin at 1"),
        ("11-26 Elk\n41-66 Boar", "no line says what happens on 31-36"),
        ("d66\n11-20 Elk\n21-66 Boar", "d66 cannot give 11-20"),
    ],
)
def test_a_slip_is_named(typed, refusal):
    with pytest.raises(PerilError, match=refusal):
        read_table(typed)
