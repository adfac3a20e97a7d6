"""What happens? Each character's fate at the end, and on the way."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from math import inf

from msgspec import structs

from peril.compiler.assumptions import Assumptions, assumptions
from peril.compiler.forecasting import endings, probes
from peril.compiler.translation import Translation
from peril.errors import PerilError
from peril.forecasts import crowd_charts, crowds, party_charts, verdicts, wait_ends
from peril.forecasts.answers import OPTIONAL, Answer, Row, with_interval
from peril.forecasts.cases import Case
from peril.forecasts.charts import Chart
from peril.forecasts.crowds import Census, Counts, Headcount, Peak, RollCall
from peril.forecasts.glossary import Glossary, Gravity, fatal_conditions, glossary
from peril.forecasts.moves import moving_times
from peril.forecasts.phrases import summary
from peril.forecasts.replays import Replays
from peril.forecasts.round_numbers import round_steps
from peril.forecasts.survivors import Survivor, ailing, in_a_crowd, survivor, without_never
from peril.gc_pause import collected_later
from peril.machine.ir import Output, Program
from peril.odds.chances import Basis, Chance, Distribution
from peril.odds.effort import Effort
from peril.odds.solver import solve
from peril.odds.tallies import Counting, Pool
from peril.story.crowds import MOST_LISTED
from peril.story.names import names_of

MOST_POINTS = 500
_TIMING_TRIALS, _FEWEST_DEATHS = 2_000, 20


@dataclass(frozen=True)
class Fate:
    conditions: dict[str, Chance]
    tracks: dict[str, Distribution]
    ever: dict[str, Chance]  # has had the condition, now or before
    dies: Chance  # even if revived since
    causes: dict[str, Chance]  # of that death


@dataclass(frozen=True, kw_only=True)
class Moment:
    clock: int
    characters: dict[str, Fate]
    anyone_dies: Chance
    everyone_dies: Chance
    everyone: Headcount | None = field(metadata=OPTIONAL)
    groups: dict[str, Headcount] = field(metadata=OPTIONAL)
    places: dict[str, Headcount] = field(metadata=OPTIONAL)  # of those there at this moment


@dataclass(frozen=True, kw_only=True)
class Odds(Answer, Moment):
    """How things stand when the plan ends."""

    began: int
    assumed: Assumptions
    curves: list[Moment]  # from the beginning to the end, if points were asked for
    # Of the plan's last wait for a test. With one, 99 plans in 100 have ended by the `clock`.
    ending: wait_ends.Ending | None = field(metadata=OPTIONAL)
    replays: Replays | None = None
    # By the clock at the end of some of the days, the last among them, and then by place.
    peaks: dict[int, dict[str, Peak]] = field(metadata=OPTIONAL)
    dies_after: dict[str, int]  # the median time of each one's death, in seconds from the start
    survivors: dict[str, Survivor] = field(repr=False)  # for each who is listed
    had_already: frozenset[tuple[str, str]] = field(repr=False)  # characters and their conditions
    glossary: Glossary = field(repr=False)
    roll: RollCall = field(repr=False)
    tracks: tuple[str, ...] = field(repr=False)
    fatal: frozenset[str] = field(repr=False)  # the conditions that count as death
    start_time: int = field(repr=False)
    goes_on: bool = field(repr=False)  # whether time passes after the wait of its `ending`
    charted: str | None = field(default=None, repr=False)
    charted_by: str | None = field(default=None, repr=False)

    def charting(self, of: str | None, by: str | None = None) -> "Odds":
        """The same odds, with this track or condition as the subject of their chart."""
        self.chart(of, by)
        return replace(self, charted=of, charted_by=by)

    @property
    def is_deadly(self) -> bool:
        """Whether so many of a crowd die that their number says more than the chance of any."""
        return bool(self.everyone and self.everyone.dead.mean >= 1 - 1e-9)

    @property
    def within(self) -> int:
        """The seconds that it looks ahead."""
        return self.clock - self.began

    @property
    def people(self) -> int:
        return len(self.roll.listed) + sum(map(len, self.roll.groups.values()))

    def with_replays(self, replays: Replays) -> "Odds":
        return replace(self, replays=replays)

    @property
    def finding(self) -> str:
        return verdicts.verdict(self)

    def table(self) -> list[Row]:
        """For a track or a head count, nine cases in ten lie between the low and the high."""
        rows = (
            (moment.clock - self.began, *row)
            for moment in self.curves or [self]
            for row in _rows(moment, self.roll.listed)
        )
        peaks = (
            (peak.clock - self.began, f"in {place} at its fullest", *row)
            for day in self.peaks.values()
            for place, peak in day.items()
            for row in peak.count.rows()
        )
        ends = ((self.within, *row) for row in self.ending.rows()) if self.ending else ()
        return [("seconds", "who", "measure", "of", "value", "low", "high"), *rows, *peaks, *ends]

    def chart(self, of: str | None = None, by: str | None = None) -> Chart:
        """Curves of a track or a condition, or by default of what matters most.

        Without curves, it is a bar for each condition at the end. A crowd's is of head counts,
        which may be `by` "group" or "place".
        """
        if self.everyone:
            return crowd_charts.chart(self, of or self.charted, by or self.charted_by)
        if by:
            raise PerilError(f"only a crowd, of more than {MOST_LISTED}, is counted by {by}")
        return party_charts.chart(self, of or self.charted)


def _rows(moment: Moment, listed: Sequence[str]) -> Iterator[Row]:
    yield "anyone", "dies", None, *with_interval(moment.anyone_dies)
    yield "everyone", "dies", None, *with_interval(moment.everyone_dies)
    counts = [("everyone", moment.everyone)] if moment.everyone else []
    counts += [*moment.groups.items(), *((f"in {p}", c) for p, c in moment.places.items())]
    yield from ((who, *row) for who, count in counts for row in count.rows())
    for who in listed:
        fate = moment.characters[who]
        yield who, "dies", None, *with_interval(fate.dies)
        groups = {"killed by": fate.causes, "condition": fate.conditions, "ever": fate.ever}
        for measure, chances in groups.items():
            yield from ((who, measure, name, *with_interval(c)) for name, c in chances.items())
        yield from ((who, "mean", name, *summary(track)) for name, track in fate.tracks.items())


@collected_later()
def odds(case: Case, effort: Effort, points: int) -> Odds:
    if not 0 <= points <= MOST_POINTS:
        raise PerilError(f"a curve has from 1 to {MOST_POINTS} points, not {points:,}")
    translation = case.translation
    build, party = translation.build, [*case.living(sheet.name for sheet in case.script.party)]
    roll, began, end = (
        crowds.call_the_roll(case, party),
        translation.period.start,
        translation.clock,
    )
    census, is_open = Census(case, roll), bool(translation.vigils)
    marks = [*(wait_ends.widening_marks if is_open else _marks)(translation, points), end]
    has_rounds = bool(roll.groups) and not is_open
    moves = moving_times(case) if has_rounds else ()
    days = crowds.rounds(marks, began, translation.start_time, moves) if has_rounds else {}
    clocks = sorted({*marks, *(clock for day in days.values() for clock in day)} - {end})
    survey = probes.Survey(probes.fates, party, True, clocks, at_counts=census.probes)
    survey = survey._replace(shared=wait_ends.outputs(translation))
    if not roll.groups:
        survey = survey._replace(
            probes=endings.on_the_way, at_start=endings.at_start, at_end=endings.at_end
        )
    program, cause = probes.surveyed(translation, survey), Output("", "cause", "")
    pools: dict[Hashable, Pool] = {"anyone": Pool("max", cause), "everyone": Pool("min", cause)}
    seats, alone = ([build.party.seats[name] for name in each] for each in (party, roll.kept))
    counting = Counting(seats, alone, pools | census.pools(program), milestone=endings.DIED)
    basis, observations = solve(program, counting, effort)
    possible = _possible(translation, basis)
    seen = dict(zip([*clocks, end], observations, strict=True))
    if is_open:
        last, end = seen[end], wait_ends.horizon(seen[end])
        marks = [*(mark for mark in marks if mark < end), end]
        seen = {mark: seen[mark] for mark in marks[:-1]} | {end: last}
        days = {mark: [mark] for mark in marks} if roll.groups else {}
    counts = {clock: census.counted(each) for clock, each in seen.items()}
    moments = [
        _moment(clock, seen[clock], roll.kept, counts[clock], [*build.causes], basis, possible)
        for clock in marks
    ]
    fates, pack = moments[-1].characters, case.script.pack
    timed = [] if roll.groups else [who for who in roll.listed if _is_often(fates[who].dies, basis)]
    deaths = seen[end]
    if any(Output(who, endings.DIED, "") not in deaths for who in timed):
        rarest = min(fates[who].dies.chance for who in timed)
        deaths = _deaths_alone(program, counting, effort, rarest) | deaths
    times = {who: without_never(deaths[Output(who, endings.DIED, "")]) for who in timed}
    conditions = (key.id for key in program.outputs if key.kind == "ever")
    in_play = (routine.label for routine in program.bodies)
    words = glossary(names_of(case.script), conditions, build.causes, counts[end].places, in_play)
    quiet = {name for name, condition in words.conditions.items() if condition.quiet}
    harmless = {name for name, each in words.conditions.items() if each.gravity == Gravity.HARMLESS}
    survivors = {
        who: in_a_crowd(fates[who]) if roll.groups else survivor(seen[end], who, basis, quiet)
        for who in roll.listed
    }
    return Odds(
        **vars(moments[-1]),
        dies_after={who: t.quantile(0.5) - began for who, t in times.items() if t.chances},
        survivors={who: ailing(each, harmless) for who, each in survivors.items()},
        had_already=frozenset((each.who, each.rule.listed_as) for each in case.running),
        glossary=words,
        basis=basis,
        already_dead=case.dead,
        began=began,
        ending=wait_ends.ending(case, seen[end], basis) if is_open else None,
        assumed=_in_brief(assumptions(translation), roll, len(party)),
        curves=moments if points else [],
        peaks={
            mark: {place: crowds.fullest(place, counts, day) for place in counts[end].places}
            for mark, day in days.items()
            if counts[end].places
        },
        roll=roll,
        tracks=(*pack.tracks,),
        fatal=fatal_conditions(pack),
        start_time=translation.start_time,
        goes_on=is_open and translation.vigils[-1].latest < translation.clock,
    )


def _is_often(death: Chance, basis: Basis) -> bool:
    """Whether it came about often enough to say when it typically does."""
    return death.chance * basis.trials >= _FEWEST_DEATHS if basis.trials else death.chance > 0


def _deaths_alone(
    program: Program, counting: Counting, effort: Effort, rarest: float
) -> dict[Hashable, Distribution]:
    """When each dies, if exact odds did without the clock. A few trials time a common death."""
    outputs = {key: slot for key, slot in program.outputs.items() if key.kind == endings.DIED}
    is_common = rarest * _TIMING_TRIALS >= 10 * _FEWEST_DEATHS
    brief = replace(effort, method="sample" if is_common else "auto", trials=_TIMING_TRIALS, seed=0)
    alone = Counting(counting.seats, counting.alone)
    return solve(structs.replace(program, outputs=outputs), alone, brief).observations[-1]


def _in_brief(assumed: Assumptions, roll: RollCall, people: int) -> Assumptions:
    """The assumptions by group, where a crowd's members have no entries of their own."""
    if len(roll.kept) == people:
        return assumed
    named = {name: [name] for name in roll.listed} | roll.groups
    stats = {
        name: {stat: text for who in own for stat, text in assumed.stats.get(who, {}).items()}
        for name, own in named.items()
    }
    return replace(assumed, stats={name: own for name, own in stats.items() if own})


