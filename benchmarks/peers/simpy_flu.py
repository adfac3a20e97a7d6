"""Untreated flu, and the viral pneumonia that it may become. Time is in hours.

No symptom touches a Fortitude Save, so their penalties are not rolled.
"""

from dataclasses import dataclass
from random import randint

import simpy

from benchmarks.peers.dice import passes, roll

OUTCOMES = ("Ada dead", "Ada hp", "Ada nhp")
DAY, WEEK, MONTH = 24, 7 * 24, 30 * 24
FULL = 67


@dataclass
class Pilot:
    hp: int = FULL
    nhp: int = FULL
    physique: int = 75
    fortitude: int = 70
    dead: bool = False

    def saves(self, times):
        return all(passes(self.fortitude) for _ in range(times))

    def lose(self, hp, nhp):
        self.hp -= hp
        self.nhp -= nhp


def flu(env, pilot):
    if pilot.saves(4):
        return
    yield env.timeout(randint(1, 5) * DAY)
    for stage, saves in enumerate((4, 4, 5), 1):
        if stage == 3:
            pilot.lose(FULL // 10, FULL // 10)
        yield env.timeout(roll(5, 5) if stage == 3 else randint(1, 5) * DAY)
        if pilot.saves(saves):
            yield env.timeout(2 + randint(0, 9))
            return
    yield from pneumonia(env, pilot)


def pneumonia(env, pilot):
    for stage, (days, saves) in enumerate(((7, 4), (2, 5), (2, 5)), 1):
        if stage == 2:
            pilot.lose(randint(1, 5), randint(0, 9))
        elif stage == 3:
            pilot.lose(FULL // 4, FULL // 4)
        yield env.timeout((days + randint(1, 5)) * DAY)
        if pilot.saves(saves):
            yield env.timeout((2 + randint(1, 5)) * DAY)
            return
    yield env.timeout(randint(1, 5) * WEEK)
    yield env.timeout(pilot.physique / 60)  # a point a minute
    pilot.dead = True


def trial():
    env, pilot = simpy.Environment(), Pilot()
    env.process(flu(env, pilot))
    env.run(until=6 * MONTH)
    return pilot.dead, pilot.hp, pilot.nhp
