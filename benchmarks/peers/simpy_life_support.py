"""Four aboard a dead craft of Size Class 3, for twelve hours. Time is in seconds."""

from dataclasses import dataclass
from itertools import count
from random import randint

import simpy

from benchmarks.peers.dice import passes, roll

# All die. NHP tell when, and only suffocation leaves Wounds.
OUTCOMES = ("Ada nhp", "Bo nhp", "Cy nhp", "Di wounds")
ROUND, MINUTE, HOUR = 6, 60, 3600
SIZE = 3
LOWEST_NHP = -9999


@dataclass
class Pilot:
    hp: int
    nhp: int
    stamina: int
    survival: int
    clothing: int = 0
    wounds: int = 0

    def tire(self, points):
        self.nhp = max(LOWEST_NHP, self.nhp - points)

    def can_tire(self):
        return self.hp > 0 and self.nhp > LOWEST_NHP


def cold(env, pilot):
    yield env.timeout((SIZE + pilot.clothing) * HOUR)
    for dc in count(pilot.survival, -5):
        yield env.timeout(10 * MINUTE)
        yield env.timeout(0)  # bad air comes first
        if pilot.hp <= 0:
            return
        if not passes(dc):
            damage = roll(env.now // HOUR - SIZE + 1 - pilot.clothing, 5)
            if pilot.nhp <= 0:
                pilot.hp -= damage
            pilot.tire(damage)


def thin_air(env, pilot):
    yield env.timeout(SIZE * HOUR + MINUTE)
    dc = pilot.stamina
    while pilot.can_tire():
        if not passes(dc):
            pilot.tire(randint(1, 5))
        dc -= 5
        yield env.timeout(MINUTE)


def smoke(env, pilot):
    yield env.timeout(2 * SIZE * HOUR + MINUTE)
    dc, failures = pilot.stamina, 0
    while pilot.can_tire():
        failures += not passes(dc)
        dc -= 5 * failures if failures > 1 else 5 + 5 * failures
        pilot.tire(roll(failures, 5))
        yield env.timeout(ROUND)


def suffocation(env, pilot):
    """By now everyone is unconscious, and holds no breath."""
    yield env.timeout(3 * SIZE * HOUR)
    dc = pilot.stamina
    while pilot.hp > 0 and passes(dc):
        dc -= 10
        yield env.timeout(ROUND)
    yield env.timeout(2 * ROUND)
    if pilot.hp > 0:
        pilot.wounds += roll(3, 10) - 3  # a d10 reads 0 to 9
        yield env.timeout(ROUND)
        pilot.hp = 0


def trial():
    env = simpy.Environment()
    ada, bo, cy, di = crew = (
        Pilot(67, 67, stamina=55 + 7, survival=40 + 9),
        Pilot(65, 65, stamina=30 + 5, survival=25 + 7),
        Pilot(66, 66, stamina=45 + 6, survival=30 + 6, clothing=1),
        Pilot(68, 68, stamina=60 + 8, survival=61 + 8, clothing=4),
    )
    for pilot in crew:
        for hazard in (cold, thin_air, smoke, suffocation):
            env.process(hazard(env, pilot))
    env.run(until=12 * HOUR + 1)
    return ada.nhp, bo.nhp, cy.nhp, di.wounds
