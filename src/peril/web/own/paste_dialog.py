"""The dialog for a pasted stat block or a Foundry file, which shows what is made of it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from nicegui import background_tasks

from peril import PerilError
from peril.drafts import Affliction
from peril.homebrew.own.beginnings import as_it_stands, from_paste, get_ready_to_paste
from peril.homebrew.own.keeping import keep_and_put_in
from peril.homebrew.own.unfinished import Begun
from peril.imports.files import File
from peril.pasting import Pasted, paste
from peril.pasting.pasted import blocks_in
from peril.reference import Entry
from peril.story.grammar import capital, full_stop
from peril.web.own.origins import as_read, remarks
from peril.web.own.putting_in import entry_made
from peril.web.parts.forms import Values, file_button, form
from peril.web.parts.pages import problem
from peril.web.parts.tags import Live, Tag, button, heading, note
from peril.web.screen import Screen

_SUFFIXES = (".json", ".txt", ".md")
_MOST_SENT = 200_000  # characters, since a message may not pass a megabyte
_MOST_SHOWN = 40


def ask_for_text(screen: Screen, start: Callable[[Entry], Awaitable[None]]) -> None:
    """`start` opens the dialog that starts a rule, for a text that needs no mending."""
    pack, asked = screen.book.pack, 0
    background_tasks.create(asyncio.to_thread(get_ready_to_paste, pack))

    async def read(reading: Callable[[], Pasted] | None) -> None:
        nonlocal asked
        mine = asked = asked + 1
        found: Pasted | PerilError | None
        try:
            found = await asyncio.to_thread(reading) if reading else None
        except PerilError as error:
            found = error
        if mine == asked and not shown.is_deleted:
            shown.show(found)

    async def typed(values: Values) -> None:
        await read(partial(paste, values["text"], pack) if values["text"] else None)

    async def opened(contents: dict[str, bytes]) -> None:
        await read(partial(blocks_in, [File(*pair) for pair in contents.items()], pack))

    def draw(found: Pasted | PerilError | None) -> None:
        if not isinstance(found, Pasted):
            problem(found)
            note("What Peril makes of it is shown here, piece by piece.")
            return
        forms = from_paste(pack, found)
        for begun in forms[:_MOST_SHOWN]:
            with Tag("stack", role="group", aria_label=begun.name):
                with Tag("row spread"):
                    heading(begun.name, 2)
                    offer(begun, len(forms) == 1)
                remarks(begun)
                as_read(begun.read)
        if forms[_MOST_SHOWN:]:
            note(f"There are {len(forms) - _MOST_SHOWN} more. Give fewer at a time.", "banner")
        for each in (each for each in found.notes if each.kind == "ignored" and not each.who):
            note(full_stop(capital(each.text)), "hint")

    def offer(begun: Begun, is_all: bool) -> None:
        draft = as_it_stands(pack, begun)
        with Tag("row"):
            if draft:
                button("Put it in the game", partial(put_in, draft, is_all), "primary")
            button("Fill in the form", partial(use, begun, is_all), "" if draft else "primary")

    async def put_in(draft: Affliction, is_all: bool) -> None:
        library, dialog = screen.open_game.library, screen.dialog.shown
        if entry := await entry_made(screen, lambda game: keep_and_put_in(game, library, draft)):
            if is_all:
                screen.dialog.finish(dialog)
            await start(entry)

    def use(begun: Begun, is_all: bool) -> None:
        """While the text has other afflictions, it is there the next time."""
        if is_all:
            screen.dialog.finish(screen.dialog.shown)
        screen.open_in_form(begun.afresh())

    with screen.dialog.showing("Paste a stat block", "wide tall pasting"):
        with Tag("stack"):
            with form(on_change=typed):
                hint = "From a PDF, a website or your notes"
                box = Tag(tag="textarea", name="text", aria_label="Text to read", placeholder=hint)
                box.set(autofocus=True, maxlength=_MOST_SENT)
            with Tag("row"):
                file_button("Open a Foundry item or creature", _SUFFIXES, opened)
        shown = Live(draw, "stack")
        shown.show(None)
