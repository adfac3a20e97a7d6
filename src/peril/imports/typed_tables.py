"""A roll table as a GM types it or pastes it from a book, with one result to a line."""

import re
from textwrap import shorten
from typing import Any, NamedTuple

from peril.errors import PerilError
from peril.imports.roll_tables import MOST_ROWS, in_plain_dice, reach, read_out, span_of
from peril.language.pack import Pack
from peril.syntax.expressions.parser import parse

_DASH = r"[-\u2010-\u2015\u2212]"
_NUMBERED = re.compile(
    rf"(?P<low>\d{{1,4}})(?: *(?:{_DASH}|to) *(?P<high>\d{{1,4}}))?"
    rf"(?:(?P<mark> *[.:)|\t]| +{_DASH})(?:\s+|$|(?=[^\W\d]))|\s+|$)(?P<text>.*)"
)
_DICE = r"\d{0,2}d(?:\d{1,4}|%)"
_HEADING = re.compile(rf"({_DICE}(?: *\+ *{_DICE})*)(?:[\s:|].*)?", re.IGNORECASE)
_USUAL_FACES = (4, 6, 8, 10, 12, 20)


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
        return {
            "about": f"Your own table, which is rolled with {self.dice}.",
            "on-start": [{"table": in_plain_dice(self.dice, pack), "rows": rows}, "end"],
        }


def read_table(text: str) -> TypedTable:
    """The first line may name the dice. Otherwise they are those that fit the numbers."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MOST_ROWS:
        raise PerilError(f"type from 1 to {MOST_ROWS:,} results, one to a line")
    dice = _dice_in_heading(lines)
    results = sorted(_results(lines[1:] if dice else lines, bool(dice)))
    dice = dice or _dice_for(results[0].low, max(result.high for result in results))
    _check_cover(results, dice)
    return TypedTable(dice, results)


def _dice_in_heading(lines: list[str]) -> str:
    """A line such as "d6 Encounter". Above lines with no numbers, "1d4 wolves" is a result."""
    if not (lines[1:] and (heading := _HEADING.fullmatch(lines[0]))):
        return ""
    dice = re.sub(r"\bd", "1d", heading[1].lower().replace("%", "100"))
    first = _NUMBERED.fullmatch(lines[1])
    heads_numbers = first and int(first["low"]) == _ends(dice)[0] and _are_numbered(lines[1:])
    return dice if heads_numbers or heading[1] == lines[0] else ""


def _are_numbered(lines: list[str]) -> bool:
    """In a plain list, the 3 of "3 goblins" says how many there are."""
    found = [*filter(None, map(_NUMBERED.fullmatch, lines))]
    if any(each["high"] or each["mark"] for each in found):
        return True
    numbers = [int(each["low"]) for each in found]
    begins_a_run = numbers[1:] and numbers[1] == numbers[0] + 1
    return len(found) == len(lines) and bool(begins_a_run and (numbers[0] == 1 or numbers[3:]))


def _results(lines: list[str], has_heading: bool) -> list[Result]:
    """A line with no number takes the one after the line above."""
    results: list[Result] = []
    are_numbered = _are_numbered(lines) or (has_heading and all(map(_NUMBERED.fullmatch, lines)))
    for line in lines:
        low = high = results[-1].high + 1 if results else 1
        if are_numbered and (found := _NUMBERED.fullmatch(line)):
            low, high = _number(found["low"]), _number(found["high"] or found["low"])
            if low > high:
                raise PerilError(f"'{line}' should have its lower number first")
            if not (line := found["text"]):
                raise PerilError(f"say what happens on {span_of(low, high)}")
        # In lower case, it would be told as something that whoever has the watch does.
        results.append(Result(low, high, line[0].upper() + line[1:]))
    return results


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _dice_for(low: int, high: int) -> str:
    """From 2 to 12 is 2d6, as in a book."""
    if low == 1 or (low and high % low == 0 and high // low in _USUAL_FACES):
        return f"{low}d{high // low}"
    raise PerilError(
        f"no usual dice give {span_of(low, high)}; begin at 1, or put the dice on the first line"
    )


def _ends(dice: str) -> tuple[int, int]:
    return reach(parse(dice.replace("d66", "d(1..66)")).tree, dice)


def _check_cover(results: list[Result], dice: str) -> None:
    lowest, highest = _ends(dice)
    wanted, last = lowest, results[0]
    for result in results:
        if result.low < lowest or result.high > highest:
            raise PerilError(f"{dice} cannot give {result.span}")
        if result.low < wanted:
            both = " and ".join(f"'{shorten(each.text, 40)}'" for each in (last, result))
            raise PerilError(f"two lines have the number {result.low}: {both}")
        if result.low > wanted:
            raise PerilError(f"no line says what happens on {span_of(wanted, result.low - 1)}")
        wanted, last = result.high + 1, result
    if wanted <= highest:
        raise PerilError(f"no line says what happens on {span_of(wanted, highest)}")
