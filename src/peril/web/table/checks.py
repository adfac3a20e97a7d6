"""The fields of the form that calls for a check."""

from peril.language.called_checks import checks_of, subjects_of
from peril.language.params import Param
from peril.language.procedures import Check
from peril.reference import Rulebook
from peril.story.grammar import capital
from peril.web.parts.forms import Values, choice, field, given
from peril.web.parts.parameters import parameters
from peril.web.parts.tags import Tag, note


def check_field(book: Rulebook, kind: str) -> str:
    """A menu of every check that can be called for. Returns the kind that it starts on."""
    options = check_options(book)
    chosen = next(option for option in options if kind in ("", option.split()[-1]))
    choice("Check", "check", options, chosen)
    return chosen.split()[-1]


def check_options(book: Rulebook) -> dict[str, str]:
    """The label of each check, by the words that would call for it."""
    names, options = book.names, dict[str, str]()
    for name, check in checks_of(book.pack).items():
        subjects = sorted(subjects_of(book.pack, check), key=names.title)
        each = {f"{stat} {name}": f"{names.label(stat)} {names.title(name)}" for stat in subjects}
        options |= each or {name: capital(names.title(name))}
    return options


def left_to_ask(book: Rulebook, check: Check) -> list[Param]:
    """The parameters of a check, but for the one that choosing it from the menu has settled."""
    in_the_menu = check.main if subjects_of(book.pack, check) else ""
    return [param for param in book.parameters(check) if param.id != in_the_menu]


def parameter_fields(book: Rulebook, kind: str) -> None:
    check = checks_of(book.pack)[kind]
    note(book.entry(check).about)
    parameters(book, left_to_ask(book, check), "with ", {}, of=kind)
    with Tag("fields"):
        field("What it involves", "with tags", "", book.pack.tags, placeholder="Optional")


def step_of(values: Values) -> dict[str, object]:
    arguments = given(values, "with ")
    return {"call": values["check"], **({"with": arguments} if arguments else {})}
