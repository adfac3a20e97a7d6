"""The rules that a GM has made in the page's forms, as a game holds them."""

from typing import Any, NotRequired, TypeAlias, TypedDict

from peril.errors import Location
from peril.language.loader import extended
from peril.language.pack import Pack
from peril.story.grammar import some_of
from peril.syntax.documents import node_of

_WHERE = Location("<form>", 0)


class OwnRule(TypedDict):
    """The game plays what was written at the time. The draft is kept for editing it again."""

    draft: dict[str, Any]
    rules: dict[str, Any]
    wording: dict[str, Any]
    is_table: NotRequired[bool]  # a roll table; any other is an affliction


OwnRules: TypeAlias = dict[str, OwnRule]  # by the id that exposes someone to each


def with_own_rules(pack: Pack, own: OwnRules) -> Pack:
    """Each stands alone, since a later edition of the pack may come to use the same id."""
    if not own:
        return pack
    rules = {
        name: rule | {"replace": True}
        for each in own.values()
        for name, rule in each["rules"].items()
    }
    wording = {name: words for each in own.values() for name, words in each["wording"].items()}
    return extended(pack, node_of({"rules": rules, "wording": wording}, _WHERE))


def what_changes(old: OwnRules, new: OwnRules) -> str:
    """As the title of a command, such as "add your own Marsh fever"."""
    touched = {
        "add": [new[name] for name in new if name not in old],
        "change": [new[name] for name in new if name in old and new[name] != old[name]],
        "take out": [old[name] for name in old if name not in new],
    }
    said = (
        f"{verb} your own {some_of([each['draft']['name'] for each in rules])}"
        for verb, rules in touched.items()
        if rules
    )
    return ", and ".join(said) or "update your own rules"
