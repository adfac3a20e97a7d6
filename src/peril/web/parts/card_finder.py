"""Cards for a party of any size. Of a large one it draws a page, and finds the rest."""

import json
from collections.abc import Callable, Container, Mapping

from peril.syntax.documents import identifier
from peril.web.parts.forms import Values, entry, form, values_of
from peril.web.parts.tags import Cards, Tag, button

_PAGE, _FEWEST_SEARCHED = 24, 13


class CardFinder:
    def __init__(self, make: Callable[[str], Tag], hint: str) -> None:
        self._word, self._most = "", _PAGE
        self._known_by: Mapping[str, str] = {}
        self._data_of: Callable[[str], object] = str
        self._unlisted: Container[str] = ()
        with form(on_change=self._find, style="find") as self._finder:
            self._box = entry("word", type="search", placeholder=hint, aria_label="Find")
        self._cards = Cards(make)
        self._more = button("", self._show_more, "more")

    def show(
        self,
        known_by: Mapping[str, str],
        data_of: Callable[[str], object],
        unlisted: Container[str] = (),
    ) -> None:
        """`known_by` has the words that find each name. The `unlisted` are only ever found."""
        self._known_by, self._data_of, self._unlisted = known_by, data_of, unlisted
        self._redraw()

    def look_for(self, word: str) -> None:
        """Searches as if the word had been typed, and scrolls what it finds into view."""
        self._find(values_of([("word", word)]))
        self._box.client.run_javascript(f"peril.showFound({self._box.id}, {json.dumps(word)})")

    def _find(self, values: Values) -> None:
        self._word, self._most = identifier(values["word"]), _PAGE
        self._redraw()

    def _show_more(self) -> None:
        self._most += _PAGE
        self._redraw()

    def _redraw(self) -> None:
        found = [name for name, text in self._known_by.items() if self._word in identifier(text)]
        found = found if self._word else [name for name in found if name not in self._unlisted]
        self._finder.set(hidden=len(self._known_by) < _FEWEST_SEARCHED and not self._word)
        self._cards.show_each({name: self._data_of(name) for name in found[: self._most]})
        self._more.set(hidden=len(found) <= self._most)
        self._more.say(f"Show more of these {len(found):,}")
