"""Three hours of cold, sampled by Peril and by a SimPy model written for that one case."""

import random
from math import sqrt
from pathlib import Path

import simpy

import peril
from benchmarks.timing import best_of

COLD = Path(__file__).parents[1] / "tests/acceptance/scenarios/wcrpg-cold.yaml"
PERIL_TRIALS, SIMPY_TRIALS = 1_000_000, 20_000


class Pilot:
    def __init__(self):
        self.hp = self.nhp = 67
        self.survival = 61 + 90 // 10


def cold(env, pilot, severity, dice):
    penalty = 0
    while pilot.hp > 0:
        yield env.timeout(10)
        dc = pilot.survival - penalty
        if dc <= 0 or dice.randint(0, 99) > dc:
            damage = sum(dice.randint(1, 5) for _ in range(severity))
            if pilot.nhp <= 0:
                pilot.hp -= damage
            pilot.nhp -= damage
        penalty += 5


def with_simpy():
    dice = random.Random(1)
    deaths = 0
    for _ in range(SIMPY_TRIALS):
        env, pilot = simpy.Environment(), Pilot()
        env.process(cold(env, pilot, 3, dice))
        env.run(until=181)
        deaths += pilot.hp <= 0
    return deaths / SIMPY_TRIALS


def with_peril():
    """Reading and translating the scenario count towards the time."""
    odds = peril.load_scenario(COLD).odds("sample", PERIL_TRIALS, seed=1)
    return odds.characters["Ada"].conditions["dead"].chance


def main():
    peer_time, peer_chance = best_of(with_simpy)
    own_time, own_chance = best_of(with_peril)
    if abs(own_chance - peer_chance) > 5 * sqrt(own_chance * (1 - own_chance) / SIMPY_TRIALS):
        raise SystemExit(f"the models disagree: {own_chance} and {peer_chance}")
    peer_rate, own_rate = SIMPY_TRIALS / peer_time, PERIL_TRIALS / own_time
    print(f"  SimPy  {peer_rate:12,.0f} trials a second, {peer_chance:.1%} die")
    print(f"  Peril  {own_rate:12,.0f} trials a second, {own_chance:.1%} die")
    print(f"  {own_rate / peer_rate:.0f} times as fast")
