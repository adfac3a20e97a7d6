"""Properties of the grammar, on expressions that are built as it builds them."""

import operator
from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import peril
from peril.syntax.expressions import syntax
from peril.syntax.expressions.durations import UNITS, format_duration
from peril.syntax.expressions.parser import parse, parse_duration

NUMBERS = st.integers(0, 400).map(lambda n: syntax.Number(Fraction(n, 4)))
NAMES = st.sampled_from(["grit", "heavy-coat", "dc", "days-left", "order", "x-ray"]).map(
    syntax.Name
)
SIDES = st.sampled_from(["6", "66", "%", "(0..9)"])
OPERATORS = st.sampled_from(
    ["+", "-", "*", "/", "//", "%", "<", "<=", "==", "!=", "and", "or", "in", "is"]
)


def larger(trees):
    few = st.lists(trees, max_size=3).map(tuple)
    return st.one_of(
        st.builds(syntax.Binary, OPERATORS, trees, trees),
        st.builds(syntax.Unary, st.sampled_from(["-", "not"]), trees),
        st.builds(syntax.Choice, trees, trees, trees),
        st.builds(syntax.Dice, trees, SIDES, st.booleans(), st.integers(-2, 2)),
        st.builds(syntax.Timed, trees, st.sampled_from(UNITS)),
        st.builds(syntax.Call, st.sampled_from(["min", "score"]), few),
        st.builds(syntax.Member, trees, NAMES),
        st.builds(syntax.Listing, few),
    )


@given(st.recursive(NUMBERS | NAMES, larger, max_leaves=5))
def test_a_tree_is_read_back_from_its_own_text(tree):
    assert parse(str(tree)).tree == tree


@given(
    st.lists(st.integers(1, 20), min_size=3, max_size=3),
    st.sampled_from("+-*/"),
    st.sampled_from("+-*/"),
)
def test_arithmetic_binds_as_at_school(numbers, first, second):
    apply = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    a, b, c = map(Fraction, numbers)
    binds_right = first in "+-" and second in "*/"
    left, right = apply[first], apply[second]
    expected = left(a, right(b, c)) if binds_right else right(left(a, b), c)

    assert peril.roll(f"{a} {first} {b} {second} {c}").total == pytest.approx(expected, abs=1e-3)


@given(st.integers(0, 10**9))
def test_a_duration_is_read_back_from_its_own_words(seconds):
    read = parse_duration(format_duration(seconds))

    assert peril.roll_odds(str(read.tree)).chances == {seconds: 1}


WORDS = (
    "1 2.5 d6 d% ! kh + - * / // ( ) [ ] , . if else and not in is hours 'a' me count die max none"
)


@given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join) | st.text(max_size=20))
@example("me.e" * 30)
@example("pick(\u00b2)")
def test_any_text_gives_a_result_or_our_own_error(text):
    for read in (parse_duration, peril.roll):
        try:
            assert read(text)
        except peril.PerilError as error:
            assert error.cause


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d20k1", "2d20kh1"),
        ("2d20k", "2d20kh1"),
        ("4d6d1", "4d6kh3"),
        ("4d6dl", "4d6kh3"),
        ("5d6dl2 + 1", "5d6kh3 + 1"),
        ("4d6dh1", "4d6kl3"),
        ("4D6!D1", "4d6!kh3"),
        ("2d6d", "2d6 days"),
    ],
)
def test_dice_may_be_kept_or_dropped_as_online_tables_spell_it(typed, meant):
    assert parse(typed).tree == parse(meant).tree


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("2d6d2", "no dice"), ("2d6kh0", "no dice"), ("(grit)d6d1", "say how many to keep")],
)
def test_dice_that_cannot_be_dropped_are_refused(typed, cause):
    with pytest.raises(peril.PerilError, match=cause):
        parse(typed)
