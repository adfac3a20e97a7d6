"""Cards for a party of any size. Of a large one it draws a page, and finds the rest."""

from collections.abc import Callable, Mapping

from peril.syntax.documents import identifier
from peril.web.parts.forms import Values, entry, form
from peril.web.parts.tags import Cards, Tag, button

_PAGE, _FEWEST_SEARCHED = 24, 13


class Crowd:
    def __init__(self, make: Callable[[str], Tag], hint: str) -> None:
        self._word, self._most = "", _PAGE
        self._known_by: Mapping[str, str] = {}
        self._data_of: Callable[[str], object] = str
        with form(on_change=self._find, style="find") as self._finder:
            entry("word", type="search", placeholder=hint, aria_label="Find")
        self._cards = Cards(make)
        self._more = button("", self._show_more, "more")

    def show(self, known_by: Mapping[str, str], data_of: Callable[[str], object]) -> None:
        """`known_by` has the words that find each name."""
        self._known_by, self._data_of = known_by, data_of
        self._redraw()

    def _find(self, values: Values) -> None:
        self._word, self._most = identifier(values["word"]), _PAGE
        self._redraw()

    def _show_more(self) -> None:
        self._most += _PAGE
        self._redraw()

    def _redraw(self) -> None:
        found = [name for name, text in self._known_by.items() if self._word in identifier(text)]
        self._finder.set(hidden=len(self._known_by) < _FEWEST_SEARCHED and not self._word)
        self._cards.show_each({name: self._data_of(name) for name in found[: self._most]})
        self._more.set(hidden=len(found) <= self._most)
        self._more.say(f"Show more of these {len(found):,}")
