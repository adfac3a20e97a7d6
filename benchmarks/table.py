"""A saved game: long waits, and what a GM does at the table in games of very different sizes.

Whole commands are timed by the clock, and calls in seconds of processor time.
"""

import shlex
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cases import SCENARIOS
from benchmarks.processes import process
from benchmarks.timing import call_time
from peril import Game

WELL_FED = """
system: wcrpg
party: [name: Ada]
plan: [start: hunger, start: thirst, {start: provisions, with: {meals: 99999, drinks: 99999}}]
"""
# Each command, and its call. {who} is the first character.
COMMANDS = {
    "status": lambda game, _: game.status(),
    "log": lambda game, _: game.log(200),
    "log --as {who}": lambda game, who: game.log(200, who),
    "why 1": lambda game, _: game.fact(1),
    "why {who} hp": lambda game, who: game.why(who, "hp", 200),
    "recap": lambda game, _: game.recap(),
    "undo": lambda game, _: game.undo(),
    "damage hp=1 --who {who}": lambda game, who: game.follow({"damage": {"hp": 1}, "who": who}),
    "wait 1m": lambda game, _: game.wait("1m"),
    "wait 1d --through": lambda game, _: game.wait("1d", through=True),
    "answer {who}=5": lambda game, who: game.answer({who: 5}),
}


def in_the_cold(path, characters, hours=0):
    """Those who cannot fail make a save an hour each, which is one fact."""
    party = [{"name": f"G{n}", "stats": {"constitution-save": 20}} for n in range(characters)]
    game = Game.create(path, {"system": "5e", "party": party}, seed=1)
    game.follow({"start": "extreme-cold"})
    for _ in range(hours // 1000):
        game.wait("1000 hours", through=True)
    return game


def plague_town(path):
    game = Game.create(path, SCENARIOS["plague-town"], seed=1, prepared=True)
    game.wait("1 day", through=True)
    return game


GAMES = {
    "1 character": lambda path: in_the_cold(path, 1),
    "200 characters": lambda path: in_the_cold(path, 200),
    "100,000 facts": lambda path: in_the_cold(path, 6, hours=17_000),
}
LONG_WAITS = {
    "plague town, six for six weeks": (plague_town, "6 weeks"),
    "30,000 saves against the cold": (lambda path: in_the_cold(path, 6), "5000 hours"),
    "ten years of meals for one": (
        lambda path: Game.create(path, text=WELL_FED, seed=1, prepared=True),
        "10 years",
    ),
}


def command_time(line, path):
    return process(*shlex.split(line), "--game", path).seconds


def timed_commands(game):
    """Each starts from the same file."""
    who, kept = next(iter(game.status()["characters"])), game.path.with_suffix(".kept")
    for line, call in COMMANDS.items():
        if line.startswith("answer"):
            game.set_roller("player-all", [who])
            game.follow({"damage": {"hp": "1d6"}, "who": who})
        shutil.copy(game.path, kept)
        typed = command_time(line.format(who=who), game.path)
        shutil.copy(kept, game.path)
        called = call_time(call, game, who)
        shutil.copy(kept, game.path)
        yield f"{typed:.2f} ({called:.2f})"


def main():
    with TemporaryDirectory() as folder:
        print("  A long wait, in the library, on a game just opened")
        for name, (make, length) in LONG_WAITS.items():
            game = Game(make(Path(folder, name)).path)
            seconds = call_time(game.wait, length, True)
            print(f"    {name:32}{seconds:6.2f} s, {game.log(1)[0]['n']:,} facts")

        print("  A whole command (and its call, on a game that stays open)")
        columns = [[*timed_commands(make(Path(folder, name)))] for name, make in GAMES.items()]
        labels = (line.format(who="NAME") for line in COMMANDS)
        for label, *cells in [("", *GAMES), *zip(labels, *columns, strict=True)]:
            print(f"    {label:24}{''.join(f'{cell:>16}' for cell in cells)}")
