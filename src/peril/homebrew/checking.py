"""All that is wrong with a pack, a scenario or a piece of homebrew, at once."""

from contextlib import suppress
from os import PathLike
from pathlib import Path

from peril.errors import TYPED, Location, PerilError, gathering
from peril.game.game import Game
from peril.homebrew.hints import with_hints
from peril.homebrew.lint import scenario, wording
from peril.homebrew.lint.pack import examine
from peril.homebrew.problems import Problem, in_order
from peril.language.loader import (
    COMMON,
    PACKS,
    SHARED_RULES,
    TEXT,
    extended,
    find_pack,
    load_pack,
    shown,
)
from peril.language.pack import Pack
from peril.scripts import INLINE, KEYS, is_scenario, pack_of
from peril.syntax.documents import Node, parse_text, read_bytes, read_document


class Draft:
    """Homebrew as text, on top of a game's pack, a pack, or a pack's id or path."""

    def __init__(self, text: str, on: Game | Pack | str) -> None:
        base = load_pack(find_pack(on)) if isinstance(on, str) else on
        base = base.base_pack if isinstance(base, Game) else base
        outside = on.words if isinstance(on, Game) else ()
        pack, problems = examine(
            lambda: extended(base, parse_text(text, TEXT)), TEXT, _is_typed, outside=outside
        )
        self.problems = in_order(with_hints(problems, TEXT, text, base))
        self.is_sound = not any(problem.is_error for problem in problems)
        self.pack = pack if self.is_sound else None
        # What the text adds or amends, that a plan could start.
        self.rules = [n for n, rule in pack.rules.items() if _is_typed(rule.where)] if pack else []


def check(target: str | PathLike[str], since: Pack | None = None) -> list[Problem]:
    """`target` is a scenario, a pack's file or folder, or the id of a shipped pack.

    Given the pack that it is an edit of, `since`, only the rules that differ are tried, and a
    scenario's party and plan are passed over.
    """
    path = Path(target) if Path(target).suffix else find_pack(str(target))
    shipped = (COMMON, SHARED_RULES) if PACKS in path.parents else (PACKS / "*",)
    beneath = tuple(shown(each).rstrip("*") for each in shipped)

    def is_own(where: Location | None) -> bool:
        return where is not None and not where.file.startswith(beneath)

    document = top = pack = None
    with gathering() as errors:
        document = Node(None, TYPED) if path.is_dir() else read_document(path)
        top = document.fields((*KEYS, *INLINE)) if is_scenario(document) else None
    problems = [Problem.of(error, Location(str(path), 0)) for error in errors]
    if top is not None:
        outside = wording.places_and_events(top)
        pack, found = examine(
            lambda: pack_of(top, path.parent)[0], str(path), is_own, since, outside
        )
        is_sound = not any(problem.is_error for problem in found)
        problems += found
        if pack and not since:
            problems += scenario.problems_in(pack, top, path.parent, is_sound)
    elif document is not None:
        pack, problems = examine(lambda: load_pack(path), str(path), is_own, since)
    for file in {problem.file for problem in problems}:
        if Path(file).is_file():
            with suppress(PerilError):
                problems = with_hints(
                    problems, file, read_bytes(Path(file)).decode(errors="replace"), pack
                )
    return in_order(problem._replace(file=_nearby(problem.file)) for problem in problems)


def _nearby(file: str) -> str:
    """A pack's path is kept whole, but is shorter to read from the present folder."""
    return str(Path(file).relative_to(Path.cwd())) if Path.cwd() in Path(file).parents else file


def _is_typed(where: Location | None) -> bool:
    return where is not None and where.file == TEXT
