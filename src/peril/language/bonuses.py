"""A bonus or penalty on rolls, such as "+2 to saves", as one of the game's own kinds of effect."""

import re
from typing import NamedTuple

from peril.errors import unknown
from peril.language import formulas, vocabulary
from peril.language.called_checks import checks_of
from peril.language.modifiers import (
    kind_that_counts_dice,
    leanings,
    modifiers_in,
    switches_in,
    to_choose_among,
)
from peril.language.pack import Pack
from peril.language.roll_names import selector_for, singular, title_of
from peril.syntax.documents import Node

_FORM = re.compile(
    r"(?:an? )?(?:([-+]?) ?(\d+(?:d\d+)?|d\d+)\b ?)?(.*?) ?(?:\b(?:to|on|for|with) (.+))?"
)


class Bonus(NamedTuple):
    """One line of a held effect."""

    kind: str
    on: str
    size: str


def read_bonus(pack: Pack, node: Node) -> list[Bonus]:
    """The lines of a bonus, from a phrase, a list of phrases, or effects as a rule spells them."""
    if not isinstance(node.value, dict):
        lines = [_read_phrase(pack, item) for item in node.items()]
    else:
        lines = []
        for kind, written in node.fields(pack.effects, "kind of effect").items():
            for selector, size in formulas.keyed(written):
                vocabulary.check_formula(pack, selector)
                vocabulary.check_formula(pack, size)
                lines.append(Bonus(kind, str(selector.tree), size.text))
    if not lines:
        raise node.error(f"say what the bonus is, as in '{example(pack)}'")
    return lines


def example(pack: Pack) -> str:
    rolls = next((f"{name}s" for name in checks_of(pack)), "rolls")
    return f"+2 to {rolls}"


def _read_phrase(pack: Pack, node: Node) -> Bonus:
    text = " ".join(node.text().lower().replace("\u2212", "-").split())
    found = _FORM.fullmatch(text)
    assert found  # each of its parts may be empty
    sign, amount, words, rolls = found.groups("")
    if not rolls and (amount or " " in words):  # as in "+2 saves" and "advantage stealth"
        words, rolls = ("", words) if amount else words.split(" ", 1)
    if not rolls:
        raise node.error(f"say what '{node.text()}' is for, as in '{example(pack)}'")
    if amount:
        kind, size = _sized(pack, words, sign, amount, node)
    else:
        kind, size = _unsized(pack, words, node), "true"
    return Bonus(kind, selector_for(pack, rolls, node), size)


def _unsized(pack: Pack, words: str, node: Node) -> str:
    if _kinds_named(pack, words):
        raise node.error(f"say how large it is, as in '{example(pack)}'")
    flags = [kind for kind in modifiers_in(pack) if pack.effects[kind].combine.text == "any"]
    known = {singular(name): kind for kind in flags for name in (kind, title_of(pack, kind))}
    if singular(words) in known:
        return known[singular(words)]
    meant = unknown("bonus", words, switches_in(pack)).meant
    ways = " or ".join(f"'{way}'" for way in (*switches_in(pack), example(pack)))
    hint = f"did you mean '{meant}'?" if meant else f"this game has {ways}"
    raise node.error(f"unknown kind of bonus '{words}'; {hint}")


def _kinds_named(pack: Pack, words: str) -> list[str]:
    wanted = {*singular(words).split()}
    named = ((kind, singular(f"{kind} {title_of(pack, kind)}").split()) for kind in leanings(pack))
    return [kind for kind, own in named if wanted and wanted <= {*own}]


def _sized(pack: Pack, words: str, sign: str, amount: str, node: Node) -> tuple[str, str]:
    """A plus always helps and a minus always hinders, however the game counts it."""
    is_penalty = sign == "-" or "penalty" in singular(words).split()
    if "d" in amount:  # as the size of an effect, dice would be rolled only once
        count, _, faces = amount.partition("d")
        if not (kind := kind_that_counts_dice(pack, faces, is_penalty)):
            raise node.error(f"this game cannot roll a d{faces} afresh each time; give a number")
        return kind, count or "1"
    words = re.sub(r"\b(bonus|penalty|modifier)\b", "", words).strip()
    if not (kinds := _kinds_named(pack, words) if words else [*leanings(pack)]):
        raise unknown("kind of bonus", words or node.text(), leanings(pack), node.where)

    def is_negative(kind: str) -> bool:
        return (leanings(pack)[kind] > 0) == is_penalty

    def awkwardness(kind: str) -> tuple[bool, bool, bool]:
        combine = pack.effects[kind].combine.text
        is_lost = combine == ("max" if is_negative(kind) else "min")
        return is_lost, combine in ("max", "min"), is_negative(kind)

    kind = min(kinds, key=awkwardness)
    alike = [each for each in kinds if awkwardness(each) == awkwardness(kind)]
    if alike[1:] and kind in to_choose_among(pack):
        ways = ", ".join(title_of(pack, each).replace("-", " ") for each in alike)
        raise node.error(f"say which kind it is, after the number; choose from {ways}")
    if awkwardness(kind)[0]:
        raise node.error(f"this game's {kind} cannot be a {'penalty' if is_penalty else 'bonus'}")
    return kind, "-" * is_negative(kind) + amount
