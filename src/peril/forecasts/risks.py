"""The chance of one outcome."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple, TypeAlias, TypeVar

from peril.compiler.forecasting import probes
from peril.compiler.forecasting.first_moment import Settling
from peril.compiler.forecasting.probes import MET, NEVER, PARTY
from peril.compiler.plans.outcomes import asks_fitness
from peril.errors import TYPED, PerilError
from peril.forecasts.answers import OPTIONAL, Answer, Row, with_interval
from peril.forecasts.cases import Case
from peril.forecasts.charts import Chart, Series, in_percent
from peril.forecasts.crowds import RollCall, call_the_roll
from peril.forecasts.levelling import levelled
from peril.forecasts.outcome_words import Said, said
from peril.forecasts.phrases import often
from peril.forecasts.turnouts import Turnout, turnout
from peril.language.outcomes import DIES, EVERYONE, FIT, ONE, read_outcome
from peril.machine.ir import Output
from peril.machine.terms import Term
from peril.odds.chances import Basis, Chance, Distribution
from peril.odds.effort import Effort
from peril.odds.solver import solve
from peril.odds.tallies import Counting, Pool
from peril.story.grammar import capital
from peril.story.names import names_in
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Formula

_Key = TypeVar("_Key")
# The chance for each character and for the party, and how many meet it, where that is counted.
_Shares: TypeAlias = tuple[Basis, dict[Hashable, float], Distribution | None]
_HOW_MANY = "how many"


class Question(NamedTuple):
    who: tuple[str, ...]
    already_dead: tuple[str, ...]  # those who would have been among them
    of_all: bool
    test: Formula
    at_end: bool
    roll: RollCall
    said: Said

    def counting(
        self, case: Case, highest: bool | None, is_decided: Callable[[Term], Term] | None
    ) -> Counting:
        """The party's answer is the highest or the lowest of theirs, unless it is kept already."""
        seats = [case.translation.build.party.seats[name] for name in self.who]
        pool = Pool("max" if highest else "min", MET)
        pools: dict[Hashable, Pool] = {} if highest is None else {PARTY: pool}
        return Counting(seats, seats, pools, (MET.kind, is_decided) if is_decided else None)


def question(case: Case, outcome: str) -> Question:
    """Reads an outcome.

    It is about the living, unless it names one of the dead, whom the plan may bring back.
    """
    text, at_end = re.subn(r"(?i)\s+at the end\s*$", "", outcome)
    of, named, test = read_outcome(
        case.script.pack, case.script.party, Node(text, TYPED), (DIES, FIT)
    )
    if of == ONE and named[0] in case.dead and test.text == DIES:
        raise PerilError(f"{named[0]} is dead already")
    who = named if of == ONE else case.living(named)
    dead = tuple(name for name in named if name not in who)
    subject = _subject(case, of, named, who)
    words = said(names_in(case.script.pack), subject, test.tree, bool(at_end))
    return Question(who, dead, of == EVERYONE, test, bool(at_end), call_the_roll(case, who), words)


def _subject(case: Case, of: str, named: tuple[str, ...], living: tuple[str, ...]) -> str:
    if len(living) == 1:
        return living[0]
    if len(named) < len(case.script.party):
        return f"some {next(s.group for s in case.script.party if s.name == named[0])}"
    return "everyone" if of == EVERYONE else "someone"


@dataclass(frozen=True, kw_only=True)
class Risk(Answer, Chance):
    outcome: str
    characters: dict[str, Chance]
    crowd: Turnout | None = field(default=None, metadata=OPTIONAL)
    listed: tuple[str, ...] = field(default=(), repr=False)  # those who are not in the crowd
    said: Said = field(repr=False)
    is_of_any_death: bool = field(default=False, repr=False)

    @property
    def finding(self) -> str:
        return f"{self.how_often}. {self.crowd}." if self.crowd else f"{self.how_often}."

    @property
    def how_often(self) -> str:
        if self.chance:
            return capital(f"{self.said.clause} {often(self)}")
        doubt = f" ({self.of_party})" * self.is_unseen
        never = (
            "Nobody dies" if self.is_of_any_death else f"It never happens that {self.said.clause}"
        )
        return f"{never}{doubt}"

    @property
    def of_party(self) -> Chance:
        return Chance(self.chance, self.low, self.high)

    def table(self) -> list[Row]:
        if self.crowd:
            return [*self.crowd.rows(), *((n, 1, self.characters[n].chance) for n in self.listed)]
        chances = {self.outcome: self.of_party, **self.characters}
        rows = ((name, *with_interval(chance)) for name, chance in chances.items())
        return [("who", "chance", "low", "high"), *rows]

    def chart(self) -> Chart:
        if self.crowd:
            means = [share.expected for share in self.crowd.groups.values()]
            bars = Series(self.said.verb, means, means, means)
            return Chart(str(self), "", [*self.crowd.groups], [bars], "people")
        chances = {capital(self.said.subject): self.of_party, **self.characters}
        return Chart(str(self), "", [*chances], [in_percent(self.said.clause, [*chances.values()])])


