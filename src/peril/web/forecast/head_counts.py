"""How a plan may end for a crowd, as a table of its groups and one of its places."""

from peril.forecasts.crowds import WHO_IS_THERE, Headcount
from peril.forecasts.final_state import Odds
from peril.forecasts.phrases import figure, middle
from peril.story.grammar import capital
from peril.syntax.expressions.durations import format_clock
from peril.web.parts.tags import Tag, column_heads, span

_MOST_CONDITIONS = 4


def tables(odds: Odds) -> None:
    if odds.groups:
        _table(odds, "Group", [(name, "", count) for name, count in odds.groups.items()])
    if peaks := odds.peaks.get(odds.clock):
        clocks = {name: format_clock(odds.start_time + peak.clock) for name, peak in peaks.items()}
        _table(
            odds,
            "Place",
            [
                (odds.glossary.places[name], clocks[name], peak.count)
                for name, peak in peaks.items()
            ],
        )
        span(f"Each is shown at its fullest in the last day. {WHO_IS_THERE}", "hint")


def _table(odds: Odds, kind: str, rows: list[tuple[str, str, Headcount]]) -> None:
    with Tag("scrolls"), Tag("odds", tag="table", aria_label=f"Forecast by {kind.lower()}"):
        column_heads((kind, "Living", "Dead"))
        for name, when, count in rows:
            with Tag(tag="tbody"):
                with Tag(tag="tr"):
                    _cells(name, when, count)
                if ills := [*count.commonest.items()][:_MOST_CONDITIONS]:
                    with Tag(tag="tr"), Tag(tag="td", colSpan=3), Tag("chips"):
                        for ill, mean in ills:
                            span(f"{capital(odds.glossary.title(ill))} {figure(mean)}", "chip")


def _cells(name: str, when: str, count: Headcount) -> None:
    Tag("", name, "th", scope="row")
    with Tag("", f"{figure(count.living)} ", "td"):
        span(when, "hint")
    hint = "The mean, and where nine cases in ten lie"
    with Tag("", f"{figure(count.dead.mean)} ", "td", title=hint):
        span(middle(count.dead), "hint")
