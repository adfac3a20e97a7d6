"""The command for the GM's own rules, which the page's form keeps for every game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from peril import PerilError
from peril.cli.options import AsJson, GameFile, Replace, open_game
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import print_json, say
from peril.errors import unknown
from peril.language.loader import find_pack, load_pack, system_of
from peril.syntax.documents import read_bytes
from peril.writing import write_whole

if TYPE_CHECKING:
    from peril.homebrew.own.library import Kept

_VERBS = ("list", "use", "add", "share", "remove")


def library(
    verb: Annotated[str, Argument(help="list, use, add, share or remove.")] = "list",
    names: Annotated[list[str] | None, Argument(help="Rules' names; for add, files.")] = None,
    system: Annotated[str, Option(help="Only for this game.")] = "",
    output: Annotated[Path | None, Option("--output", "-o", help="The file to share.")] = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """List your own rules, put one into a game, or share them.

    Examples: peril library use "Marsh fever"; peril library share -o mine.peril-rules
    """
    from peril.homebrew.own import Library, put_in
    from peril.homebrew.own.library import SUFFIX, shared

    if verb not in _VERBS:
        raise unknown("thing to do with the library", verb, _VERBS)
    if not names and verb not in ("list", "share"):
        raise PerilError(f"say which {'file' if verb == 'add' else 'rule'} to {verb}")
    own, names = Library(), names or []
    opened = open_game(game) if verb == "use" else None
    if opened or system:
        system = system_of(opened.pack if opened else load_pack(find_pack(system)))
    if verb == "add":
        rules = [kept for name in names for kept in own.take_in(read_bytes(Path(name)), name)]
    else:
        rules = [own.named(name, system) for name in names] or own.rules(system)
    told = [f"{kept.draft.name} ({kept.draft.shape}, {kept.system})" for kept in rules]
    if opened:
        told = [f"In the game; to begin it: peril start {put_in(opened, k.draft)}" for k in rules]
    elif verb == "add":
        told = [f"Added {each}" for each in told] or ["You have all of those already."]
    elif verb == "remove":
        for kept in rules:
            own.remove(kept.draft.name, kept.system)
        told = [f"Removed {each}" for each in told]
    elif verb == "share" and rules:
        write_whole(path := output or Path(f"my-rules{SUFFIX}"), shared(rules), replace=replace)
        told.append(f"Wrote {path}")
    _report(rules, told, as_json)


def _report(rules: "list[Kept]", told: list[str], as_json: bool) -> None:
    if as_json:
        print_json([{"system": kept.system, "draft": kept.draft.to_dict()} for kept in rules])
        return
    for line in told or ["Your library is empty. Make a rule under Homebrew, in 'peril serve'."]:
        say(line)
