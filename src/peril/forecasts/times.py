"""How long can we stay? When is everyone fit?"""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from peril.compiler.forecasting import probes
from peril.compiler.forecasting.probes import NEVER, PARTY
from peril.compiler.plans.outcomes import asks_fitness
from peril.errors import PerilError
from peril.forecasts import searches
from peril.forecasts.answers import OPTIONAL, Answer, Row, with_interval
from peril.forecasts.cases import Case, Step
from peril.forecasts.charts import Chart, in_percent, time_axis
from peril.forecasts.glossary import Glossary, glossary
from peril.forecasts.hindrances import anything_heals, why_not
from peril.forecasts.outcome_words import Said
from peril.forecasts.phrases import often, roughly
from peril.forecasts.risks import Question, question, settled
from peril.forecasts.turnouts import Turnout, pooled, turnout
from peril.machine import terms
from peril.machine.ir import Advance, Output
from peril.odds.chances import Basis, Chance, Distribution, stated
from peril.odds.effort import Effort
from peril.odds.solver import solve
from peril.story.grammar import capital
from peril.story.names import names_of
from peril.syntax.expressions.durations import DAY, format_duration

_POINTS = 60
# Nobody counts as fit if an affliction begins within so long. It was still spreading.
_QUARANTINE = 30 * DAY


@dataclass(frozen=True)
class Timing:
    """When something first happens, in seconds. None means not within the time looked at."""

    chance: Chance  # that it happens at all
    soon: int | None  # one time in twenty it has happened by then
    median: int | None
    late: int | None  # nineteen times in twenty
    spread: Distribution = field(repr=False)


def _unless_never(seconds: int) -> int | None:
    return None if seconds == NEVER else seconds


def _asked(case: Case, outcome: str) -> Question:
    if (asked := question(case, outcome)).at_end:
        raise PerilError("'at the end' has no meaning here, as the end is what is asked for")
    return asked


def _stay(case: Case) -> range:
    """The seconds of the wait from which outcomes count."""
    translation = case.translation
    steps, start = translation.program.steps, translation.starts[case.counts_from + 1]
    clocks = [translation.period.start]
    clocks += [s.until for step in steps[:start] for s in step if isinstance(s, Advance)]
    return range(*clocks[-2:])


def _timing(moments: Distribution, began: int, basis: Basis) -> Timing:
    spread = Distribution({t if t == NEVER else t - began: p for t, p in moments.chances.items()})
    soon, median, late = (_unless_never(spread.quantile(p)) for p in (0.05, 0.5, 0.95))
    return Timing(basis.estimate(spread.within(0, NEVER - 1)), soon, median, late, spread)


def _turnout(asked: Question, seen: Mapping[Hashable, Distribution]) -> Turnout | None:
    chances = {name: seen[Output(name, "met", "")].within(0, NEVER - 1) for name in asked.who}
    return turnout(asked.roll, asked.said.verb, chances)


def _first_met(
    case: Case, asked: Question, effort: Effort
) -> tuple[Basis, Distribution, Turnout | None]:
    first_moment = probes.when(asked.test, case.translation.planned_now)
    survey = probes.Survey(first_moment, asked.who, since=case.counts_from)
    program = probes.surveyed(case.translation, survey)
    counting = asked.counting(case, asked.of_all, lambda moment: terms.less(moment, NEVER))
    basis, (seen,) = solve(program, counting, effort)
    return basis, _timing(seen[PARTY], _stay(case).start, basis).spread, _turnout(asked, seen)


def _curve(spread: Distribution, basis: Basis, moments: Sequence[int]) -> list[Chance]:
    return [basis.estimate(spread.within(0, moment)) for moment in moments]


