"""The effects that someone is under, each with its source: "-10 to d20 tests (exhaustion 5)"."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from peril.errors import TYPED, PerilError
from peril.language import formulas
from peril.language.modifiers import modifiers_in
from peril.state.records import Shown
from peril.state.status import Effect, Health, OwnSheet, Situation
from peril.story.effects import held_together
from peril.story.grammar import listed
from peril.story.names import Names
from peril.story.planned import name_of
from peril.story.time_left import Lasting, how_much_longer
from peril.syntax.expressions.syntax import Listing, Quoted, Tree


class Burden(NamedTuple):
    text: str
    source: str
    rules: tuple[str, ...]  # that it comes from

    def __str__(self) -> str:
        return f"{self.text} ({self.source})"


class _Share(NamedTuple):
    rule: str
    size: Shown
    cause: str  # the part of the rule that gives it, if that has words of its own


def _share(names: Names, label: str, size: Shown, rule_of: Mapping[str, str]) -> _Share:
    rule = rule_of.get(label, label)
    own = names.wording(label.rpartition(": ")[2], rule).cause if ": " in label else ""
    return _Share(rule, size, own)


def burdens(
    names: Names,
    holder: Situation | OwnSheet,
    sheet: Health | None = None,
    sizes: bool = False,
    lasting: Sequence[Lasting] = (),
) -> tuple[list[Burden], list[Burden]]:
    """Those that come from rules, and those that come from gear alone.

    What the `sheet`'s conditions do comes first, and then what bears on rolls. With `sizes`, an
    effect of several sources says how much each gives. The dead have none.
    """
    if names.is_dead(sheet):
        return [], []
    alike: dict[tuple[str, Shown, tuple[_Share, ...]], list[Tree]] = {}
    rule_of = holder["rule_of"] if "running" in holder else {}
    for effect in holder["effects"]:
        if effect["net"] != 0 or effect["kind"] == "caps":
            shares = (*(_share(names, *part, rule_of) for part in effect["from"]),)
            key = effect["kind"], _size(names, effect), shares
            alike.setdefault(key, []).append(_selector(effect))
    ailments = (
        {name for name in sheet["conditions"] if not names.is_benign(name)} if sheet else set()
    )
    modifiers = modifiers_in(names.pack)
    ranked = []
    for (kind, size, shares), selectors in alike.items():
        rules = (*dict.fromkeys(share.rule for share in shares),)
        source = _sources(names, shares, sheet, sizes and len(shares) > 1, lasting)
        rank = ailments.isdisjoint(rules), kind not in modifiers
        texts = held_together(names, kind, selectors, size)
        ranked += [(rank, Burden(text, source, rules)) for text in texts]
    found = dict.fromkeys(burden for _, burden in sorted(ranked, key=lambda pair: pair[0]))
    of_gear = [burden for burden in found if {*burden.rules} <= {*holder["gear"]}]
    return [burden for burden in found if burden not in of_gear], of_gear


def _size(names: Names, effect: Effect) -> Shown:
    if effect["net"] is not None:
        return effect["net"]
    return listed([names.value(size) for _, size in effect["from"]])


def _selector(effect: Effect) -> Tree:
    try:
        return formulas.selector(effect["on"], TYPED).tree
    except PerilError:  # a word may be spelt as no formula could be
        return Listing((*map(Quoted, effect["on"].split(", ")),))


def _sources(
    names: Names,
    shares: Iterable[_Share],
    sheet: Health | None,
    sizes: bool,
    lasting: Sequence[Lasting],
) -> str:
    def told(rule: str, size: Shown, cause: str) -> str:
        if rule not in names.pack.names or any(e.of == rule and not e.is_limit for e in lasting):
            said = name_of(names, rule), "" if sizes else how_much_longer(lasting, rule)
            title = ", ".join(filter(None, said)) or ("a timed effect" if sizes else "for a time")
        else:
            is_condition = sheet and rule in sheet["conditions"]
            reads = names.wording(rule).reads if is_condition else ()
            title = names.filled(reads, sheet["tracks"] if sheet else {}, rule) or names.title(rule)
        title = f"{cause} of {title}" if cause else title
        return f"{names.value(size)} from {title}" if sizes and size is not True else title

    return listed([*dict.fromkeys(told(*share) for share in shares)])
