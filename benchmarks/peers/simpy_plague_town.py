"""Six who work on a plague ward and share a room, for six weeks. Time is in hours.

`timeout(0)` puts what follows it after the town's own business for that hour.
"""

from dataclasses import dataclass
from math import ceil
from random import randint

import simpy

DAY = 24
WAKING, ROUNDS, SHIFT = 6, 8, range(9, 17)
MASK, SAGACITY, KIT_AND_SURGERY = 30, 65, 30
# Toughness, hit points, and what Immunity To Disease or syn-skin adds to resist.
PARTY = {
    "Oda": (60, 50, 10),
    "Brask": (69, 65, 0),
    "Quill": (59, 40, 10),
    "Hesper": (69, 55, 0),
    "Tolly": (69, 50, 0),
    "Varn": (59, 45, 10),
}
OUTCOMES = tuple(f"{who} {what}" for who in PARTY for what in ("hp", "bubonic-plague"))


@dataclass(eq=False)
class Bout:
    ill: bool = False
    examined: bool = False
    changed: bool = False
    misled_until: int = 0
    diagnosed: bool = False
    checked: bool = False
    cured: bool = False
    losses: float = 1  # what treatment makes of the day's damage
    treated_until: int = 0


class Acolyte:
    def __init__(self, toughness, hp, protection):
        self.toughness, self.protection = toughness, protection
        self.hp = self.full = hp
        self.bout = None
        self.on_ward = False
        self.nursed_until = 0

    def score(self, characteristic):
        return characteristic // 2 if self.bout and self.bout.ill else characteristic


def matched(roll):
    return roll % 11 == 0 or roll == 100


class Town:
    def __init__(self, env):
        self.env = env
        self.party = [Acolyte(*sheet) for sheet in PARTY.values()]
        self.medic = self.party[0]
        self.coughing = set()

    def routine(self):
        while True:
            hour = self.env.now % DAY
            if hour == WAKING:
                self.rest()
            elif hour == ROUNDS and self.medic.hp > 0:
                self.rounds()
            elif hour in (SHIFT.start, SHIFT.stop):
                for acolyte in self.party:
                    acolyte.on_ward = hour == SHIFT.start and not acolyte.bout
            if self.coughing or hour in SHIFT:
                for acolyte in self.party:
                    if not acolyte.bout:
                        self.breathe(acolyte)
            yield self.env.timeout(1)

    def breathe(self, acolyte):
        target = acolyte.toughness + acolyte.protection
        if self.env.now % DAY in SHIFT:
            target += MASK
        if not acolyte.on_ward:
            if not self.coughing:
                return
            target -= 10
        if (margin := randint(1, 100) - target) > 0:
            acolyte.bout, acolyte.on_ward = Bout(), False
            self.env.process(self.plague(acolyte, acolyte.bout, 7 + ceil(margin / 10)))

    def plague(self, patient, bout, days):
        yield self.env.timeout(randint(1, 6) * DAY)
        bout.ill = True
        spreads = randint(1, 6)
        yield self.env.timeout(spreads * DAY)
        if bout.checked or bout.cured:
            yield from self.recover(patient, bout, days - spreads)
            return
        bout.changed = True
        self.coughing.add(bout)
        for _ in range(days - spreads):
            yield self.env.timeout(DAY)
            yield self.env.timeout(0)
            if not bout.cured:
                losses = bout.losses if self.env.now <= bout.treated_until else 1
                patient.hp = max(0, patient.hp - int(randint(1, 10) * losses))
            if patient.hp == 0:
                self.coughing.discard(bout)
                return
        yield from self.recover(patient, bout, 0)

    def recover(self, patient, bout, days):
        yield self.env.timeout(days * DAY)
        yield self.env.timeout(0)
        if patient.bout is bout:
            patient.bout = None
            self.coughing.discard(bout)
            self.breathe(patient)

    def rest(self):
        for acolyte in self.party:
            if 0 < acolyte.hp < acolyte.full:
                nursed = 10 if self.env.now <= acolyte.nursed_until else 0
                if randint(1, 100) <= acolyte.score(acolyte.toughness) + nursed:
                    acolyte.hp = min(acolyte.full, acolyte.hp + randint(1, 3))

    def rounds(self):
        skill = self.medic.score(SAGACITY) + KIT_AND_SURGERY
        for patient in self.party:
            bout = patient.bout
            if bout and bout.ill and patient.hp > 0:
                if not bout.diagnosed and self.env.now >= bout.misled_until:
                    self.diagnose(bout, skill)
                if bout.diagnosed and not bout.cured:
                    self.treat(patient, bout, skill)

    def diagnose(self, bout, skill):
        target = skill + (10 if bout.examined and bout.changed else 0)
        bout.examined, bout.changed = True, False
        if (roll := randint(1, 100)) <= target:
            bout.diagnosed = True
        elif matched(roll):
            bout.misled_until = self.env.now + ceil((roll - target) / 10) * DAY

    def treat(self, patient, bout, skill):
        bout.treated_until = self.env.now + DAY
        if (roll := randint(1, 100)) > skill:
            bout.losses = 2 if matched(roll) else 1
        elif matched(roll):
            bout.cured = True
            self.coughing.discard(bout)
            self.env.process(self.recover(patient, bout, randint(1, 2)))
        else:
            bout.losses, bout.checked = 0.5, True
            patient.nursed_until = self.env.now + DAY


def trial():
    env = simpy.Environment()
    town = Town(env)
    env.process(town.routine())
    env.run(until=42 * DAY + 1)
    return [value for one in town.party for value in (one.hp, one.bout is not None)]
