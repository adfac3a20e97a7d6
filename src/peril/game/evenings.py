"""The evenings on which a game has been played, which Peril tells apart by the breaks between."""

from typing import NamedTuple

from peril.errors import PerilError
from peril.game.journal import Journal, Milestone, Turn

LATEST = -1


class Evening(NamedTuple):
    number: int  # from 1
    facts_before: int
    last_turn: int


def evenings_of(journal: Journal, turn: Turn) -> list[Evening]:
    """A sitting in which no game time passes, such as one to level up, is not an evening.

    It counts as part of the evening before, or of the first.
    """
    ends: list[Milestone] = []
    for sitting in journal.sittings(turn):
        if ends and ends[-1].clock in (0, sitting.clock):
            ends.pop()
        ends.append(sitting)
    befores = [0, *(end.facts_so_far for end in ends)]
    return [Evening(n + 1, befores[n], end.turn) for n, end in enumerate(ends)]


def chosen(evenings: list[Evening], number: int) -> Evening:
    if number == LATEST:
        return evenings[-1]
    if not 1 <= number <= len(evenings):
        so_far = f"evenings 1 to {len(evenings)}" if evenings[1:] else "only one evening"
        raise PerilError(f"there is no evening {number}; this game has had {so_far}")
    return evenings[number - 1]
