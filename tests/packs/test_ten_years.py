"""Every rule, left on a weak, an ordinary and a strong character for ten years, comes to no error.

`ten-years/GAME.yaml` gives a game's three sheets. It and any `GAME.FAMILY.yaml` give arguments for
the rules that need them.
"""

import json
from pathlib import Path

import pytest

import peril
from peril.language.loader import find_pack, load_pack, systems
from peril.syntax.documents import read_document

TEN_YEARS = 10 * 365 * 86_400


def cases():
    for system in systems():
        files = Path(__file__).with_name("ten-years").glob(f"{system}.*")
        documents = [read_document(file).plain() for file in files]
        given = {rule: args for each in documents for rule, args in each.get("with", {}).items()}
        party = [sheet for each in documents for sheet in each.get("party", [])]
        for name, rule in load_pack(find_pack(system)).rules.items():
            if "always" in rule.switches:
                continue
            arguments = given.get(name, {})
            for n, each in enumerate(arguments if isinstance(arguments, list) else [arguments]):
                plan = [{"start": name, "with": each}, {"wait": "10 years"}]
                scenario = {"system": system, "party": party, "plan": plan}
                yield pytest.param(scenario, id=f"{system}-{name}-{n}")


@pytest.mark.parametrize("written", [*cases()])
def test_a_rule_finishes_or_settles(written):
    scenario = peril.parse_scenario(json.dumps(written))

    played = scenario.run(seed=1)
    sampled = scenario.odds("sample", trials=20, seed=1)

    assert played.clock == sampled.clock == TEN_YEARS
    assert len(sampled.characters) == 3
    for character in sampled.characters.values():
        for track in character.tracks.values():
            assert sum(track.chances.values()) == pytest.approx(1)
