"""Gaps and overlaps in tables whose keys are numbers."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from peril.errors import Location
from peril.homebrew.lint.number_ranges import spread
from peril.homebrew.problems import Problem
from peril.language.formulas import Row
from peril.language.pack import Pack
from peril.syntax.expressions.syntax import Binary, Formula, Name, Number, Tree, Unary

_MOST_SHOWN = 6


class _Span(NamedTuple):
    """Whole numbers, both ends included."""

    low: float
    high: float

    def __str__(self) -> str:
        if self.low == self.high:
            return f"{self.low:.0f}"
        if inf in (-self.low, self.high):
            return f"{self.low:.0f}+" if self.high == inf else f"<= {self.high:.0f}"
        return f"{self.low:.0f}{'-' if self.low >= 0 else '..'}{self.high:.0f}"


_Spans = list[_Span]
_ALL = [_Span(-inf, inf)]


def faults(
    pack: Pack, rows: Sequence[Row[Any]], key: Formula | None, where: Location, shared: bool = False
) -> Iterator[Problem]:
    """If `key` is only dice, all that they roll needs a row. Only a `shared` table has more."""
    read = [(row.test, _spans(row.test.tree)) for row in rows]
    known = [(test, spans) for test, spans in read if spans is not None]
    yield from _overlaps(known)
    if len(known) < len(read):
        return
    covered = [span for _, spans in known for span in spans]
    odds = key and spread(pack, key)
    if odds and not odds.is_duration and all(roll % 1 == 0 for roll in odds.chances):
        possible = _merged([_Span(roll, roll) for roll in odds.chances])
        if gaps := _without(possible, covered):
            cause = f"no row for {_listed(gaps)}, which {key} can roll"
            yield Problem.at(where, f"{cause}; widen a row, or add 'else'", True)
        for test, spans in () if shared else known:
            if spans and spans != _ALL and not _shared(spans, possible):
                yield Problem.at(
                    test.where, f"{key} never rolls {test}; it gives {_listed(possible)}"
                )
    elif any(span.low < span.high for span in covered):
        whole = _Span(min(span.low for span in covered), max(span.high for span in covered))
        if gaps := _without([whole], covered):
            yield Problem.at(where, f"no row for {_listed(gaps)}; widen a row, or add 'else'")


def _overlaps(rows: list[tuple[Formula, _Spans]]) -> Iterator[Problem]:
    """A row with an open end may take in earlier ones: that is how `< 3`, `< 5`, `else` works."""
    taken: _Spans = []
    for place, (test, spans) in enumerate(rows):
        if not spans:
            yield Problem.at(test.where, f"row '{test}' fits nothing; put the lower number first")
        elif not _without(spans, taken):
            cause = f"row '{test}' is never used, since rows above it take all that it fits"
            yield Problem.at(test.where, f"{cause}; move it up, or change its key")
        elif _shared(spans, taken):
            is_open = any(inf in (-span.low, span.high) for span in spans)
            for earlier, theirs in rows[:place]:
                if (both := _shared(spans, theirs)) and (not is_open or _without(theirs, spans)):
                    cause = f"rows '{earlier}' and '{test}' both fit {_listed(both)}"
                    yield Problem.at(test.where, f"{cause}; narrow one, or the first is used")
                    break
        taken = _merged([*taken, *spans])


def _spans(test: Tree) -> _Spans | None:
    """None for a key that is not made of whole numbers."""
    match test:
        case Name("true"):
            return _ALL
        case Binary("or" | "and" as operator, left, right):
            first, second = _spans(left), _spans(right)
            if first is None or second is None:
                return None
            return _merged(first + second) if operator == "or" else _shared(first, second)
        case Binary(operator, _, bound) if (n := _whole(bound)) is not None:
            low = {">": n + 1, "<": -inf, "<=": -inf}.get(operator, n)
            high = {"<": n - 1, ">": inf, ">=": inf}.get(operator, n)
            return [_Span(low, high)]
    return None


def _whole(tree: Tree) -> int | None:
    match tree:
        case Number(value) if value.denominator == 1:
            return int(value)
        case Unary("-", Number(value)) if value.denominator == 1:
            return -int(value)
    return None


def _merged(spans: _Spans) -> _Spans:
    merged: _Spans = []
    for span in sorted(spans):
        if merged and span.low <= merged[-1].high + 1:
            merged[-1] = _Span(merged[-1].low, max(merged[-1].high, span.high))
        else:
            merged.append(span)
    return merged


def _shared(first: _Spans, second: _Spans) -> _Spans:
    both = (_Span(max(a.low, b.low), min(a.high, b.high)) for a in first for b in second)
    return [span for span in both if span.low <= span.high]


def _without(spans: _Spans, holes: _Spans) -> _Spans:
    holes = _merged(holes)
    lows, highs = [-inf, *(h.high + 1 for h in holes)], [*(h.low - 1 for h in holes), inf]
    return _shared(spans, [s for s in map(_Span, lows, highs) if s.low < inf and s.high > -inf])


def _listed(spans: _Spans) -> str:
    return ", ".join(map(str, spans[:_MOST_SHOWN])) + " and more" * (len(spans) > _MOST_SHOWN)
