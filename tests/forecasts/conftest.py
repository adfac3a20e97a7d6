from math import comb

import pytest

import peril

PACK = """
settings:
  interval: 1 hour
  kindly: false
rules:
  frost:
    params: {bite: {default: 5, type: whole, min: 0, max: 20}}
    every: interval
    do: {test: grit, fail: {if: not kindly, damage: {health: bite}}}
  rest: {every: 1 hour, do: {test: grit, pass: {heal: {health: 5}}}}
  rockfall: {on-start: [damage: {health: 10}, end]}
  chill: {lasts: 1 hour, has: [weary]}
  rays:  # an hour's dose kills a day after the third
    every: 1 hour
    do: {if: nth == 3, hold: {lasts: 1 day, then: {start: dead}}, ends-with: nothing}
  ague:
    affliction: true
    stages: [lasts: 1 day, {lasts: 1d2 days, on-start: {test: grit, fail: {damage: {health: 20}}}}]
"""


@pytest.fixture
def failing():
    """The chance of at least so many failures in so many tests."""

    def failing(times, tests, chance=0.5):
        ways = range(times, tests + 1)
        return sum(comb(tests, n) * chance**n * (1 - chance) ** (tests - n) for n in ways)

    return failing


@pytest.fixture
def file(write):
    """Ada and Bo have 20 health and even chances, so four failures in the frost kill."""
    return lambda plan="[start: frost, wait: 6 hours]", party="[{name: Ada}, {name: Bo}]": write(
        PACK, plan, party
    )


@pytest.fixture
def plan(file):
    return lambda *args, **kwargs: peril.load_scenario(file(*args, **kwargs))


@pytest.fixture(params=["exact", "sample"])
def effort(request):
    return {"method": request.param, "trials": 40_000, "seed": 1}


@pytest.fixture
def near(effort):
    return lambda value: pytest.approx(value, abs=1e-9 if effort["method"] == "exact" else 0.01)
