"""A long play can be called off from another thread."""

from threading import Event, Timer

import pytest

from peril import Game, PerilError
from peril.machine.stopping import stoppable

BUSY = """
system: 5e
rules: {busy: {vars: {x: 0}, every: 1 second, do: {repeat: 10, do: {add: {x: 1}}}}}
party: [Ada]
plan: [start: busy]
"""


def test_a_wait_that_is_called_off_leaves_the_game_as_it_was(tmp_path):
    game = Game.create(tmp_path / "busy.peril", text=BUSY, prepared=True)
    before, event = game.path.read_bytes(), Event()
    Timer(0.1, event.set).start()

    with stoppable(event), pytest.raises(PerilError, match=r"^cancelled; nothing was changed$"):
        game.wait("20 days")

    assert game.path.read_bytes() == before
    assert game.wait("3 seconds").status["clock"] == 3
