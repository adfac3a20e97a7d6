"""The commands for a saved game."""

from pathlib import Path
from typing import Annotated

import typer

from peril import Game, PerilError
from peril.cli import books, screens, stories
from peril.cli.options import (
    AsJson,
    AsPlayer,
    GameFile,
    Pairs,
    Seed,
    Through,
    Verbose,
    Who,
    find_game,
    pairs_of,
)
from peril.cli.subjects import steps_in
from peril.cli.terminal import print_json, say
from peril.play.run import Record
from peril.reference import Rulebook

app = typer.Typer()
Words = Annotated[list[str], typer.Argument()]
Place = Annotated[str | None, typer.Option(help="Make it, or end it as, a hazard of this place.")]
_LONG_WAIT = "1 year"


def _open(path: Path | None) -> Game:
    return Game(find_game(path))


def _follow(game: Path | None, as_json: bool, step: dict[str, object]) -> None:
    given = {key: value for key, value in step.items() if value}
    screens.show_report(_open(game).follow(given), as_json)


def _show_records(game: Game, records: list[Record], verbose: bool, as_json: bool) -> None:
    if as_json:
        print_json(records)
    else:
        stories.show_timeline(records, game.status()["start_time"], verbose)


@app.command()
def new(
    file: Path,
    scenario: Annotated[Path, typer.Option("--from", help="Gives the system, party and places.")],
    seed: Seed = None,
    prepared: Annotated[
        bool, typer.Option("--prepared", help="Follow its plan up to the first wait.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Begin a saved game. Example: peril new march.peril --from examples/5e-blizzard.yaml"""
    (print_json if as_json else screens.show_status)(
        Game.create(file, scenario, seed, prepared).status()
    )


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
def do(
    action: str,
    pairs: Pairs = None,
    who: Who = None,
    by: str | None = None,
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
def set_(
    pairs: Pairs = None, who: Who = None, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Set a track, a stat or a rule's variable. Example: peril set hp=12 --who Ada"""
    _follow(game, as_json, {"set": pairs_of(pairs), "who": who})


@app.command()
def damage(
    pairs: Pairs = None, who: Who = None, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Add harm from a fight. Example: peril damage hp=2d6 --who Ada"""
    _follow(game, as_json, {"damage": pairs_of(pairs), "who": who})


@app.command()
def step(text: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Any other step of a plan, in YAML. Example: peril step 'next: flu, who: Ada'"""
    steps = (node.pairs() for node in steps_in([" ".join(text)]))
    screens.show_report(_open(game).follow(*steps), as_json)


@app.command()
def wait(
    duration: Words, through: Through = False, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Let time pass, up to the first thing that needs you.

    Examples: peril wait 6h; peril wait until 14:00; peril wait until something shows
    """
    text = " ".join(duration)
    open_ended = text.lower().startswith("until something")
    screens.show_report(_open(game).wait(_LONG_WAIT if open_ended else text, through), as_json)


@app.command("continue")
def continue_(through: Through = False, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go on with the rest of a wait that stopped."""
    screens.show_report(_open(game).go_on(through), as_json)


@app.command()
def dice(
    roller: Annotated[str, typer.Argument(help="peril, player (checks), player-all or secret.")],
    who: Who = None,
    rule: str = "",
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Say who rolls. Example: peril dice player --who Ada"""
    screens.show_report(_open(game).set_roller(roller, who or (), rule), as_json)


@app.command()
def answer(
    results: Annotated[list[str] | None, typer.Argument(metavar="[NAME=RESULT]...")] = None,
    rest: Annotated[bool, typer.Option("--rest", help="Roll the rest for us.")] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Give faces (3,5), a total, pass or fail, or a decision. Without names, in the order asked."""
    opened, words = _open(game), results or []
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
    """Change a roll of the last command, by its number in 'log -v'. Example: peril force 12 pass"""
    screens.show_report(_open(game).force(fact, result), as_json)


@app.command()
def ruling(pairs: Pairs = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Change a switch or an assumed value from now on."""
    screens.show_report(_open(game).set_rulings(pairs_of(pairs)), as_json)


@app.command()
def undo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Take back the last command."""
    screens.show_report(_open(game).undo(), as_json)


@app.command()
def redo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Put back what was undone."""
    screens.show_report(_open(game).redo(), as_json)


@app.command()
def status(player: AsPlayer = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Who is where, what ails them and what is due next."""
    (print_json if as_json else screens.show_status)(_open(game).status(player))


@app.command()
def log(
    last: Annotated[int, typer.Option(min=0, help="How many facts; 0 for all.")] = 200,
    player: AsPlayer = None,
    verbose: Verbose = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """The story so far."""
    opened = _open(game)
    _show_records(opened, opened.log(last or None, player), verbose, as_json)


@app.command()
def why(what: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Explain a number.

    Examples: peril why Ada hp; peril why Ada 'check(survival)'; peril why 12
    """
    opened, (first, *rest) = _open(game), what
    if rest:
        records = opened.why(first, " ".join(rest)) + opened.ask(" ".join(rest), [first])
    elif first.lstrip("#").isdecimal():
        records = [opened.fact(int(first.lstrip("#")))]
    else:
        records = opened.ask(first)
    _show_records(opened, records, True, as_json)
    if not as_json and not rest and records[0]["rule"] in opened.pack.rules:
        say()
        books.show_stat_block(Rulebook(opened.pack).stat_blocks(records[0]["rule"])[0])


@app.command()
def recap(
    player: AsPlayer = None,
    players: Annotated[bool, typer.Option("--players", help="What the party knows.")] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """The story so far in Markdown: the GM's, or the players'."""
    text = _open(game).recap([player] if player else [] if players else None)
    (print_json if as_json else print)(text.rstrip())
