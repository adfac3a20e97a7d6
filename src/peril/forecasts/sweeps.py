"""What should I set? A risk at each value of a knob, and the value that gives a risk."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, pairwise
from typing import NamedTuple

from peril.compiler.translation import seconds_in
from peril.errors import TYPED, PerilError
from peril.forecasts.answers import Answer, Row, roughest, with_interval
from peril.forecasts.cases import Case
from peril.forecasts.charts import Chart, Series, in_percent, time_axis
from peril.forecasts.knobs import Knob, check_bears, knob_named
from peril.forecasts.levelling import levelled
from peril.forecasts.phrases import about
from peril.forecasts.risks import Risk, left_out, risks
from peril.forecasts.round_numbers import round_steps
from peril.forecasts.searches import Search, check_share
from peril.forecasts.turnouts import Turnout
from peril.odds.chances import stated
from peril.odds.effort import Effort
from peril.story.grammar import capital, listed
from peril.story.names import names_in
from peril.syntax.documents import Node, node_of
from peril.syntax.expressions.durations import DAY, format_duration

MOST_VALUES = 200
_USUAL_STEPS, _SOLVING_STEPS = 12, 16
_ROUNDING = 1e-9
_NUMBER = r"[-+]?\d{1,12}(\.\d{1,4})?"


class _Scale(NamedTuple):
    """A knob's values as whole numbers of its smallest step."""

    low: int
    high: int
    written: Callable[[int], str]
    is_time: bool


def _steps(case: Case, knob: Knob, text: str, is_time: bool) -> Fraction:
    if is_time:
        return Fraction(seconds_in(case.script, text))
    if not re.fullmatch(_NUMBER, text):
        raise PerilError(f"a range for '{knob.name}' needs plain numbers, not '{text}'")
    return Fraction(text)


def _scale(case: Case, knob: Knob, low: str, high: str) -> _Scale:
    """An end that is left out is the knob's own limit, or else 0 or a few times its value."""
    if knob.choices:
        raise PerilError(f"'{knob.name}' is one of {', '.join(knob.choices)}, so sweep it instead")
    is_time = knob.type == "duration" or bool(re.fullmatch(r"[\d.]+ ?[a-z]+", high or knob.usual))

    def known(text: str) -> Fraction | None:
        plain = re.fullmatch(rf"{_NUMBER}( ?[a-z]+( \d+ [a-z]+)*)?" if is_time else _NUMBER, text)
        return _steps(case, knob, text, is_time) if plain else None

    now = known(knob.usual) or Fraction(0)
    first = (
        _steps(case, knob, low, is_time) if low else known(knob.low) or min(Fraction(0), 4 * now)
    )
    last = _steps(case, knob, high, is_time) if high else None
    if last is None:
        last = max(4 * abs(now), Fraction(DAY if is_time and not now else 20))
        last = min(last, known(knob.high) or last)
    if first >= last:
        raise PerilError(f"the range for '{knob.name}' should go from a low value to a higher one")
    fine = 100 if "." in f"{low}{high}{knob.usual}" and not is_time else 1
    written = format_duration if is_time else lambda n: f"{n / fine:.12g}"
    return _Scale(
        int(first * fine), int(last * fine), lambda n: written(n).replace(",", ""), is_time
    )


def _values(case: Case, knob: Knob, given: Iterable[object]) -> list[str]:
    """A value such as "1..9" or "1h..8h" is a range."""
    values: list[str] = []
    for text in [node_of(value, TYPED).text() for value in given] or knob.choices or [".."]:
        low, dots, high = text.partition("..")
        is_range = dots and "(" not in text
        scale = _scale(case, knob, low.strip(), high.strip()) if is_range else None
        values += map(scale.written, _evenly(scale)) if scale else [text]
    if len(values) > MOST_VALUES:
        raise PerilError(f"a sweep has at most {MOST_VALUES} values")
    return values


