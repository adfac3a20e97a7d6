"""What the worker processes do. Each job takes the game, and gives plain data."""

import os
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from peril import Game, PerilError, homebrew


@lru_cache(2)
def _opened(path: Path, _seed: int) -> Game:
    return Game(path)


@cache
def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


def carry_out(game: tuple[Path, int], job: Callable[..., Any], *request: object) -> Any:
    _give_way()
    try:
        return job(_opened(*game), *request)
    except PerilError as error:
        return error


class Checked(NamedTuple):
    text: str
    problems: list[homebrew.Problem]
    is_sound: bool
    rules: list[str]


def check(game: Game, text: str) -> Checked:
    draft = homebrew.Draft(text, game)
    return Checked(text, draft.problems, draft.is_sound, draft.rules)
