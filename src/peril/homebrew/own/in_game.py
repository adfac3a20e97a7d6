"""Putting a draft into a game, changing it there, and taking it out."""

from typing import NamedTuple

from peril.drafts import Affliction, menu_of, write
from peril.errors import unknown
from peril.game.game import Game
from peril.game.own_rules import OwnRules
from peril.syntax.documents import identifier


class Change(NamedTuple):
    id: str  # of the draft's rule
    own: OwnRules  # all of the game's, with that one among them


def _afflictions(game: Game) -> OwnRules:
    return {name: own for name, own in game.own_rules.items() if not own.get("is_table")}


def drafts_in(game: Game) -> dict[str, Affliction]:
    """By their rules' ids."""
    return {name: Affliction.from_dict(own["draft"]) for name, own in _afflictions(game).items()}


def id_in(game: Game, name: str) -> str:
    """That of the game's own rule with this name, if it has one."""
    names = {identifier(own["draft"]["name"]): rule for rule, own in _afflictions(game).items()}
    return names.get(identifier(name), "")


def change_for(game: Game, draft: Affliction, was: str = "") -> Change:
    """It takes the place of the rule that `was` so named, or else of one with its own name."""
    known = id_in(game, was) or id_in(game, draft.name)
    menu = menu_of(game.pack)
    name = known or write([draft], menu).ids[0]
    pack = write([draft], menu, own_id=name).pack
    return Change(
        name,
        game.own_rules
        | {name: {"draft": draft.to_dict(), "rules": pack["rules"], "wording": pack["wording"]}},
    )


def put_in(game: Game, draft: Affliction, was: str = "") -> str:
    """Gives the id by which to start it. Whoever has it already goes on by the new text."""
    change = change_for(game, draft, was)
    if change.own != game.own_rules:
        game.take_up(own=change.own)
    return change.id


def without(game: Game, name: str) -> OwnRules:
    """The game's own rules, but for the one with this name."""
    if not (gone := id_in(game, name)):
        raise unknown("rule of your own", name, (d.name for d in drafts_in(game).values()))
    return {rule: own for rule, own in game.own_rules.items() if rule != gone}


def take_out(game: Game, name: str) -> None:
    """It ends for whoever has it."""
    game.take_up(own=without(game, name))
