"""Three hours at severity 3. Time is in minutes."""

from dataclasses import dataclass

import simpy

from benchmarks.peers.dice import passes, roll

OUTCOMES = ("Ada dead", "Ada hp", "Ada nhp")


@dataclass
class Pilot:
    hp: int = 67
    nhp: int = 67
    survival: int = 61 + 90 // 10


def cold(env, pilot, severity):
    dc = pilot.survival
    while pilot.hp > 0:
        yield env.timeout(10)
        if not passes(dc):
            damage = roll(severity, 5)
            if pilot.nhp <= 0:
                pilot.hp = max(0, pilot.hp - damage)
            pilot.nhp -= damage
        dc -= 5


def trial():
    env, pilot = simpy.Environment(), Pilot()
    env.process(cold(env, pilot, 3))
    env.run(until=181)
    return pilot.hp == 0, pilot.hp, pilot.nhp
