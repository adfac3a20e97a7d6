"""Dice and durations as they are printed and typed. Expected values are worked out by hand."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import peril


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("3d6", 10.5),
        ("D6", 3.5),
        ("2D10 + 3", 14),
        ("d%", 50.5),
        ("D100", 50.5),
        ("d66", 38.5),
        ("D10-3", 2.5),
        ("1d2\u22121", 0.5),
        ("-1d5", -3),
        ("d% x 50", 2525),
        ("1d4 \u00d7 10", 25),
        ("10 (3d6)", 10.5),
        ("d(0..9)", 4.5),
        ("2d20kh1", 13.825),
        ("2d20kl1", 7.175),
        ("d6!", 4.2),
        ("count(6d6! >= 8)", 6 * 5 / 36),
        ("total(3d6, [0, 0, 0, 1, 1, 2])", 2),
        ("(1d3)d4", 5),
        ("1d6 / 2", 1.75),
    ],
)
def test_the_mean_of_dice_as_the_books_spell_them(text, mean):
    assert peril.roll_odds(text).mean == pytest.approx(mean)


@pytest.mark.parametrize(
    ("text", "value"),
    [("2.3 * 30", 69), ("0.1 + 0.2", 0.3), ("7 // 2", 3), ("-7 // 2", -4), ("ceil(7 / 3)", 3)],
)
def test_arithmetic_is_exact(text, value):
    assert peril.roll(text).total == value


def test_a_unit_covers_the_bare_numbers_before_it():
    assert peril.roll_odds("2+1d2 days").chances == {3 * 86_400: 0.5, 4 * 86_400: 0.5}


def test_a_system_reads_dice_in_its_own_way():
    assert [*peril.roll_odds("d10", system="wcrpg").chances] == [*range(10)]


def test_d66_has_no_sevens():
    assert [*peril.roll_odds("d66").chances][4:8] == [15, 16, 21, 22]


@given(st.integers(1, 4), st.integers(2, 6), st.integers(1, 4), st.sampled_from("hl"))
def test_kept_dice_match_a_count_of_every_throw(count, sides, keep, end):
    throws = [*product(range(1, sides + 1), repeat=count)]
    totals = Counter(sum(sorted(throw, reverse=end == "h")[:keep]) for throw in throws)

    odds = peril.roll_odds(f"{count}d{sides}k{end}{keep}")

    assert odds.chances == pytest.approx({total: n / len(throws) for total, n in totals.items()})


@given(st.text("0123456789dD%!kh()+-*/x., \u2212ayinf<=[]'", max_size=12))
def test_any_text_gives_a_result_or_our_own_error(text):
    try:
        assert peril.roll(text, seed=1).total is not None
    except peril.PerilError as error:
        assert error.cause


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("90s", 90),
        ("1h30m", 5400),
        ("1 hour 30 minutes", 5400),
        ("1 Hour and 30 mins", 5400),
        ("1:30", 5400),
        ("1.5 hrs", 5400),
        ("an hour and a half", 5400),
        ("half an hour", 1800),
        ("two days", 172_800),
        ("2 days, 6 hours", 194_400),
        ("a fortnight", 14 * 86_400),
        ("10 rounds", 60),
        ("6 months", 180 * 86_400),
        ("1 year", 365 * 86_400),
    ],
)
def test_durations_as_people_type_them(scenario, text, seconds):
    assert scenario(plan=f'[wait: "{text}"]').run().clock == seconds
