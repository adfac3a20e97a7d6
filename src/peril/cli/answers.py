"""Forecasts, on the terminal."""

from collections import Counter
from collections.abc import Mapping
from functools import singledispatch
from itertools import starmap

from rich.text import Text

from peril import Scenario
from peril.cli import head_counts
from peril.cli.fates import show_fates
from peril.cli.plots import show_lines
from peril.cli.spreads import bar
from peril.cli.terminal import columns, heading, plain, print_json, say, show_assumptions
from peril.forecasts.answers import Answer
from peril.forecasts.answers import plain as as_data
from peril.forecasts.comparisons import Comparison
from peril.forecasts.final_state import Odds
from peril.forecasts.phrases import about, roughly
from peril.forecasts.replays import Replay
from peril.forecasts.risks import Risk
from peril.forecasts.roads import Roads
from peril.forecasts.supplies import Supplies
from peril.forecasts.sweeps import Sweep
from peril.forecasts.times import Recovery, Stay
from peril.language.party import MOST_CHARACTERS
from peril.odds.chances import Chance
from peril.story.crowds import NO_CROWD, Crowd
from peril.story.grammar import capital
from peril.syntax.expressions.durations import format_duration


def show(scenario: Scenario, answer: Answer) -> None:
    say(f"{scenario.title or 'Forecast'} ({scenario.system})", "bold")
    heading(str(answer))
    _details(answer)
    say()
    say(str(answer.basis))
    show_assumptions(scenario.names, scenario.assumed, Crowd.among(scenario.groups))


def _row(name: str, chance: Chance) -> tuple[str | Text, ...]:
    return name, bar(chance.chance, "dotted"), Chance.__str__(chance), chance.interval


def _bars(chances: Mapping[str, Chance]) -> None:
    columns((_row(name, chance) for name, chance in chances.items()), right=[2])


@singledispatch
def _details(answer: Answer) -> None:
    raise NotImplementedError


@_details.register
def _odds(odds: Odds) -> None:
    head_counts.show_counts(odds)
    show_fates(odds)
    if odds.curves:
        show_lines(chart := odds.chart(), chart.title)
    if odds.replays:
        heading(f"To replay with 'peril run' and --seed, of {odds.replays.plays} plays")
        plays = {"typical": odds.replays.typical, "worst": odds.replays.bad}
        columns(_replay(kind, replay, odds) for kind, replay in plays.items())


def _replay(kind: str, replay: Replay, odds: Odds) -> tuple[str, str, str]:
    def ills(name: str) -> list[str]:
        """Nothing else matters of the dead."""
        had = replay.characters[name].conditions
        return [*map(odds.glossary.title, [each for each in had if each in odds.fatal] or had)]

    ends = (f"{name} {', '.join(ills(name))}" for name in odds.roll.listed if ills(name))
    counts = Counter(ill for own in odds.roll.groups.values() for name in own for ill in ills(name))
    counted = ", ".join(f"{many:,} {ill}" for ill, many in counts.most_common())
    return kind, str(replay.seed), "; ".join(filter(None, (counted, *ends))) or "no conditions"


@_details.register
def _risk(risk: Risk) -> None:
    each = {name: risk.characters[name] for name in risk.listed}
    if risk.crowd:
        head_counts.show_turnout(risk.crowd)
        _bars(each)
    else:
        _bars({capital(risk.said.subject): risk} | (each if len(each) > 1 else {}))


@_details.register
def _comparison(comparison: Comparison) -> None:
    first = next(iter(comparison.plans))
    if comparison.crowds:
        head_counts.show_turnouts(comparison.crowds)
    else:
        if not any(plan.chance for plan in comparison.plans.values()):
            return
        heading(f"The chance that {comparison.clause}")
        _bars(comparison.plans)
        heading(f"Against {first}, in points")
        gaps = comparison.differences.items()
        columns((name, f"{100 * gap.chance:+.1f}", _span(gap)) for name, gap in gaps)
    if len(characters := comparison.plans[first].listed) > (not comparison.crowds):
        say()
        plans = comparison.plans.values()
        rows = ((who, *(str(plan.characters.get(who, "")) for plan in plans)) for who in characters)
        columns([("", *comparison.plans), *rows])


def _span(gap: Chance) -> str:
    return f"{100 * gap.low:+.1f} to {100 * gap.high:+.1f}" if gap.low != gap.high else ""


@_details.register
def _stay(stay: Stay) -> None:
    show_lines(stay.chart())
    if stay.crowd:
        heading(f"How many {stay.crowd.verb} in a stay of {format_duration(stay.within)}")
        head_counts.show_turnout(stay.crowd)


@_details.register
def _recovery(recovery: Recovery) -> None:
    def after(seconds: int | None) -> str:
        return (
            "later, or never" if seconds is None else format_duration(seconds) if seconds else "now"
        )

    def within(who: str, chance: Chance) -> str:
        share = recovery.crowd.groups.get(who) if recovery.crowd else None
        return about(share.expected, share.people) if share else str(chance)

    timings = recovery.each.items()
    rows = ((who, after(t.median), after(t.late), within(who, t.chance)) for who, t in timings)
    columns([("", "half by", "19 in 20 by", f"within {format_duration(recovery.within)}"), *rows])
    if recovery.party.late != 0:
        show_lines(recovery.chart())
    title = recovery.glossary.title
    ills = [
        (who, ", ".join(f"{title(name)} {chance}" for name, chance in left.items()))
        for who, left in recovery.hindrances.items()
        if who in recovery.listed
    ]
    ills += [
        (group, head_counts.ailments(left, recovery.glossary))
        for group, left in recovery.hindered.items()
    ]
    if ills:
        heading("Still wrong at the end")
        columns(ills)


@_details.register
def _roads(roads: Roads) -> None:
    def row(name: str, odds: Odds) -> tuple[str, ...]:
        end = odds.ending
        assert end
        lengths = (roughly(when.takes) if when else "never" for when in (end.median, end.late))
        return name, *lengths, str(end.met), str(odds.anyone_dies)

    rows = starmap(row, roads.plans.items())
    columns([("", "typically takes", "19 in 20 within", "they arrive", "anyone dies"), *rows])
    say()
    for name, odds in roads.plans.items():
        say(f"{capital(name)}: {odds}")


@_details.register
def _supplies(supplies: Supplies) -> None:
    if supplies.stores:
        rows = ((capital(n), f"{s.pack:,}", f"{s.typical:,}") for n, s in supplies.stores.items())
        columns([("", "to pack", "typically needed"), *rows], right=[1, 2])
        show_lines(chart := supplies.chart(), chart.title)


@_details.register
def _sweep(sweep: Sweep) -> None:
    rows = (
        head_counts.share_row(sweep.titles[value], risk.crowd)
        if risk.crowd
        else _row(sweep.titles[value], risk)
        for value, risk in sweep.risks.items()
    )
    columns(rows, right=[2, 4])


def show_knobs(scenario: Scenario, as_json: bool) -> None:
    knobs, groups = scenario.knobs, scenario.groups
    if as_json:
        unlisted = Crowd.among(groups) if len(groups) > MOST_CHARACTERS else NO_CROWD
        print_json(as_data([knob for knob in knobs if knob.who not in unlisted]))
        return
    say("Give one of these to --vary. For one character's stat, put NAME. before it.")
    columns(
        (plain(knob.name, "cyan"), knob.value[:30], ", ".join(knob.choices) or knob.about)
        for knob in knobs
        if not knob.who
    )
