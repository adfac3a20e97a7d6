"""A saved game: long waits, and `status` as a whole process in a small game and a large one."""

import json
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import peril
from benchmarks.timing import best_of
from peril.documents import read_document

EXAMPLES = Path(__file__).parents[1] / "examples"
PLAGUE_TOWN = EXAMPLES / "evening-plague-town.yaml"
# Six who cannot fail make a save an hour each, so 5,000 hours are 30,000 events.
HARDY = "{system: 5e, party: [{name: Guard, count: 6, stats: {constitution-save: 20}}]}"


def timed_wait(game, duration):
    def wait():
        report = game.wait(duration, through=True)
        game.undo()
        return len(report.records)

    return best_of(wait)


def timed_status(path):
    command = [sys.executable, "-m", "peril", "status", "--game", path]
    return best_of(lambda: subprocess.run(command, check=True, capture_output=True), 5)[0]


def main():
    with TemporaryDirectory() as folder:
        paths = (Path(folder) / f"{n}.peril" for n in count())
        written = read_document(PLAGUE_TOWN).plain()
        (six := Path(folder) / "six.yaml").write_text(
            json.dumps(written | {"party": written["party"][:6]})
        )
        town = peril.Game.create(next(paths), six, seed=1, prepared=True)
        seconds, facts = timed_wait(town, "6 weeks")
        print(f"  plague town, six for six weeks {seconds:6.2f} s, {facts:,} facts")

        (Path(folder) / "hardy.yaml").write_text(HARDY)
        guards = peril.Game.create(path := next(paths), Path(folder) / "hardy.yaml", seed=1)
        guards.follow({"start": "extreme-cold"})
        seconds, facts = timed_wait(guards, "5000 hours")
        print(f"  a wait of 30,000 events        {seconds:6.2f} s, {facts:,} facts")
        print(f"  a wait of one hour             {timed_wait(guards, '1 hour')[0]:6.2f} s")

        print(f"  status, new game               {timed_status(path):6.2f} s")
        guards.wait("17000 hours", through=True)
        print(f"  status, {guards.log(1)[0]['n']:,} facts          {timed_status(path):6.2f} s")
