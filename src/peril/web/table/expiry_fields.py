"""The part of a form that says how long something lasts."""

from peril.language.called_checks import checks_of
from peril.language.expiries import EACH_ROUND, TURNS
from peril.reference import Rulebook
from peril.story.grammar import capital, with_article
from peril.web.parts.forms import Values, choice, field, given
from peril.web.parts.parameters import parameter
from peril.web.parts.tags import Live, Tag
from peril.web.table.checks import check_options, left_to_ask

_OF_THE_SAVE = "save "  # how the fields of its parameters begin


class ExpiryFields:
    """What the party shares can only have a length, since it makes no saves and takes no rests."""

    def __init__(self, book: Rulebook, is_shared: bool = False, length: str = "For good") -> None:
        self._book = book
        with Tag("fields", role="group", aria_label="How long"):
            field("For", "for", placeholder=length)
            if not is_shared:
                rests = {rest: with_article(book.names.title(rest)) for rest in book.pack.rests}
                endings = rests | {turn: turn for turn in TURNS.values()}
                choice("Until", "until", {"": "—"} | {k: capital(v) for k, v in endings.items()})
                if checks := check_options(book):
                    choice("Until they pass", "save", {"": "—"} | checks)
            self._of_the_save = Live(self._draw, "part")

    def follow(self, values: Values) -> None:
        self._of_the_save.show(values.get("save", "").rpartition(" ")[2])

    def _draw(self, kind: str) -> None:
        if check := checks_of(self._book.pack).get(kind):
            for param in left_to_ask(self._book, check):
                parameter(self._book, param, _OF_THE_SAVE + param.id, of=kind)
            field("Rolled every", "every", placeholder=EACH_ROUND)


def endings_in(values: Values) -> dict[str, object]:
    """The keys that they add to a step."""
    pairs = given(values, _OF_THE_SAVE).items()
    arguments = (f"{name}={value.replace(' ', '')}" for name, value in pairs)
    save = " ".join((values["save"], *arguments)) if values.get("save") else ""
    untils = [*filter(None, (save, values.get("until")))]
    keys = {"for": values.get("for"), "until": untils, "every": save and values.get("every")}
    return {key: value for key, value in keys.items() if value}