def risk(case: Case, outcome: str, effort: Effort) -> Risk:
    asked = question(case, outcome)
    is_at_once = asked.of_all and asks_fitness(case.script.pack, asked.test)
    ask = _all_at_once if is_at_once and not asked.at_end else _each_at_some_time
    basis, shares, how_many = ask(case, asked, effort)
    each = {name: shares[Output(name, "met", "")] for name in asked.who}
    return Risk(
        **vars(basis.estimate(shares[PARTY])),
        basis=basis,
        already_dead=asked.already_dead,
        outcome=outcome,
        characters={name: basis.estimate(each[name]) for name in asked.roll.kept},
        crowd=turnout(asked.roll, asked.said.verb, each, how_many),
        listed=asked.roll.listed,
        said=asked.said,
        is_of_any_death=asked.test.text == DIES
        and not (asked.of_all or asked.at_end)
        and len(asked.who) + len(asked.already_dead) == len(case.script.party),
    )


def _each_at_some_time(case: Case, asked: Question, effort: Effort) -> _Shares:
    survey = probes.Survey(
        probes.whether(asked.test, asked.at_end),
        asked.who,
        since=-1 if asked.at_end else case.counts_from,
    )
    program = probes.surveyed(case.translation, survey)
    counting = asked.counting(case, not asked.of_all, None if asked.at_end else lambda met: met)
    if asked.roll.groups:
        counting = counting._replace(pools={**counting.pools, _HOW_MANY: Pool("sum", MET)})
    basis, (seen,) = solve(program, counting, effort)
    return basis, {key: spread.within(1, inf) for key, spread in seen.items()}, seen.get(_HOW_MANY)


def _all_at_once(case: Case, asked: Question, effort: Effort) -> _Shares:
    basis, seen = settled(case, asked, effort, case.translation.clock)
    return basis, {key: spread.within(0, NEVER - 1) for key, spread in seen.items()}, None


def settled(
    case: Case, asked: Question, effort: Effort, deadline: int, quarantine: int = 0
) -> tuple[Basis, dict[Hashable, Distribution]]:
    """The moments at which the outcome comes about in earnest. "Everyone" means all at once."""
    now = case.translation.planned_now
    settling = Settling(asked.test, asked.who, asked.of_all, deadline, quarantine, now)
    program = probes.surveyed(case.translation, settling.survey(case.counts_from))
    highest = None if PARTY in program.outputs else asked.of_all
    basis, (seen,) = solve(program, asked.counting(case, highest, settling.is_decided), effort)
    return basis, seen


def risks(
    cases: Mapping[_Key, Case], outcome: str, effort: Effort, apart: bool = False
) -> dict[_Key, Risk]:
    """The risk in each case, with the same dice unless they are `apart`.

    Ctrl-C leaves the rest out.
    """
    found: dict[_Key, Risk] = {}
    for number, (key, case) in enumerate(cases.items()):
        own = replace(effort, seed=effort.seed + number * apart).for_step(number, len(cases))
        try:
            found[key] = risk(case, outcome, own)
        except KeyboardInterrupt:
            if not found:
                raise
            key = next(reversed(found))
            found[key] = replace(found[key], basis=replace(found[key].basis, ended="interrupted"))
        if found[key].basis.ended == "interrupted":
            break
    return levelled(found)


def left_out(found: Iterable[Risk]) -> tuple[str, ...]:
    """The characters who were dead as any of these forecasts began."""
    return tuple(dict.fromkeys(name for each in found for name in each.already_dead))
