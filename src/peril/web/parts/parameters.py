"""The fields of a form that are made from a rule's parameters."""

import re
from collections.abc import Iterable

from peril.language.params import Param
from peril.reference import Rulebook
from peril.web.parts.forms import choice, field, named
from peril.web.parts.tags import Tag, span
from peril.web.parts.wording import words

_UNFOLDED, _FEWEST_FOLDED = 4, 3
_FORMULA = re.compile(r"\w\(| if | [=!<>]=? |\b[a-z-]{2,} [*/+] ")
_SPOKEN = {"true": "yes", "false": "no", "[]": "none"}


def usual(default: str) -> str:
    """What a blank stands for."""
    if _FORMULA.search(default):
        return "worked out"
    return _SPOKEN.get(default) or re.sub(r"['\[\]]", "", default)


def parameter(book: Rulebook, param: Param, name: str, value: str = "") -> None:
    about, label = book.in_force(param), words(param.id)
    if param.basis in ("assumed", "ruling"):
        label += f" ({param.basis})"
    blank = usual(about.default)
    with Tag("parameter", title=about.summary):
        if (choices := book.choices(param)) and param.type != "list":
            options = {"true": "Yes", "false": "No"} if param.type == "flag" else named(choices)
            options |= {value: value} if value and value not in options else {}
            choice(label, name, {"": f"Default: {blank}" if blank else "Choose…"} | options, value)
        else:
            field(label, name, value, choices, placeholder=blank or "Required")
        if about.about:
            span(about.about, "hint")


def parameters(book: Rulebook, params: Iterable[Param], prefix: str) -> None:
    """Those that the GM must settle come first, and a long tail is folded away."""

    def fields(some: list[Param]) -> None:
        with Tag("fields"):
            for param in some:
                parameter(book, param, prefix + param.id)

    ordered = sorted(params, key=lambda param: bool(param.default) and param.basis != "decision")
    if len(folded := ordered[_UNFOLDED:]) < _FEWEST_FOLDED:
        fields(ordered)
        return
    fields(ordered[:_UNFOLDED])
    with Tag(tag="details"):
        Tag("", f"More: {', '.join(param.id.replace('-', ' ') for param in folded)}", "summary")
        fields(folded)
