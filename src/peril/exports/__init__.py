"""A game's files for other programs and for paper. Users' text stays text in each.

`as_players` is None for the GM's version, some names for theirs, or empty for the whole party's.
`evening` is as for `Game.story`.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from peril.errors import unknown
from peril.exports import logs, pages, recaps
from peril.exports.pages import rule_page
from peril.game.game import Game
from peril.game.recap import Story
from peril.gc_pause import collected_later

__all__ = ["FORMATS", "affliction_page", "discord_pieces", "export", "rule_page"]


class Format(NamedTuple):
    suffix: str
    media_type: str
    about: str
    write: Callable[[Story], bytes]
    is_recap: bool = False


def _encoded(write: Callable[[Story], str]) -> Callable[[Story], bytes]:
    return lambda story: write(story).encode(errors="replace")


FORMATS = {
    "csv": Format(".csv", "text/csv", "The log, for a spreadsheet", logs.as_csv),
    "jsonl": Format(
        ".jsonl", "application/jsonl", "The log, for programs", _encoded(logs.as_json_lines)
    ),
    "markdown": Format(
        ".md", "text/markdown", "The recap, for Obsidian", _encoded(recaps.note), True
    ),
    "discord": Format(
        ".txt", "text/plain", "The recap, in Discord messages", _encoded(recaps.messages), True
    ),
    "html": Format(".html", "text/html", "The party's state, to print", _encoded(pages.party_page)),
}


@collected_later()
def export(
    game: Game, format: str, as_players: Sequence[str] | None = None, evening: int | None = None
) -> bytes:
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    return FORMATS[format].write(game.story(as_players, evening))


def discord_pieces(
    game: Game, as_players: Sequence[str] | None = None, evening: int | None = None
) -> list[str]:
    """The recap, in pieces that each fit one message."""
    return recaps.pieces(game.story(as_players, evening))


def affliction_page(game: Game, name: str, as_players: Sequence[str] | None = None) -> str:
    """For the GM, its rule and who has it. For players, what they have seen under that name."""
    if as_players is None:
        return pages.rule_page_of(game, name)
    return pages.handout(game.story(as_players), name)
