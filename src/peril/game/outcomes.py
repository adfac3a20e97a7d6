"""What comes of playing a command, before it is recorded."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from peril.compiler.core.instances import NO_SOURCE
from peril.state.records import Record, Said
from peril.state.status import PutAside, Status
from peril.state.turns import State

if TYPE_CHECKING:
    from peril.machine.passes.known_rolls import Settled


class Outcome(NamedTuple):
    state: State
    status: Status | PutAside
    records: list[Record]
    settled: "Settled"  # the rolls that have been answered, while others are still asked for


def said(state: State, kind: Literal["command", "unchanged", "fight", "party"], text: str) -> Said:
    """A record that is the game's own, and no rule's."""
    return {
        "clock": state["clock"],
        "kind": kind,
        "text": [text],
        "known": None,
        "who": "",
        "rule": NO_SOURCE.id,
        "for": "",
        "dice": [],
    }
