import errno

import pytest

import peril
from peril import homebrew
from peril.language.loader import systems


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("system", systems())
def test_the_starters_are_sound_and_play_in_every_game(command, system):
    command("init", "homebrew", "house", "--system", system)
    command("init", "scenario", "fen.yaml", "--system", "house.yaml")
    plan = "[start: adder-bite, start: fen-ague, wait: 2 weeks]"

    run = peril.parse_scenario(f"{{system: house.yaml, party: [name: A], plan: {plan}}}").run(1)

    assert homebrew.check("fen.yaml") == []
    assert {"adder-bite", "fen-ague"} <= {record["rule"] for record in run.log}
    assert peril.load_scenario("fen.yaml").run().clock == 3 * 3600


def test_a_new_system_passes_its_own_test_and_can_be_extended(command):
    command("init", "system", "my-game")
    command("init", "homebrew", "--system", "my-game")

    assert command("test", "my-game").out == "1 passed, 0 failed\n"
    assert command("check", "my-game", "my-homebrew.yaml").out == "No problems\n"


def test_nothing_is_written_over(command, tmp_path):
    (tmp_path / "house.yaml").write_text("mine")

    outcome = command("init", "homebrew", "house.yaml", "--system", "5e")

    assert (outcome.status, "is there already" in outcome.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_starter_that_cannot_all_be_written_leaves_nothing(command, tmp_path, monkeypatch):
    room = iter([True, True, False])

    def sync(_):
        if not next(room):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", sync)

    outcome = command("init", "system", "games/mine")

    assert (outcome.status, "No space left" in outcome.err) == (2, True)
    assert [*tmp_path.iterdir()] == []


def test_a_folder_is_no_name_for_a_starter(command):
    assert "give the new file's name" in command("init", "scenario", ".", "--system", "5e").err
