"""Everyday commands on the first evening of a campaign, and on the fiftieth.

Figures are milliseconds of processor time. On an open game each is the median of three uses, with
the rules translated, as they are in the page. A whole process is timed on its second use, when the
cache is warm. The aim is that nothing takes much longer than it did on the first evening.
"""

import os
import shlex
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.cases import chosen
from benchmarks.long_campaign import GAMES, Campaign
from benchmarks.processes import process
from benchmarks.timing import call_time
from peril import Game, exports
from peril.game.evenings import LATEST
from peril.game.watching import Watcher

EVENINGS, USES = 50, 3
# Each command, and its call. {who} is the first character.
COMMANDS = {
    "status": lambda game, _: (game.status(), game.changes()),
    "log": lambda game, _: game.log(200),
    "log --as {who}": lambda game, who: game.log(200, who),
    "why {who} hp": lambda game, who: game.why(who, "hp", 200),
    "why {who} temp-hp": lambda game, who: game.why(who, "temp-hp", 200),
    "recap": lambda game, _: game.recap(evening=LATEST),
    "recap --players": lambda game, _: game.recap([], LATEST),
    "recap --all": lambda game, _: game.recap(),
    "export csv": lambda game, _: exports.export(game, "csv"),
    "undo": lambda game, _: game.undo(),
    "damage hp=1 --who {who}": lambda game, who: game.follow({"damage": {"hp": 1}, "who": who}),
    "wait 1h": lambda game, _: game.wait("1h"),
    "initiative": lambda game, _: game.initiative(),
    "retire {who}": lambda game, who: game.retire(who),
}


def process_time(line, path):
    before = os.times()
    process(*shlex.split(line), "--game", path)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def costs(saved):
    """By command, the seconds of its call and of its process. Each use starts from one file."""
    path = Path(shutil.copy(saved, saved.with_name("scratch.peril")))
    game = Game(path)
    game.get_ready()
    who = next(iter(game.status()["characters"]))

    def afresh(measure, *arguments):
        shutil.copy(saved, path)
        return measure(*arguments)

    found = {"opening the page": (call_time(lambda: Watcher(path).look()), None)}
    for line, call in COMMANDS.items():
        called = median(afresh(call_time, call, game, who) for _ in range(USES))
        *_, typed = (afresh(process_time, line.format(who=who), path) for _ in range(2))
        found[line.format(who="NAME")] = called, typed
    return found


def size_of(game):
    facts, kilobytes = game.log(1)[0]["n"], game.path.stat().st_size // 1000
    return f"{facts:,} facts in {kilobytes:,} kB"


def main(*cases):
    for system in chosen(cases, GAMES):
        with TemporaryDirectory() as folder:
            campaign = Campaign(Path(folder, "campaign.peril"), system)
            game, seconds = campaign.game, [call_time(campaign.play_an_evening)]
            first, small = costs(game.path), size_of(game)
            seconds += (call_time(campaign.play_an_evening) for _ in range(EVENINGS - 1))
            last = costs(game.path)
            print(f"  {system}: from {small} to {size_of(game)}; {len(game.retired)} have left")
        early, late = median(seconds[:10]), median(seconds[-10:])
        print(f"    A whole evening takes {early:.1f} s in the first ten, {late:.1f} s in the last")
        print(f"    {'':28}{'open, first':>14}{'last':>8}{'process, first':>18}{'last':>8}")
        for label in first:
            figures = (each[label][way] for way in (0, 1) for each in (first, last))
            cells = ("" if figure is None else f"{1000 * figure:,.0f}" for figure in figures)
            print("    {:28}{:>14}{:>8}{:>18}{:>8}".format(label, *cells))
