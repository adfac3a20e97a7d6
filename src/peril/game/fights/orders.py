"""What each of the GM's commands about a fight means."""

import re
from collections.abc import Mapping, Sequence

from peril.errors import TYPED, PerilError, unknown
from peril.game.commands import NOTHING, Intent
from peril.game.editions import Edition
from peril.game.journal import Turn
from peril.language.who import called, read_who
from peril.state.fights import Fight, FightCommand
from peril.state.status import Status
from peril.story.crowds import Crowd
from peril.story.fights import turn_of
from peril.story.grammar import listed
from peril.story.names import Names
from peril.syntax.documents import node_of

_INITIATIVE = re.compile(r"([-+]?\d{1,6}(\.\d+)?)?")
_LONGEST_NAME = 60
_AWAY = "takes-no-turn"  # a condition's tag


def is_out(name: str, status: Status, names: Names) -> bool:
    """Whether this is a character who is dead, or sitting the scene out."""
    conditions = status["characters"][name]["conditions"] if name in status["characters"] else ()
    outlines = (names.pack.rules.outlines.get(condition) for condition in conditions)
    return any(o and ("final" in o.switches or _AWAY in o.tags) for o in outlines)


def able_to_fight(status: Status, names: Names) -> list[str]:
    """Those who take part unless the GM says otherwise. A crowd does not."""
    crowd = Crowd.of(status["characters"])
    return [n for n in status["characters"] if n not in crowd and not is_out(n, status, names)]


def join(turn: Turn, edition: Edition, given: Mapping[str, object], who: Sequence[str]) -> Intent:
    fight = turn.state.get("fight")
    if who:
        rolling = [*read_who(edition.script.party, {"who": node_of(who, TYPED)})]
    else:
        rolling = [] if fight else able_to_fight(turn.status, edition.cast.names)
    typed = {_spelt(name, turn): _initiative(name, value) for name, value in given.items()}
    if not (joining := dict.fromkeys(rolling, "") | typed):
        raise PerilError(
            "the fight has begun already; name whoever joins it, or has a new initiative"
            if fight
            else "nobody is able to fight; name those who do"
        )
    title = f"initiative for {listed([*joining])}" if fight else "roll for initiative"
    return _intent(title, turn, {"verb": "join", "who": joining})


def leave(turn: Turn, leaving: Sequence[str]) -> Intent:
    present = _names_in(_fight_in(turn), with_those_gone=False)
    who = dict.fromkeys((_spelt(name, turn) for name in leaving), "")
    for name in who:
        if name not in present:
            raise unknown("name in the fight", name, present)
    if not 0 < len(who) < len(present):
        raise PerilError("nobody would be left, so end the fight" if who else "say who leaves")
    return _intent(f"out of the fight: {listed([*who])}", turn, {"verb": "leave", "who": who})


def next_turn(turn: Turn) -> Intent:
    return _intent(f"{turn_of(_fight_in(turn)['whose'])} ends", turn, {"verb": "next-turn"})


def end(turn: Turn) -> Intent:
    _fight_in(turn)
    return _intent("the fight ends", turn, {"verb": "end"})


def _intent(title: str, turn: Turn, command: FightCommand) -> Intent:
    return Intent(title, turn, turn.state, NOTHING | {"unasked": False, "fight": command})


def _fight_in(turn: Turn) -> Fight:
    if "fight" not in turn.state:
        raise PerilError("no fight is going on; roll for initiative to begin one")
    return turn.state["fight"]


def _names_in(fight: Fight | None, with_those_gone: bool = True) -> list[str]:
    order = fight["order"] if fight else ()
    return [each["name"] for each in order if with_those_gone or not each["has_left"]]


def _spelt(typed: str, turn: Turn) -> str:
    """Only a character goes by a first name: a goblin is not the Goblin King."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise PerilError(f"each turn needs a name, of at most {_LONGEST_NAME} letters")
    same = (n for n in _names_in(turn.state.get("fight")) if n.casefold() == name.casefold())
    return next(same, None) or called(name, [*turn.status["characters"]]) or name


def _initiative(name: str, value: object) -> str:
    text = "" if value is None else str(value).replace(" ", "")
    if not _INITIATIVE.fullmatch(text):
        raise PerilError(
            f"'{value}' is no initiative for {name}; give a number such as 14, a bonus to roll"
            " with such as +2, or nothing to have it rolled"
        )
    return text
