"""How a plan may end for each character, as a table."""

from heapq import nlargest

from peril.forecasts import headlines
from peril.forecasts.dangers import Danger
from peril.forecasts.final_state import Odds
from peril.forecasts.glossary import Gravity
from peril.forecasts.phrases import RARE
from peril.forecasts.survivors import NO_CHANCE
from peril.odds.chances import Chance, Distribution, percent
from peril.story.grammar import capital
from peril.web.forecast import head_counts
from peril.web.parts.tags import Tag, column_heads, span

_WORTH_TELLING, _TYPICAL = 0.005, 0.5
_MOST_CONDITIONS, _MOST_ROWS = 4, 16


def headline(
    odds: Odds, danger: Danger | None, usual: Odds | None = None, within: str = ""
) -> None:
    size, what, aside = headlines.headline(odds, danger, usual)
    with Tag("headline"):
        Tag("", size, "b")
        span(f"{what} within {within}" if within else what)
        span(aside, "dim")


def arrival(odds: Odds) -> None:
    """A party that mostly fails to arrive has no typical day for it."""
    if (end := odds.ending) and end.is_arrival and end.median and end.met.chance >= _TYPICAL:
        with Tag("headline"):
            Tag("", f"Day {end.median.day:,}", "b")
            span("is when they typically arrive")
            span(end.median.date, "dim")


def table(odds: Odds, usual: Odds | None = None) -> None:
    """Only what changes is told, or what is likelier than `usual`."""
    head_counts.tables(odds)
    if odds.roll.listed:
        _each(odds, usual)


def _each(odds: Odds, usual: Odds | None) -> None:
    fates = {who: odds.survivors[who] for who in worst_off(odds, _MOST_ROWS)}
    tracks = [name for name in odds.tracks if any(name in each.tracks for each in fates.values())]
    is_fatal = any(odds.characters[who].dies.chance for who in fates)
    news = {who: _news(odds, who, usual) for who in fates}
    if not (tracks or is_fatal or any(news.values())):
        return
    labels = ["Who", *["Dies"] * is_fatal, *(capital(odds.glossary.title(n)) for n in tracks)]
    rows = fates if tracks or is_fatal else {who: fates[who] for who in fates if news[who]}
    labels = labels if labels[1:] else ["Who is at risk, and of what"]
    with Tag("scrolls"), Tag("odds", tag="table"):
        column_heads(labels)
        for who, survivor in rows.items():
            dies = odds.characters[who].dies
            with Tag(tag="tbody"):
                with Tag(tag="tr"):
                    Tag("", who, "th", scope="row")
                    if is_fatal:
                        Tag("", _short(dies), "td", title=dies.interval or str(dies))
                    for track in tracks:
                        _spread(survivor.tracks.get(track), dies.chance <= 1 - RARE)
                if news[who]:
                    with Tag(tag="tr"), Tag(tag="td", colSpan=len(labels)), Tag("chips"):
                        for name in news[who]:
                            title = capital(odds.glossary.title(name))
                            span(f"{title} {survivor.ever[name]}", "chip")
    if len(rows) < len(fates):
        span("Nothing new is likely for the others.", "hint")
    if any(news.values()) or (tracks and is_fatal):
        alive = ", for those who live" * is_fatal
        span(f"Conditions are at any time, and amounts at the end{alive}.", "hint")
    if len(rows) == len(fates) < len(odds.roll.listed):
        span(f"The {len(fates)} worst off, of {len(odds.roll.listed):,}.", "hint")


def worst_off(odds: Odds, most: int) -> list[str]:
    """Those likeliest to die, and then to have anything wrong, given in the party's order."""

    def plight(who: str) -> tuple[float, float]:
        fate = odds.characters[who]
        return fate.dies.chance, sum(each.chance for each in fate.ever.values())

    chosen = {*nlargest(most, odds.roll.listed, key=plight)}
    return [who for who in odds.roll.listed if who in chosen]


def _spread(spread: Distribution | None, may_live: bool) -> None:
    if spread is None:
        Tag("dim", "no change" * may_live, "td")
        return
    low, high = spread.quantile(0.05), spread.quantile(0.95)
    with Tag("", f"{spread.mean:,.1f} ", "td", title="The mean, and where nine cases in ten lie"):
        if low < high:
            span(f"{low:,} to {high:,}", "hint")


def _short(chance: Chance) -> str:
    return f"<{percent(chance.high).lstrip('<')}" if chance.is_unseen else str(chance)


def _news(odds: Odds, who: str, usual: Odds | None) -> list[str]:
    """The gravest come first. Death has a column of its own, and routine ills are left out."""
    known, ever = odds.glossary.conditions, odds.survivors[who].ever
    had = usual.survivors[who].ever if usual and who in usual.survivors else {}
    risen = (
        name
        for name, chance in ever.items()
        if chance.low - had.get(name, NO_CHANCE).high >= _WORTH_TELLING
        and known[name].gravity != Gravity.FATAL
        and (known[name].gravity > Gravity.PLAIN or name not in odds.survivors[who].passing)
        and (who, name) not in odds.had_already
    )
    ranked = odds.glossary.gravest_first({name: ever[name].chance for name in risen})
    return ranked[:_MOST_CONDITIONS]
