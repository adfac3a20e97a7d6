"""A character's card, and the dialogs that open from it."""

from collections import Counter
from functools import partial
from typing import Any

from peril.language.procedures import Check
from peril.reference import Rulebook
from peril.web import sheets
from peril.web.forms import Values, field, form, instant, menu, named
from peril.web.parts import Live, Tag, button, heading, note, span, words
from peril.web.screen import Screen
from peril.web.table import explanations
from peril.web.table.steps import StepDialog

_MOST_MODIFIERS = 3
_BUILT_IN = {"adjusts": "{:+} ", "scales": "\N{MULTIPLICATION SIGN}{} ", "caps": "At most {} "}


def card(
    screen: Screen, name: str, sheet: dict[str, Any], places: list[str], book: Rulebook
) -> None:
    with Tag("row spread card-head"):
        with Tag(tag="h2"):
            button(name, partial(_open_sheet, screen, name), "name", title="Open the sheet")
        if places:
            with instant(lambda values: screen.follow({"move": values["to"], "who": name})):
                options = named(places) if sheet["place"] else {"": "Nowhere"} | named(places)
                menu("to", options, sheet["place"] or "", aria_label=f"Place of {name}")
    sheets.tracks(sheet, partial(explanations.of_track, screen, name))
    _conditions(screen, name, sheet)
    sheets.gauges(sheet["gauges"])
    modifiers = _modifiers(sheet, book)
    if modifiers:
        with button("", partial(_open_sheet, screen, name), "modifiers"):
            for effect in modifiers[:_MOST_MODIFIERS]:
                _effect(effect)
            if more := len(modifiers[_MOST_MODIFIERS:]):
                span(f"and {more} more", "dim")
    others = [label for label in sheet["running"] if _rule_of(label) not in sheet["conditions"]]
    running_chips(screen, name, others)


def _rule_of(label: str) -> str:
    return label.partition(": ")[0]


def _staged(rule: str, running: list[str]) -> str:
    """With its stage, if it has one."""
    return max((label for label in running if _rule_of(label) == rule), key=len, default=rule)


def _conditions(screen: Screen, name: str, sheet: dict[str, Any]) -> None:
    known, actual = sheet["known"]["conditions"], sheet["conditions"]
    with Tag("chips"):
        for condition in actual:
            act = partial(_open_rule, screen, name, condition)
            label = words(_staged(condition, sheet["running"]))
            if condition in known:
                button(label, act, "chip condition", title=sheet["causes"].get(condition))
            else:
                about = {"title": "The players do not know this", "aria_label": f"{label} (secret)"}
                button(label, act, "chip secret", "visibility_off", **about)
    if believed := [words(condition) for condition in known if condition not in actual]:
        span(f"Players see: {', '.join(believed)}", "hint")


def running_chips(screen: Screen, name: str, running: list[str]) -> None:
    with Tag("chips running"):
        for rule in dict.fromkeys(map(_rule_of, running)):
            button(words(_staged(rule, running)), partial(_open_rule, screen, name, rule), "chip")


def _modifiers(sheet: dict[str, Any], book: Rulebook) -> list[dict[str, Any]]:
    """What ails them comes first, and then the broadest. Gear is taken for granted."""
    lines = Counter(source for effect in sheet["effects"] for source, _ in effect["from"])

    def rank(effect: dict[str, Any]) -> tuple[bool, int, int]:
        sources = [source for source, _ in effect["from"]]
        ails = any(_rule_of(source) in sheet["conditions"] for source in sources)
        return not ails, min(map(lines.__getitem__, sources)), len(effect["on"])

    felt = [e for e in sheet["effects"] if any(s not in sheet["gear"] for s, _ in e["from"])]
    return sorted((effect for effect in felt if effect["kind"] in book.modifiers), key=rank)


