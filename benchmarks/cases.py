"""The scenarios on which Peril meets its peers, and how a meeting is reported."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
SCENARIOS = {
    "cold": ROOT / "tests/acceptance/scenarios/wcrpg-cold.yaml",
    "flu": ROOT / "tests/acceptance/scenarios/wcrpg-flu.yaml",
    "overdose": ROOT / "tests/acceptance/scenarios/wcrpg-overdose.yaml",
    "toxin": ROOT / "tests/acceptance/scenarios/shadowrun-stun.yaml",
    "life-support": ROOT / "benchmarks/scenarios/life-support.yaml",
    "plague-town": ROOT / "benchmarks/scenarios/plague-town.yaml",
}


def chosen(asked, cases):
    if unknown := set(asked) - set(cases):
        raise SystemExit(f"no case {', '.join(unknown)}; there are {', '.join(cases)}")
    return asked or cases


def outcome(odds, name):
    """The chance of a condition such as "Ada dead", or the mean of a track such as "Ada hp"."""
    who, what = name.split()
    character = odds.characters[who]
    if what in character.tracks:
        return character.tracks[what].mean
    return character.conditions[what].chance


def agree(case, peer, name, own, theirs, tolerance):
    if not abs(own - theirs) <= tolerance:
        raise SystemExit(
            f"THE MODELS DISAGREE on {case}, {name}: "
            f"Peril has {own} and {peer} has {theirs}, which are over {tolerance:.2g} apart"
        )


def verdict(ratio, target):
    against = f"{target:>8} {'met' if ratio >= target else 'MISSED'}" if target else ""
    return f"{ratio:9.2f}{against}"
