"""The command that puts one of the GM's own rules into the game."""

from collections.abc import Callable

from peril import Game
from peril.reference import Entry
from peril.web.screen import Screen


async def entry_made(screen: Screen, put_in: Callable[[Game], str]) -> Entry | None:
    """`put_in` gives the rule's id. None if the command was refused, which the GM is told."""
    made: list[str] = []
    if not await screen.command(lambda game: made.append(put_in(game))):
        return None
    return screen.book.entry(screen.book.pack.rules[made[0]])
