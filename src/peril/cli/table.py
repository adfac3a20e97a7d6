"""The commands that change a saved game."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

from peril import Game, PerilError
from peril.cli import screens
from peril.cli.inputs import steps_in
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
    with_pairs,
)
from peril.cli.questions import results_in
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import print_json
from peril.game.game import Report

Place = Annotated[str | None, Option(help="Do it to a hazard of this place.")]
Kinds = Annotated[
    list[str] | None,
    Option("--as", metavar="TYPE", help="Its type, or several with commas between."),
]
Length = Annotated[
    str | None,
    Option("--for", metavar="DURATION", help="Only for so long, as in 1h or '10 rounds'."),
]
Until = Annotated[
    list[str] | None,
    Option(
        "--until",
        metavar="ENDING",
        help="Only until a save, a rest, a time of day or the 'end of their next turn'.",
    ),
]
Every = Annotated[
    str | None,
    Option(metavar="DURATION", help="How often that save is made. By default, each round."),
]
Name = Annotated[str | None, Option("--name", help="A name for it, such as the spell's.")]


_UNSAID: tuple[object, ...] = (None, [], {})


def carry_out(game: Path | None, as_json: bool, command: Callable[[Game], Report]) -> None:
    opened = open_game(game)
    revision = opened.revision
    try:
        report = command(opened)
    except KeyboardInterrupt:
        is_done = opened.revision != revision
        too_late = "It was done before it could be cancelled; 'undo' takes it back."
        print(too_late if is_done else "Cancelled; nothing was changed.", file=sys.stderr)
        raise
    screens.show_report(report, opened.names, as_json)


def _follow(game: Path | None, as_json: bool, who: Who, step: Mapping[str, object]) -> None:
    def follow(opened: Game) -> Report:
        whole = {**step} | {"who": names_in(who, opened)}
        return opened.follow({key: value for key, value in whole.items() if value not in _UNSAID})

    carry_out(game, as_json, follow)


def new(
    file: Path,
    scenario: Annotated[Path, Option("--from", help="Gives the system, party and places.")],
    seed: Seed = None,
    prepared: Annotated[
        bool, Option("--prepared", help="Also follow its plan, up to the first wait.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Begin a saved game. Example: peril new march.peril --from examples/5e-blizzard.yaml"""
    path = file if file.suffix == SUFFIX else Path(f"{file}{SUFFIX}")
    game = Game.create(path, scenario, seed, prepared)
    if as_json:
        print_json(game.status())
    else:
        screens.show_status(game.names, game.status(), {})
    game.get_ready()


