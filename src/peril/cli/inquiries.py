"""The commands that look at a saved game, and change nothing."""

from collections.abc import Mapping
from typing import Annotated

import click

from peril import Game, PerilError
from peril.cli import logs, screens, stat_block_display
from peril.cli.options import (
    AsJson,
    AsPlayer,
    Evening,
    GameFile,
    Players,
    Verbose,
    Whole,
    Words,
    evening_in,
    open_game,
    readers_in,
    rulebook_of,
)
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import print_json, say
from peril.language.who import character_called
from peril.reference.stat_blocks import stat_blocks
from peril.state.records import Record
from peril.state.status import Character, OwnSheet
from peril.story.crowds import found
from peril.story.phrases import cast_in
from peril.syntax.documents import identifier

Last = Annotated[
    int, Option(type=click.IntRange(0), help="How many of the newest facts; 0 for all.")
]
Whom = Annotated[list[str] | None, Argument(help="A character, a group, a place or a condition.")]
_SHOWN_FACTS = 200


def _show_facts(game: Game, records: list[Record], as_json: bool) -> None:
    if as_json:
        print_json(records)
    else:
        now = game.status()
        logs.show_workings(records, cast_in(now, game.names), now["start_time"])


def status(
    of: Whom = None,
    player: AsPlayer = None,
    verbose: Annotated[
        bool, Option("--verbose", "-v", help="Show all that is due, and the names to cancel by.")
    ] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Who is where, what ails them and what is due next. A crowd is counted.

    Examples: peril status; peril status Docker 17; peril status market
    """
    opened = open_game(game)
    now = opened.status(player)
    party: Mapping[str, Character | OwnSheet] = now["characters"]
    some = found(party, " ".join(of)) if of else None
    changes = opened.changes(*(party if player else some if some and len(some) == 1 else ()))
    if as_json:
        print_json({**now, "characters": some or party, "to_copy": changes})
    elif some:
        screens.show_some(opened.names, now, some, changes, verbose)
    else:
        screens.show_status(opened.names, now, changes, verbose)
    if player is None and not as_json and (offer := opened.corrections):
        screens.show_offer(offer)


def log(
    last: Last = _SHOWN_FACTS,
    player: AsPlayer = None,
    verbose: Verbose = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """The story so far."""
    opened = open_game(game)
    records = opened.log(last or None, player)
    if as_json:
        print_json(records)
    else:
        now = opened.status(player)
        reader = next(iter(now["characters"])) if player else ""
        logs.show_log(records, cast_in(now, opened.names, reader), now["start_time"], verbose)


def why(
    what: Words, last: Last = _SHOWN_FACTS, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Explain a number.

    Examples: peril why Ada hp; peril why provisions.water;
    peril why Ada 'check(survival)'; peril why 12
    """
    opened, number = open_game(game), " ".join(what).lstrip("#")
    if not number.isdecimal():
        _show_facts(opened, _explained(opened, what, last or None)[-last:], as_json)
        return
    fact = opened.fact(int(number))
    _show_facts(opened, [fact], as_json)
    if not as_json and fact["rule"] in opened.pack.rules:
        say()
        stat_block_display.show(stat_blocks(rulebook_of(opened), fact["rule"])[0])


def _explained(game: Game, words: list[str], last: int | None) -> list[Record]:
    """A name may be several words. With none, one word is a value to tell for everyone."""
    characters = [*game.status()["characters"], *game.retired]
    names = {name.casefold() for name in characters}
    fitting = [n for n in range(1, len(words) + 1) if " ".join(words[:n]).casefold() in names]
    if not fitting and len(words) == 1:
        return _for_everyone(game, words[0], characters[0], last)
    split = max(fitting, default=1)
    who, what = character_called(" ".join(words[:split]), characters), " ".join(words[split:])
    is_here = who not in game.retired
    if not what:
        hints = ", ".join((*game.pack.tracks, *(game.stats(who) if is_here else ())))
        raise PerilError(f"say what to explain, such as a check or one of {hints}")
    return [*game.why(who, what, last), *(game.ask(what, [who]) if is_here else ())]


def _for_everyone(game: Game, what: str, anyone: str, last: int | None) -> list[Record]:
    """A value that the party shares has one history, and is told once."""
    owner = game.pack.rules.get(identifier(what).rpartition(".")[0])
    if not (owner and "shared" in owner.switches):
        return [*game.ask(what)]
    answers = game.ask(what, [anyone])
    for answer in answers:
        answer["who"] = ""
    return [*game.why("", what, last), *answers]


def recap(
    player: AsPlayer = None,
    players: Players = False,
    evening: Evening = None,
    whole: Whole = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """The latest evening's story in Markdown: the GM's, or the players'.

    Examples: peril recap --players; peril recap --evening 3; peril recap --all
    """
    readers = readers_in(player, players)
    text = open_game(game).recap(readers, evening_in(evening, whole))
    (print_json if as_json else print)(text.rstrip())
