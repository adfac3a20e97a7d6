"""The kinds of held effect that bear on a roll or a sheet, and which way each leans."""

from collections.abc import Iterator
from functools import lru_cache

from peril.language.called_checks import checks_of
from peril.language.mentions import reached_from
from peril.language.pack import Pack
from peril.syntax.expressions.syntax import Binary, Choice, Dice, Name, Tree, Unary

_BUILT_IN = ("adjusts", "scales", "caps", "bans")


@lru_cache(maxsize=8)
def modifiers_in(pack: Pack) -> frozenset[str]:
    """The engine's own kinds of effect, and those that a check reads, however indirectly."""
    checks = checks_of(pack).values()
    reached = {name for check in checks for name in reached_from(pack, check.written)}
    return frozenset((*_BUILT_IN, *reached.intersection(pack.effects)))


def switches_in(pack: Pack) -> list[str]:
    """The kinds of effect on a roll that have no size, as a reroll has none."""
    flags = (kind for kind, effect in pack.effects.items() if effect.combine.text == "any")
    return [kind for kind in flags if kind in _in_dice(pack) and not pack.effects[kind].hidden]


@lru_cache(maxsize=8)
def _in_dice(pack: Pack) -> frozenset[str]:
    reached: set[str] = set()
    pending = [name for check in checks_of(pack).values() for name in check.roll.names()]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += pack.formulas[name].body.names() if name in pack.formulas else []
    return frozenset(reached)


def _terms(
    pack: Pack, tree: Tree, sign: int, seen: tuple[str, ...] = ()
) -> Iterator[tuple[Tree, int]]:
    """All that a formula adds up, each with its sign."""
    match tree:
        case Name(name) if name in pack.formulas and name not in seen:
            yield from _terms(pack, pack.formulas[name].body.tree, sign, (*seen, name))
        case Binary("+" | "-" as operator, left, right):
            yield from _terms(pack, left, sign, seen)
            yield from _terms(pack, right, -sign if operator == "-" else sign, seen)
        case Unary("-", operand):
            yield from _terms(pack, operand, -sign, seen)
        case Choice(then, _, otherwise):
            yield from (*_terms(pack, then, sign, seen), *_terms(pack, otherwise, sign, seen))
        case _:
            yield tree, sign


@lru_cache(maxsize=8)
def _terms_of_checks(pack: Pack) -> dict[Tree, int]:
    """Each thing that the checks add up: 1 if more of it helps, and -1 if it hinders."""
    found: dict[Tree, int] = {}
    for check in checks_of(pack).values():
        sign = 1 if check.under else -1
        found = dict(_terms(pack, check.target.tree, sign)) | found
        found = (dict(_terms(pack, check.plus.tree, -sign)) if check.plus else {}) | found
    return found


@lru_cache(maxsize=8)
def leanings(pack: Pack) -> dict[str, int]:
    """Each kind of effect that the checks add up: 1 if more of it helps, and -1 if it hinders."""
    found = _terms_of_checks(pack)
    own = (kind for kind in pack.effects if kind not in _BUILT_IN)
    return {kind: found[Name(kind)] for kind in own if Name(kind) in found}


def kind_that_counts_dice(pack: Pack, faces: str, hinders: bool) -> str:
    """The kind of effect that says how many such dice a check rolls on top of its own, if any."""
    for term, leaning in _terms_of_checks(pack).items():
        match term:
            case Dice(Name(kind), sides) if sides == faces and kind in pack.effects:
                if (leaning < 0) == hinders:
                    return kind
    return ""


def to_choose_among(pack: Pack) -> list[str]:
    """The kinds of bonus that a GM must choose among, in a game whose bonuses have types.

    A game has types if several helpful kinds each count only their greatest bonus.
    """
    helpful = (kind for kind, leaning in leanings(pack).items() if leaning > 0)
    apart = [kind for kind in helpful if pack.effects[kind].combine.text == "max"]
    return [*leanings(pack)] if apart[1:] else []