def start(
    rule: str,
    pairs: Pairs = None,
    who: Who = None,
    place: Place = None,
    length: Length = None,
    until: Until = None,
    every: Every = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Begin an exposure, impose a condition or put on gear, for good or for a time.

    Of --for and each --until, whichever comes first ends it.

    Examples: peril start falling metres=6 --who Ada; peril start poisoned --for 1h;
    peril start paralyzed --for 1m --until 'DC 13 con save';
    peril start frightened --until 'long rest'
    """
    step = {"start": rule, "with": pairs_of(pairs), "place": place}
    _follow(game, as_json, who, step | {"for": length, "until": until, "every": every})


def change(
    rule: str,
    pairs: Changes,
    who: Who = None,
    place: Place = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Give a running rule new numbers, with no new exposure.

    Example: peril change sewer-plague dc=14 --who Ada
    """
    _follow(game, as_json, who, {"change": rule, "with": pairs_of(pairs), "place": place})


def stop(
    rule: str, who: Who = None, place: Place = None, game: GameFile = None, as_json: AsJson = False
) -> None:
    """End an exposure but not what it caused, or take off gear."""
    _follow(game, as_json, who, {"stop": rule, "place": place})


def end(
    rule: str, who: Who = None, place: Place = None, game: GameFile = None, as_json: AsJson = False
) -> None:
    """End a rule outright, even an affliction."""
    _follow(game, as_json, who, {"end": rule, "place": place})


def do(
    action: str,
    pairs: Pairs = None,
    who: Who = None,
    by: Annotated[
        str | None, Option(metavar="NAME", help="Who does it: a name, themselves or outsider.")
    ] = None,
    from_afar: Annotated[bool, Option("--from-afar", help="Allow it from another place.")] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Take an action. Example: peril do antibiotics --by Bo --who Ada"""
    step = {"do": action, "with": pairs_of(pairs), "by": by, "from-afar": from_afar or None}
    _follow(game, as_json, who, step)


def call(
    words: Annotated[
        list[str], Argument(metavar="CHECK [KEY=VALUE]", help="A kind of check, a stat, or both.")
    ],
    who: Who = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Call for a check or a save. Whoever usually rolls for each character rolls it.

    Examples: peril call constitution save dc=15 --who Ada,Bo; peril call perception tags=sight
    """
    check, given = with_pairs(words)
    _follow(game, as_json, who, {"call": check, "with": given})


def move(place: str, who: Who = None, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go to a place, and so into its hazards."""
    _follow(game, as_json, who, {"move": place})


def new_place(name: str, game: GameFile = None, as_json: AsJson = False) -> None:
    """Add a place. Then give it hazards with 'start RULE --place NAME'."""
    _follow(game, as_json, None, {"new-place": name})


def drop_place(name: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Take a place that the party is done with off the list, with its hazards."""
    carry_out(game, as_json, lambda opened: opened.drop_place(" ".join(name)))


def set_(
    pairs: Changes,
    who: Who = None,
    copied: Annotated[
        bool, Option("--copied", help="These are read off one player's own sheet.")
    ] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Set a track, a maximum, a stat or a rule's value, whatever the rules say.

    Examples: peril set hp=12 --who Ada; peril set hp.max=17 --who Ada
    """

    def accept(opened: Game) -> Report:
        if len(names := names_in(who, opened)) != 1:
            raise PerilError("--copied needs one character, as in --who Ada")
        return opened.accept(names[0], pairs_of(pairs))

    if copied:
        carry_out(game, as_json, accept)
    else:
        _follow(game, as_json, who, {"set": pairs_of(pairs)})


def add(
    pairs: Changes,
    length: Length = None,
    until: Until = None,
    every: Every = None,
    name: Name = None,
    who: Who = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Raise or lower a track, a maximum, a stat or a store.

    Examples: peril add provisions.water=10; peril add hp.max=5 --for 8h --who Ada;
    peril add strength=-1d4 --until 'short rest' --who Bo
    """
    endings = {"for": length, "until": until, "every": every}
    _follow(game, as_json, who, {"add": pairs_of(pairs), **endings, "name": name})


def bonus(
    words: Annotated[
        list[str], Argument(metavar="BONUS", help="How much, and on which rolls.", signed=True)
    ],
    length: Length = None,
    until: Until = None,
    every: Every = None,
    name: Name = None,
    who: Who = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Give a bonus or a penalty on rolls. A plus always helps, and a minus always hinders.

    Examples: peril bonus advantage on stealth --for 1h;
    peril bonus +2 to saves --for 1m --name luck;
    peril bonus -10 to physical checks --until rest --who Ada
    """
    endings = {"for": length, "until": until, "every": every}
    _follow(game, as_json, who, {"bonus": " ".join(words), **endings, "name": name})


def cancel(
    name: Annotated[list[str], Argument(metavar="NAME", help="As 'status --verbose' gives it.")],
    who: Who = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """End a bonus early, or call off something that is scheduled. Example: peril cancel luck"""
    _follow(game, as_json, who, {"cancel": " ".join(name)})


def damage(
    pairs: Changes,
    kinds: Kinds = None,
    who: Who = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Deal harm, through the game's rules. Example: peril damage hp=2d6 --as fire --who Ada"""
    _follow(game, as_json, who, {"damage": pairs_of(pairs), "as": _listed(kinds)})


def heal(
    pairs: Changes,
    kinds: Kinds = None,
    who: Who = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Heal what the rules let heal. Example: peril heal hp=1d8 --who Ada"""
    _follow(game, as_json, who, {"heal": pairs_of(pairs), "as": _listed(kinds)})


def _listed(kinds: Kinds) -> list[str]:
    return [kind.strip() for typed in kinds or () for kind in typed.split(",")]


def step(text: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Any other step of a plan, in YAML. Example: peril step 'next: flu, who: Ada'"""
    steps = (node.pairs() for node in steps_in([" ".join(text)]))
    carry_out(game, as_json, lambda opened: opened.follow(*steps))


def wait(
    duration: Words, through: Through = False, game: GameFile = None, as_json: AsJson = False
) -> None:
    """Let time pass, up to the first thing that needs you.

    Examples: peril wait 6h; peril wait until 14:00; peril wait until something shows
    """
    carry_out(game, as_json, lambda opened: opened.wait(" ".join(duration), through))


def continue_(through: Through = False, game: GameFile = None, as_json: AsJson = False) -> None:
    """Go on with the rest of a wait that stopped."""
    carry_out(game, as_json, lambda opened: opened.go_on(through))


def dice(
    roller: Annotated[str, Argument(help="peril, player (checks), player-all or secret.")],
    who: Who = None,
    rule: Annotated[str, Option(help="Only for this rule or action, even if hidden.")] = "",
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Say who rolls. Example: peril dice player --who Ada"""
    carry_out(game, as_json, lambda opened: opened.set_roller(roller, names_in(who, opened), rule))


def typing(
    way: Annotated[str, Argument(help="dice (as they fell) or totals (with the bonus).")],
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Say whether the table gives dice or totals. Example: peril typing totals"""
    carry_out(game, as_json, lambda opened: opened.set_typing(way))


def answer(
    results: Annotated[list[str] | None, Argument(metavar="NAME=RESULT", signed=True)] = None,
    rest: Annotated[bool, Option("--rest", help="Roll the rest for us.")] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Give the rolls or decisions that were asked for.

    The prompt says whether it wants the dice alone or the total; 'die 11' and 'total 15' are
    understood either way. A roll may also be each face (3,5), or pass or fail. Without names,
    results are in the order asked.

    Examples: peril answer Ada=14; peril answer 14 7; peril answer total 15; peril answer 2 hours
    """
    given = results_in(results or [], open_game(game).status()["questions"])
    carry_out(game, as_json, lambda opened: opened.answer(given, rest))


def force(
    fact: int,
    result: Annotated[str | None, Argument(help="Left out, it is rolled again.")] = None,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Change a roll of the last command.

    Give its number in 'log -v'. For an earlier roll, undo back to it. Example: peril force 12 pass
    """
    carry_out(game, as_json, lambda opened: opened.force(fact, result))


def ruling(pairs: Changes, game: GameFile = None, as_json: AsJson = False) -> None:
    """Change a switch or an assumed value from now on. 'rules SYSTEM' lists them."""
    carry_out(game, as_json, lambda opened: opened.set_rulings(pairs_of(pairs)))


def undo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Take back the last command."""
    carry_out(game, as_json, lambda opened: opened.undo())


def redo(game: GameFile = None, as_json: AsJson = False) -> None:
    """Put back what was undone."""
    carry_out(game, as_json, lambda opened: opened.redo())
