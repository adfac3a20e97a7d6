"""What is given for a time, in words: "poisoned for 1 minute or until a DC 13 Constitution save".

Its `terms` are the GM's own, as `language/timed_effects.py` keeps them.
"""

import re
from collections.abc import Mapping
from typing import TypeAlias

from peril.errors import TYPED, PerilError
from peril.language import formulas
from peril.language.expiries import EACH_ROUND, TURNS, Expiry, Save, read_expiry
from peril.language.timed_effects import ADDED, ON, OVER, WITH
from peril.state.records import Said, Shown
from peril.story import effects
from peril.story.grammar import capital, listed, signed, with_article
from peril.story.names import Names
from peril.syntax.documents import FLAGS, node_of
from peril.syntax.expressions.syntax import Tree

Terms: TypeAlias = Mapping[str, Shown]


def expiry_in(names: Names, terms: Terms) -> Expiry | None:
    """All but its length. None if the pack has since lost the check or the rest."""
    typed = {key: terms[key] for key in ("until", "every") if key in terms}
    try:
        return read_expiry(names.pack, node_of(typed, TYPED).fields())
    except PerilError:
        return None


def how_long(names: Names, terms: Terms) -> str:
    """Blank if nothing ends it."""
    length = f"for {terms['for']}" if "for" in terms else ""
    return " or ".join(filter(None, (length, until(names, terms))))


def until(names: Names, terms: Terms) -> str:
    if not (expiry := expiry_in(names, terms)):
        return f"until {names.formula(str(terms['until']))}"
    endings = (
        expiry.time,
        TURNS.get(expiry.turn),
        with_article(save_title(names, save)) + _how_often(save) if (save := expiry.save) else "",
        *(with_article(names.title(rest)) for rest in expiry.rests),
    )
    said = listed([*filter(None, endings)], "or")
    return said and f"until {said}"


def save_title(names: Names, save: Save) -> str:
    """A parameter that goes by its initials comes first, as in "DC 13 Constitution save"."""
    kind, values = save.check.id, {name: _shown(text) for name, text in save.given.items()}
    first = [name for name in values if names.title(name, kind).isupper()]
    words = [names.amount(name, values.pop(name), kind) for name in first]
    words += [names.title(word) for word in (save.subject, kind) if word]
    return " ".join(words) + f" ({names.parameters(kind, values)})" * bool(values)


def _how_often(save: Save) -> str:
    return "" if save.every == EACH_ROUND else f" made every {save.every.removeprefix('1 ')}"


def _shown(value: Shown) -> Shown:
    if not isinstance(value, str):
        return value
    return int(value) if re.fullmatch(r"-?\d+", value) else FLAGS.get(value, value)


def what(names: Names, rule: str, terms: Terms) -> str:
    """The `rule` that was started, or else the bonuses and changes."""
    given = {k.removeprefix(WITH): _shown(v) for k, v in terms.items() if k.startswith(WITH)}
    said = []
    for key, size in terms.items():
        kind, is_bonus, selector = key.partition(ON)
        if key.startswith(ADDED):
            said.append(_change(names, key.removeprefix(ADDED), names.value(size)))
        elif is_bonus:
            said.append(_bonus(names, kind, formulas.selector(selector, TYPED).tree, _shown(size)))
    return listed(said) or names.rule(rule, given)


def _bonus(names: Names, kind: str, selector: Tree, size: Shown) -> str:
    """It must be something that one can have, which the wording of a reroll may not be."""
    if size is True:
        return f"{names.title(kind)} on {effects.picked(names, selector)}"
    return effects.held(names, kind, selector, size)


def _change(names: Names, name: str, amount: str) -> str:
    track = names.pack.tracks.get(name)
    return f"{signed(amount)} to {'maximum ' * bool(track and track.is_pool)}{names.title(name)}"


def told(record: Said, names: Names) -> str:
    """What a note of its beginning or its end says, as it would follow "they"."""
    news, terms, rule = record["text"][0], record["terms"], record["rule"]
    thing, length = what(names, rule, terms), how_long(names, terms)
    outline = names.pack.rules.outlines.get(rule)
    if news == OVER:
        return f"no longer have {thing}"
    if not outline or outline.kind == "gear":
        return f"have {thing} {length}".strip()
    if not record["who"]:
        return f"{capital(thing)} will last {length}"
    if outline.kind == "condition" and is_a_state(names, rule):
        return f"are {thing if names.is_valued(rule) else names.title(rule)} {length}"
    return f"their {names.title(rule).removeprefix('the ')} will last {length}"


def is_a_state(names: Names, condition: str) -> bool:
    """Whether its title can follow "is", as "poisoned" can and "a broken arm" cannot."""
    is_worded = names.wording(condition).begins or names.is_affliction(condition)
    return not is_worded or names.title(condition).endswith(("ed", "ous"))
