"""The ways from the rest of the page to the GM's own rules."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from peril.drafts import Affliction
from peril.homebrew.own import beginnings, put_in
from peril.language.loader import system_of
from peril.reference import Entry
from peril.story.grammar import capital
from peril.web.own.paste_dialog import ask_for_text
from peril.web.own.putting_in import entry_made
from peril.web.parts.tags import Tag, button, span
from peril.web.screen import Screen

Use: TypeAlias = Callable[[Entry], Awaitable[None]]

_MOST_OFFERED = 4


def edit(screen: Screen, draft: Affliction) -> None:
    screen.open_in_form(beginnings.editing(screen.book.pack, draft))


def make(screen: Screen, name: str = "") -> None:
    screen.open_in_form(beginnings.blank(screen.book.pack, capital(name)))


def beside_a_rule(screen: Screen, entry: Entry) -> None:
    if draft := screen.open_game.own_drafts.get(entry.id):
        button("Edit in the form", partial(edit, screen, draft), sign="edit")
    elif entry.kind == "rule" and (begun := beginnings.like(screen.book, entry.id)):
        button("Make one like it", lambda: screen.open_in_form(begun.afresh()), sign="edit")


async def bring_in(screen: Screen, draft: Affliction, use: Use) -> None:
    """From the library into this game, and on to the dialog that starts it."""
    if entry := await entry_made(screen, partial(put_in, draft=draft)):
        await use(entry)


def in_the_library(screen: Screen, words: str) -> list[Affliction]:
    """Those that fit the words, and are not in this game already."""
    here = {draft.name for draft in screen.open_game.own_drafts.values()}
    kept = screen.open_game.library.search(words, system_of(screen.book.pack)) if words else []
    return [each.draft for each in kept if each.draft.name not in here]


def in_a_search(screen: Screen, use: Use, words: str, has_found: bool) -> None:
    """What the library has that this game has not, and a way to make what neither has."""
    drafts = in_the_library(screen, words)
    for draft in drafts[:_MOST_OFFERED]:
        with button("", partial(bring_in, screen, draft, use), "entry"):
            Tag("", draft.name, "b")
            span("From your library", "chip")
            span(draft.about, "hint")
    with Tag("row"):
        style = "link" if has_found or drafts else "primary"
        button(
            "Make it in a form" if words else "Make your own", partial(make, screen, words), style
        )
        if beginnings.can_paste(screen.book.pack):
            button("Paste a stat block", partial(ask_for_text, screen, use), style)
