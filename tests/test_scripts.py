"""What a scenario may hold beside its plan: rules of its own, and a party from files."""

import pytest

import peril

DRAUGHT = """
system: 5e
rules:
  draught: {every: 1 hour, do: {damage: {hp: 2}}}
party: [{name: Ada, stats: {hp: 20}}]
plan: [start: draught, wait: 3 hours]
"""


def test_a_scenario_plays_rules_of_its_own():
    assert peril.parse_scenario(DRAUGHT).run().characters["Ada"].tracks["hp"] == 20 - 3 * 2


def test_a_scenarios_rules_do_not_reach_the_next_scenario():
    peril.parse_scenario(DRAUGHT)

    with pytest.raises(peril.PerilError, match="unknown rule 'draught'"):
        peril.parse_scenario("{system: 5e, party: [name: Ada], plan: [start: draught]}")


def test_a_game_keeps_a_scenarios_rules_and_party_when_the_files_are_gone(tmp_path):
    party, scenario = tmp_path / "party.csv", tmp_path / "night.yaml"
    party.write_text("name,hp\nAda,31\n")
    scenario.write_text(DRAUGHT.replace("[{name: Ada, stats: {hp: 20}}]", "party.csv"))
    peril.Game.create(tmp_path / "game.peril", scenario, prepared=True)
    party.unlink()
    scenario.unlink()

    status = peril.Game(tmp_path / "game.peril").wait("2 hours").status

    assert status["characters"]["Ada"]["tracks"]["hp"] == 31 - 2 * 2


def test_files_and_characters_mix_and_a_spare_column_is_reported(tmp_path, caplog):
    (tmp_path / "crew.csv").write_text("name,hp,shoe size\nBo,12,9\n")

    run = peril.parse_scenario("{system: 5e, party: [name: Ada, crew.csv]}", tmp_path).run()

    assert {name: c.tracks["hp"] for name, c in run.characters.items()} == {"Ada": 10, "Bo": 12}
    assert "shoe size" in caplog.text


def test_a_bare_name_is_a_character():
    assert [*peril.parse_scenario("{system: 5e, party: [Ada, Bo]}").run().characters] == [
        "Ada",
        "Bo",
    ]
