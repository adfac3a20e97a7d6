import csv
import io

import pytest

from peril.spreadsheets import to_csv


def cells(*row, delimiter=","):
    text = to_csv([row]).decode("utf-8-sig")
    return next(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1", " =A1", "\uff1dA1"])
def test_text_cannot_begin_a_formula(text):
    assert cells(text)[0].strip() == f"'{text.strip()}"


def test_nor_can_it_where_a_spreadsheet_splits_at_semicolons():
    assert cells("Ada;=A1", delimiter=";") == ["Ada", "'=A1"]


def test_numbers_and_ordinary_text_are_left_alone():
    assert cells(-3, 0.5, None, 'Zoë "Z", a-b\nc') == ["-3", "0.5", "", 'Zoë "Z", a-b\nc']
