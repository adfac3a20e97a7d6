"""The commands that change a saved game."""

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
    open_game,
    pairs_of,
)
from peril.cli.subjects import steps_in
from peril.cli.terminal import print_json

app = typer.Typer()
Place = Annotated[str | None, typer.Option(help="Make it, or end it as, a hazard of this place.")]


def _follow(game: Path | None, as_json: bool, step: dict[str, object]) -> None:
    given = {key: value for key, value in step.items() if value}
    screens.show_report(open_game(game).follow(given), as_json)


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
    _follow(game, as_json, {"start": rule, "with": pairs_of(pairs), "who": who, "place": place})


@app.command()
def stop(
    rule: str, who: Who = None, place: Place = None, game: GameFile = None, as_json: AsJson = False
) -> None:
    """End an exposure but not what it caused, or take off gear."""
    _follow(game, as_json, {"stop": rule, "who": who, "place": place})


@app.command()
def end(rule: str, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """End a rule outright, even an affliction."""
    _follow(game, as_json, {"end": rule, "who": who})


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
    _follow(game, as_json, {"do": action, "with": pairs_of(pairs), "who": who, "by": by})


@app.command()
def move(place: str, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go to a place, and so into its hazards."""
    _follow(game, as_json, {"move": place, "who": who})


@app.command("set")
def set_(pairs: Changes, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Set a track, a stat or a rule's variable. Example: peril set hp=12 --who Ada"""
    _follow(game, as_json, {"set": pairs_of(pairs), "who": who})


@app.command()
def damage(pairs: Changes, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Add harm from a fight. Example: peril damage hp=2d6 --who Ada"""
    _follow(game, as_json, {"damage": pairs_of(pairs), "who": who})


@app.command()
def heal(pairs: Changes, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Heal what the rules let heal. Example: peril heal hp=1d8 --who Ada"""
    _follow(game, as_json, {"heal": pairs_of(pairs), "who": who})


@app.command()
def step(text: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Any other step of a plan, in YAML. Example: peril step 'next: flu, who: Ada'"""
    steps = (node.pairs() for node in steps_in([" ".join(text)]))
    screens.show_report(open_game(game).follow(*steps), as_json)


@app.command()
def wait(
    duration: Words, through: Through = False, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Let time pass, up to the first thing that needs you.

    Examples: peril wait 6h; peril wait until 14:00; peril wait until something shows
    """
    screens.show_report(open_game(game).wait(" ".join(duration), through), as_json)


@app.command("continue")
def continue_(through: Through = False, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go on with the rest of a wait that stopped."""
    screens.show_report(open_game(game).go_on(through), as_json)


@app.command()
def dice(
    roller: Annotated[str, typer.Argument(help="peril, player (checks), player-all or secret.")],
    who: Who = None,
    rule: Annotated[str, typer.Option(help="Only for this rule or action, even if hidden.")] = "",
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Say who rolls. Example: peril dice player --who Ada"""
    screens.show_report(open_game(game).set_roller(roller, who or (), rule), as_json)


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
    opened, words = open_game(game), results or []
    asked = [question["who"] for question in opened.status()["questions"]]
    if any("=" in word for word in words):
        given = pairs_of(words, by_last=True)
    elif asked and len(words) > len(asked):
        raise PerilError(
            f"{len(words)} results for {len(asked)}; join one roll's faces with commas"
        )
    else:
        given = dict(zip(asked, words, strict=False))
    screens.show_report(opened.answer(given, rest), as_json)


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
    screens.show_report(open_game(game).force(fact, result), as_json)


@app.command()
def ruling(pairs: Changes, game: GameFile = None, as_json: AsJson = False) -> None:
    """Change a switch or an assumed value from now on. 'rules SYSTEM' lists them."""
    screens.show_report(open_game(game).set_rulings(pairs_of(pairs)), as_json)


@app.command()
def undo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Take back the last command."""
    screens.show_report(open_game(game).undo(), as_json)


@app.command()
def redo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Put back what was undone."""
    screens.show_report(open_game(game).redo(), as_json)
