"""The fields of a form that are made from a rule's parameters."""

import re
from collections.abc import Iterable, Mapping

from peril.game.travel import encounter_tables
from peril.language.contents import calls_asked
from peril.language.params import Param
from peril.language.procedures import Verb
from peril.language.routes import EVENTS
from peril.language.rules import Rule
from peril.reference import Rulebook
from peril.web.parts.forms import choice, field
from peril.web.parts.tags import Tag, note, span

WHERE_TABLES_ARE_MADE = "To type a table of your own, click Encounters in the Journey view."
_UNFOLDED, _FEWEST_FOLDED = 4, 3
_FORMULA = re.compile(r"\w\(| if | [=!<>]=? |\b[a-z-]{2,} [*/+] ")
_SPOKEN = {"true": "yes", "false": "no", "[]": "none"}


def usual(default: str) -> str:
    """What a blank stands for."""
    return "worked out" if _FORMULA.search(default) else spoken(default)


def spoken(value: str) -> str:
    return _SPOKEN.get(value) or re.sub(r"['\[\]]", "", value)


def titled(book: Rulebook, choices: Iterable[str]) -> dict[str, str]:
    return {choice: book.names.label(spoken(choice)) for choice in choices}


def tables_offered(book: Rulebook) -> dict[str, str]:
    return titled(book, encounter_tables(book.pack))


def description(book: Rulebook, thing: Rule | Verb, in_force: Mapping[str, str]) -> None:
    """It may quote the usual numbers, so it is folded away while others are in force."""
    about = book.entry(thing).about
    defaults = {p.id: book.in_force(p).default for p in book.parameters(thing) if p.id in in_force}
    fixed = (name for name, text in defaults.items() if text and not _FORMULA.search(text))
    if not about or all(spoken(in_force[name]) == spoken(defaults[name]) for name in fixed):
        note(about)
        return
    with Tag(tag="details"):
        Tag("", "Its description, with the usual values", "summary")
        note(about)


def parameter(
    book: Rulebook, param: Param, name: str, value: str = "", blank: str = "", of: str = ""
) -> Tag:
    """A blank stands for the default, unless `blank` says what else. `of` is whose it is."""
    names, about = book.names, book.in_force(param)
    label, hint = names.label(param.id, of), names.text(about.about)
    if param.basis in ("assumed", "ruling"):
        label += f" ({param.basis})"
    unchosen = f"As now: {names.text(usual(blank))}" if blank else ""
    blank = names.text(usual(blank or about.default))
    owner = book.pack.actions.get(of) or book.pack.rules.get(of)
    if param.basis == "decision" and owner and param.id in calls_asked(book.pack, owner):
        unchosen = unchosen or "Ask me if it matters"
    if param.running and about.default == "none":
        unchosen = unchosen or "Whichever they have"
    unchosen = unchosen or (f"Default: {blank}" if blank else "Choose…")
    with Tag("parameter", title=hint) as made:
        is_table = param.id == EVENTS and param.type == "rule" and not param.tagged
        if (choices := book.choices(param)) and param.type != "list":
            options = tables_offered(book) if is_table else titled(book, choices)
            options |= {value: value} if value and value not in options else {}
            choice(label, name, {"": unchosen} | options, value)
        else:
            field(label, name, value, choices, placeholder=blank or "Required")
        if hint:
            span(hint, "hint")
        if is_table:
            span(WHERE_TABLES_ARE_MADE, "hint")
    return made


def parameters(
    book: Rulebook,
    params: Iterable[Param],
    prefix: str,
    in_force: Mapping[str, str],
    filled: bool = False,
    of: str = "",
) -> None:
    """Those that the GM must settle come first, and a long tail is folded away.

    A running rule has values `in_force`, which a blank keeps. They may be `filled` in as well.
    """

    def fields(some: list[Param]) -> None:
        with Tag("fields"):
            for param in some:
                now = in_force.get(param.id, "")
                parameter(book, param, prefix + param.id, now * filled, now, of)

    ordered = sorted(params, key=lambda param: bool(param.default) and param.basis != "decision")
    if len(folded := ordered[_UNFOLDED:]) < _FEWEST_FOLDED:
        fields(ordered)
        return
    fields(ordered[:_UNFOLDED])
    with Tag(tag="details"):
        Tag("", f"More: {', '.join(book.names.title(param.id, of) for param in folded)}", "summary")
        fields(folded)
