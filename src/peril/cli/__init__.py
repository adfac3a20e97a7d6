"""The `peril` command. It holds no rules: each command calls the library and prints the result."""

import sys
from contextlib import suppress
from importlib import import_module

import click

from peril.cli import streams
from peril.cli.signatures import command_of
from peril.errors import PerilError

INTERRUPTED = 130

# Each command is a function of that name in its module, which is imported only when it is used.
_MODULES = {
    "shell": "play",
    "commands": "roll rules show test",
    "forecasts": "run odds risk how-long when-fit compare sweep arrival supplies",
    "table": "new start change stop end do call move new-place drop-place set add bonus"
    " damage heal step cancel wait continue dice typing answer force ruling undo redo",
    "fights": "initiative next-turn leave-fight end-fight",
    "calendars": "calendar",
    "weather": "weather",
    "journeys": "journey next-day leg",
    "party": "retire rejoin",
    "copies": "tick-off accept refuse",
    "inquiries": "status log why recap",
    "serving": "open serve",
    "homebrew": "init check schema take-up",
    "library": "library",
    "files": "import export",
}
COMMANDS = {name: module for module, names in _MODULES.items() for name in names.split()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            raise click.NoSuchCommand(cmd_name, possibilities=COMMANDS, ctx=ctx)
        functions = vars(import_module(f"peril.cli.{COMMANDS[cmd_name]}"))
        name = cmd_name.replace("-", "_")  # with another after it, if Python has a use for the word
        return command_of(cmd_name, functions.get(f"{name}_") or functions[name])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Typed alone, `peril` opens the page. A pipe or a script gets the list of commands."""
        is_typed = sys.stdin.isatty() and sys.stdout.isatty()
        return super().parse_args(ctx, args or (["open"] if is_typed else []))

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except KeyboardInterrupt:  # which Click would report as a failure
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    epilog="To begin: 'peril' alone opens the screen in a browser; 'init scenario' and 'new' make a"
    " game to play here. 'peril COMMAND --help' has examples.",
)
@click.version_option(package_name="peril", message="peril %(version)s", help="Say which Peril.")
def app() -> None:
    """Play a tabletop game's hazards by the book, and get the odds beforehand."""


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
