"""The commands that change a saved game."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from peril import Game, PerilError
from peril.cli import screens
from peril.cli.options import (
    SUFFIX,
    AsJson,
    Changes,
    GameFile,
    Pairs,
    Seed,
    Through,
    Who,
    Words,
    names_in,
    open_game,
    pairs_of,
)
from peril.cli.subjects import steps_in
from peril.cli.terminal import print_json
from peril.game.game import Report

app = typer.Typer()
Place = Annotated[str | None, typer.Option(help="Make it, or end it as, a hazard of this place.")]


def _carry_out(game: Path | None, as_json: bool, command: Callable[[Game], Report]) -> None:
    opened = open_game(game)
    revision = opened.revision
    try:
        report = command(opened)
    except KeyboardInterrupt:
        is_done = opened.revision != revision
        too_late = "It was done before it could be cancelled; 'undo' takes it back."
        print(too_late if is_done else "Cancelled; nothing was changed.", file=sys.stderr)
        raise
    screens.show_report(report, as_json)


def _follow(game: Path | None, as_json: bool, who: Who, step: dict[str, object]) -> None:
    def follow(opened: Game) -> Report:
        whole = step | {"who": names_in(who, opened)}
        return opened.follow({key: value for key, value in whole.items() if value})

    _carry_out(game, as_json, follow)


@app.command()
def new(
    file: Path,
    scenario: Annotated[Path, typer.Option("--from", help="Gives the system, party and places.")],
    seed: Seed = None,
    prepared: Annotated[
        bool, typer.Option("--prepared", help="Also follow its plan, up to the first wait.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Begin a saved game. Example: peril new march.peril --from examples/5e-blizzard.yaml"""
    path = file if file.suffix == SUFFIX else Path(f"{file}{SUFFIX}")
    game = Game.create(path, scenario, seed, prepared)
    (print_json if as_json else screens.show_status)(game.status())


@app.command()
def start(
    rule: str,
    pairs: Pairs = None,
    who: Who = None,
    place: Place = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Begin an exposure, or put on gear. Example: peril start falling metres=6 --who Ada"""
    _follow(game, as_json, who, {"start": rule, "with": pairs_of(pairs), "place": place})


@app.command()
def stop(
    rule: str, who: Who = None, place: Place = None, game: GameFile = None, as_json: AsJson = False
) -> None:
    """End an exposure but not what it caused, or take off gear."""
    _follow(game, as_json, who, {"stop": rule, "place": place})


@app.command()
def end(rule: str, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """End a rule outright, even an affliction."""
    _follow(game, as_json, who, {"end": rule})


@app.command()
def do(
    action: str,
    pairs: Pairs = None,
    who: Who = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Who does it to them.")] = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Take an action. Example: peril do antibiotics --by Bo --who Ada"""
    _follow(game, as_json, who, {"do": action, "with": pairs_of(pairs), "by": by})


@app.command()
def move(place: str, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go to a place, and so into its hazards."""
    _follow(game, as_json, who, {"move": place})


@app.command("set")
def set_(pairs: Changes, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Set a track, a stat or a rule's variable. Example: peril set hp=12 --who Ada"""
    _follow(game, as_json, who, {"set": pairs_of(pairs)})


@app.command()
def damage(pairs: Changes, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Add harm from a fight. Example: peril damage hp=2d6 --who Ada"""
    _follow(game, as_json, who, {"damage": pairs_of(pairs)})


@app.command()
def heal(pairs: Changes, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Heal what the rules let heal. Example: peril heal hp=1d8 --who Ada"""
    _follow(game, as_json, who, {"heal": pairs_of(pairs)})


@app.command()
def step(text: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Any other step of a plan, in YAML. Example: peril step 'next: flu, who: Ada'"""
    steps = (node.pairs() for node in steps_in([" ".join(text)]))
    _carry_out(game, as_json, lambda opened: opened.follow(*steps))


@app.command()
def wait(
    duration: Words, through: Through = False, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Let time pass, up to the first thing that needs you.

    Examples: peril wait 6h; peril wait until 14:00; peril wait until something shows
    """
    _carry_out(game, as_json, lambda opened: opened.wait(" ".join(duration), through))


@app.command("continue")
def continue_(through: Through = False, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go on with the rest of a wait that stopped."""
    _carry_out(game, as_json, lambda opened: opened.go_on(through))


@app.command()
def dice(
    roller: Annotated[str, typer.Argument(help="peril, player (checks), player-all or secret.")],
    who: Who = None,
    rule: Annotated[str, typer.Option(help="Only for this rule or action, even if hidden.")] = "",
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Say who rolls. Example: peril dice player --who Ada"""
    _carry_out(game, as_json, lambda opened: opened.set_roller(roller, names_in(who, opened), rule))


@app.command()
def answer(
    results: Annotated[list[str] | None, typer.Argument(metavar="NAME=RESULT")] = None,
    rest: Annotated[bool, typer.Option("--rest", help="Roll the rest for us.")] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Give the rolls or decisions that were asked for.

    A roll is the dice as they fell, before modifiers: faces (3,5), their total, or pass or fail.
    Without names, results are in the order asked. Examples: peril answer Ada=14; peril answer 14 7
    """
    words = results or []
    asked = [question["who"] for question in open_game(game).status()["questions"]]
    if any("=" in word for word in words):
        given = pairs_of(words, by_last=True)
    elif asked and len(words) > len(asked):
        raise PerilError(
            f"{len(words)} results for {len(asked)}; join one roll's faces with commas"
        )
    else:
        given = dict(zip(asked, words, strict=False))
    _carry_out(game, as_json, lambda opened: opened.answer(given, rest))


@app.command()
def force(
    fact: int,
    result: Annotated[str | None, typer.Argument(help="Left out, it is rolled again.")] = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Change a roll of the last command.

    Give its number in 'log -v'. For an earlier roll, undo back to it. Example: peril force 12 pass
    """
    _carry_out(game, as_json, lambda opened: opened.force(fact, result))


@app.command()
def ruling(pairs: Changes, game: GameFile = None, as_json: AsJson = False) -> None:
    """Change a switch or an assumed value from now on. 'rules SYSTEM' lists them."""
    _carry_out(game, as_json, lambda opened: opened.set_rulings(pairs_of(pairs)))


@app.command()
def undo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Take back the last command."""
    _carry_out(game, as_json, lambda opened: opened.undo())


@app.command()
def redo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Put back what was undone."""
    _carry_out(game, as_json, lambda opened: opened.redo())
