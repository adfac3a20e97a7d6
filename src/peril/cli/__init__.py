"""The `peril` command. It holds no rules: each command calls the library and prints the result."""

import sys
from contextlib import suppress
from contextvars import copy_context
from typing import Annotated, cast

import typer
from typer.core import TyperGroup

from peril.cli import commands, files, forecasts, homebrew, inquiries, serving, streams, table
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


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"peril {version('peril')}")
        raise typer.Exit


@app.callback()
def _begin(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Say which Peril."),
    ] = False,
) -> None:
    pass


@app.command()
def play(context: typer.Context, game: GameFile = None) -> None:
    """Open a shell on a game, with completion and history."""
    from peril.cli.shell import converse

    verbs = [*cast(TyperGroup, context.find_root().command).commands]
    copy_context().run(converse, find_game(game), verbs, main)


def main(words: list[str] | None = None) -> None:
    with streams.guarded():
        try:
            try:
                app(words, prog_name="peril")
            finally:
                sys.stdout.flush()
        except PerilError as error:
            _refuse(str(error))
        except RecursionError:
            _refuse("something in these rules is nested or chained too deeply to follow")
        except MemoryError:
            _refuse("there is not enough memory for this; try fewer characters, or less time")


def _refuse(cause: str) -> None:
    with suppress(PerilError):  # standard error may be full too
        print(f"peril: {cause}", file=sys.stderr)
    sys.exit(2)
