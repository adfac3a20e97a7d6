"""What would end a running rule, found by trying each way on a copy of the game."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from peril.errors import TYPED, PerilError
from peril.game.editions import Edition
from peril.game.idle_commands import is_idle
from peril.game.journal import Turn
from peril.language.remedies import actions_bearing_on
from peril.state.status import Status, situation_of
from peril.story.names import NOTHING, Names
from peril.syntax.documents import node_of, packed


class Endings(NamedTuple):
    held_by: list[str]  # the rules that keep it going
    stop: bool
    end: bool
    actions: list[str]  # those that bear on it, and apply now


def endings_of(edition: Edition, turn: Turn, name: str, who: str) -> Endings:
    rule, whom = edition.pack.rules[name], {"who": who} if who else {}

    def works(verb: str, target: str) -> bool:
        step = packed(node_of({verb: target, **whom}, TYPED))
        with suppress(PerilError):
            outcome = edition.carry_out(turn.state, {"steps": [step], "unasked": True})
            is_skipped = [record["kind"] for record in outcome.records] == ["skipped"]
            return not (is_skipped or is_idle(turn.state, outcome.state, outcome.records))
        return verb == "do"  # it may only want its parameters

    sheet = situation_of(turn.status, who)
    held_by = sheet["held_by"].get(name, [])
    fitting = [action for action in actions_bearing_on(edition.pack, rule) if works("do", action)]
    return Endings(held_by, works("stop", name), works("end", name), fitting)


def stoppable_first(names: Names, status: Status, rules: Iterable[str]) -> list[str]:
    """A hazard is the likeliest thing to be stopped, and what another rule holds the least."""
    holders = (status["shared"], *status["characters"].values())
    held = {name for holder in holders for name, by in holder["held_by"].items() if by}

    def rank(name: str) -> tuple[bool, int, bool, bool, str]:
        kind = ("rule", "condition", "gear").index(names.pack.rules[name].kind)
        is_background = names.is_innate(name) or names.wording(name).quiet
        is_no_danger = names.is_benign(name) or names.wording(name).ends == (NOTHING,)
        return name in held or is_background, kind, is_no_danger, names.is_affliction(name), name

    return sorted(rules, key=rank)
