"""Characters from the files that a GM already has, with an account of how each was read."""

import asyncio
from collections.abc import Callable
from functools import partial

from peril import PerilError
from peril.imports import ImportedParty, other_tools, parse_party
from peril.imports.party import SUFFIXES
from peril.reference import Rulebook
from peril.syntax.documents import Node
from peril.web.parts.forms import Values, entry, file_button
from peril.web.parts.pages import problem
from peril.web.parts.tags import Live, Tag, icon_button, note, span

_PRESENT = "present"
_KINDS = "A spreadsheet headed as above, YAML, or JSON from Foundry, D&D Beyond or Pathbuilder"


class PartyFiles:
    def __init__(self, book: Callable[[], Rulebook | None]) -> None:
        self._book = book
        self._contents: dict[str, bytes] = {}
        self._read: dict[str, ImportedParty | PerilError] = {}
        with Tag("row"):
            file_button("Read a party from files", (*SUFFIXES, *other_tools.suffixes()), self._take)
            span(_KINDS, "hint")
        self._account = Live(self._draw, "stack")

    def party(self, values: Values) -> list[Node]:
        """The characters that were read. They keep their present values if that box is ticked."""
        parties = [read for read in self._read.values() if isinstance(read, ImportedParty)]
        taken = map(ImportedParty.with_present, parties) if values.get(_PRESENT) else parties
        return [character for imported in taken for character in imported.party.items()]

    @property
    def left_out(self) -> list[str]:
        """A sentence for each file that could not be read."""
        failures = ((name, e) for name, e in self._read.items() if isinstance(e, PerilError))
        return [f"{name} is left out: {error.cause}." for name, error in failures]

    def empty(self) -> None:
        self._contents, self._read = {}, {}
        self._account.show(self._read)

    async def _take(self, contents: dict[str, bytes]) -> None:
        self._contents |= contents
        await self.read()

    async def _forget(self, name: str) -> None:
        self._contents.pop(name, None)
        await self.read()

    async def read(self) -> None:
        read: dict[str, ImportedParty | PerilError] = {}
        if (book := self._book()) is None:
            return
        for name, content in [*self._contents.items()]:
            try:
                read[name] = await asyncio.to_thread(parse_party, book.pack, name, content)
            except PerilError as error:
                read[name] = error
        self._read = read
        self._account.show(read)

    def _draw(self, read: dict[str, ImportedParty | PerilError]) -> None:
        for name, imported in read.items():
            with Tag("fact"):
                with Tag("row spread"):
                    Tag("", name, "b")
                    icon_button("close", f"Leave out {name}", partial(self._forget, name))
                if isinstance(imported, PerilError):
                    problem(imported)
                    note("This file is left out.", "strong")
                    continue
                self._numbers(imported)
                for each in imported.notes:
                    style = "strong" if each.kind == "mismatch" else "hint"
                    note(": ".join(filter(None, (each.who, each.text))), style)
        self._offer([each for each in read.values() if isinstance(each, ImportedParty)])

    def _offer(self, parties: list[ImportedParty]) -> None:
        book = self._book()
        if book and (offers := [pair for each in parties for pair in each.on_offer(book.names)]):
            with Tag("tick", tag="label"):
                entry(_PRESENT, "yes", type="checkbox")
                span("Also take how they stand now")
            for who, now in offers:
                note(f"{who}: {now}", "hint")

    def _numbers(self, imported: ImportedParty) -> None:
        book = self._book()
        with Tag(tag="dl"):
            for who, numbers in imported.as_read(book.names) if book else ():
                Tag("", who, "dt")
                Tag("", numbers, "dd")
