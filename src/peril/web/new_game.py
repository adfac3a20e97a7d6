"""A game of the GM's own: a system, and a party that is typed in or read from their files."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from peril import PerilError
from peril.language.loader import find_pack, load_pack
from peril.reference import Rulebook, titles
from peril.web.forms import Values, choice, entry, field, form, given, menu, named
from peril.web.parts import Live, Tag, button, note, problem, span, words
from peril.web.party_files import PartyFiles
from peril.web.sheets import track_name

_FIRST_ROWS, _FIRST_STATS = 4, 3


class NewGame:
    def __init__(
        self, folder: Path, begin: Callable[[dict[str, object], str], Awaitable[None]]
    ) -> None:
        self._folder, self._begin = folder, begin
        self._book: Rulebook | None = None
        self._system = ""
        self._columns: list[str] = []
        self._rows = _FIRST_ROWS
        self._typed: dict[str, str] = {}
        own = [path.parent.name for path in sorted(folder.glob("*/pack.yaml"))]
        with form(self._submit, self._change, "card stack"):
            with Tag("fields"):
                choice("Game", "system", {"": "Choose…"} | titles() | named(own))
                field("Title", "title", placeholder="Optional")
            self._party = Live(self._draw, "stack")
            self._problem = Live(problem)
            with Tag("stack", hidden=True) as self._ending:
                self._files = PartyFiles(lambda: self._book)
                with Tag("row"):
                    button("Begin", style="primary", sign="play_arrow")

    async def _change(self, values: Values) -> None:
        self._typed = {**values}
        if (system := values["system"]) != self._system:
            self._system = system
            self._problem.show(None)
            try:
                self._book = await asyncio.to_thread(self._load, system) if system else None
            except PerilError as error:
                self._book = None
                self._problem.show(error)
            self._ending.set(hidden=not self._book)
            if self._book:
                await self._files.read()
                tracks = [
                    name for name, t in self._book.pack.tracks.items() if t.high and not t.rises
                ]
                self._columns = tracks + self._book.telling_stats()[:_FIRST_STATS]
        if column := values.get("column"):
            self._columns = [*dict.fromkeys([*self._columns, column])]
        self._redraw()

    def _load(self, system: str) -> Rulebook:
        return Rulebook(load_pack(find_pack(system, self._folder)))

    def _redraw(self) -> None:
        self._party.show(self._book, self._columns, self._rows)

    def _add_row(self) -> None:
        self._rows += 1
        self._redraw()

    def _draw(self, book: Rulebook | None, columns: list[str], rows: int) -> None:
        if book is None:
            return
        note(f"{book.pack.title}. {book.pack.about}")
        usual = {stat.id: stat.default for stat in book.stats}
        usual |= {name: str(track.high or 0) for name, track in book.pack.tracks.items()}
        gear = ", ".join([e.id for e in book.entries() if e.kind == "gear"][-1:])
        labels = {"name": "Name", **{f"stat {c}": track_name(c) for c in columns}, "gear": "Gear"}
        hints = {f"stat {c}": usual[c] if usual[c].isalnum() else "derived" for c in columns}
        hints["gear"] = f"e.g. {gear}" if gear else ""
        with Tag("scrolls"), Tag("grid", tag="table"):
            with Tag(tag="tr"):
                for label in labels.values():
                    Tag("label", label, "th")
            for row in range(1, rows + 1):
                with Tag(tag="tr"):
                    for key, label in labels.items():
                        name, about = f"{row} {key}", f"{label} of character {row}"
                        with Tag(tag="td"):
                            typed = self._typed.get(name, "")
                            entry(name, typed, aria_label=about, placeholder=hints.get(key))
        with Tag("row"):
            button("Add a character", self._add_row, sign="person_add")
            others = {name: words(name) for name in sorted(usual) if name not in columns}
            menu("column", {"": "Add a stat…"} | others, aria_label="Add a stat")
            span("A blank takes the game's ordinary value.", "hint")

    async def _submit(self, values: Values) -> None:
        rows = [row for row in range(1, self._rows + 1) if given(values, f"{row} ")]
        party = [*self._files.party, *(_character(values, row) for row in rows)]
        title, system = values["title"], values["system"]
        await self._begin({"system": system, "title": title, "party": party}, title or system)


def _character(values: Values, row: int) -> dict[str, Any]:
    gear = [piece.strip() for piece in values[f"{row} gear"].split(",") if piece.strip()]
    return {"name": values[f"{row} name"], "stats": given(values, f"{row} stat "), "gear": gear}
