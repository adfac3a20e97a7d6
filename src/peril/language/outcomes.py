"""What a GM fears or hopes for, as typed: "anyone dead", "everyone fit", "Ada nhp < 20"."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from peril.errors import unknown
from peril.language import formulas, vocabulary
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.language.who import read_who
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Formula

ANYONE, EVERYONE, ONE = "anyone", "everyone", "one"
# Tests that a forecast understands in any game.
DIES, FIT = "dies", "fit"


class Outcome(NamedTuple):
    of: str  # ANYONE, EVERYONE, ONE for a character by name, or nothing if the text names nobody
    who: tuple[str, ...]
    test: Formula


def read_outcome(
    pack: Pack, party: tuple[Sheet, ...], node: Node, built_in: tuple[str, ...] = ()
) -> Outcome:
    """A group's name stands for any of its members."""
    names = {ANYONE, EVERYONE, *(name for sheet in party for name in (sheet.name, sheet.group))}
    typed = node.text().casefold()
    fitting = (name for name in names if name and typed.startswith(name.casefold()))
    subjects = "|".join(map(re.escape, sorted({ANYONE, *fitting}, key=len, reverse=True)))
    found = re.fullmatch(rf"(?is)(?:({subjects})(?:'s|:)?\s+(?:is\s+)?)?(.*)", node.text())
    assert found
    subject = (found[1] or "").lower()
    first, second, *_ = [*str(found[2]).lower().split(), "", ""]
    is_stranger = not subject and first.isalpha() and first not in (*pack.names, "not")
    if is_stranger and second and second in (*built_in, *pack.names):
        raise unknown("character", found[2].split()[0], filter(None, names), node.where)
    test = formulas.formula(Node(found[2], node.where))
    if test.text.lower() in built_in:
        test = replace(test, text=test.text.lower())
    elif built_in and test.names() == [test.text] and test.text not in pack.names:
        raise unknown("outcome", test.text, (*built_in, *pack.rules), node.where)
    else:
        vocabulary.check_formula(pack, test)
    if subject in ("", ANYONE, EVERYONE):
        return Outcome(subject, read_who(party, {}), test)
    who = read_who(party, {"who": Node(found[1], node.where)})
    return Outcome(ONE if len(who) == 1 else ANYONE, who, test)
