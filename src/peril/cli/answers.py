"""Forecasts, on the terminal."""

from collections import Counter

from peril import Scenario
from peril.cli import head_counts
from peril.cli.fates import show_fates
from peril.cli.plots import show_lines
from peril.cli.spreads import bars
from peril.cli.terminal import columns, heading, say, show_assumptions
from peril.forecasts.answers import Answer
from peril.forecasts.final_state import Odds
from peril.forecasts.replays import Replay
from peril.forecasts.risks import Risk
from peril.story.crowds import Crowd
from peril.story.grammar import capital


def show(scenario: Scenario, answer: Answer) -> None:
    say(f"{scenario.title or 'Forecast'} ({scenario.system})", "bold")
    heading(str(answer))
    if isinstance(answer, Odds):
        _odds(answer)
    elif isinstance(answer, Risk):
        _risk(answer)
    else:
        from peril.cli import searches  # the usual questions start sooner without it

        searches.details(answer)
    say()
    say(str(answer.basis))
    show_assumptions(scenario.names, scenario.assumed, Crowd.among(scenario.groups))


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


def _risk(risk: Risk) -> None:
    each = {name: risk.characters[name] for name in risk.listed}
    if risk.crowd:
        head_counts.show_turnout(risk.crowd)
        bars(each)
    else:
        bars({capital(risk.said.subject): risk} | (each if len(each) > 1 else {}))
