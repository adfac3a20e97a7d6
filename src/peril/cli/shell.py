"""`peril play`: the same commands, without typing `peril` each time."""

import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory

from peril import Game, PerilError
from peril.cli.options import in_the_shell
from peril.cli.terminal import say


def converse(path: Path, verbs: list[str], carry_out: Callable[[list[str]], None]) -> None:
    os.environ["PERIL_GAME"] = str(path)
    in_the_shell.set(game := Game(path))
    history = FileHistory(user_state_path("peril", ensure_exists=True) / "typed-commands")
    completer = WordCompleter([*verbs, *map(shlex.quote, game.words)], ignore_case=True, WORD=True)
    read: Callable[[], str] = input
    if sys.stdin.isatty():
        read = PromptSession[str]("peril> ", history=history, completer=completer).prompt
    say(
        "Tab completes, 'help' lists the commands and 'quit' leaves. Everything is saved as you go."
    )
    line = "status"
    while line not in ("quit", "exit"):
        with suppress(SystemExit, KeyboardInterrupt):
            if words := _meant(game, line, verbs):
                carry_out(words)
        try:
            line = read().strip()
        except KeyboardInterrupt:
            line = ""
        except EOFError:
            return


def _meant(game: Game, line: str, verbs: list[str]) -> list[str]:
    """While a question is open, a line that is no command is its answer."""
    try:
        words = shlex.split(line)
        if words[:1] == ["play"]:
            raise PerilError("you are playing already")
        is_answer = words and words[0] not in (*verbs, "help") and game.status()["questions"]
    except ValueError:
        say("a quote is left open; a name with an apostrophe goes in double quotes", "red")
        return []
    except PerilError as error:
        say(str(error), "red")
        return []
    if words[:1] == ["help"]:
        return [*words[1:], "--help"]
    return ["answer", *words] if is_answer else words