def _evenly(scale: _Scale) -> list[int]:
    """A dozen or so, a round step apart."""
    steps = round_steps(scale.is_time)
    step = next(step for step in steps if scale.high - scale.low <= _USUAL_STEPS * step)
    return [*range(scale.low, scale.high, step), scale.high]


@dataclass(frozen=True, kw_only=True)
class Sweep(Answer):
    name: str
    outcome: str
    risks: dict[str, Risk]  # by value, as it would be written
    numbers: list[float]  # the same values, if they are numbers; durations are in seconds
    is_time: bool
    label: str = field(repr=False)  # the knob's
    titles: dict[str, str] = field(repr=False)  # of the values

    @property
    def clause(self) -> str:
        return next(iter(self.risks.values())).said.clause

    @property
    def crowds(self) -> dict[str, Turnout]:
        """The head count at each value, if the sweep is about a crowd."""
        return {value: risk.crowd for value, risk in self.risks.items() if risk.crowd}

    @property
    def finding(self) -> str:
        crowds = self.crowds
        sizes = {v: crowds[v].expected if crowds else r.chance for v, r in self.risks.items()}
        ends = min(sizes, key=sizes.__getitem__), max(sizes, key=sizes.__getitem__)
        least, most = (self.risks[value] for value in ends)
        if crowds:
            subject = f"the number who {least.said.verb}"
            low, high = (about(crowds[v].expected, crowds[v].people) for v in ends)
        else:
            subject = f"the chance that {self.clause}"
            low, high = str(least.of_party), str(most.of_party)
        if low == high or (not crowds and most.minus(least).low <= 0):
            return f"At every value of {self.label} tried, {subject} is much the same: {high}."
        first, last = (self.titles[value] for value in ends)
        span = f"from {low} with {self.label} at {first} to {high} at {last}"
        return f"{capital(subject)} goes {span}."

    def table(self) -> list[Row]:
        values: list[float | str] = [*(self.numbers or self.risks)]
        heading = f"{self.name}{' in seconds' * self.is_time}"
        if tables := [[*crowd.rows()] for crowd in self.crowds.values()]:
            each = zip(values, tables, strict=True)
            return [(heading, *tables[0][0]), *((v, *row) for v, own in each for row in own[1:])]
        pairs = zip(values, self.risks.values(), strict=True)
        rows = ((value, *with_interval(risk.of_party)) for value, risk in pairs)
        return [(heading, "chance", "low", "high"), *rows]

    def chart(self) -> Chart:
        is_bars = len(self.numbers) < 2 or self.numbers != sorted(self.numbers)
        series, y_label = [in_percent(self.clause, [*self.risks.values()])], "%"
        if shares := [crowd.shares for crowd in self.crowds.values()]:
            means = {name: [each[name].expected for each in shares] for name in shares[0]}
            series, y_label = [Series(name, own, own, own) for name, own in means.items()], "people"
        if is_bars:
            return Chart(str(self), self.label, [*self.titles.values()], series[:1], y_label)
        if self.is_time:
            unit, x = time_axis([*map(int, self.numbers)])
            return Chart(str(self), f"{self.label}, in {unit}", x, series, y_label)
        return Chart(str(self), self.label, self.numbers, series, y_label)


def sweep(case: Case, name: str, given: Iterable[object], outcome: str, effort: Effort) -> Sweep:
    knob = knob_named(case, name)
    cases = {value: knob.turn(case, Node(value, TYPED)) for value in _values(case, knob, given)}
    check_bears(((knob, each) for each in (case, *islice(cases.values(), 2))), outcome)
    found = risks(cases, outcome, effort)
    is_time = all(re.fullmatch(r"(\d+ (day|hour|minute|second)s? ?)+", value) for value in found)
    numeric = is_time or all(re.fullmatch(_NUMBER, value) for value in found)
    return Sweep(
        basis=roughest([risk.basis for risk in found.values()]),
        already_dead=left_out(found.values()),
        name=knob.name,
        outcome=outcome,
        risks=found,
        numbers=[float(_steps(case, knob, value, is_time)) for value in found if numeric],
        is_time=is_time,
        label=knob.label,
        titles={value: knob.title_of(value, names_in(case.script.pack)) for value in found},
    )


