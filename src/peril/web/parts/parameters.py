"""The fields of a form that are made from a rule's parameters."""

import re
from collections.abc import Iterable, Mapping

from peril.language.params import Param
from peril.language.procedures import Verb
from peril.language.rules import Rule
from peril.reference import Rulebook
from peril.web.parts.forms import choice, field, named
from peril.web.parts.tags import Tag, note, span
from peril.web.parts.wording import words

_UNFOLDED, _FEWEST_FOLDED = 4, 3
_FORMULA = re.compile(r"\w\(| if | [=!<>]=? |\b[a-z-]{2,} [*/+] ")
_SPOKEN = {"true": "yes", "false": "no", "[]": "none"}


def usual(default: str) -> str:
    """What a blank stands for."""
    return "worked out" if _FORMULA.search(default) else spoken(default)


def spoken(value: str) -> str:
    return _SPOKEN.get(value) or re.sub(r"['\[\]]", "", value)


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


def parameter(book: Rulebook, param: Param, name: str, value: str = "", blank: str = "") -> None:
    """A blank stands for the default, unless `blank` says what else."""
    about, label = book.in_force(param), words(param.id)
    if param.basis in ("assumed", "ruling"):
        label += f" ({param.basis})"
    unchosen = f"As now: {usual(blank)}" if blank else ""
    blank = usual(blank or about.default)
    unchosen = unchosen or (f"Default: {blank}" if blank else "Choose…")
    with Tag("parameter", title=about.about):
        if (choices := book.choices(param)) and param.type != "list":
            options = {"true": "Yes", "false": "No"} if param.type == "flag" else named(choices)
            options |= {value: value} if value and value not in options else {}
            choice(label, name, {"": unchosen} | options, value)
        else:
            field(label, name, value, choices, placeholder=blank or "Required")
        if about.about:
            span(about.about, "hint")


def parameters(
    book: Rulebook,
    params: Iterable[Param],
    prefix: str,
    in_force: Mapping[str, str],
    filled: bool = False,
) -> None:
    """Those that the GM must settle come first, and a long tail is folded away.

    A running rule has values `in_force`, which a blank keeps. They may be `filled` in as well.
    """

    def fields(some: list[Param]) -> None:
        with Tag("fields"):
            for param in some:
                now = in_force.get(param.id, "")
                parameter(book, param, prefix + param.id, now * filled, now)

    ordered = sorted(params, key=lambda param: bool(param.default) and param.basis != "decision")
    if len(folded := ordered[_UNFOLDED:]) < _FEWEST_FOLDED:
        fields(ordered)
        return
    fields(ordered[:_UNFOLDED])
    with Tag(tag="details"):
        Tag("", f"More: {', '.join(param.id.replace('-', ' ') for param in folded)}", "summary")
        fields(folded)
