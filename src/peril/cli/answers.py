"""Forecasts, on the terminal."""

from collections.abc import Iterable, Mapping
from functools import singledispatch

from rich.text import Text

from peril import Scenario
from peril.cli.plots import show_lines
from peril.cli.spreads import bar, track_row
from peril.cli.terminal import columns, heading, plain, print_json, say, show_assumptions
from peril.forecasts.answers import Answer
from peril.forecasts.answers import plain as as_data
from peril.forecasts.final_state import Fate, Odds
from peril.forecasts.knobs import Knob
from peril.forecasts.replays import Replay
from peril.forecasts.risks import Comparison, Risk
from peril.forecasts.sweeps import Sweep
from peril.forecasts.times import Recovery, Stay
from peril.odds.chances import Chance
from peril.syntax.expressions.durations import format_duration


def show(scenario: Scenario, answer: Answer) -> None:
    say(f"{scenario.title or 'Forecast'} ({scenario.system})", "bold")
    say(str(answer.basis))
    heading(str(answer))
    _details(answer)
    show_assumptions(scenario.assumed)


def _row(name: str, chance: Chance, *more: str) -> tuple[str | Text, ...]:
    notes = ", ".join(filter(None, (chance.interval, *more)))
    return name, bar(chance.chance, "dotted"), Chance.__str__(chance), notes


def _bars(chances: Mapping[str, Chance]) -> None:
    columns((_row(name, chance) for name, chance in chances.items()), right=[2])


@singledispatch
def _details(answer: Answer) -> None:
    raise NotImplementedError


@_details.register
def _odds(odds: Odds) -> None:
    for name, fate in odds.characters.items():
        heading(name)
        _fate(fate)
    if odds.curves:
        show_lines(chart := odds.chart(), chart.title)
    if odds.replays:
        heading(f"To replay with 'peril run' and --seed, of {odds.replays.plays} plays")
        plays = {"typical": odds.replays.typical, "worst": odds.replays.bad}
        columns(_replay(kind, replay, odds.characters) for kind, replay in plays.items())


def _fate(fate: Fate) -> None:
    ranked = sorted(fate.conditions | fate.ever, key=lambda name: -fate.ever[name].chance)
    rows = []
    for name in (name for name in ranked if fate.ever[name].chance):
        now, ever = fate.conditions.get(name, Chance(0, 0, 0)), fate.ever[name]
        rows.append(_row(name, now, f"at some time {ever}" if str(ever) != str(now) else ""))
    columns(rows, right=[2])
    if causes := ", ".join(f"{name} {chance}" for name, chance in fate.causes.items()):
        columns([(f"killed by {causes}",)])
    tracks = fate.tracks.items()
    columns(track_row(track, spread) for track, spread in tracks if len(spread.chances) > 1)
    fixed = [f"{n} {spread.quantile(1):,}" for n, spread in tracks if len(spread.chances) == 1]
    columns([(f"always {', '.join(fixed)}",)] if fixed else [])
    if unseen := ranked[len(rows) :]:
        columns([(f"{', '.join(unseen)} never seen: {fate.ever[unseen[0]]}",)])


def _replay(kind: str, replay: Replay, who: Iterable[str]) -> tuple[str, str, str]:
    states = ((name, replay.characters[name]) for name in who)
    ends = (f"{name} {', '.join(state.conditions)}" for name, state in states if state.conditions)
    return kind, str(replay.seed), "; ".join(ends) or "no conditions"


@_details.register
def _risk(risk: Risk) -> None:
    _bars({risk.outcome: risk} | (risk.characters if len(risk.characters) > 1 else {}))


@_details.register
def _comparison(comparison: Comparison) -> None:
    first = next(iter(comparison.plans))
    _bars(comparison.plans)
    heading(f"Against {first}, in points")
    columns(
        (name, f"{100 * gap.chance:+.1f}", _span(gap))
        for name, gap in comparison.differences.items()
    )
    if len(characters := comparison.plans[first].characters) > 1:
        say()
        plans = comparison.plans.values()
        rows = ((who, *(str(plan.characters.get(who, "")) for plan in plans)) for who in characters)
        columns([("", *comparison.plans), *rows])


def _span(gap: Chance) -> str:
    return f"{100 * gap.low:+.1f} to {100 * gap.high:+.1f}" if gap.low != gap.high else ""


@_details.register
def _stay(stay: Stay) -> None:
    show_lines(stay.chart())


@_details.register
def _recovery(recovery: Recovery) -> None:
    def after(seconds: int | None) -> str:
        return (
            "later, or never" if seconds is None else format_duration(seconds) if seconds else "now"
        )

    timings = recovery.characters.items()
    rows = ((who, after(t.median), after(t.late), str(t.chance)) for who, t in timings)
    columns([("", "half by", "19 in 20 by", f"within {format_duration(recovery.within)}"), *rows])
    if recovery.party.late != 0:
        show_lines(recovery.chart())
    if recovery.hindrances:
        heading("Left at the end")
        columns(
            (who, ", ".join(f"{name} {chance}" for name, chance in left.items()))
            for who, left in recovery.hindrances.items()
        )


@_details.register
def _sweep(sweep: Sweep) -> None:
    _bars(sweep.risks)


def show_knobs(knobs: list[Knob], as_json: bool) -> None:
    if as_json:
        print_json(as_data(knobs))
        return
    say("Give one of these to --vary. For one character's stat, put NAME. before it.")
    columns(
        (plain(knob.name, "cyan"), knob.value[:30], ", ".join(knob.choices) or knob.about)
        for knob in knobs
        if not knob.who
    )
