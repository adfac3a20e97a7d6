"""The `peril` command. It holds no rules: each command calls the library and prints the result."""

import sys
from contextvars import copy_context
from typing import cast

import typer
from typer.core import TyperGroup

from peril.cli import commands, files, forecasts, homebrew, inquiries, serving, table
from peril.cli.options import GameFile, find_game
from peril.errors import PerilError

app = typer.Typer(
    help="Play a tabletop game's hazards by the book, and get the odds beforehand.",
    epilog="To begin: 'serve' opens the screen in a browser; 'init scenario' and 'new' make a game"
    " to play here. 'peril COMMAND --help' has examples.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(commands.app)
app.add_typer(forecasts.app)
app.add_typer(table.app)
app.add_typer(inquiries.app)
app.add_typer(serving.app)
app.add_typer(homebrew.app)
app.add_typer(files.app)


@app.command()
def play(context: typer.Context, game: GameFile = None) -> None:
    """Open a shell on a game, with completion and history."""
    from peril.cli.shell import converse

    verbs = [*cast(TyperGroup, context.find_root().command).commands]
    copy_context().run(converse, find_game(game), verbs, main)


def main(words: list[str] | None = None) -> None:
    try:
        app(words, prog_name="peril")
    except PerilError as error:
        print(f"peril: {error}", file=sys.stderr)
        sys.exit(2)