def _evenly(last: int) -> list[int]:
    return sorted({max(last, 1) * n // _POINTS for n in range(_POINTS + 1)})


@dataclass(frozen=True, kw_only=True)
class Stay(Answer):
    outcome: str
    limit: float
    within: int
    # The shortest stay whose risk is over the limit, and the interval on it. None if none is.
    seconds: int | None
    low: int | None
    high: int | None
    risks: dict[int, Chance]  # by the length of the stay
    crowd: Turnout | None = field(metadata=OPTIONAL)  # who meet it in the longest stay
    said: Said = field(repr=False)

    @property
    def length(self) -> str:
        """The answer as it reads after "they can stay"."""
        if self.seconds is None:
            return f"the whole {re.sub('^1 (?=[a-z]+$)', '', format_duration(self.within))}"
        return f"less than {format_duration(self.seconds)}" if self.seconds else "no time at all"

    @property
    def finding(self) -> str:
        chance, limit = f"the chance that {self.said.clause}", stated(self.limit)
        if self.seconds is None:
            at_last = self.risks[max(self.risks)]
            return f"They can stay {self.length}: {chance} is then {at_last}, within your {limit}."
        if self.seconds == 0:
            return f"It is too late: {chance} is over {limit} even if they leave at once."
        ends = [format_duration(s) if s is not None else "later" for s in (self.low, self.high)]
        doubt = f" (from {ends[0]} to {ends[1]})" if self.low != self.high else ""
        return f"They can stay {self.length}{doubt}: {chance} then passes {limit}."

    def table(self) -> list[Row]:
        rows = ((seconds, *with_interval(chance)) for seconds, chance in self.risks.items())
        return [("seconds", "chance", "low", "high"), *rows]

    def chart(self) -> Chart:
        unit, x = time_axis([*self.risks])
        return Chart(
            str(self), f"stay, in {unit}", x, [in_percent(self.said.clause, [*self.risks.values()])]
        )


def how_long(
    case: Case, outcome: str, limit: float, within: str, then: Sequence[Step], effort: Effort
) -> Stay:
    searches.check_share(limit)
    longest, asked = case.staying(within), _asked(case, outcome)
    basis, spread, crowd = _first_met(longest, asked, effort.for_step(0, 1 + 3 * bool(then)))
    span, doubt = len(_stay(longest)), basis.estimate(limit)
    seconds, low, high = (_unless_never(spread.passing(p)) for p in with_interval(doubt))
    if then and basis.ended == "interrupted":
        raise KeyboardInterrupt  # nothing is known yet of what follows
    if then:
        # What follows can only add to the risk, so the answer without it bounds the search.
        search = searches.Search(
            lambda n: case.staying(f"{n} seconds").then(then), outcome, limit, effort, is_time=True
        )
        seconds = search.first_over(0, span if high is None else high)
        basis, risks = search.basis, {n: r.of_party for n, r in sorted(search.tried.items())}
        low = next((n for n, chance in risks.items() if chance.high > limit), None)
        if search.interrupted:
            low = max((n for n, chance in risks.items() if chance.high <= limit), default=0)
        high = next((n for n, chance in risks.items() if chance.low > limit), None)
    else:
        moments = _evenly(span if seconds is None else min(span, 2 * seconds))
        risks = dict(zip(moments, _curve(spread, basis, moments), strict=True))
    return Stay(
        basis=basis,
        already_dead=asked.already_dead,
        outcome=outcome,
        limit=limit,
        within=span,
        seconds=seconds,
        low=low,
        high=high,
        risks=risks,
        crowd=crowd,
        said=asked.said,
    )


@dataclass(frozen=True, kw_only=True)
class Recovery(Answer):
    outcome: str
    within: int
    party: Timing
    characters: dict[str, Timing]
    # For those who are never fit, the chance that each condition or harmed track is left.
    hindrances: dict[str, dict[str, Chance]]
    crowd: Turnout | None = field(metadata=OPTIONAL)  # those who meet it in the time
    groups: dict[str, Timing] = field(metadata=OPTIONAL)  # for a member picked at random
    # For each group, how many are left with each hindrance, on average.
    hindered: dict[str, dict[str, float]] = field(metadata=OPTIONAL)
    listed: tuple[str, ...] = field(repr=False)  # those who are not counted in the crowd
    said: Said = field(repr=False)
    glossary: Glossary = field(repr=False)
    can_heal: bool = field(repr=False)  # whether anything in the plan could
    is_of_fitness: bool = field(repr=False)

    @property
    def finding(self) -> str:
        said = [self._of_party]
        if self.crowd and self.party.late != 0:
            said.append(f"{self.crowd} at some point in that time.")
        if self.is_of_fitness and self.party.late is None:
            said += why_not(self)
        return " ".join(said)

    @property
    def each(self) -> dict[str, Timing]:
        """The timings of those who are told of one by one, and then of the groups."""
        return {name: self.characters[name] for name in self.listed} | self.groups

    @property
    def _of_party(self) -> str:
        party, span, clause = self.party, format_duration(self.within), self.said.clause
        if party.late == 0:
            return f"{capital(clause)} already."
        if not party.chance.chance:
            doubt = f" ({party.chance})" * party.chance.is_unseen
            return f"Within {span}, there is no time at which {clause}{doubt}."
        if party.median is None:
            return f"{capital(clause)} within {span} only {often(party.chance)}."
        if party.median == 0 and party.late is None:
            return f"{capital(clause)} now, but that lasts only {often(party.chance)}."
        typical = f"{capital(clause)} after {roughly(party.median)}"
        if party.late is None:
            return f"{typical} in half of all cases, but within {span} only {often(party.chance)}."
        if party.late == party.soon:
            return f"{typical}."
        return f"{typical} in half of all cases, and 19 times in 20 within {roughly(party.late)}."

    def _timings(self, party: str) -> dict[str, Timing]:
        return ({party: self.party} if self.crowd or self.listed[1:] else {}) | self.each

    def table(self) -> list[Row]:
        rows = (
            (who, *with_interval(timing.chance), timing.soon, timing.median, timing.late)
            for who, timing in self._timings(self.outcome).items()
        )
        return [("who", "chance", "low", "high", "1 in 20 by", "half by", "19 in 20 by"), *rows]

    def chart(self) -> Chart:
        timings = self._timings(self.said.clause)
        ends = (
            t.spread.quantile(0.99 * t.chance.chance) for t in timings.values() if t.chance.chance
        )
        moments = _evenly(max(ends, default=0) or self.within)
        series = [in_percent(n, _curve(t.spread, self.basis, moments)) for n, t in timings.items()]
        return Chart(str(self), *time_axis(moments), series)


def recovery(case: Case, outcome: str, within: str, effort: Effort) -> Recovery:
    asked = _asked(case, outcome)
    is_of_fitness = asks_fitness(case.script.pack, asked.test)
    ahead = _QUARANTINE if is_of_fitness else 0
    case = case.staying(within).then([{"wait": f"{ahead} seconds"}])
    stay, party = _stay(case), case.translation.build.party
    may_fall_ill = any(i.rule.affliction for i in party.role.instances.values())
    basis, seen = settled(case, asked, effort, stay.stop, ahead if may_fall_ill else 0)
    left: dict[str, dict[str, float]] = {}
    for key, spread in seen.items():
        if isinstance(key, Output) and key.kind == "unfit" and (share := spread.within(1, 1)):
            left.setdefault(key.who, {})[key.id] = share
    roll, moments = asked.roll, {name: seen[Output(name, "met", "")] for name in asked.who}
    hindered: dict[str, dict[str, float]] = {}
    for group, members in roll.groups.items():
        for name, share in (pair for who in members for pair in left.get(who, {}).items()):
            counts = hindered.setdefault(group, {})
            counts[name] = counts.get(name, 0) + share
    kept = {*roll.kept}
    return Recovery(
        basis=basis,
        already_dead=asked.already_dead,
        outcome=outcome,
        within=len(stay),
        party=_timing(seen[PARTY], stay.start, basis),
        characters={name: _timing(moments[name], stay.start, basis) for name in roll.kept},
        hindrances={
            who: {name: basis.estimate(share) for name, share in own.items()}
            for who, own in left.items()
            if who in kept
        },
        crowd=_turnout(asked, seen),
        groups={
            group: _timing(pooled([moments[name] for name in members]), stay.start, basis)
            for group, members in roll.groups.items()
        },
        hindered=hindered,
        listed=roll.listed,
        said=asked.said,
        glossary=glossary(names_of(case.script), {name for own in left.values() for name in own}),
        can_heal=anything_heals(case.translation.program),
        is_of_fitness=is_of_fitness,
    )
