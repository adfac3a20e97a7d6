"""`peril play`: the same commands, without typing `peril` each time."""

import os
import shlex
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from contextvars import copy_context
from pathlib import Path

from platformdirs import user_state_path

from peril import Game, PerilError
from peril.cli import COMMANDS, main
from peril.cli.options import GameFile, find_game, in_the_shell
from peril.cli.streams import with_codes
from peril.cli.terminal import say
from peril.gc_pause import collect_seldom


def play(game: GameFile = None) -> None:
    """Open a shell on a game, with completion and history."""
    collect_seldom()
    copy_context().run(_converse, find_game(game), [*COMMANDS])


def _converse(path: Path, verbs: list[str]) -> None:
    os.environ["PERIL_GAME"] = str(path)
    in_the_shell.set(game := Game(path))
    read = _prompt([*verbs, *map(shlex.quote, game.words)]) if sys.stdin.isatty() else input
    say(
        "Tab completes, 'help' lists the commands and 'quit' leaves. Everything is saved as you go."
    )
    line = "status"
    while line not in ("quit", "exit"):
        with suppress(SystemExit, KeyboardInterrupt):
            if words := _meant(game, line, verbs):
                main(words)
        try:
            line = read().strip()
        except KeyboardInterrupt:
            line = ""
        except EOFError:
            return


def _prompt(words: list[str]) -> Callable[[], str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.history import FileHistory, History, InMemoryHistory

    history: History = InMemoryHistory()
    with suppress(OSError):  # a history that cannot be kept is no reason not to play
        (file := user_state_path("peril", ensure_exists=True) / "typed-commands").open("a").close()
        history = FileHistory(file)
    completer = WordCompleter(words, ignore_case=True, WORD=True)
    with redirect_stdout(with_codes(sys.stdout)):
        return PromptSession[str]("peril> ", history=history, completer=completer).prompt


def _words_in(line: str) -> list[str]:
    """As a shell has it, but a backslash is only a backslash, as in a path on Windows."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return [*words]


def _meant(game: Game, line: str, verbs: list[str]) -> list[str]:
    """While a question is open, a line that is no command is its answer."""
    try:
        words = _words_in(line)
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
