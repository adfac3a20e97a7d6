"""The part of a form in which characters are typed, or read from files."""

from typing import Any

from peril import PerilError
from peril.imports.typed import typed_party
from peril.reference import Rulebook
from peril.syntax.documents import Node
from peril.web.parts.forms import Values, entry, forget, given, hint_list, menu
from peril.web.parts.parameters import spoken
from peril.web.parts.party_files import PartyFiles
from peril.web.parts.tags import Live, Tag, button, column_heads, span

KEPT = "party"
_GEAR = "What they wear or carry, with commas between"
_BLANKS = "A blank takes the faint value. “Auto” is worked out from the rest of the sheet."


class PartyForm(Tag):
    """The browser keeps what is typed, and the added rows and columns, which its form passes on."""

    def __init__(self, rows: int) -> None:
        super().__init__("stack", data_keep=KEPT)
        self._book: Rulebook | None = None
        self._columns: list[str] = []
        self._added: list[str] = []
        self._rows = self._first_rows = rows
        with self:
            entry("rows", hidden=True)
            entry("columns", hidden=True)
            self._grid = Live(self._draw, "stack")
            self.files = PartyFiles(lambda: self._book)

    def use(self, book: Rulebook) -> None:
        if self._book is None or book.pack is not self._book.pack:
            pools = [n for n, track in book.pack.tracks.items() if track.is_pool]
            self._book, self._columns = book, pools + book.telling_stats()
            self._redraw()

    def keep(self, values: Values) -> None:
        self._rows = self._first_rows + len(values.get("rows", "").split())
        self._added = values.get("columns", "").split()
        self._redraw()

    def empty(self) -> None:
        """Its characters are in the game now, and would clash with their own next update."""
        self._rows, self._added = self._first_rows, []
        forget(self.client, KEPT)
        self.files.empty()
        self._redraw()

    def party(self, values: Values) -> list[Node]:
        rows = [cells for row in range(self._rows) if (cells := given(values, f"{row + 1} "))]
        from_files = self.files.party(values)
        if not (self._book and (rows or from_files)):
            raise PerilError("name at least one character, or read a party from a file")
        return [*from_files, *(typed_party(self._book.pack, rows) if rows else ())]

    def _redraw(self) -> None:
        if self._book:
            self._grid.show(self._book, [*self._columns, *self._added], self._rows)

    def _draw(self, book: Rulebook, columns: list[str], rows: int) -> None:
        usual = {stat.id: stat.default for stat in book.stats}
        usual |= {name: str(track.high or 0) for name, track in book.pack.tracks.items()}
        columns = [column for column in columns if column in usual]  # the game may have changed
        cells: dict[str, dict[str, Any]] = {"name": {}}
        about = {stat.id: book.names.text(stat.about) for stat in book.stats}
        for column in columns:
            blank = usual[column] if usual[column].isdigit() else "auto"
            cells[column] = {"placeholder": blank, "title": about.get(column)}
            if (own := book.pack.stats.get(column)) and (choices := book.choices(own.param)):
                hint_list(hints := f"{column}-{self.id}", map(spoken, choices))
                blank = spoken(usual[column]) if usual[column] in (*choices, "none") else blank
                cells[column] |= {"placeholder": blank, "list": hints}
        if gear := [found.id for found in book.entries() if found.kind == "gear"]:
            cells["gear"] = {"placeholder": "Optional", "title": _GEAR, "list": f"gear-{self.id}"}
            hint_list(f"gear-{self.id}", gear)
        with Tag("scrolls"), Tag("grid", tag="table") as grid:
            grid.on("keydown.enter", js_handler="event => peril.nextCharacter(event)")
            column_heads(map(book.names.label, cells))
            for row in range(1, rows + 1):
                with Tag(tag="tr"):
                    for column, more in cells.items():
                        label = f"{book.names.label(column)} of character {row}"
                        with Tag(tag="td"):
                            entry(f"{row} {column}", aria_label=label, **more)
        with Tag("row"):
            another = button("Add a character", sign="person_add")
            another.set(type="button")
            another.on("click", js_handler="e => peril.extend(e.currentTarget, 'rows', '+')")
            others = {name: book.names.label(name) for name in sorted(usual.keys() - columns)}
            stat = menu("", {"": "Add a stat…"} | others, aria_label="Add a stat")
            stat.on("change", js_handler="e => peril.extend(e.target, 'columns', e.target.value)")
            span(_BLANKS, "hint")