def _effect(effect: dict[str, Any]) -> None:
    net = effect["net"]
    size = "" if net is True else " varies" if net is None else f" {net}"
    built_in = _BUILT_IN.get(effect["kind"]) if size and net is not None else None
    with Tag("effect"):
        Tag("", built_in.format(net) if built_in else f"{words(effect['kind'])}{size} ", "b")
        span(f"on {effect['on']}")


def _effects(effects: list[dict[str, Any]]) -> None:
    with Tag("effects"):
        for effect in effects:
            _effect(effect)
            span(
                ", ".join(by if n is True else f"{n} from {by}" for by, n in effect["from"]), "dim"
            )


def _open_rule(screen: Screen, name: str, label: str) -> None:
    status, pack = screen.now.status, screen.book.pack
    sheet = status["characters"][name] if name else status["shared"]
    running = [*map(_rule_of, sheet["running"])]
    listed = (r for r in running if r in pack.rules and pack.rules[r].listed_as == label)
    rule = pack.rules.get(next(listed, label))
    who = {"who": name} if name else {}
    with screen.dialog.showing(" · ".join(filter(None, (words(_staged(label, running)), name)))):
        if causes := sheet["causes"].get(label):
            note(f"Caused by {causes}.", "strong")
        if rule is None:
            return
        note(rule.about, "lead")
        for effect in sheet["effects"]:
            if any(_rule_of(source) == rule.id for source, _ in effect["from"]):
                _effect(effect)
        for due in status["due"]:
            if (due["who"], _rule_of(due["rule"])) == (name, rule.id):
                explanations.timer(due)
        verbs = {"stop": "Take off" if rule.kind == "gear" else "Stop"}
        verbs |= {"end": "End outright"} if rule.affliction or "on-stop" in rule.hooks else {}
        verbs |= {"next": "Next stage"} if rule.stages else {}
        with Tag("row"):
            for verb, text in verbs.items():
                button(text, partial(screen.follow, {verb: rule.id, **who}))
            for entry in screen.book.entries():
                if rule.params and (entry.id, entry.kind) == (rule.id, rule.kind):
                    button("Change…", partial(StepDialog(screen, [name]).fill_in, entry))


def _open_sheet(screen: Screen, name: str) -> None:
    sheet, book = screen.now.status["characters"][name], screen.book
    steps = StepDialog(screen, [name])

    async def ask(values: Values) -> None:
        if records := await screen.consult(lambda game: game.ask(values["question"], [name])):
            answer.show(records)

    async def decree(values: Values) -> None:
        await screen.follow({"set": {values["stat"]: values["value"]}, "who": name})

    with screen.dialog.showing(name):
        with Tag("row"):
            button("Add hazard or gear", steps.hazard, sign="add")
            button("Action", steps.action, sign="healing")
            button("Harm", steps.harm, sign="heart_broken")
        with form(ask, style="row end"):
            hints = [*_checks(book), *(stat.id for stat in book.stats)]
            example = hints[0] if hints else ""
            field("A check or value", "question", "", hints, required=True, placeholder=example)
            button("Explain")
        answer = Live(partial(explanations.facts, screen, dated=False), "stack")
        if modifiers := _modifiers(sheet, book):
            heading("Net modifiers")
            _effects(modifiers)
        if others := [effect for effect in sheet["effects"] if effect not in modifiers]:
            with Tag(tag="details"):
                Tag("", f"Other effects ({len(others)})", "summary")
                _effects(others)
        if sheet["gear"]:
            heading("Gear")
            running_chips(screen, name, sheet["gear"])
        heading("Correct the sheet")
        with form(decree, style="row end"):
            field("Stat or track", "stat", "", [*sheet["tracks"], *(s.id for s in book.stats)])
            field("New value", "value", required=True)
            button("Set")


def _checks(book: Rulebook) -> list[str]:
    checks = [verb for verb in book.pack.verbs.values() if isinstance(verb, Check)]
    firsts = [(check.id, param) for check in checks for param in [*check.params.values()][:1]]
    return [f"{check}({word})" for check, param in firsts for word in book.choices(param)]
