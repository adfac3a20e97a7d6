"""The commands for writing rules."""

from pathlib import Path
from typing import Annotated

from peril import PerilError
from peril.cli import screens
from peril.cli.options import AsJson, GameFile, open_game
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import print_json, say
from peril.language.loader import find_pack, load_pack
from peril.story.grammar import counted

Target = Annotated[str, Argument(help="A pack's file, folder or id; or a scenario.")]


def init(
    kind: Annotated[str, Argument(help="homebrew, scenario or system.")],
    path: Annotated[Path | None, Argument(help="By default, named after the kind.")] = None,
    system: Annotated[str, Option(help="The game that it is for: an id or a path.")] = "",
) -> None:
    """Write a commented starter. Example: peril init homebrew house.yaml --system 5e"""
    from peril import homebrew

    for file in homebrew.init(kind, path or Path(f"my-{kind}"), system):
        say(f"Wrote {file}")


def check(
    targets: Annotated[list[str], Argument(help="Packs or scenarios.")],
    as_json: AsJson = False,
) -> None:
    """List every problem. Exits 2 for errors, and 1 for warnings alone.

    Example: peril check house.yaml march.yaml
    """
    from peril import homebrew

    problems = [*dict.fromkeys(found for target in targets for found in homebrew.check(target))]
    errors = sum(problem.is_error for problem in problems)
    if as_json:
        print_json([problem.to_dict() for problem in problems])
    else:
        screens.show_problems(problems)
        counts = {"error": errors, "warning": len(problems) - errors}
        said = [counted(count, what) for what, count in counts.items() if count]
        say(", ".join(said) or "No problems")
    raise SystemExit(2 if errors else 1 if problems else 0)


def schema(
    system: Annotated[str, Argument(help="Offer this game's own names too.")] = "",
) -> None:
    """Print a JSON Schema for completion in editors. Example: peril schema 5e"""
    from peril import homebrew

    print_json(homebrew.schema(load_pack(find_pack(system)) if system else None))


def take_up(
    target: Target,
    yes: Annotated[bool, Option("--yes", help="Do it, and not only preview it.")] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Play on with an edited pack. Example: peril take-up house.yaml"""
    from peril import homebrew

    opened = open_game(game)
    problems = homebrew.check(target, since=opened.pack)
    if errors := [problem for problem in problems if problem.is_error]:
        more = f" ('peril check' lists all {len(errors)} errors)" * (len(errors) > 1)
        raise PerilError(errors[0].cause + more, errors[0].where)
    preview = opened.preview(target)
    report = opened.take_up_previewed(preview) if yes else None
    if as_json:
        print_json((report.to_dict() if report else {}) | preview.to_dict() | {"taken_up": yes})
        return
    screens.show_problems(problems)
    screens.show_preview(preview)
    if report and report.records:
        screens.show_report(report, opened.names, as_json)
    say("Taken up; 'undo' takes it back." if yes else "Nothing has changed; --yes takes it up.")
