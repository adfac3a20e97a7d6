"""Where a number came from: its dice, its target and each modifier."""

from functools import partial

from peril import Game
from peril.errors import StaleError
from peril.state.records import Record
from peril.story.grammar import capital
from peril.story.lines import Line
from peril.story.timeline import spelt_out
from peril.story.workings import workings
from peril.syntax.expressions.durations import format_clock
from peril.web.parts.forms import Values, field, form
from peril.web.parts.tags import Tag, button, heading, note, span
from peril.web.screen import Screen
from peril.web.table.harm import harm_form

MOST_FACTS = 60


def facts(screen: Screen, records: list[Record], dated: bool = True) -> None:
    if records[:-MOST_FACTS]:
        note(f"The latest {MOST_FACTS} entries:")
    now, shown = screen.now, records[-MOST_FACTS:]
    for record in shown:
        with Tag("fact"):
            if dated:
                span(format_clock(now.status["start_time"] + record["clock"]), "hint")
            Tag("strong", spelt_out(record, screen.cast))
            for detail in workings(record, screen.names):
                Tag("sum", detail)
            if "n" in record and now.can_force(record):
                _overrule(screen, record)


def _overrule(screen: Screen, record: Record) -> None:
    async def force(result: str | None) -> None:
        def same_fact(game: Game) -> None:
            if game.fact(record["n"]) != record:
                raise StaleError("that roll has changed since this was opened")
            game.force(record["n"], result)

        await screen.command(same_fact)

    def typed(values: Values) -> object:
        return force(values[f"result {record['n']}"])

    with Tag(tag="details"):
        Tag("", "Change this roll", "summary")
        with form(typed, style="row end"):
            dice = record["dice"][-1]["dice"]
            field(f"{dice} alone, without any bonus", f"result {record['n']}", required=True)
            button("Use it")
            button("Roll again", partial(force, None), sign="casino")


def of_line(screen: Screen, line: Line) -> None:
    records, rules = screen.now.behind(line), screen.book.pack.rules
    with screen.dialog.showing(
        capital(screen.cast.called([*dict.fromkeys(r["who"] for r in records if r["who"])]))
    ):
        facts(screen, records)
        for rule in dict.fromkeys(rules[r["rule"]] for r in records if r["rule"] in rules):
            heading(screen.names.label(rule.id))
            note(screen.book.entry(rule).about)
            for text in rule.rulings.values():
                note(f"Ruling: {text}", "hint")


async def of_track(screen: Screen, name: str, track: str) -> None:
    records = await screen.consult(lambda game: game.why(name, track, MOST_FACTS + 1))
    value = screen.now.status["characters"][name]["tracks"][track]
    with screen.dialog.showing(f"{name} · {screen.names.label(track)} {value:,}"):
        harm_form(screen, [name], track)
        history(screen, records or [])


def history(screen: Screen, records: list[Record]) -> None:
    heading("How it came to this")
    facts(screen, records)
    if not records:
        note("Nothing has changed it yet.")
