"""A campaign that plays itself: each evening has travel, a fight, a poison or a disease, and rest.

Characters level up, die, retire and are replaced, and homebrew is taken up. The wall clock is put
forward by a week between evenings, so that the game's file is as a real campaign would leave it.
"""

import json
from contextlib import contextmanager
from itertools import count
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from peril import Game

WEEK = 7 * 24 * 3600
PARTY_SIZE = 5
TERRAINS = ("forest", "swamp", "desert", "mountain")


class Rules(NamedTuple):
    """What the campaign needs to know of a game."""

    save: str
    poisons: tuple[str, ...]
    diseases: tuple[str, ...]
    condition: str
    rest: str
    homebrew_save: dict


GAMES = {
    "5e": Rules(
        "constitution-save",
        ("serpent-venom", "assassins-blood", "pale-tincture", "torpor", "truth-serum"),
        ("sewer-plague", "cackle-fever", "sight-rot"),
        "poisoned",
        "finish-long-rest",
        {"save": "constitution"},
    ),
    "pf2e": Rules(
        "fortitude",
        ("giant-centipede-venom", "black-adder-venom", "spider-venom", "arsenic", "belladonna"),
        ("scarlet-fever", "swamp-fever", "ghoul-fever"),
        "frightened",
        "finish-rest",
        {"save": "fortitude"},
    ),
}


class Campaign:
    def __init__(self, path, system):
        self.rules, self.level, self.evening = GAMES[system], 3, 0
        self._random, self._names = Random(1), (f"Hero{n}" for n in count(1))
        self._homebrew, self._place = [], None
        party = [self._sheet(next(self._names)) for _ in range(PARTY_SIZE)]
        scenario = {"title": "The long road", "system": system, "party": party}
        with self.tonight():
            self.game = Game.create(path, scenario | {"calendar": "gregorian"}, seed=1)
            self._follow({"start": "provisions", "with": {"food": 50, "water": 50}})

    @contextmanager
    def tonight(self):
        with patch("peril.game.journal.time", lambda: max(self.evening, 1) * WEEK):
            yield

    @property
    def party(self):
        return [*self.game.status()["characters"]]

    @property
    def dead(self):
        party = self.game.status()["characters"]
        return [name for name, sheet in party.items() if "dead" in sheet["conditions"]]

    def _sheet(self, name):
        stats = {"level": self.level, "hp": 10 + 8 * self.level, "survival": 3 + self.level}
        return {"name": name, "stats": stats | {self.rules.save: 2 + self.level}}

    def _anyone(self):
        return self._random.choice(sorted({*self.party} - {*self.dead}))

    def _settle(self, report):
        """Whatever a rule leaves to the GM is left at its default."""
        if report.status["questions"]:
            self.game.answer({}, rest=True)

    def _follow(self, *steps):
        self._settle(self.game.follow(*steps))

    def play_an_evening(self):
        self.evening += 1
        with self.tonight():
            self._travel()
            self._fight()
            self._fall_ill()
            self._change_the_party()
            if self.evening % 6 == 0:
                self._take_up_homebrew()
            self.game.tick_off()

    def _travel(self):
        game, terrain = self.game, self._random.choice(TERRAINS)
        self._follow({"set": {"provisions.food": 50, "provisions.water": 50}})
        game.add_leg(f"road {self.evening}", {"terrain": terrain, "miles": 30})
        game.set_journey()
        for _ in range(6):
            game.next_day(through=True)
            if game.journey()["progress"] == "arrived":
                break
        self._follow({"stop": "journey"})
        left_behind, self._place = self._place, f"ruin-{self.evening}"
        self._follow({"new-place": self._place}, {"move": self._place})
        if left_behind:
            game.drop_place(left_behind)

    def _fight(self):
        game, rules = self.game, self.rules
        self._settle(game.initiative({"the monsters": "+2"}))
        self._follow({"start": self._random.choice(rules.poisons), "who": self._anyone()})
        self._follow({"start": rules.condition, "for": "2 rounds", "who": self._anyone()})
        self._follow({"bonus": "+1 to saves", "for": "1 minute", "name": "luck"})
        for turn in range(3 * (PARTY_SIZE + 1)):
            if turn % 3 == 0:
                self._follow({"damage": {"hp": "2d6"}, "who": self._anyone()})
            self._settle(game.next_turn())
        self._settle(game.undo())
        self._settle(game.end_fight())
        self._follow({"heal": {"hp": "2d8"}})
        game.wait("1 hour", through=True)

    def _fall_ill(self):
        game, patient = self.game, self._anyone()
        disease = self._random.choice([*self.rules.diseases, *self._homebrew[-1:]])
        self._follow({"start": disease, "who": patient})
        self._follow({"after": "2 hours", "then": [{"damage": {"hp": 1}, "who": patient}]})
        game.wait("2 days", through=True)
        self._follow(*({"end": affliction} for affliction in (disease, *self.rules.poisons)))
        self._follow({"do": self.rules.rest})

    def _change_the_party(self):
        game = self.game
        if self.evening % 4 == 0:
            self.level += 1
            game.take_up(sheets=[self._sheet(name) for name in self.party])
        if self.evening % 5 == 0:
            self._follow({"start": "dead", "who": self._anyone()})
        leaving = [*self.dead, *[self._anyone()] * (self.evening % 12 == 0)]
        if leaving:
            game.take_up(sheets=[self._sheet(next(self._names)) for _ in leaving])
            game.retire(*leaving)

    def _take_up_homebrew(self):
        self._homebrew.append(f"marsh-rot-{self.evening}")
        save = self.rules.homebrew_save | {"dc": 14, "pass": "end", "fail": {"damage": {"hp": 2}}}
        rule = {"affliction": True, "tags": ["disease"], "every": "8 hours", "do": save}
        self.game.take_up(text=json.dumps({"rules": dict.fromkeys(self._homebrew, rule)}))
