"""All that is wrong with a pack, a scenario or a piece of homebrew, at once."""

from collections.abc import Callable
from os import PathLike

from peril.documents import parse_text
from peril.engine.garbage import collected_later
from peril.errors import Location, gathering
from peril.game.game import Game
from peril.homebrew import trials
from peril.homebrew.problems import Problem, in_order
from peril.language.loader import TEXT, extended, find_pack, load_pack
from peril.language.pack import Pack


class Draft:
    """Homebrew as text, on top of a game's pack, a pack, or a pack's id or path."""

    def __init__(self, text: str, on: Game | Pack | str) -> None:
        if isinstance(on, str):
            on = load_pack(find_pack(on))
        base = on.base_pack if isinstance(on, Game) else on
        pack, problems = _examined(lambda: extended(base, parse_text(text, TEXT)), TEXT, base)
        self.problems = in_order(problems)
        self.is_sound = not any(problem.is_error for problem in problems)
        self.pack = pack if self.is_sound else None
        # What the text adds or changes, that a plan could start.
        self.rules = [*filter(pack.rules.__contains__, trials.edited(pack, base))] if pack else []


def check(target: str | PathLike[str]) -> list[Problem]:
    """`target` is a scenario, a pack's file or folder, or the id of a shipped pack."""
    path = find_pack(str(target))
    return in_order(_examined(lambda: load_pack(path), str(path), None)[1])


@collected_later()
def _examined(
    read: Callable[[], Pack], file: str, base: Pack | None
) -> tuple[Pack | None, list[Problem]]:
    pack = None
    with gathering() as errors:
        pack = read()
    return pack, [Problem.of(error, Location(file, 0)) for error in errors]
