"""Options that several commands share."""

from collections import Counter
from contextvars import ContextVar
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import click

import peril
from peril.cli.signatures import Argument, Option
from peril.errors import PerilError

if TYPE_CHECKING:  # a forecast of a scenario does without these
    from peril import Game
    from peril.reference import Rulebook

SUFFIX = ".peril"
# A game that stays open keeps its pack and its last translation, so its commands are quicker.
in_the_shell: "ContextVar[Game | None]" = ContextVar("in_the_shell", default=None)

Seed = Annotated[int | None, Option(help="The same seed gives the same dice.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
GameFile = Annotated[
    Path | None,
    Option("--game", envvar="PERIL_GAME", help="By default, the folder's only .peril file."),
]
Who = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="Characters or groups, as in Ada,Bo. By default, all."),
]
Pairs = Annotated[
    list[str] | None, Argument(metavar="KEY=VALUE", help="Parameters, which 'show' lists.")
]
Words = Annotated[list[str], Argument()]
Changes = Annotated[list[str], Argument(metavar="KEY=VALUE")]
AsPlayer = Annotated[
    str | None, Option("--as", metavar="NAME", help="Only what this player may know.")
]
Players = Annotated[bool, Option("--players", help="What the party knows.")]
Replace = Annotated[bool, Option("--replace", help="Write over the file if it exists.")]
Evening = Annotated[
    int | None, Option(type=click.IntRange(1), metavar="N", help="Only this evening, from 1.")
]
Whole = Annotated[bool, Option("--all", help="The whole campaign, and not the latest evening.")]
Through = Annotated[bool, Option("--through", help="Stop for nothing, and ask nothing.")]
Verbose = Annotated[bool, Option("--verbose", "-v", help="Show every die and modifier.")]


def _games(path: Path | None) -> list[Path]:
    return [path] if path else sorted(Path().glob(f"*{SUFFIX}"))


def has_game(path: Path | None) -> bool:
    return bool(_games(path))


def find_game(path: Path | None) -> Path:
    found = _games(path)
    if not found:
        raise PerilError("no saved game here; begin one with 'peril new', or give --game FILE")
    if len(found) > 1:
        raise PerilError(f"say which game, with --game: {', '.join(map(str, found))}")
    return found[0]


def open_game(path: Path | None) -> "Game":
    held, found = in_the_shell.get(), find_game(path)
    return held if held and held.path == found else peril.Game(found)


def rulebook_of(game: "Game") -> "Rulebook":
    from peril.reference import Rulebook

    return Rulebook(game.pack).under(game.rulings)


def evening_in(evening: int | None, whole: bool, is_recap: bool = True) -> int | None:
    """A recap is of the latest evening, unless the options say otherwise."""
    from peril.game.evenings import LATEST

    if evening and whole:
        raise PerilError("give --evening or --all, but not both")
    return evening or (LATEST if is_recap and not whole else None)


def readers_in(player: str | None, players: bool) -> list[str] | None:
    """An empty list stands for all the players, and None for the GM."""
    return [player] if player is not None else [] if players else None


def names_in(who: list[str] | None, game: "Game") -> list[str]:
    """Commas part names, unless they are part of one."""
    party = game.status()["characters"] if who else {}
    known = {
        n.casefold() for name, sheet in party.items() for n in (name, sheet.get("group", name))
    }
    names = []
    for typed in who or ():
        pieces = typed.split(",")
        while pieces:
            joined = [",".join(pieces[:count]).strip() for count in range(1, len(pieces) + 1)]
            count = max(
                (n for n, name in enumerate(joined, 1) if name.casefold() in known), default=1
            )
            names.append(joined[count - 1])
            del pieces[:count]
    return [*filter(None, names)] or names


def with_pairs(words: list[str]) -> tuple[str, dict[str, str]]:
    """A name of one or more words, and the pairs that follow it."""
    name = [*takewhile(lambda word: "=" not in word, words)]
    return " ".join(name), pairs_of(words[len(name) :])


def pairs_of(words: list[str] | None, by_last: bool = False) -> dict[str, str]:
    if stray := [word for word in words or () if "=" not in word]:
        raise PerilError(f"expected KEY=VALUE, not '{stray[0]}'; quote a value that has spaces")
    pairs = [word.rpartition("=") if by_last else word.partition("=") for word in words or ()]
    if twice := [key for key, times in Counter(key for key, _, _ in pairs).items() if times > 1]:
        raise PerilError(f"'{twice[0]}' is given twice")
    return {key: value for key, _, value in pairs}
