"""The dialog under a character's name: their stats, any target explained, and all modifiers."""

from functools import partial

from peril.language.procedures import Check
from peril.reference import Rulebook
from peril.web.parts.forms import Values, field, form
from peril.web.parts.tags import Live, Tag, button, heading
from peril.web.parts.wording import words
from peril.web.screen import Screen
from peril.web.table import effects, explanations
from peril.web.table.harm import open_harm
from peril.web.table.running import running_chips
from peril.web.table.steps import StepDialog


async def open_sheet(screen: Screen, name: str) -> None:
    sheet, book = screen.now.status["characters"][name], screen.book
    steps = StepDialog(screen, [name])

    async def ask(question: str) -> None:
        records = await screen.consult(lambda game: game.ask(question, [name]))
        if records and not answer.is_deleted:
            answer.show(records)

    def draw_stats(values: dict[str, object]) -> None:
        for stat, value in values.items():
            button(f"{words(stat)} {value}", partial(ask, stat), "chip", title="Explain")

    async def decree(values: Values) -> None:
        await screen.follow({"set": {values["stat"]: values["value"]}, "who": name})

    with screen.dialog.showing(name):
        with Tag("row"):
            button("Add hazard or gear", steps.hazard, sign="add")
            button("Action", steps.action, sign="healing")
            button("Harm", partial(open_harm, screen, name), sign="heart_broken")
        stats = Live(draw_stats, "chips")
        with form(lambda values: ask(values["question"]), style="row end"):
            hints = [*_checks(book), *(stat.id for stat in book.stats)]
            example = hints[0] if hints else ""
            field("A check or value", "question", "", hints, required=True, placeholder=example)
            button("Explain")
        answer = Live(partial(explanations.facts, screen, dated=False), "stack")
        if modifiers := effects.modifiers(sheet, book):
            heading("Net modifiers")
            effects.with_sources(modifiers)
        if others := [effect for effect in sheet["effects"] if effect not in modifiers]:
            with Tag(tag="details"):
                Tag("", f"Other effects ({len(others)})", "summary")
                effects.with_sources(others)
        if sheet["gear"]:
            heading("Gear")
            running_chips(screen, name, sheet["gear"])
        heading("Correct the sheet")
        with form(decree, style="row end"):
            field(
                "Stat or track",
                "stat",
                "",
                [*sheet["tracks"], *(s.id for s in book.stats)],
                required=True,
            )
            field("New value", "value", required=True)
            button("Set")
    values = await screen.consult(lambda game: game.stats(name))
    if values and not stats.is_deleted:
        stats.show(values)


def _checks(book: Rulebook) -> list[str]:
    checks = [verb for verb in book.pack.verbs.values() if isinstance(verb, Check)]
    firsts = [(check.id, param) for check in checks for param in [*check.params.values()][:1]]
    return [f"{check}({word})" for check, param in firsts for word in book.choices(param)]