def _possible(translation: Translation, basis: Basis) -> Callable[[Output], bool]:
    """A test of whether a character could ever have a condition, which a sample cannot tell."""
    outputs, seats = translation.program.outputs, translation.build.party.seats

    @cache
    def holding(name: str) -> int:
        return translation.reach.holding(outputs[Output("", "conditions", name)])

    return lambda key: bool(basis.trials and holding(key.id) >> seats[key.who] & 1)


def _marks(translation: Translation, points: int) -> Iterable[int]:
    """The moments of a curve: about so many `points`, at round lengths of time."""
    if not points:
        return range(0)
    period, steps = translation.period, round_steps(is_time=True)
    return period[:: next(step for step in steps if len(period) <= points * step * 3 // 2)]


def _moment(
    clock: int,
    seen: dict[Hashable, Distribution],
    who: Sequence[str],
    counts: Counts,
    causes: list[str],
    basis: Basis,
    possible: Callable[[Output], bool],
) -> Moment:
    estimate = cache(basis.estimate)  # a crowd has many chances, and few that differ

    def chance(key: Hashable) -> Chance:
        return estimate(seen[key].within(1, inf))

    fates = {name: Fate({}, {}, {}, chance(Output(name, "cause", "")), {}) for name in who}
    for key, spread in seen.items():
        if not isinstance(key, Output) or key.who not in fates:
            continue
        fate = fates[key.who]
        if key.kind == "tracks":
            fate.tracks[key.id] = spread
        elif key.kind == "cause":
            shares = sorted(spread.chances.items(), key=lambda item: -item[1])
            fate.causes.update((causes[n - 1], estimate(p)) for n, p in shares if n)
        elif key.kind in ("conditions", "ever") and (
            (found := chance(key)).chance or possible(key)
        ):
            getattr(fate, key.kind)[key.id] = found
    return Moment(
        clock=clock,
        characters=fates,
        anyone_dies=chance("anyone"),
        everyone_dies=chance("everyone"),
        **counts._asdict(),
    )
