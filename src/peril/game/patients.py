"""Whom an action is for, where the GM has yet to say. It is tried on a copy of the game."""

from peril.errors import TYPED, PerilError
from peril.game.editions import Edition
from peril.game.helpers import Helpers
from peril.game.journal import Turn
from peril.language.procedures import OUTSIDER
from peril.story.crowds import Crowd
from peril.syntax.documents import node_of, packed


def patients_of(edition: Edition, turn: Turn, action: str) -> list[str]:
    """Those whom it could help, if it could help some and not others.

    Otherwise, what one does for another is for nobody, and anything else for all.
    """
    party, names = turn.status["characters"], edition.cast.names
    helpers = Helpers(action, turn.status, names, edition.script.party)
    untold = [] if helpers.is_aided() and len(party) > 1 else [*party]
    if not edition.pack.actions[action].needs or Crowd.of(party):
        return untold
    doer = {"by": OUTSIDER} if helpers.may_be_outsiders else {}
    step = packed(node_of({"do": action, **doer}, TYPED))
    try:
        records = edition.carry_out(turn.state, {"steps": [step], "unasked": True}).records
    except PerilError:  # it wants its parameters
        return untold
    done = {r["who"] for r in records if r["kind"] == "action" and r["action"] == action}
    living = {who for who in party if not names.is_dead(party[who])}
    return [who for who in party if who in done] if done and done != living else untold
