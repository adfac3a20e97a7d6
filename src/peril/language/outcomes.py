"""What a GM fears or hopes for, as typed: "anyone dead", "everyone fit", "Ada nhp < 20"."""

import re
from typing import NamedTuple

from peril.documents import Node
from peril.expressions.syntax import Formula
from peril.language import phrases, vocabulary
from peril.language.pack import Pack
from peril.language.party import Sheet, read_who

ANYONE, EVERYONE = "anyone", "everyone"
# Tests that a forecast understands in any game.
DIES, FIT = "dies", "fit"


class Outcome(NamedTuple):
    of: str  # ANYONE or EVERYONE, or nothing if the text names nobody
    who: tuple[str, ...]
    test: Formula


def read_outcome(
    pack: Pack, party: tuple[Sheet, ...], node: Node, built_in: tuple[str, ...] = ()
) -> Outcome:
    """A group's name stands for any of its members."""
    names = {ANYONE, EVERYONE, *(name for sheet in party for name in (sheet.name, sheet.group))}
    subjects = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    found = re.fullmatch(rf"(?is)(?:({subjects})(?:'s|:)?\s+(?:is\s+)?)?(.*)", node.text())
    assert found
    subject, test = (found[1] or "").lower(), phrases.formula(Node(found[2], node.where))
    if test.text not in built_in:
        vocabulary.check_formula(pack, test)
    if subject in ("", ANYONE, EVERYONE):
        return Outcome(subject, read_who(party, {}), test)
    return Outcome(ANYONE, read_who(party, {"who": Node(found[1], node.where)}), test)
