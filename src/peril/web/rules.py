"""The Rules view: every pack's rules to read, and this game's switches and assumed values."""

import asyncio
from collections.abc import Callable
from functools import partial

from peril.reference import Entry, Rulebook, StatBlock, Value, titles
from peril.web.corrections import Corrections
from peril.web.parts.entries import Entries
from peril.web.parts.forms import Values, choice, field, forget, form, given
from peril.web.parts.parameters import parameter, usual
from peril.web.parts.tags import Live, Tag, button, heading, note, span
from peril.web.parts.wording import words
from peril.web.screen import Screen
from peril.web.table.steps import StepDialog

_FIXED = "start-time"
_MOST_LISTED = 250
_KEPT = "settings"


class Rules:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._other: Rulebook | None = None
        self._word = ""
        self._reading: Entry | None = None
        with Tag("split"):
            with Tag("stack side"):
                with form(on_change=self._search):
                    games = {"": f"This game: {screen.book.pack.title}"}
                    choice("Pack", "system", games | titles())
                    field("Search the rules", "word", type="search")
                Corrections(screen, can_put_away=False)
                button("Switches and assumed values", partial(self._read, None), sign="tune")
                self._list = Entries(self._read, _MOST_LISTED)
            self._detail = Live(self._draw_detail, "stack detail")
        screen.redraws.append(self._redraw)

    @property
    def _book(self) -> Rulebook:
        return self._other or self._screen.book

    async def _search(self, values: Values) -> None:
        self._word, system = values["word"], values["system"]
        if system != (self._other.pack.id if self._other else ""):
            self._other = await asyncio.to_thread(Rulebook, system) if system else None
            self._reading = None
        self._redraw()

    def _read(self, entry: Entry | None) -> None:
        self._reading = entry
        self._redraw()
        self._screen.client.run_javascript(f"peril.reveal({self._detail.id})")

    def _redraw(self) -> None:
        if self._screen.view != "Rules":
            return
        self._list.show(self._book.ranked(self._word))
        word = "" if self._reading else self._word
        self._detail.show(self._book, self._reading, word)

    def _draw_detail(self, book: Rulebook, read: Entry | None, word: str) -> None:
        alike = (e for e in book.entries() if read and (e.id, e.kind) == (read.id, read.kind))
        if (entry := next(alike, None)) is None:
            heading("Switches and assumed values", 2)
            note("Where the book is silent or unclear, Peril says what it assumes.")
            self._settings(book, [value for value in book.settings if value.matches(word)])
            note(book.pack.credit, "hint")
            return
        block = book.stat_block(entry)
        with Tag("row spread"):
            heading(words(entry.id), 2)
            if not self._other and entry.kind != "check":
                use = partial(StepDialog(self._screen).fill_in, entry)
                button("Use at the table", use, "primary", "add")
        _stat_block(block, lambda: self._settings(book, block.settings))

    def _settings(self, book: Rulebook, settings: list[Value]) -> None:
        if self._other:
            _values(settings)
            return
        rulings = book.rulings

        async def change(values: Values) -> None:
            defaults = {value.id: value.default for value in settings if value.id in rulings}
            wanted = {k: v for k, v in defaults.items() if k != _FIXED} | given(values, "")
            if not (changed := {k: v for k, v in wanted.items() if v != rulings.get(k)}):
                self._screen.tell("Those values are in force already.")
            elif await self._screen.command(lambda game: game.set_rulings(changed)):
                forget(self._screen.client, _KEPT)

        with form(change) as made:
            made.set(data_keep=_KEPT)
            with Tag("fields"):
                for name in (value.id for value in settings if value.id != _FIXED):
                    parameter(book, book.pack.settings[name], name, rulings.get(name, ""))
            with Tag("row pinned"):
                button("Apply from now on", style="primary")


def _stat_block(block: StatBlock, settings: Callable[[], None]) -> None:
    with Tag("chips"):
        for tag in (block.entry.kind, *block.entry.tags):
            span(tag, "chip")
    note(block.entry.about, "lead")
    if block.params:
        heading("Parameters")
        _values(block.params)
    if block.written:
        heading("As written")
        Tag("", block.as_yaml(), "pre", tabindex=0)
    if rulings := block.rulings | block.shared_rulings:
        heading("Rulings")
        _terms({key.removeprefix(f"{block.entry.id}."): text for key, text in rulings.items()})
    if block.settings:
        heading("Switches and assumed values")
        settings()


def _values(values: list[Value]) -> None:
    with Tag(tag="dl"):
        for value in values:
            Tag("", words(value.id), "dt")
            with Tag(tag="dd"):
                basis = f" ({value.basis})" * (value.basis != "book")
                default = value.default if "(" in value.default else usual(value.default)
                Tag("", f"{default or 'Required'}{basis} ", "b")
                span(value.about)
                if value.takes not in ("any", "flag"):
                    Tag("hint", f"Takes: {value.takes}")


def _terms(terms: dict[str, str]) -> None:
    with Tag(tag="dl"):
        for name, text in terms.items():
            Tag("", words(name), "dt")
            Tag("", text, "dd")
