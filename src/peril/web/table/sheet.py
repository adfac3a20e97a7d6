"""The dialog under a character's name: their stats, any target explained, and all modifiers."""

from functools import partial

from peril.language.params import SCORE_TYPES
from peril.language.procedures import Check
from peril.reference import Rulebook
from peril.state.records import Shown
from peril.state.words import maximum_of
from peril.story.burdens import Burden, burdens
from peril.web.parts import sheets
from peril.web.parts.forms import Values, choice, field, form
from peril.web.parts.tags import Live, Tag, button, heading, note
from peril.web.screen import Screen
from peril.web.table import explanations
from peril.web.table.bonus_form import kinds_in
from peril.web.table.expiry_fields import ExpiryFields, endings_in
from peril.web.table.harm import open_harm
from peril.web.table.running import chips
from peril.web.table.steps import StepDialog


async def open_sheet(screen: Screen, name: str) -> None:
    sheet, book = screen.now.status["characters"][name], screen.book
    names = screen.names
    steps = StepDialog(screen, [name])

    async def ask(question: str) -> None:
        records = await screen.consult(lambda game: game.ask(question, [name]))
        if records and not answer.is_deleted:
            screen.take_back()
            answer.show(records)

    def draw_stats(given: dict[str, Shown], blank: dict[str, Shown]) -> None:
        for stat, value in (given | blank).items():
            label = f"{names.label(stat)} {names.value(value)}{' (default)' * (stat in blank)}"
            button(label, partial(ask, stat), "chip", title="Explain")

    with screen.dialog.showing(name):
        with Tag("row"):
            button("Add hazard or gear", steps.hazard, sign="add")
            if kinds_in(screen):
                button("Bonus", steps.bonus, sign="exposure")
            button("Action", steps.action, sign="healing")
            button("Harm", partial(open_harm, screen, name), sign="heart_broken")
        stats = Live(draw_stats, "chips")
        with form(lambda values: ask(values["question"]), style="row end"):
            hints = [*_checks(book), *(stat.id for stat in book.stats)]
            example = hints[0] if hints else ""
            field("A check or value", "question", "", hints, required=True, placeholder=example)
            button("Explain")
        answer = Live(partial(explanations.facts, screen, dated=False), "stack")
        of_rules, of_gear = burdens(names, sheet, sheet, sizes=True)
        if of_rules:
            heading("Effects")
            _effects(of_rules)
        if sheet["gear"]:
            heading("Gear")
            chips(screen, name, {piece: names.title(piece) for piece in sheet["gear"]})
            _effects(of_gear)
        _corrections(screen, name)
        _retiring(screen, sheet.get("group", name))
    usual = book.telling_stats()
    values = await screen.consult(lambda game: (game.stats(name), game.blank_stats(name, usual)))
    if values and not stats.is_deleted:
        stats.show(*values)


def _effects(effects: list[Burden]) -> None:
    with Tag("effects"):
        for effect in effects:
            sheets.burden(effect)


def _corrections(screen: Screen, name: str) -> None:
    sheet, pack = screen.now.status["characters"][name], screen.book.pack
    pools = (track.id for track in pack.tracks.values() if track.is_pool)
    maxima = {maximum_of(track): f"Maximum {screen.names.title(track)}" for track in pools}
    stats = [stat.id for stat in screen.book.stats]

    async def decree(values: Values) -> None:
        await screen.follow({"set": {values["stat"]: values["value"]}, "who": name})

    async def adjust(values: Values) -> None:
        amount = {values["adjusted"]: values["by"]}
        if endings := endings_in(values):
            await screen.follow({"add": amount, **endings, "who": name})
        else:
            screen.tell("Say how long it lasts, or until what. To change it for good, use Set.")

    heading("Correct the sheet")
    with form(decree, style="row end"):
        hints = [*sheet["tracks"], *maxima, *stats]
        example = ", or ".join([*maxima][:1] + stats[:1])
        field("Stat or track", "stat", "", hints, required=True, placeholder=example)
        field("New value", "value", required=True)
        button("Set")
    numbers = (stat for stat in stats if pack.stats[stat].param.type in SCORE_TYPES)
    counters = (track.id for track in pack.tracks.values() if not track.is_pool)
    if adjustable := maxima | {each: screen.names.label(each) for each in (*counters, *numbers)}:
        heading("Change it for a time")
        with form(adjust, lambda values: how_long.follow(values)):
            with Tag("fields"):
                choice("What", "adjusted", adjustable)
                field("By", "by", required=True, placeholder="5, or -2")
            how_long = ExpiryFields(screen.book, length="Such as 8 hours")
            with Tag("row"):
                button("Change")


def _retiring(screen: Screen, name: str) -> None:
    heading("Dead, or gone for good?")
    note("Their story stays, and Files can bring them back.", "hint")
    with Tag("row"):
        retire = partial(screen.command, lambda game: game.retire(name))
        button(f"Take {name} out of the party", retire, sign="person_remove")


def _checks(book: Rulebook) -> list[str]:
    checks = [verb for verb in book.pack.verbs.values() if isinstance(verb, Check)]
    firsts = [(check.id, param) for check in checks for param in [*check.params.values()][:1]]
    return [f"{check}({word})" for check, param in firsts for word in book.choices(param)]
