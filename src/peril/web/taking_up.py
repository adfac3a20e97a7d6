"""Changed rules or sheets go into the game only after the GM has seen what that would do."""

from collections.abc import Callable, Iterable
from typing import Any

from peril.errors import TYPED
from peril.imports import ImportedParty
from peril.syntax.documents import Node
from peril.web.parts.tags import Tag, button, heading, note
from peril.web.screen import Screen

_MOST_UNFOLDED = 12


async def offer(
    screen: Screen,
    title: str,
    when_taken: Callable[[], object] = lambda: None,
    left_out: Iterable[str] = (),
    **change: Any,
) -> None:
    party = Node(change.get("sheets"), TYPED)
    if not (preview := await screen.consult(lambda game: game.preview(**change))):
        return

    async def take_up() -> None:
        if await screen.command(lambda game: game.take_up_previewed(preview)):
            when_taken()

    with screen.dialog.showing(title):
        for warning in left_out:
            note(warning, "problem")
        if party.value:
            heading("What was read")
            read = ImportedParty(party, []).as_read(screen.names)
            _list([f"{who}: {numbers}" for who, numbers in read], "")
        heading("What changes")
        _list(preview.changes, "Nothing.", folded=len(preview.changes) > _MOST_UNFOLDED)
        heading("What that does to the game")
        _list(preview.consequences, "Nothing, as things stand.")
        with Tag("row pinned"):
            button("Take it up", take_up, "primary")
            note("Undo takes it back.")


def _list(sentences: list[str], otherwise: str, folded: bool = False) -> None:
    if not sentences:
        note(otherwise)
        return
    with Tag(tag="details" if folded else "div"):
        if folded:
            Tag("", f"{len(sentences):,} changes", "summary")
        with Tag(tag="ul"):
            for sentence in sentences:
                Tag("", sentence, "li")
