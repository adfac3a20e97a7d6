"""The Rules view: every pack's rules to read, and this game's switches and assumed values."""

import asyncio
from functools import partial

from peril.reference import Entry, Rulebook, Value, titles
from peril.reference.stat_blocks import as_running, in_words
from peril.story.grammar import listed
from peril.web.corrections import Corrections
from peril.web.own import offers
from peril.web.parts import stat_block
from peril.web.parts.entries import Entries, group_field
from peril.web.parts.forms import Values, choice, field, forget, form, given
from peril.web.parts.parameters import parameter
from peril.web.parts.tags import Live, Tag, button, heading, introduction, note
from peril.web.screen import Screen
from peril.web.table.steps import StepDialog

_FIXED = "start-time"
_MOST_LISTED = 250
_KEPT = "settings"
_PURPOSE = "Look up any rule that Peril runs, with the numbers that are in force in your game."
_FIRST_STEPS = (
    "Search for one, or pick it from the list. Nothing below has to be set before you play."
)


class Rules:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._other: Rulebook | None = None
        self._word = self._group = ""
        self._reading: Entry | None = None
        self._fields: dict[str, Tag] = {}  # of the settings that are on show
        with Tag("split"):
            with Tag("stack side"):
                with form(on_change=self._search):
                    games = {"": f"This game: {screen.book.pack.title}"}
                    choice("Pack", "system", games | titles())
                    with Tag("finder"):
                        field("Search the rules", "word", type="search")
                        self._groups = Live(group_field, "part")
                Corrections(screen, can_put_away=False)
                button("Switches and assumed values", partial(self._read, None), sign="tune")
                self._list = Entries(self._read, _MOST_LISTED)
            self._detail = Live(self._draw_detail, "stack detail")
        screen.redraws.append(self._redraw)

    @property
    def _book(self) -> Rulebook:
        return self._other or self._screen.book

    async def _search(self, values: Values) -> None:
        self._word, self._group, system = values["word"], values.get("group", ""), values["system"]
        if system != (self._other.pack.id if self._other else ""):
            self._other = await asyncio.to_thread(Rulebook, system) if system else None
            self._reading, self._group = None, ""
        self._redraw()

    def _read(self, entry: Entry | None) -> None:
        self._reading = entry
        self._redraw()
        self._screen.client.run_javascript(f"peril.reveal({self._detail.id})")

    def _redraw(self) -> None:
        if self._screen.view != "Rules":
            return
        book, now = self._book, self._screen.now
        self._groups.show(groups := book.groups())
        self._list.show(book.search(self._word, self._group * (self._group in groups)))
        rule = book.pack.rules.get(self._reading.id) if self._reading and not self._other else None
        running = {n: given for n in now.names if rule and (given := now.parameters(rule, n))}
        self._detail.show(book, self._reading, running)
        # A setting that does not match is only hidden, so what was typed in it is still applied.
        found = {value.id for value in book.search_settings("" if self._reading else self._word)}
        for name, shown in self._fields.items():
            shown.set(hidden=name not in found)

    def _draw_detail(
        self, book: Rulebook, read: Entry | None, running: dict[str, dict[str, str]]
    ) -> None:
        self._fields = {}
        alike = (e for e in book.entries() if read and (e.id, e.kind) == (read.id, read.kind))
        if (entry := next(alike, None)) is None:
            introduction(_PURPOSE, _FIRST_STEPS)
            heading("Switches and assumed values", 2)
            note("Where the book is silent or unclear, Peril says what it assumes.")
            self._settings(book, [in_words(book, param) for param in book.pack.settings.values()])
            note(book.pack.credit, "hint")
            return
        block = next(block for block in as_running(book, entry.id, running) if block.entry == entry)
        with Tag("row rule-heading"):
            Tag("grow", entry.title, "h2")
            if not self._other:
                offers.beside_a_rule(self._screen, entry)
                use = partial(StepDialog(self._screen).fill_in, entry)
                button("Use at the table", use, "primary", "add")
        stat_block.stat_block(block)
        if block.settings:
            heading("Switches and assumed values")
            self._settings(book, block.settings)

    def _settings(self, book: Rulebook, settings: list[Value]) -> None:
        if self._other:
            for value in settings:
                with Tag("part") as self._fields[value.id]:
                    stat_block.values([value])
            return
        rulings, screen = book.rulings, self._screen
        names = [value.id for value in settings if value.id != _FIXED]

        async def change(values: Values) -> None:
            usual = {v.id: v.default for v in book.settings if v.id in rulings and v.id in names}
            wanted = usual | given(values, "")
            if not (changed := {k: v for k, v in wanted.items() if v != rulings.get(k)}):
                screen.tell("Those values are in force already.")
            elif await screen.command(lambda game: game.set_rulings(changed)):
                forget(screen.client, _KEPT)
                now = (in_words(screen.book, book.pack.settings[name]) for name in changed)
                said = [f"{book.names.title(value.id)} is {value.reads}" for value in now]
                screen.confirm(f"From now on, {listed(said)}.")

        with form(change) as made:
            made.set(data_keep=_KEPT)
            with Tag("fields"):
                for name in names:
                    setting = book.pack.settings[name]
                    self._fields[name] = parameter(book, setting, name, rulings.get(name, ""))
            with Tag("row pinned"):
                button("Apply from now on", style="primary")
