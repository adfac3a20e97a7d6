"""The commands that need no saved game."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import peril
from peril.cli import logs, rule_display, spreads, stat_block_display
from peril.cli.options import AsJson, GameFile, Seed, has_game, open_game, rulebook_of, with_pairs
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import print_json, say
from peril.errors import PerilError
from peril.language.loader import find_pack, systems
from peril.packtests import pack_tests
from peril.reference import Rulebook
from peril.reference.stat_blocks import as_running, stat_blocks
from peril.story.names import names_in
from peril.story.phrases import Cast

System = Annotated[str, Argument(help="A game's id, or the path of a pack.")]


def roll(
    expression: Annotated[list[str], Argument(help="Dice, arithmetic or a duration.", signed=True)],
    show_odds: Annotated[bool, Option("--odds", help="Give each result's chance.")] = False,
    system: Annotated[str | None, Option(help="Read the dice as this game does.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice, or give their odds.

    Examples: peril roll 4d6kh3; peril roll "2+1d5 days" --odds
    """
    text = " ".join(expression)
    result = peril.roll_odds(text, system) if show_odds else peril.roll(text, system, seed)
    if as_json:
        print_json(result.to_dict())
    else:
        spreads.show_roll(result)


def rules(
    system: Annotated[str | None, Argument(help="A game's id, or the path of a pack.")] = None,
    word: Annotated[str, Argument(help="Search for this, in everyday words.")] = "",
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """List the games, or one game's rules. A word alone searches every game.

    With --game, and in 'play', it lists or searches the saved game's rules, homebrew included.

    Examples: peril rules; peril rules 5e poison; peril rules drowning
    """
    names = systems()
    if system and (word or system.lower() in names or Path(system).exists()):
        shelf = [Rulebook(system)]
    else:
        word = system or ""
        shelf = [rulebook_of(open_game(game))] if game else [*map(Rulebook, names)]
    found = [(book, book.search(word) if word else book.entries()) for book in shelf]
    if word and not any(entries for _, entries in found):
        hint = f"; the games are {', '.join(names)}" if len(shelf) > 1 else ""
        raise PerilError(f"no rule mentions '{word}'{hint}")
    if as_json:
        print_json({book.pack.id: [*map(asdict, entries)] for book, entries in found})
    elif system or game:
        for book, entries in found:
            (rule_display.show_found if word else rule_display.show_contents)(book, entries)
    else:
        rule_display.show_systems([book for book, _ in found])


def show(
    words: Annotated[
        list[str],
        Argument(
            metavar="RULE [KEY=VALUE]",
            help="A rule, action, piece of gear or formula, after its system.",
        ),
    ],
    source: Annotated[bool, Option("--source", help="Give its YAML instead.")] = False,
    verbose: Annotated[
        bool, Option("--verbose", "-v", help="Add the rulings of what it is built on.")
    ] = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Show a rule as a book would print it, with its parameters, rulings and assumed values.

    Without a system, it is the saved game's, with the numbers in force.

    Examples: peril show 5e sewer-plague; peril show 5e falling feet=50
    """
    system, *rest = words
    name, given = with_pairs(rest)
    running: dict[str, dict[str, str]] = {}
    if name and (system.lower() in systems() or Path(system).exists() or not has_game(game)):
        blocks = stat_blocks(Rulebook(system), name, given)
    elif system.lower() in systems():
        raise PerilError(f"name a rule too; 'peril rules {system}' lists them")
    else:
        book = rulebook_of(opened := open_game(game))
        blocks = stat_blocks(book, f"{system} {name}".strip(), given)
        if not given and (running := opened.parameters_by_character(blocks[0].entry.id)):
            blocks = as_running(book, blocks[0].entry.id, running)
    if as_json:
        print_json([asdict(block) | {"in_force": running} for block in blocks])
        return
    for block in blocks:
        if source:
            stat_block_display.show_source(block)
        else:
            stat_block_display.show(block, verbose)


def test(
    system: System,
    word: Annotated[str, Argument(help="Only tests with this in their name or file.")] = "",
    verbose: Annotated[bool, Option("--verbose", "-v", help="Tell each test's story.")] = False,
) -> None:
    """Run the tests in a pack's tests folder. Exits 1 if any fails.

    Example: peril test 5e poison
    """
    tests = pack_tests(find_pack(system))
    chosen = [
        t for t in tests if word.lower() in f"{t.name} {Path(t.fields.where.file).name}".lower()
    ]
    if not chosen:
        raise PerilError(f"'{system}' has no tests{f' that mention {word!r}' if word else ''}")
    failed = 0
    for case in chosen:
        failures = case.failures_in(played := case.outcome())
        failed += bool(failures)
        if failures or verbose:
            say(f"{'FAILED' if failures else 'passed'} {case.name}", "red" if failures else "green")
        for failure in failures:
            say(f"  {failure}")
        if verbose and not isinstance(played, PerilError):
            logs.show_log(played.log, Cast(names_in(case.pack)), played.start_time, verbose=True)
    say(f"{len(chosen) - failed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)
