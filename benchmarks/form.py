"""The waits between a stat block, or a filled form, and its rule running on a character.

Each is in seconds of processor time, in a process that has the game open, as the screen's has.
"""

import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from peril import Game
from peril.drafts import Check, menu_of
from peril.homebrew.own import Filling, Library, beginnings
from peril.homebrew.own.keeping import keep_and_put_in
from peril.homebrew.own.trials import span_for
from peril.pasting import paste
from peril.scenario import ANY_DEATH
from peril.web import jobs

BLOCKS = {
    "5e": "Newt Venom. The target must make a DC 13 Constitution save. On a failure, it "
    "takes 4d6 poison damage and is poisoned for 3 minutes. On a success, it takes half as much.",
    "pf2e": "Newt Venom (poison) Saving Throw DC 17 Fortitude; Maximum Duration 4 rounds; "
    "Stage 1 1d6 poison damage (1 round); Stage 2 2d6 poison damage and clumsy 1 (1 round)",
}
PARTY = [{"name": f"G{number}", "stats": {"hp": 10 + 2 * number}} for number in range(4)]


def timed(label, call, *arguments):
    began = time.process_time()
    result = call(*arguments)
    print(f"  {label:<44}{time.process_time() - began:6.2f} s", flush=True)
    return result


def one_evening(system, folder):
    print(f" {system}")
    game = Game.create(folder / f"{system}.peril", {"system": system, "party": PARTY}, seed=1)
    pack, menu = game.pack, menu_of(game.pack)
    timed("opening the dialog, while the GM pastes", beginnings.get_ready_to_paste, pack)
    pasted = timed("reading the pasted block", paste, BLOCKS[system], pack)
    begun = timed("filling in the form", beginnings.from_paste, pack, pasted)[0]
    draft = timed("a keystroke in the form", Filling(menu, begun.values).spelt).draft
    harder = replace(draft, check=Check(draft.check.stat, draft.check.dc + 1))
    for when, each in (("first", draft), ("after a change", harder)):
        timed(f"its stat block, {when}", jobs.blocks_of_draft, game, each, "")
        timed(f"its risk, {when}", jobs.risk_of_draft, game, each, "", span_for(each))
    timed("making it this deadly", jobs.tune, game, draft, "", 0.2, ANY_DEATH, "")
    name = timed("putting it in the game", keep_and_put_in, game, Library(folder), draft)
    timed("starting it on a character", game.follow, {"start": name, "who": "G0"})


def main(*systems):
    with TemporaryDirectory() as folder:
        for system in systems or BLOCKS:
            one_evening(system, Path(folder))
