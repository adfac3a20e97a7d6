"""The answers that weigh plans, times or values against one another, on the terminal."""

from functools import singledispatch
from itertools import starmap

from peril import Scenario
from peril.cli import head_counts
from peril.cli.plots import show_lines
from peril.cli.spreads import bars, chance_row
from peril.cli.terminal import columns, heading, plain, print_json, say
from peril.forecasts.answers import Answer
from peril.forecasts.answers import plain as as_data
from peril.forecasts.comparisons import Comparison
from peril.forecasts.final_state import Odds
from peril.forecasts.phrases import about, roughly
from peril.forecasts.roads import Roads
from peril.forecasts.supplies import Supplies
from peril.forecasts.sweeps import Sweep
from peril.forecasts.times import Recovery, Stay
from peril.language.party import MOST_CHARACTERS
from peril.odds.chances import Chance
from peril.story.crowds import NO_CROWD, Crowd
from peril.story.grammar import capital
from peril.syntax.expressions.durations import format_duration


@singledispatch
def details(answer: Answer) -> None:
    raise NotImplementedError


@details.register
def _comparison(comparison: Comparison) -> None:
    first = next(iter(comparison.plans))
    if comparison.crowds:
        head_counts.show_turnouts(comparison.crowds)
    else:
        if not any(plan.chance for plan in comparison.plans.values()):
            return
        heading(f"The chance that {comparison.clause}")
        bars(comparison.plans)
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


@details.register
def _stay(stay: Stay) -> None:
    show_lines(stay.chart())
    if stay.crowd:
        heading(f"How many {stay.crowd.verb} in a stay of {format_duration(stay.within)}")
        head_counts.show_turnout(stay.crowd)


@details.register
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


@details.register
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


@details.register
def _supplies(supplies: Supplies) -> None:
    if supplies.stores:
        rows = ((capital(n), f"{s.pack:,}", f"{s.typical:,}") for n, s in supplies.stores.items())
        columns([("", "to pack", "typically needed"), *rows], right=[1, 2])
        show_lines(chart := supplies.chart(), chart.title)


@details.register
def _sweep(sweep: Sweep) -> None:
    rows = (
        head_counts.share_row(sweep.titles[value], risk.crowd)
        if risk.crowd
        else chance_row(sweep.titles[value], risk)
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