@dataclass(frozen=True, kw_only=True)
class Solved(Sweep):
    """The value that gives a risk, with a sweep of each value that was tried on the way."""

    target: float
    value: str | None  # the nearest to the target; None if the range does not span it
    between: tuple[str, ...]  # the two whose risks lie either side of it, or else the range's ends
    turns_at: str | None  # where the risk stops rising and falls, or the other way about
    also_between: list[tuple[str, str]]  # the other places where such a risk passes the target

    @property
    def finding(self) -> str:
        risks = ", and ".join(f"{v} gives {self.risks[v].of_party}" for v in self.between)
        aim = f"a {stated(self.target)} chance that {self.clause}"
        if self.value is None:
            which = "that was tried" if self.turns_at else "in this range"
            return f"No value of {self.label} {which} gives {aim}: {risks}.{self._turning}"
        return f"Set {self.label} to {self.value} for about {aim}: {risks}.{self._turning}"

    @property
    def _turning(self) -> str:
        if not self.turns_at:
            return ""
        said = f" The risk turns back near {self.turns_at}, which gives "
        again = listed([f"between {low} and {high}" for low, high in self.also_between])
        said += f"{self.risks[self.turns_at].of_party}."
        return said + f" It also passes the target {again}." * bool(again)


def _turning_point(risks: dict[str, Risk]) -> str | None:
    """The highest peak, or else the lowest trough, that is more than the luck of a sample."""
    values, found = [*risks], [*risks.values()]
    sides = [(values[n], found[n], (found[:n], found[n + 1 :])) for n in range(1, len(found) - 1)]
    peaks, troughs = {}, {}
    for value, risk, both in sides:
        if all(any(other.high < risk.low - _ROUNDING for other in side) for side in both):
            peaks[value] = -risk.chance
        if all(any(other.low > risk.high + _ROUNDING for other in side) for side in both):
            troughs[value] = risk.chance
    turns = peaks or troughs
    return min(turns, key=turns.__getitem__, default=None)


def solve(
    case: Case, name: str, target: float, outcome: str, ends: tuple[str, str], effort: Effort
) -> Solved:
    """It looks over the whole range before it closes in, since a risk may rise and then fall."""
    check_share(target)
    knob = knob_named(case, name)
    low, high, written, is_time = scale = _scale(case, knob, *ends)
    check_bears([(knob, case), (knob, knob.turn(case, Node(written(high), TYPED)))], outcome)
    search = Search(
        lambda n: knob.turn(case, Node(written(n), TYPED)),
        outcome,
        target,
        effort,
        is_time,
        _SOLVING_STEPS,
    )
    spans = [(a, b) for a, b in pairwise(_evenly(scale)) if search.is_over(a) != search.is_over(b)]
    pair = search.crossing(*spans[0]) if spans else None
    nearest = pair and min(pair, key=lambda n: abs(search.tried[n].chance - target))
    found = levelled({written(n): risk for n, risk in sorted(search.tried.items())})
    turns_at = _turning_point(found)
    return Solved(
        basis=search.basis,
        already_dead=left_out(found.values()),
        name=knob.name,
        outcome=outcome,
        risks=found,
        numbers=[float(_steps(case, knob, value, is_time)) for value in found],
        is_time=is_time,
        label=knob.label,
        titles={value: value for value in found},
        target=target,
        value=None if nearest is None else written(nearest),
        between=(*map(written, pair or (low, high)),),
        turns_at=turns_at,
        also_between=[(written(a), written(b)) for a, b in spans[1:] if turns_at],
    )
