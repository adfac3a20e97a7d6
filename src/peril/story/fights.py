"""A fight in words: whose turn it is, and the order."""

from collections.abc import Iterable

from peril.state.fights import Combatant, Falls, PlayersTurn, TurnOrder
from peril.state.records import Record
from peril.story.names import Names


def turn_of(name: str) -> str:
    """As in "Ada's turn", or "Goblins' turn"."""
    is_plural = name.endswith("s") and (name.split()[-1].islower() or name[-2:-1] not in "aiosu")
    return f"{name}' turn" if is_plural else f"{name}'s turn"


def present_turn(fight: TurnOrder | PlayersTurn, reader: str = "") -> str:
    whose = fight["whose"]
    turn = "your turn" if whose and whose == reader else turn_of(whose or "the GM")
    return f"Round {fight['round']}: {turn}"


def order_of(order: Iterable[Combatant]) -> str:
    return ", ".join(f"{c['name']} {c['count']:g}" for c in order if not c["has_left"])


def point_of(falls: Falls) -> str:
    return f"{falls['edge']} of {turn_of(falls['whose'])}"


def advice_on(records: list[Record], whose: str, names: Names) -> list[str]:
    """What the pack tells the GM of the rules that have begun in someone else's turn."""
    begun, ended = (
        [(r["who"], names.wording(r["rule"]).in_a_fight) for r in records if r["kind"] == kind]
        for kind in ("start", "end")
    )
    return [
        text.replace("{who}", who).replace("{turn}", turn_of(whose))
        for who, text in dict.fromkeys(begun)
        if text and who != whose and (who, text) not in ended
    ]
