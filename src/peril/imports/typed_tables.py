"""A roll table as a GM types it or pastes it from a book, with one result to a line."""

import re
from collections.abc import Sequence
from textwrap import shorten
from typing import Any, NamedTuple

from peril.errors import PerilError
from peril.imports.roll_tables import MOST_ROWS, in_plain_dice, reach, read_out, span_of
from peril.language.pack import Pack
from peril.story.grammar import capital
from peril.syntax.dice.pool import standard_die
from peril.syntax.expressions.parser import parse

_DASH = r"[-\u2010-\u2015\u2212]"
_NUMBERED = re.compile(
    rf"(?P<low>\d{{1,4}})(?: *(?:{_DASH}|to) *(?P<high>\d{{1,4}}))?"
    rf"(?:(?P<mark> *[.:)|\t]| +{_DASH})(?:\s+|$|(?=[^\W\d]))|\s+|$)(?P<text>.*)"
)
_DICE = r"\d{0,2}d(?:\d{1,4}|%)"
_HEADING = re.compile(rf"({_DICE}(?: *\+ *{_DICE})*)(?:[\s:|].*)?", re.IGNORECASE)
_USUAL_FACES = (4, 6, 8, 10, 12, 20)
_TENS_AND_ONES = standard_die("66")


class Result(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return span_of(self.low, self.high)


class TypedTable(NamedTuple):
    dice: str
    results: list[Result]  # in order, with one for each number that the dice can give

    def as_rule(self, pack: Pack) -> dict[str, Any]:
        rows = {result.span: read_out(result.text) for result in self.results}
        dice = self.dice if self.dice == _TENS_AND_ONES.name else in_plain_dice(self.dice, pack)
        return {
            "about": f"Your own table, which is rolled with {self.dice}.",
            "on-start": [{"table": dice, "rows": rows}, "end"],
        }


def read_table(text: str) -> TypedTable:
    """The first line may name the dice. Otherwise they are those that fit the numbers."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MOST_ROWS:
        raise PerilError(f"type from 1 to {MOST_ROWS:,} results, one to a line")
    dice = _dice_in_heading(lines)
    results = sorted(_results(lines[1:] if dice else lines, dice))
    dice = dice or _dice_for(results[0].low, max(result.high for result in results))
    _check_cover(results, dice)
    return TypedTable(dice, results)


def _dice_in_heading(lines: list[str]) -> str:
    """A line such as "d6 Encounter". Above lines with no numbers, "1d4 wolves" is a result."""
    if not (lines[1:] and (heading := _HEADING.fullmatch(lines[0]))):
        return ""
    dice = re.sub(r"\bd", "1d", heading[1].lower().replace("%", "100"))
    first = _NUMBERED.fullmatch(lines[1])
    if dice == "1d66" and not (first and int(first["low"]) == 1 and _are_numbered(lines[1:])):
        dice = _TENS_AND_ONES.name
    heads_numbers = first and int(first["low"]) == _totals(dice)[0] and _are_numbered(lines[1:])
    return dice if heads_numbers or heading[1] == lines[0] else ""


def _are_numbered(lines: list[str]) -> bool:
    """In a plain list, the 3 of "3 goblins" says how many there are."""
    found = [*filter(None, map(_NUMBERED.fullmatch, lines))]
    if any(each["high"] or each["mark"] for each in found):
        return True
    numbers = [int(each["low"]) for each in found]
    begins_a_run = numbers[1:] and numbers[1] == numbers[0] + 1
    return len(found) == len(lines) and bool(begins_a_run and (numbers[0] == 1 or numbers[3:]))


def _results(lines: list[str], dice: str) -> list[Result]:
    """A line with no number takes the one after the line above."""
    results: list[Result] = []
    are_numbered = _are_numbered(lines) or (dice and all(map(_NUMBERED.fullmatch, lines)))
    faces = _TENS_AND_ONES.faces if dice == _TENS_AND_ONES.name else ()
    for line in lines:
        above = results[-1].high if results else 0
        low = high = next((face for face in faces if face > above), above + 1)
        if are_numbered and (found := _NUMBERED.fullmatch(line)):
            low, high = _number(found["low"]), _number(found["high"] or found["low"])
            if low > high:
                raise PerilError(f"'{line}' should have its lower number first")
            if not (line := found["text"]):
                raise PerilError(f"say what happens on {span_of(low, high)}")
        # In lower case, it would be told as something that whoever has the watch does.
        results.append(Result(low, high, capital(line)))
    return results


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _dice_for(low: int, high: int) -> str:
    """From 2 to 12 is 2d6, and from 11 to 66 is d66, as in a book."""
    if (low, high) == (11, 66):
        return _TENS_AND_ONES.name
    if low == 1 or (low and high % low == 0 and high // low in _USUAL_FACES):
        return f"{low}d{high // low}"
    raise PerilError(
        f"no usual dice give {span_of(low, high)}; begin at 1, or put the dice on the first line"
    )


def _totals(dice: str) -> Sequence[int]:
    if dice == _TENS_AND_ONES.name:
        return _TENS_AND_ONES.faces
    lowest, highest = reach(parse(dice.replace("d66", "d(1..66)")).tree, dice)
    return range(lowest, highest + 1)


def _check_cover(results: list[Result], dice: str) -> None:
    totals, covered, last = _totals(dice), 0, results[0]
    for result in results:
        if result.low not in totals or result.high not in totals:
            raise PerilError(f"{dice} cannot give {result.span}")
        if totals.index(result.low) < covered:
            both = " and ".join(f"'{shorten(each.text, 40)}'" for each in (last, result))
            raise PerilError(f"two lines have the number {result.low}: {both}")
        _refuse_any(totals[covered : totals.index(result.low)])
        covered, last = totals.index(result.high) + 1, result
    _refuse_any(totals[covered:])


def _refuse_any(missing: Sequence[int]) -> None:
    if missing:
        raise PerilError(f"no line says what happens on {span_of(missing[0], missing[-1])}")
