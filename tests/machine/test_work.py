"""Rules that are within every other limit, yet would run for hours, are refused."""

from itertools import pairwise

import pytest

from peril import PerilError
from peril.machine import limits

NAMES = [f"link-{a}{b}" for a in "abcdefghijklmnopqrstuvwx" for b in "abcdefghijklmnopqrstuvwxy"]
RARELY = "{if: x % 1000003 == 7, then: {damage: {health: 1}}}"
COUNTING = ", ".join(["{set: {x: x % 1009 + 1}}"] * 300)
DOUBLING = ", ".join(
    f"{a}: {{on-start: [start: {b}, start: {b}, end]}}" for a, b in pairwise(["a", *NAMES[:50]])
)
REPEATING = "{repeat: 10000, do: {add: {x: 1}}}"
LAST = "{on-start: [add: {grit: 1}, {if: grit < 0, then: {damage: {health: 1}}}, end]}"
BUSY = {
    "repeats": f"a: {{vars: {{x: 0}}, every: 1s, do: [{REPEATING}, {RARELY}]}}",
    "long steps": f"a: {{vars: {{x: 0}}, every: 1s, do: [{COUNTING}, {RARELY}]}}",
    "doubling starts": f"{DOUBLING}, {NAMES[49]}: {LAST}",
}
WAYS = {
    "play": lambda scenario: scenario.run(),
    "exact": lambda scenario: scenario.odds("exact"),
    "sample": lambda scenario: scenario.odds("sample"),
    "auto": lambda scenario: scenario.odds(),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("rules", BUSY)
def test_too_much_work_is_refused_with_the_rule_that_was_busy(scenario, monkeypatch, rules, way):
    monkeypatch.setattr(limits, "MOST_WORK", 300_000)
    monkeypatch.setattr(limits, "MOST_COMPILED_WORK", 30_000_000)
    busy = scenario(f"rules: {{{BUSY[rules]}}}", "[start: a, wait: 20 days]")

    with pytest.raises(PerilError, match=r"pack.yaml:2: this is more work .* busy with (a|link)"):
        WAYS[way](busy)


def test_what_is_too_long_to_solve_is_sampled_if_a_trial_can_do_it(scenario, monkeypatch):
    """Ten seconds count to 100,000, which is not 7."""
    monkeypatch.setattr("peril.odds.exact.AUTO_BUDGET", 300_000)
    busy = scenario(f"rules: {{{BUSY['repeats']}}}", "[start: a, wait: 10 seconds]")

    assert busy.odds(trials=5).characters["Ada"].tracks["health"].mean == 20


@pytest.mark.parametrize("way", ["play", "exact"])
@pytest.mark.parametrize("link", ["on-start: {start: NEXT}", "has: [NEXT]"])
def test_a_chain_of_600_rules_is_refused_as_a_chain(scenario, link, way):
    rules = ", ".join(f"{a}: {{{link.replace('NEXT', b)}}}" for a, b in pairwise(NAMES))
    last = f"{NAMES[-1]}: {{on-start: {{damage: {{health: 1}}}}}}"

    with pytest.raises(PerilError, match="too many rules set one another off in a chain"):
        WAYS[way](scenario(f"rules: {{{rules}, {last}}}", f"[start: {NAMES[0]}]"))
