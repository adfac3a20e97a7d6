"""The commands that keep the players' own copies of their sheets in step with Peril's."""

from peril.cli.options import AsJson, GameFile, Who, Words, names_in, open_game
from peril.cli.table import carry_out
from peril.cli.terminal import columns, print_json, say
from peril.state.copies import Differences
from peril.story import copies
from peril.story.names import Names


def tick_off(who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Note that the changes which 'status' lists are on the players' own sheets now.

    Example: peril tick-off --who Ada
    """
    opened = open_game(game)
    ticked = opened.tick_off(*names_in(who, opened))
    rows = _rows(opened.names, ticked)
    if as_json:
        print_json(ticked)
    elif rows := [row for row in rows if row[1]]:
        say("Ticked off")
        columns(rows)
    else:
        say("There was nothing to tick off.")


def accept(name: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Take the numbers that a player has sent from their phone. Example: peril accept Ada"""
    carry_out(game, as_json, lambda opened: opened.accept(" ".join(name)))


def refuse(name: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Keep Peril's numbers, and not those that a player has sent. Example: peril refuse Ada"""
    opened, who = open_game(game), " ".join(name)
    opened.refuse(who)
    changes = opened.changes(who)
    if as_json:
        print_json(changes)
    else:
        say("Refused. Their phone shows what to correct.")
        columns(_rows(opened.names, changes))


def _rows(names: Names, changes: dict[str, Differences]) -> list[tuple[str, str]]:
    return [(who, "; ".join(copies.to_copy(names, own))) for who, own in changes.items()]
