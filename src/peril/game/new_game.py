"""How a scenario becomes a game's file, with its first turn."""

from collections.abc import Mapping
from itertools import takewhile
from os import PathLike
from pathlib import Path

from peril.errors import Location
from peril.game.commands import with_places
from peril.game.editions import Edition
from peril.game.journal import Journal, Turn
from peril.game.recorder import numbered
from peril.game.status import whole, with_groups
from peril.language import plans
from peril.odds.effort import fresh_seed
from peril.run import check_playable
from peril.scripts import fetched, script_of
from peril.state.turns import Command, State
from peril.syntax.documents import Node, node_of, packed, parse_text, read_document

_SCENARIO = "<scenario>"


def scenario_in(
    scenario: str | PathLike[str] | Mapping[str, object] | None,
    text: str,
    folder: str | PathLike[str],
) -> tuple[Node, Path]:
    """The scenario's document, and the folder from which it names other files."""
    if scenario is None:
        return parse_text(text, _SCENARIO), Path(folder)
    if isinstance(scenario, Mapping):
        return node_of(scenario, Location(_SCENARIO, 0)), Path(folder)
    return read_document(Path(scenario)), Path(scenario).parent


def begin(path: Path, document: Node, folder: Path, seed: int | None, prepared: bool) -> None:
    pack, top, inline = fetched(document, folder)
    script, seed = script_of(pack, top), fresh_seed() if seed is None else seed
    check_playable(len(script.party))
    stored = Edition(
        script.title, seed, top["party"], pack, lambda: pack, inline, "", lambda _: None
    ).stored()
    edition = Edition.read(stored, lambda _: None)  # so that the next command finds its translation
    state = State(
        clock=0,
        turns=0,
        dice={},
        rollers=[],
        characters={},
        rulings={name: packed(node) for name, node in script.rulings.items()},
        places=[*script.places],
        spellings={**script.spellings},
        any_place=not script.places,
    )
    plan = plans.steps_in(top) if prepared else []
    steps = (*plans.scenery(top), *takewhile(lambda step: "wait" not in step.fields(), plan))
    command: Command = {"steps": [*map(packed, steps)], "unasked": True}
    outcome = edition.carry_out(with_places(state, steps), command)
    status, records = with_groups(whole(outcome.status), script.party), outcome.records
    first = Turn(0, None, None, len(records), "new", command, status, outcome.state)
    Journal(path).create(stored, first, numbered(records, 0))
